"""What may differ between runs of one world, checked before anything starts."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mirofish_core.simulation.events import check_event, leak_event, withdrawal_event
from mirofish_core.simulation.oasis.limits import ONE_OPTION_ONLY
from mirofish_core.simulation.schema import Engine
from mirofish_core.workspace.errors import UserError, explain
from mirofish_core.world.schema import (
    MAX_CROWD,
    MAX_ROUNDS,
    MAX_VOICED,
    Clock,
    Event,
    Story,
    World,
)

LIMITS = {
    "crowd": (0, MAX_CROWD),
    "voiced": (0, MAX_VOICED),
    "hours": (1, MAX_ROUNDS * 24),
    "minutes_per_round": (1, 24 * 60),
    "seed": (0, 2**53 - 1),  # What a browser can hold exactly.
}


def _within(name: str, default: int | None = None) -> Any:
    least, most = LIMITS[name]
    return Field(default, ge=least, le=most)


class Leak(BaseModel):
    """A private document made public, or one `fact` of it. With an `agent`, it is a disclosure."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    hour: float = Field(ge=0, allow_inf_nan=False)
    document: str
    fact: str = ""
    agent: str = ""


class Withdrawal(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    hour: float = Field(ge=0, allow_inf_nan=False)
    option: str


def as_events(
    world: World, leaks: Sequence[Leak], withdrawals: Sequence[Withdrawal]
) -> list[Event]:
    leaked = [leak_event(world, **dict(leak)) for leak in leaks]
    return leaked + [withdrawal_event(world, **dict(each)) for each in withdrawals]


class RunOptions(BaseModel):
    """None keeps the world's own value. `events`, `leaks` and `withdrawals` join its events."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    crowd: int | None = _within("crowd")
    voiced: int | None = _within("voiced")
    hours: int | None = _within("hours")
    minutes_per_round: int | None = _within("minutes_per_round")
    seed: int = _within("seed", 0)
    engine: Engine = "native"
    reach: float | None = Field(None, ge=0, le=1)
    events: list[Event] = []
    leaks: list[Leak] = []
    withdrawals: list[Withdrawal] = []
    name: str = Field("", max_length=120)

    def check(self) -> None:
        """Refuse what would not fit a world that is yet to be built, with its default clock."""
        if self.crowd is not None and (self.voiced or 0) > self.crowd:
            raise _too_many_voiced(self.voiced or 0, self.crowd)
        check_hours([*self.events, *self.leaks, *self.withdrawals], self._clock(Clock()))

    def applied_to(self, world: World) -> World:
        size = world.crowd.size if self.crowd is None else self.crowd
        voiced = min(world.crowd.voiced, size) if self.voiced is None else self.voiced
        if voiced > size:
            raise _too_many_voiced(voiced, size)
        if self.engine == "oasis":  # It runs only those who take turns one by one.
            size = voiced
            if world.is_choice or world.is_open:
                raise UserError(ONE_OPTION_ONLY)
        if not size and all(member.silenced for member in world.cast):
            raise UserError("There is nobody to simulate: add a cast member or a crowd.")
        crowd = world.crowd.model_copy(update={"size": size, "voiced": voiced})
        added = [*self.events, *as_events(world, self.leaks, self.withdrawals)]
        changes = {"crowd": crowd, "clock": self._clock(world.clock), "story": self._story(world)}
        changed = world.model_copy(update=changes | {"events": [*world.events, *added]})
        check_events(added, changed)
        return changed

    def _story(self, world: World) -> Story:
        if self.reach in (None, world.story.reach):
            return world.story
        return world.story.model_copy(
            update={"reach": self.reach, "origin": "analyst", "reason": ""}
        )

    def _clock(self, clock: Clock) -> Clock:
        changes = self.model_dump(include={"hours", "minutes_per_round"}, exclude_none=True)
        try:
            return Clock.model_validate(clock.model_dump() | changes)
        except ValidationError as error:
            raise UserError(
                f"The run is too long: {explain(error)}. Use fewer hours or longer rounds."
            ) from None


def check_events(events: Sequence[Event], world: World) -> None:
    check_hours(events, world.clock)
    for event in events:
        check_event(world, event)


def check_hours(events: Sequence[Event | Leak | Withdrawal], clock: Clock) -> None:
    for event in events:
        if event.hour >= clock.hours:
            raise UserError(
                f"An event at hour {event.hour:g} would never happen: the run ends at hour "
                f"{clock.hours}. Choose an earlier hour, or a longer run."
            )


def _too_many_voiced(voiced: int, size: int) -> UserError:
    return UserError(
        f"{voiced:,} voiced members do not fit in a crowd of {size:,}. "
        "Voice fewer, or enlarge the crowd."
    )
