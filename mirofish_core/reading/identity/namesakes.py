"""The Mary of twenty chapters is not the Mary King who turns up in the next."""

from collections.abc import Sequence

Parts = tuple[str, ...]

# In mentions of people.
WELL_KNOWN, NEARBY = 8, 30
SELDOM = 0.25


def namesakes(name: Parts, mentions: Sequence[Parts]) -> set[Parts]:
    """Full names that come only once a first name is well known, and whose family is seldom near.

    `mentions` are all those of people, in reading order.
    """
    uses = [at for at, parts in enumerate(mentions) if parts == name]
    if len(name) > 1 or len(uses) < WELL_KNOWN:
        return set()
    late = set(mentions) - set(mentions[: uses[WELL_KNOWN - 1]])

    def times_near(surname: str) -> int:
        around = (mentions[max(0, at - NEARBY) : at + NEARBY] for at in uses)
        return sum(any(surname in parts for parts in near) for near in around)

    fuller = (parts for parts in late if len(parts) > 1 and parts[0] == name[0])
    return {parts for parts in fuller if times_near(parts[-1]) < SELDOM * len(uses)}
