"""Writing `actions.jsonl`. What it already holds is checked, never written again."""

import io
import json
import re
from pathlib import Path

import numpy as np
import polars as pl

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.tail import whole_rounds
from mirofish_core.workspace.errors import UserError

# JSON allows these raw, but many readers end a line at them.
UNICODE_BREAKS = re.compile("[\x85\u2028\u2029]")
ACTION_NAMES = pl.Series([action.value for action in kinds.ACTIONS])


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
    used, place = np.unique(acts.line, return_inverse=True)
    quoted = [None if n == NOTHING else _json(texts[n]) for n in used]
    frame = pl.DataFrame(
        {
            "minute": acts.minute,
            "agent": acts.agent,
            "action": ACTION_NAMES.gather(acts.kind),
            "post_id": made,
            "parent_id": np.where(kinds.ON_POST[acts.kind], acts.target, NOTHING),
            "target_id": np.where(kinds.ON_AGENT[acts.kind], acts.target, NOTHING),
            "content": pl.Series(quoted, dtype=pl.String).gather(place),
        }
    )
    line = pl.concat_str(
        *(pl.lit(f'{{"round":{number},"minute":'), "minute", pl.lit(',"agent_id":'), "agent"),
        *(pl.lit(',"action_type":"'), "action", pl.lit('"')),
        *(_field(name, pl.col(name) != NOTHING) for name in ("post_id", "parent_id", "target_id")),
        _field("content", pl.col("content").is_not_null()),
        pl.lit("}"),
        ignore_nulls=True,
    )
    lines = io.BytesIO()
    frame.select(line).write_csv(lines, include_header=False, quote_style="never")
    return lines.getvalue()


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return UNICODE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _field(name: str, applies: pl.Expr) -> pl.Expr:
    return pl.when(applies).then(pl.concat_str(pl.lit(f',"{name}":'), name))
