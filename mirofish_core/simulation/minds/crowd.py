"""The crowd's mind: for every post seen, a chance of each response."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids, Views
from mirofish_core.simulation.chance import quartets
from mirofish_core.simulation.positions import position_indexes
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board, Feeds, Glances, deeds_of
from mirofish_core.simulation.state.columns import firsts
from mirofish_core.world.schema import FIRST_CROWD_ID

TOPIC_INTEREST = 0.15
LARGE_FOLLOWING = 20
# Nobody posts without end. This keeps even the most inflamed story linear in the crowd.
FIRST_POSTS, HOURS_A_POST = 4, 4
SECOND_HAND = kinds.among(kinds.REPOST, kinds.COMMENT)
REPEATS_WHAT_CONVINCED = 0.5
EMBOLDENING_POINTS = 4  # A message that moves a reader this far their own way emboldens them.
# A glance allows one response from each of four groups, in the order that `_chances` gives.
RESPONSES = np.array(
    [
        [kinds.LIKE, kinds.DISLIKE],
        [kinds.REPOST, kinds.QUOTE],
        [kinds.COMMENT, kinds.POST],
        [kinds.FOLLOW, kinds.MUTE],
    ]
)


class CrowdMind:
    def act(self, board: Board, views: Views) -> Acts:
        seen, posts = Feeds.of(board, views).glances, board.posts
        draws = quartets(board.seed, "response", posts.key[seen.source], seen.agent)
        first, second = _chances(board, seen)
        # The two responses of a group sit at opposite ends of its draw, so a change in one
        # chance leaves the other response alone.
        chose_second = 1 - draws < second
        responds = ((draws < first) | chose_second) & ~board.people.voiced[seen.agent]
        places = responds.ravel().nonzero()[0]
        group, row = np.divmod(places, max(len(seen.agent), 1))
        kind = RESPONSES[group, chose_second.ravel()[places].astype(np.int64)]
        return self._acts(board, seen, row, kind)

    def _acts(self, board: Board, seen: Glances, row: Ids, kind: Ids) -> Acts:
        posts, agent, source = board.posts, seen.agent[row], seen.source[row]
        is_comment = (posts.kind[source] == kinds.COMMENT) & board.has_threads
        kind = np.where(kinds.VOTES[kind], kinds.vote_on(kind, is_comment), kind)
        target = np.where(kinds.ON_AGENT[kind], posts.author[source], source)
        starts_thread = kind == kinds.POST
        deeds = deeds_of(agent, kind, np.where(starts_thread, 0, target))
        fresh = firsts(deeds) & ~board.deeds.has(deeds)

        allowance = FIRST_POSTS + board.step.hour // HOURS_A_POST
        fresh &= ~kinds.PUBLISHES[kind] | (board.published[agent] < allowance)

        line, writes = np.full(len(row), NOTHING), kinds.WRITES[kind].nonzero()[0]
        line[writes] = self._words(board, agent[writes], source[writes], starts_thread[writes])
        fresh[writes] &= line[writes] != NOTHING
        target = np.where(kind == kinds.REPOST, seen.post[row], target)
        target[starts_thread] = NOTHING
        return Acts.of(
            agent[fresh], kind[fresh], target[fresh], seen.minute[row[fresh]], line[fresh]
        )

    def _words(self, board: Board, agent: Ids, source: Ids, starts_thread: NDArray[Any]) -> Ids:
        draws = quartets(board.seed, "words", board.posts.key[source], agent)
        convincing = board.lines.argument[board.convinced_by[agent]]
        on_mind = np.where(draws[0] < REPEATS_WHAT_CONVINCED, convincing, NOTHING)
        parent = np.where(starts_thread, NOTHING, board.posts.line[source])
        segment, position = board.people.segment[agent], position_indexes(board.views[:, agent])
        return board.words.line(segment, position, on_mind, parent, draws[1:3])


def _chances(board: Board, seen: Glances) -> tuple[NDArray[Any], NDArray[Any]]:
    """The chance of the first and of the second response of each group, for each glance."""
    habits, posts, lines = board.habits, board.posts, board.lines
    opinion = board.opinion[board.cells(seen.agent, seen.line)].astype(np.float32)
    segment = board.people.segment[seen.agent]
    interest = lines.interest[seen.line, segment]
    care = 0.8 + interest / 2 + np.float32(TOPIC_INTEREST) * lines.topical[seen.line]
    agreement = (2 * lines.stance[seen.line] * opinion).clip(-0.95, 1)
    warm, cold = care * (1 + agreement), care * np.maximum(0.2 - 2 * agreement, 0)
    heated = care * (0.3 + 1.4 * np.abs(opinion)) * (0.6 + lines.emotion[seen.line])
    # A side speaks up after what helps it, and keeps quiet after what embarrasses it.
    helped = lines.shift[seen.line, segment] * np.sign(opinion)
    loudness = board.people.loudness[seen.agent]
    heated *= (1 + np.tanh(helped / EMBOLDENING_POINTS) / 2) * loudness

    # Accounts with a large following speak for themselves more, and respond to others less.
    stature = np.sqrt(1 + board.sight.network.sizes[seen.agent] / LARGE_FOLLOWING)
    kind, spark = posts.kind[seen.post], posts.spark[seen.post]
    onward = np.where(SECOND_HAND[kind], habits.onward * spark, 1)
    onward *= np.where(seen.alerted, 1, habits.stranger) / stature
    answered = kinds.ANSWERS[kind] & (posts.author[posts.parent[seen.post]] == seen.agent)

    like = habits.like * warm * (1 + habits.herding * _social_proof(board, seen.source))
    reply = np.where(answered, habits.answer * spark / stature, habits.reply * heated * onward)
    post = np.where(answered, 0, habits.post * heated * stature)
    # A repost comes vouched for, so its subject matters less than whether one agrees with it.
    repost = habits.repost * onward * np.where(kind == kinds.REPOST, 1.3 + agreement / 4, warm)
    first = [like, repost * loudness, reply, habits.follow * warm]
    second = [habits.dislike * cold, habits.quote * heated * onward, post, habits.mute * cold]
    return np.array(first), np.array(second)


def _social_proof(board: Board, source: Ids) -> NDArray[Any]:
    """From −1 to 1. The first few votes count most, and the cast is known without any."""
    score = (board.posts.likes[source] - board.posts.dislikes[source]).astype(np.float32)
    return np.where(board.posts.author[source] < FIRST_CROWD_ID, 1, score / (np.abs(score) + 2))
