"""Recording what voiced agents did, and the mind that does it again."""

from bisect import bisect_left

import numpy as np

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Views
from mirofish_core.simulation.schema import Speech, Spoken
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.lines import NewText
from mirofish_core.simulation.state.posts import drafted
from mirofish_core.world.schema import FIRST_CROWD_ID, Platform


def spoken_this_round(board: Board) -> list[Spoken]:
    return [
        _spoken(board, acts, row)
        for acts in board.journal.acts
        for row in drafted(acts)
        if not acts.draft[row].news
    ]


def _spoken(board: Board, acts: Acts, row: int) -> Spoken:
    kind, target, draft = acts.kind.item(row), acts.target.item(row), acts.draft[row]
    on_post = kinds.ON_POST[kind]
    return Spoken(
        platform=board.platform,
        minute=acts.minute.item(row),
        agent=acts.agent.item(row),
        action=kinds.ACTIONS[kind],
        key=draft.key,
        target=board.posts.key.item(target) if on_post else target,
        target_argument=board.lines.argument_of(board.posts.line[target]) if on_post else None,
        text=draft.text,
        argument=draft.argument,
        point="" if draft.argument is None else board.bank.arguments[draft.argument].text,
        appraisal=draft.appraisal,
    )


class RecordedMind:
    """Under another seed the crowd's posts differ, so an answer goes to one like the original."""

    turns = failed = 0

    def __init__(self, speech: Speech, platform: Platform) -> None:
        own = (act for act in speech.acts if act.platform == platform)
        self._acts = sorted(own, key=lambda act: act.minute)
        self._minutes = [act.minute for act in self._acts]

    def act(self, board: Board, views: Views) -> Acts:
        start, end = (bisect_left(self._minutes, m) for m in (board.step.start, board.step.end))
        silenced = {member.id for member in board.world.cast if member.silenced}
        speakers = board.notebooks.keys() - silenced if end > start else set()
        aimed = [(a, _target(board, a)) for a in self._acts[start:end] if a.agent in speakers]
        aimed = [(act, target) for act, target in aimed if target is not None]
        return Acts.of(
            [act.agent for act, _ in aimed],
            [kinds.CODE[act.action] for act, _ in aimed],
            np.array([target for _, target in aimed]),
            [act.minute for act, _ in aimed],
            draft=[
                NewText(act.text, act.key, _argument(board, act), act.appraisal) for act, _ in aimed
            ],
        )


def _argument(board: Board, act: Spoken) -> int | None:
    is_the_worlds = act.argument is None or act.argument < len(board.world.arguments)
    number = act.argument if is_the_worlds else board.bank.number_of(act.point)
    return number if number is not None and number < board.words.known else None


def _target(board: Board, act: Spoken) -> int | None:
    if not kinds.ON_POST[kinds.CODE[act.action]]:
        return act.target
    posts, every = board.posts, slice(board.posts.size)
    fitting = posts.key[every] == act.target
    if not fitting.any():
        argument = NOTHING if act.target_argument is None else act.target_argument
        fitting = board.lines.argument[posts.line[every]] == argument
        fitting &= (posts.kind[every] == kinds.POST) & (posts.author[every] >= FIRST_CROWD_ID)
    candidates = np.flatnonzero(fitting & (posts.minute[every] <= act.minute))
    return int(candidates[-1]) if len(candidates) else None
