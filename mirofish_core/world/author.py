"""The judgements that make a world, which a language model or the local models supply."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.world.schema import Argument, CastMember, Event, Segment, World

MOST_SEGMENTS = 8


@dataclass(frozen=True)
class Opening:
    """How the story breaks."""

    events: list[Event]
    hot_topics: list[str]
    start_hour: int


class Author(Protocol):
    """Works from one `Material`. Each step is given the earlier ones as the analyst left them."""

    def proposition(self) -> str:
        """Something that one can support, drawn from the question."""

    def cast(self, proposition: str) -> list[CastMember]:
        """One member for each of the material's actors, in their order."""

    def segments(self, proposition: str, cast: Sequence[CastMember]) -> list[Segment]:
        """This story's publics, and last the general public."""

    def arguments(self, proposition: str, cast: Sequence[CastMember]) -> list[Argument]:
        """The points that the sources make, not yet appraised."""

    def opening(self, proposition: str) -> Opening: ...

    def lines(self, world: World) -> list[dict[str, list[str]]]:
        """For each appraised argument, how each segment would put it."""
