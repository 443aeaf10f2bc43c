"""Recording the rounds of a run: its logs, its databases and `run_state.json`."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from types import TracebackType
from typing import Self

import numpy as np

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.checks import check_failures
from mirofish_core.simulation.figures import round_figures
from mirofish_core.simulation.recording.database import Database
from mirofish_core.simulation.recording.log import ActionLog, action_lines, event_line
from mirofish_core.simulation.runs import load_state, save_state
from mirofish_core.simulation.schema import RoundEnd, RunState, Status
from mirofish_core.simulation.state.board import Board
from mirofish_core.workspace.errors import Paused, UserError
from mirofish_core.workspace.project import Run

ROUND_NOTE = (
    "Round {rounds_done} done. So far: {actions:,} actions, {refused:,} refused; "
    "{voiced_turns:,} voiced turns, {failed_turns:,} failed."
)


class Recorder:
    """A context manager. A `UserError` that passes through it marks the run as failed."""

    def __init__(self, run: Run, boards: Sequence[Board]) -> None:
        self._run, self._boards = run, boards
        self._saved, self._state = load_state(run), RunState()
        self._files = ExitStack()

    def __enter__(self) -> Self:
        run, opened = self._run, self._files.enter_context
        self._pool = opened(ThreadPoolExecutor(len(self._boards)))
        self._logs = [
            opened(closing(ActionLog(run.actions_path(b.platform)))) for b in self._boards
        ]
        self._databases = [
            opened(closing(Database(run.database_path(b.platform), b))) for b in self._boards
        ]
        self._save(self._saved.model_copy(update={"status": "running", "notices": []}))
        done = self._saved.rounds_done
        self._note(f"Resuming: replaying {done} recorded rounds." if done else "Started.")
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._files.close()
        if isinstance(error, UserError):
            self.mark("paused" if isinstance(error, Paused) else "failed", str(error))

    def start(self) -> None:
        """Record the boards as they are before the first round."""
        self.write([round_figures(board) for board in self._boards], 0, 0)

    def write(self, figures: list[RoundEnd], voiced_turns: int, failed_turns: int) -> None:
        """Record the round just played. The counts of turns are for the whole run so far."""
        self._figures = figures
        list(self._pool.map(_write, self._boards, self._logs, self._databases, figures))
        self._state = RunState(
            rounds_done=figures[0].round,
            actions=self._state.actions + sum(sum(end.actions.values()) for end in figures),
            refused=self._state.refused + sum(end.refused for end in figures),
            voiced_turns=voiced_turns,
            failed_turns=failed_turns,
        )
        if self._state.rounds_done > self._saved.rounds_done:
            self._save(self._state)
            self._note(ROUND_NOTE.format(**self._state.model_dump()))

    def finish(self, notices: Sequence[str] = ()) -> RunState:
        turns, failed = self._state.voiced_turns, self._state.failed_turns
        check_failures(turns, failed)
        for log, figures in zip(self._logs, self._figures, strict=True):
            last = figures.model_copy(update={"actions": {}, "views": 0, "refused": 0})
            log.write(figures.round, event_line("simulation_end", last))
        if failed:
            lost = f"The model gave no usable answer on {failed:,} of {turns:,} turns"
            notices = [*notices, f"{lost}, so those agents did nothing."]
        self.mark("finished", *notices)
        return self._saved

    def mark(self, status: Status, *notices: str) -> None:
        self._save(self._saved.model_copy(update={"status": status, "notices": list(notices)}))
        self._note(" ".join([f"{status.capitalize()}.", *notices]))

    def _note(self, text: str) -> None:
        """`simulation.log` is for people, and is the one file of a run that holds the time."""
        with self._run.log_path.open("a", encoding="utf-8") as log:
            log.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC  {text}\n")

    def _save(self, state: RunState) -> None:
        self._saved = state
        save_state(self._run, state)


def _write(board: Board, log: ActionLog, database: Database, figures: RoundEnd) -> None:
    acts, made = _in_order_of_time(board)
    lines = action_lines(figures.round, acts, made, board.lines.texts)
    event_type = "round_end" if figures.round else "simulation_start"
    log.write(figures.round, lines + event_line(event_type, figures, len(lines)))
    database.write(figures, acts, made)


def _in_order_of_time(board: Board) -> tuple[Acts, Ids]:
    turns = [Acts.of(), *board.journal.acts]
    acts = Acts.chain(turns)
    order = acts.minute.argsort(kind="stable")
    return acts.take(order), np.concatenate([turns[0].agent, *board.journal.made])[order]
