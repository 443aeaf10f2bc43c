"""The cast and the crowd."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from mirofish_core.documents.schema import Span
from mirofish_core.world.schema.basics import (
    MAX_CAST,
    MAX_CROWD,
    MAX_SEGMENTS,
    MAX_VOICED,
    HourOfDay,
    Origin,
    Part,
    Role,
    Signed,
    StanceOrigin,
    Unit,
    check_unique,
)


class CastMember(Part):
    """Ids may have gaps. `entity` is its id in the graph, and empty if the analyst added it.

    In a choice, `choices` holds its stance on each option by name, and `stance` is unused.
    A member whose stance is "unsure" counts as undecided, and `guess` holds the best guess at it,
    by option name. An "inferred" stance rests on a plain interest, given in `stance_reason`.
    """

    id: int = Field(ge=0, lt=MAX_CAST)
    entity: str = ""
    name: str = Field(min_length=1)
    aliases: list[str] = []
    type: str = "Person"
    role: Role = "person"
    is_person: bool = True
    bio: str = ""
    goals: str = ""
    voice: str = ""
    stance: Signed = 0
    choices: dict[str, Signed] = {}
    guess: dict[str, Signed] = {}
    stance_origin: StanceOrigin = "not stated"
    stance_reason: str = ""
    stance_source: Span | None = None
    facts: list[Span] = []
    activity: float = Field(0.8, ge=0, le=12, description="Turns per simulated hour")
    active_hours: list[HourOfDay] = [*range(8, 13), *range(18, 24)]
    reply_delay: tuple[Annotated[int, Field(ge=0)], Annotated[int, Field(ge=0)]] = (1, 15)
    influence: float = Field(0.8, gt=0, le=20)
    follows: list[int] = []
    silenced: bool = False

    @model_validator(mode="after")
    def _delays_in_order(self) -> Self:
        if self.reply_delay[0] > self.reply_delay[1]:
            raise ValueError(f"the shortest reply delay of “{self.name}” is above the longest")
        return self


class Segment(Part):
    """Part of the public. `support` and `oppose` are starting shares; the rest are undecided.

    In a choice, `choices` holds the starting share of each option by name instead. `ages` and
    `situations` ("rents with two friends") are what its members' invented lives are drawn from.
    `measured` is the proposition that its poll or its posts were about, which says nothing of any
    other. `size_assumed` marks a `share` that was missing from the table that the group came from.
    `scaled_from` is the origin that its opinion had before it was scaled to a total for everyone.
    """

    name: str = Field(min_length=1)
    share: float = Field(gt=0, description="Weight in the crowd; the weights need not sum to 1")
    concerns: list[str] = []
    support: Unit = 0.3
    oppose: Unit = 0.3
    choices: dict[str, Unit] = {}
    origin: Origin = "assumed"
    reason: str = ""
    margin: Unit = Field(0.15, description="How far either starting share may be off")
    source: Span | None = None
    measured: str = ""
    size_assumed: bool = False
    scaled_from: Origin | None = None
    openness: Unit = 0.5
    activity: float = Field(1, ge=0, le=10, description="1 is an ordinary member of the public")
    ages: tuple[int, int] | None = None
    situations: list[str] = []

    @property
    def own_origin(self) -> Origin:
        """What its difference from the other groups rests on. A poll's total does not show that."""
        return self.scaled_from if self.scaled_from and self.origin == "poll" else self.origin

    @model_validator(mode="after")
    def _shares_fit(self) -> Self:
        if self.support + self.oppose > 1 + 1e-9:
            raise ValueError(f"support and opposition of “{self.name}” add up to more than 100%")
        if sum(self.choices.values()) > 1 + 1e-6:
            raise ValueError(f"the options' shares of “{self.name}” add up to more than 100%")
        return self


class Crowd(Part):
    """`second_choices[a][b]` is the share of option a's supporters who would turn to b.

    `names` are full names that are common where the story is set, for invented lives.
    """

    size: int = Field(10_000, ge=0, le=MAX_CROWD)
    voiced: int = Field(0, ge=0, le=MAX_VOICED, description="Members who take turns one by one")
    segments: list[Segment] = Field(min_length=1, max_length=MAX_SEGMENTS)
    openness_range: Unit = Field(0.3, description="Repeats draw openness within ± this fraction")
    activity_range: Unit = Field(0.3, description="Repeats draw activity within ± this fraction")
    second_choices: dict[str, dict[str, Unit]] = {}
    names: list[str] = []

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        check_unique((segment.name for segment in self.segments), "segment name")
        return self
