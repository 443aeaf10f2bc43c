"""Reaching a run from outside while it plays: injecting events, pausing and continuing."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel

from mirofish_core.simulation.events import check_event
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.state.timeline import HOUR, minute_of, round_end
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import lock_for, read_model, write_model
from mirofish_core.workspace.project import Run
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import Event

PAUSE_POLL_SECONDS = 0.1


class Injection(BaseModel):
    round: int
    event: Event


class Control(BaseModel):
    """`control.json`. `begun` is the latest round that any worker has begun.

    `least_seconds` stretches the whole run, so that somebody can watch it and step in.
    """

    begun: int = 0
    paused: bool = False
    least_seconds: float = 0
    injections: list[Injection] = []


def inject(run: Run, event: Event) -> int:
    """Store `event` for the first round not yet begun, or its hour if later. Returns the round.

    The same event is not taken twice.
    """
    config = read_model(run.config_path, RunConfig)
    clock = config.world.clock
    check_event(config.world, event)
    with _editing(run) as control:
        for earlier in (injection.event for injection in control.injections):
            if earlier.model_copy(update={"hour": event.hour}) == event:
                raise UserError(f"The run already has that post, at {hour_text(earlier.hour)}.")
        minute = max(round_end(clock, control.begun), minute_of(event.hour))
        if minute >= clock.hours * HOUR:
            raise UserError(
                f"It is too late: the run ends at hour {clock.hours}. "
                "Branch it to see what this event would have done."
            )
        timed = event.model_copy(update={"hour": minute / HOUR})
        control.injections.append(Injection(round=control.begun + 1, event=timed))
    return minute // clock.minutes_per_round + 1


def queued(run: Run) -> list[Injection]:
    """The injections that no round has taken yet, which can still be withdrawn."""
    return _queued(_read(run))


def withdraw(run: Run, injection: Injection) -> None:
    with _editing(run) as control:
        if injection not in _queued(control):
            raise UserError("It is too late to withdraw that post. Branch the run to remove it.")
        control.injections.remove(injection)


def slow_down(run: Run, seconds: float) -> None:
    with _editing(run) as control:
        control.least_seconds = seconds


def least_seconds(run: Run) -> float:
    return _read(run).least_seconds


def pause(run: Run) -> None:
    """The run waits before its next round."""
    with _editing(run) as control:
        control.paused = True


def unpause(run: Run) -> None:
    with _editing(run) as control:
        control.paused = False


def is_paused(run: Run) -> bool:
    return _read(run).paused


def injections(run: Run) -> list[Injection]:
    return _read(run).injections


def wait_while_paused(run: Run, on_pause: Callable[[], None]) -> None:
    if is_paused(run):
        on_pause()
    while is_paused(run):
        time.sleep(PAUSE_POLL_SECONDS)


def begin_round(run: Run, number: int) -> list[Event]:
    """Close the round to injections, and return those it has."""
    with _editing(run) as control:
        control.begun = max(control.begun, number)
    return [injection.event for injection in control.injections if injection.round == number]


def _queued(control: Control) -> list[Injection]:
    return [injection for injection in control.injections if injection.round > control.begun]


def _path(run: Run) -> Path:
    return run.folder / "control.json"


def _read(run: Run) -> Control:
    return read_model(_path(run), Control) if _path(run).exists() else Control()


@contextmanager
def _editing(run: Run) -> Iterator[Control]:
    with lock_for(_path(run)):
        control = _read(run)
        yield control
        write_model(_path(run), control)
