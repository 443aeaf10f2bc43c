"""The short invented life of a member of the crowd. It follows from their id and their segment."""

from dataclasses import dataclass

from mirofish_core.agents.wording import phrases_in
from mirofish_core.world.schema import Segment, World

# Multiples of an irrational number spread evenly over [0, 1), whichever ids a segment has.
AGE_STEP, STAKE_STEP = 2**0.5, 3**0.5


@dataclass(frozen=True)
class Life:
    """What the segment does not give is left out, because a guess could be wrong for the group."""

    age: int | None
    household: str
    stake: str
    language: str

    @property
    def text(self) -> str:
        words = phrases_in(self.language)["life"]
        parts = {"age": self.age, "household": self.household, "stake": self.stake}
        return str(words["between"].join(words[k].format(v) for k, v in parts.items() if v))


def life_of(world: World, agent: int, segment: str) -> Life:
    """A segment lists its situations from youngest to oldest, so one draw sets age too."""
    group, seniority = segment_named(world, segment), agent * AGE_STEP % 1
    age = None
    if group.ages:
        youngest, oldest = sorted(group.ages)
        age = youngest + int(seniority * (oldest - youngest + 1))
    stake = _item_at(group.concerns, agent * STAKE_STEP % 1)
    return Life(age, _item_at(group.situations, seniority), stake, world.language)


def segment_named(world: World, name: str) -> Segment:
    return next(segment for segment in world.crowd.segments if segment.name == name)


def _item_at(items: list[str], fraction: float) -> str:
    return items[int(fraction * len(items))].rstrip(".。") if items else ""
