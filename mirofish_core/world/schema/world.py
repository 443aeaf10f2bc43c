"""The world as a whole, and its settings."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, model_validator

from mirofish_core.question.schema import Question
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema.basics import (
    DAY_RHYTHM,
    FORMAT_1_PLATFORMS,
    MAX_CAST,
    MAX_ROUNDS,
    PLATFORMS,
    HourOfDay,
    Part,
    Platform,
    Slot,
    Unit,
    check_unique,
)
from mirofish_core.world.schema.messages import Argument, Development, Event, Secret
from mirofish_core.world.schema.observed import Observed
from mirofish_core.world.schema.people import CastMember, Crowd


class Clock(Part):
    hours: int = Field(72, ge=1)
    minutes_per_round: int = Field(60, ge=1, le=1440)
    start_hour: HourOfDay = Field(9, description="Local time at which the news breaks")
    rhythm: list[Annotated[float, Field(ge=0, le=10)]] = Field(
        DAY_RHYTHM, min_length=24, max_length=24, description="Activity by local hour"
    )

    @property
    def rounds(self) -> int:
        return -(-self.hours * 60 // self.minutes_per_round)

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if self.rounds > MAX_ROUNDS:
            raise ValueError(f"that is {self.rounds:,} rounds; the limit is {MAX_ROUNDS:,}")
        return self


class Story(Part):
    """How big the story is: `reach` is the share of the crowd that would come across it.

    `text` is what has happened, from public documents only. Messages are judged in its light.
    """

    text: str = ""
    reach: Unit = 0.6
    reach_range: Unit = Field(0.4, description="Repeats draw the reach within ± this fraction")
    origin: Literal["analyst", "model", "assumed"] = "assumed"
    reason: str = ""


class PlatformSettings(Part):
    """`rules` swaps components of the platform's YAML file, such as the describer."""

    recency: Unit = 0.4
    popularity: Unit = 0.3
    relevance: Unit = 0.3
    echo_chamber: Unit = 0.5
    viral_threshold: int = Field(10, ge=1)
    rules: dict[Slot, dict[str, JsonValue]] = {}


class World(Part):
    proposition: str = Field(min_length=1, description="What stance is measured against")
    question: Question | None = Field(None, description="Format 1 has only the proposition")
    language: str = "en"
    cast: list[CastMember] = Field(max_length=MAX_CAST)
    crowd: Crowd
    arguments: list[Argument] = []
    secrets: list[Secret] = []
    developments: list[Development] = []
    story: Story = Story()
    observed: Observed | None = None
    clock: Clock = Clock()
    events: list[Event] = []
    hot_topics: list[str] = []
    platforms: dict[Platform, PlatformSettings] = Field(
        default_factory=lambda: {name: PlatformSettings() for name in PLATFORMS}, min_length=1
    )
    turn_budget: int = Field(160, ge=0, description="Most model-driven turns in a run")

    @model_validator(mode="before")
    @classmethod
    def _from_platform_fields(cls, given: Any) -> Any:
        """Format 1 has a field for each platform, and an option's changes name them so too."""
        if not isinstance(given, dict) or given.keys().isdisjoint(PLATFORMS):
            return given
        rest = {key: value for key, value in given.items() if key not in PLATFORMS}
        platforms = given.get("platforms", {name: {} for name in FORMAT_1_PLATFORMS})
        if not isinstance(platforms, dict):
            return rest
        return rest | {"platforms": platforms | {p: given[p] for p in PLATFORMS if p in given}}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        check_unique((member.id for member in self.cast), "cast id")
        check_unique((member.name for member in self.cast), "cast name")
        ids = {member.id for member in self.cast}
        for member in self.cast:
            if not set(member.follows) <= ids - {member.id}:
                raise ValueError(f"“{member.name}” can only follow other members of the cast")
        if any(a.speaker is not None and a.speaker not in ids for a in self.arguments):
            raise ValueError("an argument's speaker is not in the cast")
        for event in self.events:
            if event.agent and len(self._called(event.agent)) != 1:
                raise ValueError(f"an event's author, “{event.agent}”, is not one of the cast")
            if event.platform not in (None, *self.platforms):
                raise ValueError(f"an event's platform must be one of {', '.join(self.platforms)}")
        return self

    @property
    def options(self) -> list[str]:
        """What people hold views of. For-or-against is the case of one option."""
        if self.question and self.question.kind == "choice":
            return [option.name for option in self.question.options]
        return [self.proposition]

    @property
    def is_choice(self) -> bool:
        return len(self.options) > 1

    @property
    def is_open(self) -> bool:
        """Whether the question is what happens next, so that nobody has a side."""
        return self.question is not None and self.question.kind == "open"

    @property
    def opinion_is_known(self) -> bool:
        """Whether most of the crowd's starting opinion rests on evidence or a judgement.

        Until it does, nothing may say which side is ahead.
        """
        segments = self.crowd.segments
        unknown = sum(s.share for s in segments if s.origin in ("inferred", "assumed"))
        return 2 * unknown < sum(s.share for s in segments)

    def views(self, member: CastMember) -> list[float]:
        """The member's stance on each of `options`."""
        if self.is_choice:
            return [member.choices.get(option, 0.0) for option in self.options]
        return [member.stance]

    def platform(self, name: Platform) -> PlatformSettings:
        return self.platforms[name]

    def member(self, who: str | int) -> CastMember:
        """The cast member with this id, name or alias, in any letter case."""
        found = self._called(who)
        if len(found) == 1:
            return found[0]
        names = ", ".join(member.name for member in (found or self.cast)[:30])
        problem = "fits several of the cast" if found else "is not in the cast"
        raise UserError(f"“{who}” {problem}. Choose from: {names}.")

    def _called(self, who: str | int) -> list[CastMember]:
        wanted = str(who).strip().casefold()
        return (
            [member for member in self.cast if wanted == member.name.casefold()]
            or [member for member in self.cast if wanted == str(member.id)]
            or [member for member in self.cast if wanted in map(str.casefold, member.aliases)]
        )
