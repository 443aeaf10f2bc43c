"""How long work tells whoever is waiting how far it has come."""

from typing import Protocol


class Progress(Protocol):
    def update(self, message: str, done: float = 0, total: float = 0) -> None:
        """Say what is happening now. Cheap enough to call for every item."""

    def notice(self, message: str) -> None:
        """Tell the user something that must stay in view after the work ends."""

    def draft(self, text: str) -> None:
        """Show an answer as far as it has been written."""


class Unwatched:
    """Progress that nobody is waiting on. It keeps the notices."""

    def __init__(self) -> None:
        self.notices: list[str] = []

    def update(self, message: str, done: float = 0, total: float = 0) -> None:
        return

    def notice(self, message: str) -> None:
        self.notices.append(message)

    def draft(self, text: str) -> None:
        return
