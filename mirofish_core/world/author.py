"""The judgements that make a world, which a language model or the local models supply."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from mirofish_core.question.schema import Question
from mirofish_core.world.schema import (
    Argument,
    CastMember,
    Development,
    Event,
    Segment,
    Story,
    World,
)

# A model sees the `option` of an answer's schema also where the prompt lists no options.
OPTION_MEANING = "The number of a listed option, or 0 if none are listed."
MOST_SEGMENTS = 8


@dataclass(frozen=True)
class Opening:
    """How the story breaks. Only a language model can judge the last four."""

    events: list[Event]
    hot_topics: list[str]
    start_hour: int
    story: Story = field(default_factory=Story)
    developments: list[Development] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    has_public: bool = True


class Author(Protocol):
    """Works from one public `Material`. Each step is given the cast as the analyst left it."""

    def cast(self, question: Question) -> list[CastMember]:
        """Members for the material's actors, in their order."""

    def segments(self, question: Question, cast: Sequence[CastMember]) -> list[Segment]:
        """This story's publics, and last the general public."""

    def arguments(self, question: Question, cast: Sequence[CastMember]) -> list[Argument]:
        """The points in the debate, each with its side, and not yet appraised."""

    def opening(self, question: Question, cast: Sequence[CastMember]) -> Opening: ...

    def lines(self, world: World) -> list[dict[str, list[str]]]:
        """For each argument, how each segment would put it. It may not be appraised yet."""

    def refereed(self, world: World, proposals: Sequence[Development]) -> list[Development]:
        """The opening's developments that are plausible and within their actors' power."""
