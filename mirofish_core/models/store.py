"""`model_calls.db`: every answer, stored before it is used, and what each step has spent."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from mirofish_core.models.spending import Spent, usual_seconds
from mirofish_core.workspace.database import connect

T = TypeVar("T")

FALLBACK = "null"  # Stands for an answer that could not be had.
SET_ASIDE = "aside/"
SCHEMA = """
CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS spending (
    step TEXT PRIMARY KEY, calls INTEGER, input_tokens INTEGER, output_tokens INTEGER,
    money REAL, seconds REAL, fallbacks INTEGER
);
CREATE TABLE IF NOT EXISTS pace (model TEXT PRIMARY KEY, seconds REAL, usual_seconds REAL);
"""
ADD_SPENDING = """
INSERT INTO spending VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (step) DO UPDATE SET
    calls = calls + excluded.calls, input_tokens = input_tokens + excluded.input_tokens,
    output_tokens = output_tokens + excluded.output_tokens, money = money + excluded.money,
    seconds = seconds + excluded.seconds, fallbacks = fallbacks + excluded.fallbacks
"""
ADD_PACE = """
INSERT INTO pace VALUES (?, ?, ?) ON CONFLICT (model) DO UPDATE SET
    seconds = seconds + excluded.seconds, usual_seconds = usual_seconds + excluded.usual_seconds
"""


class AnswerStore:
    """Answers are JSON text. Safe to share between threads and between processes."""

    def __init__(self, path: Path) -> None:
        self._db = connect(path)
        self._db.executescript(SCHEMA)
        self._lock = threading.RLock()

    def get(self, keys: Iterable[str]) -> dict[str, str]:
        query = "SELECT key, answer FROM answers WHERE key = ?"
        with self._lock:
            return dict(row for key in keys for row in self._db.execute(query, (key,)))

    def put(self, answers: Mapping[str, str]) -> dict[str, str]:
        """Store them all or none, and return what stands: the first answer stored wins."""
        with self._lock, self._db:
            self._db.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?)", answers.items())
            return self.get(answers)

    def set_aside(self, keys: Iterable[str]) -> None:
        """Have these asked again, and remember that they were asked before."""
        move = "UPDATE OR REPLACE answers SET key = ? WHERE key = ?"
        with self._lock, self._db:
            self._db.executemany(move, [(SET_ASIDE + key, key) for key in keys])

    def overwrite(self, entries: Mapping[str, str]) -> None:
        with self._lock, self._db:
            self._db.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", entries.items())

    def was_set_aside(self, key: str) -> bool:
        return bool(self.get([SET_ASIDE + key]))

    def spend(self, step: str, spent: Spent, model: str = "") -> None:
        with self._lock, self._db:
            self._db.execute(ADD_SPENDING, (step, *vars(spent).values()))
            if spent.calls:
                usual = usual_seconds(spent.output_tokens)
                self._db.execute(ADD_PACE, (model, spent.seconds, usual))

    def slowness(self, model: str) -> float:
        """How many times the usual time this model's calls have taken. 1 before the first."""
        query = "SELECT seconds / usual_seconds FROM pace WHERE model = ?"
        with self._lock:
            return next((float(ratio) for [ratio] in self._db.execute(query, (model,))), 1.0)

    def spending(self) -> dict[str, Spent]:
        with self._lock:
            rows = self._db.execute("SELECT * FROM spending ORDER BY rowid").fetchall()
        return {step: Spent(*figures) for step, *figures in rows}

    def total(self) -> Spent:
        with self._lock:
            rows = self._db.execute("SELECT * FROM spending").fetchall()
        return Spent(*map(sum, list(zip(*rows, strict=True))[1:]))

    def close(self) -> None:
        with self._lock:
            self._db.close()


class Gathering:
    """The answers to some keys: those stored already, then each new one once it is stored."""

    def __init__(
        self, store: AnswerStore, keys: Sequence[str], counted: Callable[[int, int], None] | None
    ) -> None:
        self._store = store
        self._counted = counted
        self._total = len(set(keys))
        self._answers = store.get(keys)

    def __getitem__(self, key: str) -> str:
        return self._answers.get(key, FALLBACK)

    def missing(self, questions: Iterable[tuple[str, T]]) -> list[tuple[str, T]]:
        """Each unanswered key once, with its question."""
        return [pair for pair in dict(questions).items() if pair[0] not in self._answers]

    def keep(self, answers: Mapping[str, str]) -> None:
        self._answers |= self._store.put(answers)
        if self._counted:
            self._counted(len(self._answers), self._total)
