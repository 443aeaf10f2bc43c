"""An option: one way the story could go, as a set of changes to a world."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from mirofish_core.analysis.changes import changed, differences
from mirofish_core.analysis.spelling import at, folded
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Event, World

MAX_OPTIONS = 12
MAX_NAME = 80


class Option(BaseModel):
    """`reword` and `drop` name the world's own events, by number from 1 or by words in them."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    name: str = Field(min_length=1, max_length=MAX_NAME)
    events: list[Event] = []
    silence: list[str] = []
    reword: dict[str, str] = {}
    drop: list[str] = []
    world: dict[str, JsonValue] = {}

    def applied_to(self, world: World) -> World:
        with at(f"Option “{self.name}”"):
            result = changed(world, self.world)
            with at("silence"):
                silent = {world.member(who).id for who in self.silence}
            cast = [
                member.model_copy(update={"silenced": True}) if member.id in silent else member
                for member in result.cast
            ]
            events = self._kept_events(world, silent)
            for number, event in enumerate(self.events, 1):
                with at(f"event {number}"):
                    events.append(_checked(event, result))
            return result.model_copy(update={"cast": cast, "events": events})

    def described(self, world: World) -> list[str]:
        """What it changes, in plain words. It must already have been found to apply."""
        return [
            *(_described(event, world) for event in self.events),
            *(f"{world.member(who).name} stays silent" for who in self.silence),
            *(
                f"“{world.events[_found(which, world)].text}” becomes “{text}”"
                for which, text in self.reword.items()
            ),
            *(f"Never posted: “{world.events[_found(which, world)].text}”" for which in self.drop),
            *differences(world, changed(world, self.world)),
        ]

    def _kept_events(self, world: World, silent: set[int]) -> list[Event]:
        events = dict(enumerate(world.events))
        with at("reword"):
            for which, text in self.reword.items():
                index = _found(which, world)
                events[index] = Event(**dict(events[index]) | {"text": text, "appraisal": None})
        with at("drop"):
            dropped = {_found(which, world) for which in self.drop}
        return [
            event
            for index, event in events.items()
            if index not in dropped and not (event.agent and world.member(event.agent).id in silent)
        ]


def check_options(options: Sequence[Option]) -> None:
    if not 1 <= len(options) <= MAX_OPTIONS:
        raise UserError(f"Give between 1 and {MAX_OPTIONS} options; there are {len(options)}.")
    names = [option.name.casefold() for option in options]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise UserError(f"Two options are called “{options[index].name}”. Rename one.")


def _checked(event: Event, world: World) -> Event:
    if event.hour >= world.clock.hours:
        raise UserError(
            f"hour {event.hour:g} is too late: the run ends at hour {world.clock.hours}."
        )
    if not event.agent.strip():
        return event.model_copy(update={"agent": ""})
    try:
        world.member(event.agent)
    except UserError as error:
        raise UserError(f"{error} For a leak, name nobody.") from None
    return event


def _found(which: str, world: World) -> int:
    if which.isdecimal() and 1 <= int(which) <= len(world.events):
        return int(which) - 1
    fits = [i for i, event in enumerate(world.events) if folded(which) in folded(event.text)]
    if len(fits) == 1 and not which.isdecimal():
        return fits[0]
    listed = "; ".join(f"{n} “{event.text[:40]}…”" for n, event in enumerate(world.events, 1))
    raise UserError(
        f"“{which}” does not pick out one of the world's events. "
        + (f"Give its number: {listed}." if listed else "The world has none.")
    )


def _described(event: Event, world: World) -> str:
    when = f"Hour {event.hour:g}"
    if trigger := event.trigger:
        side = "support" if trigger.side == "support" else "opposition"
        when = f"When {side} passes {trigger.above:.0%}, from hour {event.hour:g}"
    who = world.member(event.agent).name if event.agent.strip() else "a leak"
    where = f" on {event.platform.title()}" if event.platform else ""
    return f"{when}, {who}{where}: “{event.text}”"
