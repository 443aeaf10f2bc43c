"""Figures read from a run's curves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Literal

from mirofish_core.simulation.schema import Action, Curves, RoundEnd, Shares
from mirofish_core.world.schema import Side

POSTING = (Action.CREATE_POST, Action.CREATE_COMMENT, Action.REPOST, Action.QUOTE_POST)
SHIFT_MINUTES = 180
SMALLEST_SHIFT = 0.2  # Points. Anything less is not worth telling.
SMALLEST_LEAD = 0.5  # Points. Keeps a dead heat from counting as many changes of lead.


@dataclass(frozen=True)
class TurningPoint:
    """Something that happened between the simulated minutes `since` and `minute`.

    `shift`: `value` is the change in support minus opposition, in points. `lead`: one side
    overtook the other, and `value` is support minus opposition afterwards. `peak`: the busiest
    round, and `value` is its number of posts.

    In a choice, a shift is the change in the share of `option`, and a lead is that of `option`
    over the next.
    """

    kind: Literal["shift", "lead", "peak"]
    round: int
    since: int
    minute: int
    value: float
    option: str = ""


def headline(curves: Curves) -> list[RoundEnd]:
    """The rounds that every platform has ended: shares are their mean, counts their sum."""
    return [_together(ends) for ends in zip(*curves.values(), strict=False)]


def posts_in(end: RoundEnd) -> int:
    """Posts, replies, reposts and quotes made in that round."""
    return sum(end.actions.get(action, 0) for action in POSTING)


def posts_per_hour(rounds: Sequence[RoundEnd]) -> list[float]:
    """One rate for each entry, whatever the length of a round; 0 for the start."""
    rates = [60 * posts_in(end) / (end.minute - last.minute) for last, end in pairwise(rounds)]
    return [0.0, *rates][: len(rounds)]


def side_favoured(change: float) -> Side:
    """The side that a shift or a lead is in favour of, however small it is."""
    return "support" if change > 0 else "oppose"


def net_support(shares: Shares) -> float:
    """Support minus opposition, in points."""
    return 100 * (shares.support - shares.oppose)


def standings(shares: Shares) -> dict[str, float]:
    """In points: each option's share of a choice, or else net support, under an empty name."""
    return {o: 100 * share for o, share in shares.choices.items()} or {"": net_support(shares)}


def turning_points(curves: Curves, most_shifts: int = 3) -> list[TurningPoint]:
    """The sharpest shifts, each change of lead and the busiest round, in order of time."""
    rounds = headline(curves)
    found = [*_shifts(rounds, most_shifts), *_changes_of_lead(rounds), *_peak(rounds)]
    return sorted(found, key=lambda point: (point.since, point.minute))


def _shifts(rounds: Sequence[RoundEnd], most: int) -> list[TurningPoint]:
    if len(rounds) < 2:
        return []
    width = min(max(1, SHIFT_MINUTES // rounds[1].minute), len(rounds) - 1)
    windows = [
        _largest_shift(first, last) for first, last in zip(rounds, rounds[width:], strict=False)
    ]
    kept: list[TurningPoint] = []
    for window in sorted(windows, key=lambda point: -abs(point.value)):
        apart = all(window.minute <= other.since or window.since >= other.minute for other in kept)
        if apart and abs(window.value) >= SMALLEST_SHIFT and len(kept) < most:
            kept.append(window)
    return kept


def _largest_shift(first: RoundEnd, last: RoundEnd) -> TurningPoint:
    before, after = standings(first.opinion), standings(last.opinion)
    option = max(sorted(before), key=lambda name: abs(after[name] - before[name]))
    return _point("shift", first, last, after[option] - before[option], option)


def _changes_of_lead(rounds: Sequence[RoundEnd]) -> list[TurningPoint]:
    clear = [end for end in rounds if _leader(end.opinion)[1] >= SMALLEST_LEAD]
    found = []
    for before, after in pairwise(clear):
        leader, lead = _leader(after.opinion)
        if leader != _leader(before.opinion)[0]:
            told = (lead, leader) if after.opinion.choices else (net_support(after.opinion), "")
            found.append(_point("lead", before, after, *told))
    return found


def _leader(shares: Shares) -> tuple[str, float]:
    """The option or side that is ahead, and the size of its lead."""
    if not shares.choices:
        return side_favoured(net_support(shares)), abs(net_support(shares))
    *_, (second, _), (first, option) = sorted((v, o) for o, v in standings(shares).items())
    return option, first - second


def _peak(rounds: Sequence[RoundEnd]) -> list[TurningPoint]:
    busy = [_point("peak", a, b, posts_in(b)) for a, b in pairwise(rounds) if posts_in(b)]
    return [max(busy, key=lambda point: point.value)] if busy else []


def _point(
    kind: Literal["shift", "lead", "peak"],
    before: RoundEnd,
    after: RoundEnd,
    value: float,
    option: str = "",
) -> TurningPoint:
    return TurningPoint(kind, after.round, before.minute, after.minute, value, option)


def _together(ends: Sequence[RoundEnd]) -> RoundEnd:
    first = ends[0]
    actions: Counter[str] = Counter()
    for end in ends:
        actions.update(end.actions)
    return RoundEnd(
        round=first.round,
        minute=first.minute,
        actions=dict(actions),
        opinion=_mean([end.opinion for end in ends]),
        segments={name: _mean([end.segments[name] for end in ends]) for name in first.segments},
        voice=_mean([end.voice for end in ends]),
        reach=fmean(end.reach for end in ends),
        polarisation=fmean(end.polarisation for end in ends),
        views=sum(end.views for end in ends),
        refused=sum(end.refused for end in ends),
    )


def _mean(shares: Sequence[Shares]) -> Shares:
    """A platform with nobody to count is left out, so that the shares still sum to 1."""
    counted = [s for s in shares if s.support or s.neutral or s.oppose] or shares
    return Shares(
        support=sum(s.support for s in counted) / len(counted),
        neutral=sum(s.neutral for s in counted) / len(counted),
        oppose=sum(s.oppose for s in counted) / len(counted),
        choices={o: sum(s.choices[o] for s in counted) / len(counted) for o in counted[0].choices},
    )
