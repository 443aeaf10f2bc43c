"""The track record: saved backtests, which set each judge's error in every project."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from mirofish_core.audience.backtest.schema import Backtest, Score, TestKind
from mirofish_core.audience.error import OFFLINE, OFFLINE_ERROR, UNTESTED_MODEL, JudgeError
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest, lock_for, read_model, write_model
from mirofish_core.workspace.settings import home

# The starting error counts as this many rows, so that a few lucky ones cannot make a judge sure.
ROWS_OF_THE_STARTING_ERROR = 5
ERROR_SET_BY: dict[TestKind, str] = {
    "messages": "message",
    "rating": "poll",
    "share": "poll",
    "pairs": "attention",
}


class SavedBacktest(BaseModel):
    """`id` stands for the judge and the cases, so that saving a file twice counts it once."""

    id: str
    file: str
    kind: TestKind
    judge: str
    made: datetime
    scored: int
    scores: list[Score]
    error: float


class TrackRecord(BaseModel):
    saved: list[SavedBacktest] = []


def track_record() -> list[SavedBacktest]:
    return read_model(_path(), TrackRecord).saved if _path().exists() else []


def errors_of(judge: str) -> JudgeError:
    errors = OFFLINE_ERROR if judge == OFFLINE else UNTESTED_MODEL
    saved = [each for each in track_record() if each.judge == judge]
    for field in {ERROR_SET_BY[each.kind] for each in saved}:
        parts = [(each.scored, each.error) for each in saved if ERROR_SET_BY[each.kind] == field]
        parts.append((ROWS_OF_THE_STARTING_ERROR, getattr(errors, field)))
        variance = sum(rows * error**2 for rows, error in parts) / sum(rows for rows, _ in parts)
        errors = replace(errors, **{field: round(math.sqrt(variance), 2)})
    return errors


def saved_id(result: Backtest) -> str:
    cases = sorted((r.proposition, r.group, r.text, r.a, r.b) for r in result.rows)
    return digest(result.judge, ERROR_SET_BY[result.kind], cases)[:8]


def save_backtest(result: Backtest) -> None:
    if result.error is None:
        raise UserError(f"{result.file} has too few rows with a result to measure an error on.")
    entry = SavedBacktest(id=saved_id(result), **result.model_dump(exclude={"rows"}))
    with _editing() as record:
        record.saved = [*(each for each in record.saved if each.id != entry.id), entry]


def forget_backtest(saved: str) -> None:
    with _editing() as record:
        if all(each.id != saved for each in record.saved):
            raise UserError(f"No saved backtest is called “{saved}”.")
        record.saved = [each for each in record.saved if each.id != saved]


@contextmanager
def _editing() -> Iterator[TrackRecord]:
    home().mkdir(parents=True, exist_ok=True, mode=0o700)
    with lock_for(_path()):
        record = TrackRecord(saved=track_record())
        yield record
        write_model(_path(), record)


def _path() -> Path:
    return home() / "track_record.json"
