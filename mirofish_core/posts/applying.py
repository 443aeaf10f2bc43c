"""What a world takes from real posts: arguments, wordings, a starting opinion and a start time."""

import math
from collections.abc import Sequence
from datetime import datetime

import numpy as np

from mirofish_core.posts.names import Anonymiser, suspected_names
from mirofish_core.posts.observed import observed
from mirofish_core.posts.schema import ImportedPosts, PostsReader, PostsReading
from mirofish_core.question.schema import question_about
from mirofish_core.world.changes import changed
from mirofish_core.world.polls.labels import SIDES
from mirofish_core.world.polls.overall import with_overall
from mirofish_core.world.publics import MARGINS
from mirofish_core.world.schema import Argument, Observed, Segment, ShareOfVoice, World

STANCES = {"support": 0.7, "neutral": 0.0, "oppose": -0.7}
# These three are assumptions. Together, the points of real posts are raised this many times as
# often as all the others; they count for this much of the starting opinion, as those who post are
# not the public; and it takes this many posts with a side to say anything about opinion.
TIMES_AS_OFTEN, TRUST, LEAST_SIDED = 3, 2 / 3, 15


def with_posts(world: World, posts: ImportedPosts, reader: PostsReader) -> World:
    """For a world that has been built without them."""
    public = [name for member in world.cast for name in (member.name, *member.aliases)]
    known = " ".join([*public, *world.options, world.story.text])
    suspected = suspected_names("\n".join(post.text for post in posts.sample), known)
    names = Anonymiser((*public, *world.options), tuple(posts.authors), tuple(suspected))
    question = world.question or question_about([world.proposition])
    reading = reader.read(posts.sample, question, names, posts.language)
    seen = observed(posts, reading, world)
    start = datetime.fromisoformat(posts.ends) if posts.ends else None
    has_hours = start is not None and any(age % 24 for age in posts.by_age)
    return changed(
        world,
        observed=seen,
        arguments=[*world.arguments, *_arguments(world, posts, reading)],
        crowd=dict(world.crowd) | {"segments": _informed(world, seen)},
        clock=dict(world.clock) | ({"start_hour": start.hour} if start and has_hours else {}),
    )


def _arguments(world: World, posts: ImportedPosts, reading: PostsReading) -> list[Argument]:
    """A post counts once, and once more for each tenfold of likes. What has no side may be spam."""
    points = [
        point
        for point in reading.points
        if point.wordings and (point.leaning.side != "neutral" or world.is_open)
    ]
    heard = [sum(1 + math.log10(1 + posts.sample[at].likes) for at in p.posts) for p in points]
    total = max(len(points), TIMES_AS_OFTEN * sum(other.weight for other in world.arguments))
    return [
        Argument(
            text=point.text,
            origin="posts",
            stance=STANCES[point.leaning.side],
            option=point.leaning.option,
            weight=round(total * amount / sum(heard), 3),
            lines={segment.name: point.wordings for segment in world.crowd.segments},
        )
        for point, amount in sorted(zip(points, heard, strict=True), key=lambda pair: -pair[1])
    ]


def _informed(world: World, seen: Observed) -> list[Segment]:
    """A group that the file names gets its own posts, and the other groups everyone's."""
    segments = world.crowd.segments
    unknown = [segment for segment in segments if segment.origin in ("inferred", "assumed")]
    groups = {name.casefold(): shares for name, shares in seen.groups.items()}
    informed = _moved(world, unknown, seen)
    for segment in unknown:
        if own := groups.get(segment.name.casefold()):
            informed |= _moved(world, [segment], own)
    return [informed.get(segment.name, segment) for segment in segments]


def _moved(world: World, segments: Sequence[Segment], heard: ShareOfVoice) -> dict[str, Segment]:
    keys = world.options if world.is_choice else SIDES

    def shares(of: Segment | ShareOfVoice) -> list[float]:
        return [of.choices.get(key, 0) if world.is_choice else getattr(of, key) for key in keys]

    if not segments or sum(shares(heard)) * heard.read < LEAST_SIDED:
        return {}
    before = np.average([shares(s) for s in segments], axis=0, weights=[s.share for s in segments])
    after = TRUST * np.array(shares(heard)) + (1 - TRUST) * before
    moved = with_overall(
        segments,
        dict(zip(keys, after.tolist(), strict=True)),
        origin="posts",
        margin=MARGINS["posts"],
        source=None,
        measured=world.proposition,
        reason=f"From {heard.posts:,} imported posts. Those who post are not the public.",
    )
    return {segment.name: segment for segment in moved}
