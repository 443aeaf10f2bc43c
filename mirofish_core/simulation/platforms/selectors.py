"""Which acts count."""

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Selector
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board, deeds_of
from mirofish_core.simulation.state.columns import firsts
from mirofish_core.simulation.state.posts import drafted

Verdicts = NDArray[np.bool_]


@PLATFORM_RULES.register("valid")
class Valid(Selector[Board]):
    """Refuses what the platform would: a missing target, empty text, doing a thing twice."""

    def select(self, board: Board, acts: Acts) -> Verdicts:
        valid: Verdicts = (
            board.allowed[acts.kind] & _well_aimed(board, acts) & _has_words(board, acts)
        )
        once = (valid & kinds.ONCE_ONLY[acts.kind]).nonzero()[0]
        kind, target = acts.kind[once], acts.target[once]
        target = np.where(kinds.ON_POST[kind], board.posts.source.take(target, mode="clip"), target)
        deeds = deeds_of(acts.agent[once], kind, target)
        valid[once] = firsts(deeds) & ~board.deeds.has(deeds)
        return valid


@PLATFORM_RULES.register("moderated")
class ValidAndCalm(Valid):
    """Also holds back heated posts, and reposts of them. Events are exempt."""

    most_emotion: float = Field(0.55, ge=0, le=1, description="Anything more heated is refused")

    def select(self, board: Board, acts: Acts) -> Verdicts:
        shared = board.posts.line.take(acts.target, mode="clip")
        emotion = board.lines.emotion[np.where(acts.kind == kinds.REPOST, shared, acts.line)]
        for row in drafted(acts):
            if (draft := acts.draft[row]).appraisal and not draft.news:
                emotion[row] = draft.appraisal.emotion
        heated = kinds.PUBLISHES[acts.kind] & (emotion > np.float32(self.most_emotion))
        return super().select(board, acts) & ~heated


def _well_aimed(board: Board, acts: Acts) -> Verdicts:
    posts, kind, target = board.posts, acts.kind, acts.target
    source = posts.source.take(target, mode="clip")
    is_comment = (posts.kind[source] == kinds.COMMENT) & board.has_threads
    fitting_post = (
        (source > 0)
        & ~(kinds.ONCE_ONLY[kind] & (posts.author[source] == acts.agent))
        & ~(kinds.VOTES[kind] & (kinds.vote_on(kind, is_comment) != kind))
    )
    exists = board.people.exists
    other_agent = (target >= 0) & (target < len(exists)) & (target != acts.agent)
    other_agent &= exists.take(target, mode="clip")
    aimed: Verdicts = (fitting_post | ~kinds.ON_POST[kind]) & (other_agent | ~kinds.ON_AGENT[kind])
    return aimed


def _has_words(board: Board, acts: Acts) -> Verdicts:
    needs_words = kinds.WRITES[acts.kind] | kinds.SEARCHES[acts.kind]
    worded: Verdicts = ~needs_words | (acts.line != NOTHING)
    written = set()
    for row in drafted(acts):
        draft, agent = acts.draft[row], int(acts.agent[row])
        repeated = False
        if kinds.WRITES[acts.kind[row]] and not draft.news:
            repeated = (agent, draft.text) in written or draft.text in board.notebooks[agent].texts
            written.add((agent, draft.text))
        worded[row] |= bool(draft.text) and not repeated
    return worded
