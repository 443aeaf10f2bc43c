"""The name of every agent. The crowd's are invented, and follow from their ids."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from mirofish_core.agents.wording import phrases_in
from mirofish_core.workspace.yaml_files import parse_yaml
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, World

FORMAT_1_NAMES = Path(__file__).with_name("format_1_names.yaml")


class Names:
    """The crowd is named from the world's own names. Once those are used up, they take a number.

    A world with no names has a numbered crowd, because any name could be wrong for the place.
    """

    def __init__(self, world: World) -> None:
        phrases = phrases_in(world.language)
        self._cast = {member.id: member.name for member in world.cast}
        self._cast[OUTSIDER] = phrases["unsigned"]
        self._numbered: str = phrases["numbered"]
        self._taken = set(self._cast.values())
        taken = {name.casefold() for m in world.cast for name in (m.name, *m.aliases)}
        given = (" ".join(name.split()) for name in world.crowd.names)
        self._pool: Sequence[str] = _varied(
            tuple(n for n in given if n and n.casefold() not in taken)
        )
        self._repeated = "{} #{}"  # A number in brackets would be read as an age.
        if not self._pool and world.question is None:
            self._pool, self._repeated = _format_1_names(world.language), "{} ({})"

    def of(self, agent: int) -> str:
        if agent < FIRST_CROWD_ID:
            return self._cast[agent]
        if not self._pool:
            return self._numbered.format(number=agent)
        lap, place = divmod(agent - FIRST_CROWD_ID, len(self._pool))
        name = self._pool[place]
        return self._repeated.format(name, lap + 1) if lap or name in self._taken else name

    def crowd_id(self, name: str) -> int | None:
        """The id that a large enough crowd gives this name."""
        wanted = " ".join(name.casefold().split())
        number = int(found[1]) if (found := re.search(r"(\d{1,8})\)?$", wanted)) else 1
        agent = number
        if (place := self._places.get(re.split(" [(#]", wanted)[0])) is not None:
            agent = FIRST_CROWD_ID + place + (number - 1) * len(self._pool)
        return agent if agent >= FIRST_CROWD_ID and self.of(agent).casefold() == wanted else None

    @cached_property
    def _places(self) -> dict[str, int]:
        return {name.casefold(): place for place, name in enumerate(self._pool)}


@lru_cache(maxsize=16)
def _varied(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names as given, then mixed with each other.

    A first name takes only the initial of another surname, since in many languages a surname
    agrees with the bearer's sex. A name with no spaces, as in Chinese, starts with its surname.
    """
    mixed = [
        f"{one.split()[0]} {other.split()[-1][0]}." if " " in one else other[0] + one[1:]
        for step in range(1, len(names))
        for one, other in zip(names, names[step:] + names[:step], strict=True)
        if " " in one or not one.isascii()
    ]
    return tuple({name.casefold(): name for name in (*names, *mixed)}.values())


class Format1Names(Sequence[str]):
    """A run stores ids, so its reports and interviews only match it under the same names.

    There are about 50,000, so each is made only when it is asked for.
    """

    def __init__(self, pattern: str, first: str, last: str, extra: str) -> None:
        self._pattern, self._extra = pattern, ["", *extra.split()]
        self._first, self._last = first.split(), last.split()
        self._pairs = len(self._first) * len(self._last)

    def __len__(self) -> int:
        return self._pairs * len(self._extra)

    def __getitem__(self, place: Any) -> Any:
        first, last = self._first[place % len(self._first)], self._last[place % len(self._last)]
        name = self._pattern.format(first=first, last=last, extra=self._extra[place // self._pairs])
        return " ".join(name.split())


@cache
def _format_1_names(language: str) -> Format1Names:
    languages = parse_yaml(FORMAT_1_NAMES.read_bytes(), FORMAT_1_NAMES.name)
    return Format1Names(**languages.get(language, languages["en"]))
