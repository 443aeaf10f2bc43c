"""Appraising messages: the one judgement that drives the whole crowd."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.world.schema import Appraisal, World


@dataclass(frozen=True)
class Message:
    """`side` is the speaker's own stance, which tells an apology from an attack."""

    text: str
    speaker: str = ""
    side: float = 0.0


class Appraiser(Protocol):
    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        """One appraisal for each message, for every segment of `world`. Thread-safe."""
