"""Following a log as it grows."""

from codecs import BOM_UTF8
from pathlib import Path
from typing import BinaryIO, Literal

from pydantic import BaseModel, NonNegativeInt, ValidationError

from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.workspace.errors import UserError

# Quotes inside a post are escaped, so no text can contain this.
EVENT_MARK = b'{"event_type":'
CHUNK = 1 << 14


class Envelope(BaseModel):
    """What an event line holds besides its figures."""

    event_type: Literal["simulation_start", "round_end", "simulation_end"]
    action_bytes: NonNegativeInt = 0


class CurveTail:
    """Reads the figures of a log, and leaves an unfinished round for later.

    It works back from the last whole event line. Each gives the length of its round's actions,
    so those are skipped rather than read, and a log of any size opens at once.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._offset = 0
        self._rounds: list[RoundEnd] = []

    def read(self) -> list[RoundEnd]:
        """The figures of every whole round so far, round 0 first."""
        if not self._path.exists():
            return []
        with self._path.open("rb") as file:
            end = whole_rounds(file, self._offset)
            try:
                rounds = self._rounds + self._events_before(file, end)
            except ValidationError:
                raise self._damaged() from None
        if any(figures.round != number for number, figures in enumerate(rounds)):
            raise self._damaged()
        self._offset, self._rounds = end, rounds
        return list(rounds)

    def _events_before(self, file: BinaryIO, end: int) -> list[RoundEnd]:
        rounds = []
        while (mark := _last(file, EVENT_MARK, self._offset, end)) >= 0:
            start = file.seek(max(_last(file, b"\n", self._offset, mark) + 1, self._offset))
            line = file.readline().removeprefix(BOM_UTF8)
            envelope = Envelope.model_validate_json(line)
            if envelope.event_type != "simulation_end":
                rounds.append(RoundEnd.model_validate_json(line))
            end = start - envelope.action_bytes
        return rounds[::-1]

    def _damaged(self) -> UserError:
        name = f"{self._path.parent.name}/{self._path.name}"
        return UserError(f"{name} has been changed or damaged, so its figures cannot be read.")


def whole_rounds(file: BinaryIO, known: int = 0) -> int:
    """The length of a log without its unfinished round. It is whole up to `known`."""
    lines_end = _last(file, b"\n", known, file.seek(0, 2))
    event = _last(file, EVENT_MARK, known, lines_end)
    if event < 0:
        return known
    file.seek(event)
    return event + len(file.readline())


def _last(file: BinaryIO, wanted: bytes, start: int, end: int) -> int:
    """Where `wanted` last occurs within a range of the file, or -1."""
    for stop in range(end, start, -CHUNK):
        begin = file.seek(max(start, stop - CHUNK - len(wanted)))
        if (place := file.read(stop - begin).rfind(wanted)) >= 0:
            return begin + place
    return -1
