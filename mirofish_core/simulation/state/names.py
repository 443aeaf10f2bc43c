"""The name of every agent. The crowd's are invented, and follow from their ids."""

from functools import cache, cached_property
from importlib.resources import files

from pydantic import BaseModel, TypeAdapter

from mirofish_core.workspace.yaml_files import parse_yaml
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, World


class Pools(BaseModel):
    unsigned: str
    pattern: str
    first: str
    last: str
    extra: str


@cache
def _pools() -> dict[str, Pools]:
    file = files(__package__) / "names.yaml"
    return TypeAdapter(dict[str, Pools]).validate_python(parse_yaml(file.read_bytes(), file.name))


class Names:
    """About 50,000 members have a name to themselves. Beyond those, names take a number."""

    def __init__(self, world: World) -> None:
        pools = _pools().get(world.language, _pools()["en"])
        self._pattern, self._extra = pools.pattern, ["", *pools.extra.split()]
        self._first, self._last = pools.first.split(), pools.last.split()
        self._pairs = len(self._first) * len(self._last)
        self._cycle = self._pairs * len(self._extra)
        self._cast = {member.id: member.name for member in world.cast} | {OUTSIDER: pools.unsigned}
        self._taken = set(self._cast.values())

    def of(self, agent: int) -> str:
        if agent < FIRST_CROWD_ID:
            return self._cast[agent]
        lap, place = divmod(agent - FIRST_CROWD_ID, self._cycle)
        name = self._name(place)
        return f"{name} ({lap + 1})" if lap or name in self._taken else name

    def crowd_id(self, name: str) -> int | None:
        """The id that a large enough crowd gives this name."""
        plain, _, lap = " ".join(name.casefold().split()).removesuffix(")").partition(" (")
        lap = lap or "1"
        if plain not in self._places or not lap.isdecimal() or not 0 < int(lap[:6]) < 1000:
            return None
        return FIRST_CROWD_ID + self._places[plain] + (int(lap) - 1) * self._cycle

    @cached_property
    def _places(self) -> dict[str, int]:
        return {self._name(place).casefold(): place for place in range(self._cycle)}

    def _name(self, place: int) -> str:
        first, last = self._first[place % len(self._first)], self._last[place % len(self._last)]
        name = self._pattern.format(first=first, last=last, extra=self._extra[place // self._pairs])
        return " ".join(name.split())
