"""Keeping the analyst's edits when a world is built again.

Each build leaves a draft: what it made before any edit was applied. Whatever differs between
that draft and the saved world is an edit, however it was made, and wins over the next draft.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel

from mirofish_core.world.schema import MAX_CAST, CastMember, Event, Segment, World

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

# Fields that only make sense together: an edit to one keeps them all.
TOGETHER = [
    {"stance", "stance_origin", "stance_source"},
    {"support", "oppose", "origin", "margin", "source"},
]


class Draft(BaseModel):
    proposition: str = ""
    cast: list[CastMember] = []
    segments: list[Segment] = []
    events: list[Event] = []
    hot_topics: list[str] = []
    start_hour: int | None = None

    @classmethod
    def of(cls, world: World) -> "Draft":
        return cls(
            proposition=world.proposition,
            cast=world.cast,
            segments=world.crowd.segments,
            events=[event.model_copy(update={"appraisal": None}) for event in world.events],
            hot_topics=world.hot_topics,
            start_hour=world.clock.start_hour,
        )


@dataclass(frozen=True)
class Edits:
    """`made` is the last draft, and `saved` the same parts of the world as it stands."""

    made: Draft
    saved: Draft

    def parts(self) -> list[str]:
        """The names of the parts that the analyst has changed."""
        edited = [name for name, value in self.saved if value != getattr(self.made, name)]
        return [name.replace("_", " ") for name in edited]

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

    def cast(self, fresh: Sequence[CastMember]) -> list[CastMember]:
        made, saved, new = (
            {member.id: member for member in cast}
            for cast in (self.made.cast, self.saved.cast, fresh)
        )
        cast = _merged(made, saved, new)
        ids = {member.id for member in cast}
        return [m.model_copy(update={"follows": [i for i in m.follows if i in ids]}) for m in cast]

    def segments(self, fresh: Sequence[Segment]) -> list[Segment]:
        made, saved, new = (
            {segment.name.casefold(): segment for segment in segments}
            for segments in (self.made.segments, self.saved.segments, fresh)
        )
        shares = [[(name, s.share) for name, s in each.items()] for each in (made, saved)]
        if shares[0] == shares[1]:
            return _merged(made, saved, new)
        # The analyst has divided up the crowd, and a new group would upset those shares.
        return [
            _with_edits(made.get(name), segment, new.get(name, segment)).model_copy(
                update={"share": segment.share}
            )
            for name, segment in saved.items()
        ]

    def events(self, fresh: Sequence[Event]) -> list[Event]:
        removed = [event for event in self.made.events if event not in self.saved.events]
        added = [event for event in self.saved.events if event not in self.made.events]
        return [event for event in fresh if event not in removed + added] + added


def _merged(made: dict[T, M], saved: dict[T, M], new: dict[T, M]) -> list[M]:
    """What is new or still there, with its edits; then what the analyst added or worked on."""
    kept = [
        _with_edits(made.get(key), saved[key], item) if key in saved else item
        for key, item in new.items()
        if key in saved or key not in made
    ]
    return kept + [item for key, item in saved.items() if key not in new and item != made.get(key)]


def _with_edits(made: M | None, saved: M, new: M) -> M:
    if made is None:
        return saved
    edited = {name for name, value in saved if value != getattr(made, name)}
    edited = edited.union(*(fields for fields in TOGETHER if fields & edited))
    return new.model_copy(update={name: getattr(saved, name) for name in edited})
