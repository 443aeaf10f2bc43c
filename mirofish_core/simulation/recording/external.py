"""Recording a run that another engine plays, act by act, in the same files."""

from collections.abc import Sequence
from contextlib import ExitStack

import numpy as np

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING
from mirofish_core.simulation.figures import round_figures
from mirofish_core.simulation.platforms.effects import enact
from mirofish_core.simulation.platforms.memories import note_seen
from mirofish_core.simulation.platforms.spec import platform_spec
from mirofish_core.simulation.recording.recorder import Recorder
from mirofish_core.simulation.schema import Action, RunConfig, RunState
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.bank import Bank
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.lines import NewText
from mirofish_core.simulation.state.people import populate
from mirofish_core.simulation.state.posts import stable_key
from mirofish_core.simulation.state.timeline import TimeStep, round_end
from mirofish_core.workspace.project import Run
from mirofish_core.world.schema import Appraisal, Platform


class ExternalRun(ExitStack):
    """A context manager. Acts are taken as they come: the other engine has accepted them."""

    def __init__(self, run: Run, config: RunConfig) -> None:
        super().__init__()
        people = populate(config.world, config.seed)
        bank, platforms = Bank(config.world), config.world.platforms
        self._boards = {p: Board(config, p, platform_spec(p), people, bank) for p in platforms}
        self._recorder = self.enter_context(Recorder(run, list(self._boards.values())))
        self._recorder.start()
        self._turns = self._failed = 0
        self._begin_round()

    def act(
        self,
        platform: Platform,
        agent: int,
        action: Action,
        minute: int,
        *,
        target: int | None = None,
        text: str = "",
        appraisal: Appraisal | None = None,
    ) -> int | None:
        """`target` is a post id, or an agent for a follow or mute. Returns any new post's id."""
        board = self._boards[platform]
        draft = NewText(text, stable_key("turn", agent, minute, board.posts.size), None, appraisal)
        aim = NOTHING if target is None else target
        made = enact(board, Acts.of([agent], kinds.CODE[action], aim, minute, draft=[draft]))
        return int(made[0]) if len(made) else None

    def saw(self, platform: Platform, agent: int, post: int, minute: int) -> None:
        board = self._boards[platform]
        note_seen(board, agent, post, minute)
        board.posts.views[board.posts.source[post]] += 1
        board.reached[agent] = True
        board.journal.views += 1

    def set_opinion(
        self, platform: Platform, agent: int, opinion: float, cause: int | None = None
    ) -> None:
        board = self._boards[platform]
        board.opinion[agent] = np.clip(opinion, -1, 1)
        board.cause[2 * agent : 2 * agent + 2] = NOTHING if cause is None else cause

    def end_round(self, voiced_turns: int = 0, failed_turns: int = 0, refused: int = 0) -> None:
        """The counts are for this round, over both platforms."""
        self._turns += voiced_turns
        self._failed += failed_turns
        next(iter(self._boards.values())).journal.refused = refused
        figures = [round_figures(board) for board in self._boards.values()]
        self._recorder.write(figures, self._turns, self._failed)
        self._begin_round()

    def finish(self, notices: Sequence[str] = ()) -> RunState:
        return self._recorder.finish(notices)

    def _begin_round(self) -> None:
        for board in self._boards.values():
            number = board.step.round + 1
            board.step = TimeStep(number, board.step.end, round_end(board.world.clock, number))
            board.begin_round()
