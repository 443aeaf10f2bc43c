"""What was read in a sample of posts, as estimates for the whole file."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from mirofish_core.posts.schema import ImportedPosts, Leaning, PostsReading
from mirofish_core.world.polls.figures import sampling_margin
from mirofish_core.world.schema import Observed, ObservedPeriod, ObservedPoint, ShareOfVoice, World

PERIOD_HOURS = (1, 2, 3, 6, 12, 24, 48, 168, 720, 8_760)
MOST_PERIODS, READ_IN_A_PERIOD = 12, 20
STRAGGLERS = 0.02  # The share of the oldest posts that may lie before the first period.


def observed(posts: ImportedPosts, reading: PostsReading, world: World) -> Observed:
    read = list(zip(posts.sample, reading.leanings, strict=False))
    unread = (posts.rows - len(read)) / max(1, posts.rows - 1)
    points = [
        ObservedPoint(
            text=point.text,
            side=point.leaning.side,
            option=point.leaning.option,
            posts=round(len(point.posts) * posts.rows / len(read)),
            examples=point.examples,
        )
        for point in reading.points
    ]
    groups = {
        name: ShareOfVoice(**_shares(count, [x for post, x in read if post.group == name], world))
        for name, count in posts.by_group.items()
    }
    return Observed(
        **_shares(posts.rows, reading.leanings, world),
        file=posts.file,
        measured=world.proposition,
        judge=reading.judge,
        margin=round(sampling_margin(len(read)) * math.sqrt(unread), 3),
        points=sorted(points, key=lambda point: -point.posts),
        groups=groups,
        ends=posts.ends,
        periods=_periods(posts, reading, world),
    )


def _shares(posts: int, leanings: Sequence[Leaning], world: World) -> dict[str, Any]:
    counts, read = Counter(leanings), max(1, len(leanings))
    shares: dict[str, Any] = {"posts": posts, "read": len(leanings)}
    if world.is_choice:
        return shares | {
            "choices": {o: counts[Leaning("support", o)] / read for o in world.options}
        }
    return shares | {
        "support": counts[Leaning("support")] / read,
        "oppose": counts[Leaning("oppose")] / read,
    }


def _periods(posts: ImportedPosts, reading: PostsReading, world: World) -> list[ObservedPeriod]:
    """As many as leave each one enough posts that were read. Bare dates give whole days."""
    ages = sorted(Counter(posts.by_age).elements())
    if not ages:
        return []
    span = ages[int(len(ages) * (1 - STRAGGLERS))] + 1
    most = min(MOST_PERIODS, max(2, len(reading.leanings) // READ_IN_A_PERIOD))
    least = 24 if all(age % 24 == 0 for age in posts.by_age) else 1
    hours = next((h for h in PERIOD_HOURS if h >= least and span <= h * most), span)
    counts = Counter(age // hours for age in ages)
    read = list(zip(posts.sample, reading.leanings, strict=False))
    return [
        ObservedPeriod(
            hour=-back * hours,
            hours=hours,
            **_shares(
                counts[back],
                [x for post, x in read if post.age is not None and post.age // hours == back],
                world,
            ),
        )
        for back in reversed(range(math.ceil(span / hours)))
    ]
