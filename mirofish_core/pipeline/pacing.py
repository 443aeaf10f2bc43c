"""Slowing a run down, so that somebody can watch it and step in."""

import time

from mirofish_core.jobs.progress import Progress


class Paced:
    """Progress that holds the work back until it has taken its share of `seconds`."""

    def __init__(self, progress: Progress, seconds: float) -> None:
        self._progress, self._seconds = progress, seconds
        self._done, self._reached = 0.0, time.monotonic()

    def update(self, message: str, done: float = 0, total: float = 0) -> None:
        if total and done > self._done:
            due = self._reached + self._seconds * (done - self._done) / total
            time.sleep(max(0, due - time.monotonic()))
            self._done, self._reached = done, time.monotonic()
        self._progress.update(message, done, total)

    def notice(self, message: str) -> None:
        self._progress.notice(message)

    def draft(self, text: str) -> None:
        self._progress.draft(text)
