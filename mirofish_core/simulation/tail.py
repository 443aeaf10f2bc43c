"""Following a log as it grows."""

import json
from pathlib import Path
from typing import BinaryIO

from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.workspace.errors import UserError

# Quotes inside a post are escaped, so no text can contain this.
EVENT_MARK = b'{"event_type":'
CHUNK = 1 << 14


class CurveTail:
    """Reads the figures of a log, and leaves an unfinished round for later.

    It starts from the last whole event line. Each gives the length of its round's actions, so
    they are skipped rather than read, and a log of any size opens at once.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._offset = 0
        self._rounds: list[RoundEnd] = []

    def read(self) -> list[RoundEnd]:
        """The figures of every whole round so far, round 0 first."""
        if self._path.exists():
            with self._path.open("rb") as file:
                end = whole_rounds(file, self._offset)
                try:
                    self._rounds += self._events_before(file, end)
                except (ValueError, KeyError):
                    name = f"{self._path.parent.name}/{self._path.name}"
                    raise UserError(
                        f"{name} has been changed or damaged, and cannot be read."
                    ) from None
            self._offset = end
        return list(self._rounds)

    def _events_before(self, file: BinaryIO, end: int) -> list[RoundEnd]:
        rounds = []
        while end > self._offset:
            start = _last(file, b"\n", self._offset, end - 1) + 1 or self._offset
            file.seek(start)
            event = json.loads(file.read(end - start))
            if event["event_type"] != "simulation_end":
                rounds.append(RoundEnd.model_validate(event))
            end = start - max(event["action_bytes"], 0)
        return rounds[::-1]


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
