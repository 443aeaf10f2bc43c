"""An option: one way the story could go, as a set of changes to a world."""

from collections.abc import Collection, Sequence

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from mirofish_core.analysis.changes import changed, differences
from mirofish_core.analysis.option_events import (
    OptionEvent,
    Reworded,
    event_in_words,
    with_rating,
)
from mirofish_core.analysis.rewording import Amount, changed_amounts, with_amounts
from mirofish_core.analysis.spelling import at, folded
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.appraisal import is_news
from mirofish_core.world.schema import Event, World

MAX_OPTIONS = 12
MAX_NAME = 80


class Option(BaseModel):
    """`reword` and `drop` name the world's own events, by number from 1 or by words in them."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    name: str = Field(min_length=1, max_length=MAX_NAME)
    events: list[OptionEvent] = []
    silence: list[str] = []
    reword: dict[str, str | Reworded] = {}
    drop: list[str] = []
    world: dict[str, JsonValue] = {}

    def applied_to(self, world: World) -> World:
        with at(f"Option “{self.name}”"):
            events = list(self.events_by_place(world).values())
            result = with_amounts(changed(world, self.world), self._new_amounts(world))
            return silenced(result, self.silent_in(world)).model_copy(update={"events": events})

    def events_by_place(self, world: World) -> dict[str, Event]:
        """All the events of its world, in order.

        The place of one that it adds is `events.0` and so on, and of one that it rewords
        `reword.` and its key. The rest are `planned.0` and so on.
        """
        settings, silent = changed(world, self.world), self.silent_in(world)
        with at("drop"):
            dropped = {_found(which, world) for which in self.drop}
        with at("reword"):
            reworded = {_found(which, world): which for which in self.reword}
            planned = with_amounts(world, self._new_amounts(world)).events
        events = {}
        for index, event in enumerate(world.events):
            if index in dropped or (event.agent and world.member(event.agent).id in silent):
                continue
            if (which := reworded.get(index)) is None:
                events[f"planned.{index}"] = planned[index]
            else:
                with at("reword"):
                    events[f"reword.{which}"] = _reworded(event, self._wording(which), settings)
        for index, added in enumerate(self.events):
            with at(f"event {index + 1}"):
                events[f"events.{index}"] = added.in_world(settings)
        return events

    def silent_in(self, world: World) -> set[int]:
        with at("silence"):
            return {world.member(who).id for who in self.silence}

    def described(self, world: World) -> list[str]:
        """What it changes, in plain words. It must already have been found to apply."""
        settings = changed(world, self.world)
        return [
            *(event_in_words(event.in_world(settings), world) for event in self.events),
            *(f"{world.member(who).name} stays silent" for who in self.silence),
            *(
                f"“{world.events[_found(which, world)].text}” becomes “{self._wording(which).text}”"
                for which in self.reword
            ),
            *(
                f"{was.written} becomes {now.written} throughout the debate"
                for was, now in self._new_amounts(world)
            ),
            *(f"Never posted: “{world.events[_found(which, world)].text}”" for which in self.drop),
            *differences(world, settings),
        ]

    def typed_texts(self) -> list[str]:
        texts = [event.text for event in self.events if event.text]
        return [*texts, *(self._wording(which).text for which in self.reword)]

    def rated(self, place: str, rating: float | None, discredits: Sequence[str] = ()) -> "Option":
        """With the analyst's rating of the text at `place`. None leaves it to the judge."""
        fields = self.model_dump(exclude_unset=True)
        part, _, key = place.partition(".")
        if part == "events":
            fields["events"][int(key)] |= {
                "rating": rating,
                "appraisal": None,
                "discredits": list(discredits),
            }
        else:
            fields["reword"][key] = {"text": self._wording(key).text, "rating": rating}
        return Option.model_validate(fields)

    def _wording(self, which: str) -> Reworded:
        given = self.reword[which]
        return Reworded(text=given) if isinstance(given, str) else given

    def _new_amounts(self, world: World) -> list[tuple[Amount, Amount]]:
        texts = [(world.events[_found(w, world)].text, self._wording(w).text) for w in self.reword]
        return [pair for old, new in texts for pair in changed_amounts(old, new)]


def silenced(world: World, members: Collection[int]) -> World:
    """They take no turns. Their events are still posted."""
    cast = [m.model_copy(update={"silenced": True}) if m.id in members else m for m in world.cast]
    return world.model_copy(update={"cast": cast})


def check_options(options: Sequence[Option]) -> None:
    if not 1 <= len(options) <= MAX_OPTIONS:
        raise UserError(f"Give between 1 and {MAX_OPTIONS} options; there are {len(options)}.")
    names = [option.name.casefold() for option in options]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise UserError(f"Two options are called “{options[index].name}”. Rename one.")


def _reworded(event: Event, new: Reworded, world: World) -> Event:
    """A change to the story is judged against the old story, and any other post on its own."""
    if new.text != event.text:
        changes_story = is_news(event) or changed_amounts(event.text, new.text)
        replaces = event.text if changes_story else ""
        event = event.model_copy(update={"text": new.text, "appraisal": None, "replaces": replaces})
    return with_rating(event, new.rating, world)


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
