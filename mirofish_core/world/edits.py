"""Keeping the analyst's edits when a world is built again.

Each build leaves a draft: what it made before any edit was applied. Whatever differs between
that draft and the saved world is an edit, however it was made, and wins over the next draft.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel

from mirofish_core.world.schema import (
    MAX_CAST,
    Argument,
    CastMember,
    Development,
    Event,
    Segment,
    World,
)

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Judged = TypeVar("Judged", Argument, Event, Development)

# Fields that only make sense together, and only for the question that they were set for.
STANCE = {"stance", "choices", "guess", "stance_origin", "stance_reason", "stance_source"}
OPINION = {"support", "oppose", "choices", "origin", "reason", "margin", "source", "measured"}


class Draft(BaseModel):
    """Format 1 kept no `arguments`, because they could not be edited."""

    proposition: str = ""
    cast: list[CastMember] = []
    segments: list[Segment] = []
    arguments: list[Argument] | None = None
    developments: list[Development] = []
    events: list[Event] = []
    hot_topics: list[str] = []
    start_hour: int | None = None

    @classmethod
    def of(cls, world: World) -> "Draft":
        return cls(
            proposition=world.proposition,
            cast=world.cast,
            segments=world.crowd.segments,
            arguments=[_unjudged(a).model_copy(update={"lines": {}}) for a in world.arguments],
            developments=[_unjudged(development) for development in world.developments],
            events=[_unjudged(event) for event in world.events],
            hot_topics=world.hot_topics,
            start_hour=world.clock.start_hour,
        )


@dataclass(frozen=True)
class Edits:
    """`made` is the last draft, and `saved` the same parts of the world as it stands.

    With `new_question`, the sides and shares that the analyst set are dropped: they were set for
    something else, and could now mean the opposite.
    """

    made: Draft
    saved: Draft
    new_question: bool = False

    def parts(self) -> list[str]:
        """The names of the parts that the analyst has changed."""
        edited = [n for n, value in self.saved if getattr(self.made, n) not in (value, None)]
        return [name.replace("_", " ") for name in edited if name != "proposition"]

    def dropped(self) -> list[str]:
        """What a new question does away with."""
        held = {
            "stances": any(member.stance_origin == "edited" for member in self.saved.cast),
            "starting opinions": any(s.origin in ("poll", "analyst") for s in self.saved.segments),
        }
        return [name for name, is_held in held.items() if is_held and self.new_question]

    def value(self, name: str, fresh: T) -> T:
        saved: T = getattr(self.saved, name)
        return fresh if saved == getattr(self.made, name) else saved

    def numbered(self, fresh: Sequence[CastMember]) -> list[CastMember]:
        """Actors keep the ids they had, and with them their random draws."""
        known = [*self.made.cast, *self.saved.cast]
        ids = {member.name.casefold(): member.id for member in self.saved.cast if not member.entity}
        by_entity = {member.entity: member.id for member in known if member.entity}
        free = iter(sorted(set(range(MAX_CAST)) - {member.id for member in known}))
        members = []
        for member in fresh:
            number = by_entity.get(member.entity)
            number = ids.pop(member.name.casefold(), None) if number is None else number
            members.append(
                member.model_copy(update={"id": next(free) if number is None else number})
            )
        return members

    def cast(self, fresh: Sequence[CastMember], entities: Collection[str]) -> list[CastMember]:
        """`entities` are those that the graph still holds. An edit does not outlive its actor."""
        staying = [m for m in self.saved.cast if not m.entity or m.entity in entities]
        made, saved, new = (
            {member.id: member for member in cast} for cast in (self.made.cast, staying, fresh)
        )
        cast = self._merged(made, saved, new, STANCE)
        ids = {member.id for member in cast}
        return [m.model_copy(update={"follows": [i for i in m.follows if i in ids]}) for m in cast]

    def segments(self, fresh: Sequence[Segment], wanted: Collection[str] = ()) -> list[Segment]:
        """The fresh groups named in `wanted` join even a crowd that the analyst has divided up."""
        made, saved, new = (
            {segment.name.casefold(): segment for segment in segments}
            for segments in (self.made.segments, self.saved.segments, fresh)
        )
        saved = {name: _as_set(segment, made.get(name)) for name, segment in saved.items()}
        shares = [[(name, s.share) for name, s in each.items()] for each in (made, saved)]
        if shares[0] == shares[1]:
            return self._merged(made, saved, new, OPINION)
        joining = [new[n] for n in map(str.casefold, wanted) if n in new.keys() - {*made, *saved}]
        return joining + [
            self._edited(made.get(name), segment, new.get(name), OPINION).model_copy(
                update={"share": segment.share}
            )
            for name, segment in saved.items()
        ]

    def arguments(self, fresh: Sequence[Argument]) -> list[Argument]:
        if self.made.arguments is None or self.saved.arguments is None:
            return list(fresh)
        made, saved = self.made.arguments, self.saved.arguments
        if self.new_question:
            unsided = {"stance": None, "option": "", "appraisal": None}
            made, saved = [], [a.model_copy(update=unsided) for a in saved if a not in made]
            saved = [argument for argument in saved if argument.source is None]
        return _listed(made, saved, fresh, lambda argument: argument.source or argument.text)

    def developments(self, fresh: Sequence[Development]) -> list[Development]:
        return _listed(self.made.developments, self.saved.developments, fresh, lambda d: d.text)

    def events(self, fresh: Sequence[Event]) -> list[Event]:
        events = _listed(self.made.events, self.saved.events, fresh, lambda event: event.text)
        if self.new_question:
            events = [e.model_copy(update={"appraisal": None}) for e in events if not e.option]
        return events

    def _merged(
        self, made: dict[T, M], saved: dict[T, M], new: dict[T, M], sided: set[str]
    ) -> list[M]:
        """What is new or still there, with its edits; then what the analyst added or worked on."""
        kept = [
            self._edited(made.get(key), saved[key], item, sided) if key in saved else item
            for key, item in new.items()
            if key in saved or key not in made
        ]
        return kept + [
            self._edited(None, item, None, sided)
            for key, item in saved.items()
            if key not in new and item != made.get(key)
        ]

    def _edited(self, made: M | None, saved: M, new: M | None, sided: set[str]) -> M:
        """`new`, or a blank one, with each field in which `saved` differs from `made`."""
        if made is None or new is None:
            edited = {name for name, _ in saved}
        else:
            edited = {name for name, value in saved if value != getattr(made, name)}
        if self.new_question:
            edited -= sided
        elif edited & sided:
            edited |= sided
        base = new or type(saved).model_construct()
        return type(saved).model_validate(
            dict(base) | {name: getattr(saved, name) for name in edited}
        )


def _as_set(saved: Segment, made: Segment | None) -> Segment:
    """Shares that were changed by hand are the analyst's, whatever their label still says."""
    shares = [(s.support, s.oppose, s.choices) for s in (saved, made or saved)]
    is_relabelled = made is not None and made.origin != saved.origin
    if shares[0] == shares[1] or is_relabelled or saved.origin in ("poll", "analyst"):
        return saved
    return saved.model_copy(update={"origin": "analyst", "reason": "", "source": None})


def _listed(
    made: Sequence[M], saved: Sequence[M], fresh: Sequence[M], key: Callable[[M], Hashable]
) -> list[M]:
    """The fresh ones that the analyst has not removed or changed, and then the analyst's own."""
    added = [item for item in saved if item not in made]
    settled = {key(item) for item in [*added, *(item for item in made if item not in saved)]}
    return [item for item in fresh if key(item) not in settled] + added


def _unjudged(item: Judged) -> Judged:
    """A judge's appraisal is no edit. The analyst's own rating, which has no basis, is one."""
    is_own = item.appraisal is not None and not item.appraisal.basis
    return item if is_own else item.model_copy(update={"appraisal": None})
