"""Writing `actions.jsonl`. What it already holds is checked, never written again."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.tail import whole_rounds
from mirofish_core.workspace.errors import UserError

# JSON allows these raw, but many readers end a line at them.
UNICODE_BREAKS = re.compile("[\x85\u2028\u2029]")
ACTION_FIELDS = pa.array(
    [f',"action_type":"{action}"' for action in kinds.ACTIONS], pa.large_string()
)


class ActionLog:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        self._name = f"{path.parent.name}/{path.name}"
        self._file = path.open("r+b")
        self._recorded = whole_rounds(self._file)
        self._file.truncate(self._recorded)
        self._file.seek(0)

    def write(self, number: int, lines: bytes) -> None:
        if self._file.tell() >= self._recorded:
            self._file.write(lines)
            self._file.flush()
        elif self._file.read(len(lines)) != lines:
            raise UserError(
                f"Replaying round {number} gave something other than what {self._name} holds, so "
                "the run cannot go on. Its files, its stored model answers, the model or the "
                "computer have changed. What was recorded can still be read; start a new run."
            )

    def close(self) -> None:
        self._file.close()


def event_line(event_type: str, figures: RoundEnd, action_bytes: int = 0) -> bytes:
    event = {"event_type": event_type, **figures.model_dump(), "action_bytes": action_bytes}
    return _json(event).encode() + b"\n"


def action_lines(number: int, acts: Acts, made: Ids, texts: list[str]) -> bytes:
    """One line for each act, with only the fields that apply to it."""
    if not len(acts):
        return b""
    used, place = np.unique(acts.line, return_inverse=True)
    ends = ["}\n" if n == NOTHING else f',"content":{_json(texts[n])}}}\n' for n in used]
    lines = _joined(
        _field("minute", acts.minute, f'{{"round":{number}'),
        _field("agent_id", acts.agent),
        ACTION_FIELDS.take(acts.kind),
        _field("post_id", made),
        _field("parent_id", np.where(kinds.ON_POST[acts.kind], acts.target, NOTHING)),
        _field("target_id", np.where(kinds.ON_AGENT[acts.kind], acts.target, NOTHING)),
        pa.array(ends, pa.large_string()).take(place),
        null_handling="skip",
    )
    # The lines lie end to end in the array's last buffer, which may have room to spare.
    whole: bytes = lines.buffers()[-1][: pc.sum(pc.binary_length(lines)).as_py()].to_pybytes()
    return whole


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return UNICODE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _field(name: str, numbers: Ids, before: str = "") -> Any:
    """Null where the number is `NOTHING`."""
    digits = pa.array(numbers, mask=numbers == NOTHING).cast(pa.large_string())
    return _joined(pa.scalar(f'{before},"{name}":', pa.large_string()), digits)


def _joined(*columns: Any, **options: str) -> Any:
    return pc.binary_join_element_wise(*columns, pa.scalar("", pa.large_string()), **options)
