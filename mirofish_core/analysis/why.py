"""Why a run went as it did: the posts, people, arguments and cascades behind its curves.

A `shift` is how far something moved the mean opinion of a group, on a scale from -100 (all
firmly against) to 100 (all firmly for).
"""

from dataclasses import dataclass

import pandas as pd

from mirofish_core.analysis.cascades import cascade_shapes, in_cascade_order
from mirofish_core.analysis.metrics import posts_in
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Post, RoundEnd
from mirofish_core.world.schema import PLATFORMS, Platform

MOST_POSTS = 8
MOST_PEOPLE = 8
MOST_ARGUMENTS = 3
MOST_CASCADES = 3
MOST_TREE_NODES = 1500


@dataclass(frozen=True)
class MovingPost:
    """`shift` is in the crowd of the post's platform, and counts its reposts."""

    post: Post
    shift: float
    views: int


@dataclass(frozen=True)
class Mover:
    """`shift` is the mean of the platforms, and counts reposts of this agent's posts."""

    agent_id: int
    name: str
    posts: int
    views: int
    shift: float


@dataclass(frozen=True)
class LeadingArgument:
    """`argument` indexes the world's arguments. `shift` is within one segment."""

    argument: int
    text: str
    shift: float


@dataclass(frozen=True)
class SegmentArguments:
    """The arguments that moved a segment most towards support, and most towards opposition."""

    segment: str
    towards_support: list[LeadingArgument]
    towards_opposition: list[LeadingArgument]


@dataclass(frozen=True)
class Cascade:
    """The lists describe its earliest posts, root first. A parent is a position in them."""

    root: Post
    size: int
    depth: int
    breadth: int
    virality: float
    half_time: float
    parents: list[int]
    minutes: list[int]
    stances: list[float]


@dataclass(frozen=True)
class PlatformSummary:
    """`start` and `end` hold opinion, share of voice, reach and polarisation."""

    platform: Platform
    start: RoundEnd
    end: RoundEnd
    posts: int


@dataclass(frozen=True)
class Why:
    """Every list has the largest first."""

    posts: list[MovingPost]
    people: list[Mover]
    arguments: list[SegmentArguments]
    cascades: list[Cascade]
    platforms: list[PlatformSummary]


def explain(record: RunRecord) -> Why:
    tables = {platform: record.post_table(platform) for platform in PLATFORMS}
    credited = pd.concat([_credited(table).assign(platform=p) for p, table in tables.items()])
    credited["shift"] = 100 * credited["moved"] / max(record.world.crowd.size, 1)
    cascades = [c for p, table in tables.items() for c in _biggest_cascades(record, p, table)]
    return Why(
        posts=_moving_posts(record, credited),
        people=_movers(record, credited),
        arguments=_leading_arguments(record),
        cascades=sorted(cascades, key=lambda cascade: -cascade.size),
        platforms=[
            PlatformSummary(platform, rounds[0], rounds[-1], sum(map(posts_in, rounds)))
            for platform, rounds in record.curves().items()
            if rounds
        ],
    )


def _credited(posts: pd.DataFrame) -> pd.DataFrame:
    """The posts that somebody wrote, each with the views and the effect of its reposts."""
    posts = posts.set_index("id")
    reposts = posts["action"] == "REPOST"
    source = posts["parent_id"].where(reposts, posts.index.to_series()).astype("int64")
    while not (earlier := source.map(source)).equals(source):
        source = earlier
    totals = posts[["moved", "views"]].groupby(source.rename("id")).sum()
    return totals.join(posts["author_id"]).reset_index()


def _largest(table: pd.DataFrame, most: int) -> pd.DataFrame:
    moved = table[table["shift"] != 0].reset_index(drop=True)
    return moved.loc[moved["shift"].abs().nlargest(most).index]


def _moving_posts(record: RunRecord, credited: pd.DataFrame) -> list[MovingPost]:
    return [
        MovingPost(record.post(row["platform"], row["id"]), row["shift"], row["views"])
        for row in _largest(credited, MOST_POSTS).to_dict("records")
    ]


def _movers(record: RunRecord, credited: pd.DataFrame) -> list[Mover]:
    authors = credited.groupby("author_id", as_index=False).agg(
        posts=("id", "size"), views=("views", "sum"), shift=("shift", "sum")
    )
    return [
        Mover(
            agent_id=row["author_id"],
            name=record.agent(row["author_id"]).name,
            posts=row["posts"],
            views=row["views"],
            shift=row["shift"] / len(PLATFORMS),
        )
        for row in _largest(authors, MOST_PEOPLE).to_dict("records")
    ]


def _leading_arguments(record: RunRecord) -> list[SegmentArguments]:
    world = record.world
    members = pd.Series(record.segment_index()).value_counts()
    moved = pd.concat([record.moved_by_segment(platform) for platform in PLATFORMS])
    moved = moved[moved["argument"].isin(range(len(world.arguments)))]

    def leading(shifts: "pd.Series[float]") -> list[LeadingArgument]:
        return [
            LeadingArgument(int(index), world.arguments[int(index)].text, float(shifts[index]))
            for index in shifts.abs().nlargest(MOST_ARGUMENTS).index
        ]

    found = []
    for index, segment in enumerate(world.crowd.segments):
        totals = moved[moved["segment"] == index].groupby("argument")["moved"].sum().astype(float)
        shifts = 100 * totals / (members.get(index, 1) * len(PLATFORMS))
        found.append(
            SegmentArguments(segment.name, leading(shifts[shifts > 0]), leading(shifts[shifts < 0]))
        )
    return found


def _biggest_cascades(record: RunRecord, platform: Platform, posts: pd.DataFrame) -> list[Cascade]:
    sizes = posts.groupby("root_id").size()
    roots = sizes[sizes > 1].nlargest(MOST_CASCADES).index
    ordered = in_cascade_order(posts[posts["root_id"].isin(roots)])
    found = []
    for cascade_id, shape in cascade_shapes(ordered).iterrows():
        nodes = ordered[ordered["cascade_id"] == cascade_id].head(MOST_TREE_NODES)
        found.append(
            Cascade(
                root=record.post(platform, int(nodes["id"].iloc[0])),
                size=int(shape["size"]),
                depth=int(shape["depth"]),
                breadth=int(shape["breadth"]),
                virality=float(shape["virality"]),
                half_time=float(shape["half_time"]),
                parents=nodes["parent"].tolist(),
                minutes=nodes["minutes"].tolist(),
                stances=nodes["stance"].tolist(),
            )
        )
    return found
