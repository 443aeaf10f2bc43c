"""Why a run went as it did: the posts, people, arguments and cascades behind its curves.

A `shift` is how far something moved the mean opinion of a group, in points of a scale from 0 (all
firmly against) to 100 (all firmly for). Like every headline, it is the mean of the platforms.
"""

from dataclasses import dataclass

import pandas as pd

from mirofish_core.analysis.cascades import cascade_shapes, in_cascade_order
from mirofish_core.analysis.metrics import posts_in
from mirofish_core.simulation.persuasion import POINT
from mirofish_core.simulation.positions import position_argued
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Action, Point, Post, RoundEnd, Switch
from mirofish_core.world.schema import Platform

MOST_POSTS = 8
MOST_PEOPLE = 8
MOST_CASCADES = 3
MOST_TREE_NODES = 1500
# Anything smaller is too little to print, and is not ranked.
LEAST_SHIFT = 0.01


@dataclass(frozen=True)
class MovingPost:
    """`shift` and `views` count its reposts, on all of its `platforms`."""

    post: Post
    platforms: list[Platform]
    shift: float
    views: int


@dataclass(frozen=True)
class Mover:
    """`shift` and `views` count reposts of this agent's posts.

    In a choice, `shift` is in the view of `option`, which is the one that it moved most.
    """

    agent_id: int
    name: str
    posts: int
    views: int
    shift: float
    option: str = ""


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
    positions: list[str]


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
    cascades: list[Cascade]
    platforms: list[PlatformSummary]
    points: list[Point]
    switches: list[Switch]


def explain(record: RunRecord) -> Why:
    tables = {platform: record.post_table(platform) for platform in record.platforms}
    columns = ["platform", "id", "key", "minute", "author_id", "views", "moved"]
    columns += ["option"] if record.world.is_choice else []
    written = pd.concat([t.loc[t["action"] != Action.REPOST, columns] for t in tables.values()])
    people = record.world.crowd.size or len(record.world.cast)
    written["shift"] = written["moved"] / (POINT * people * len(record.platforms))
    cascades = [c for p, table in tables.items() for c in _biggest_cascades(record, p, table)]
    return Why(
        posts=_moving_posts(record, written),
        people=_movers(record, written),
        cascades=sorted(cascades, key=lambda cascade: -cascade.size),
        platforms=[
            PlatformSummary(platform, rounds[0], rounds[-1], sum(map(posts_in, rounds)))
            for platform, rounds in record.curves().items()
            if rounds
        ],
        points=record.points(),
        switches=record.switches(),
    )


def _largest(table: pd.DataFrame, most: int) -> pd.DataFrame:
    moved = table[table["shift"].abs() >= LEAST_SHIFT].reset_index(drop=True)
    return moved.loc[moved["shift"].abs().nlargest(most).index]


def _moving_posts(record: RunRecord, written: pd.DataFrame) -> list[MovingPost]:
    """A planned post has one key and minute on both platforms, and counts as one post."""
    moving = written[written["shift"] != 0]
    totals = moving.groupby(["key", "minute"], as_index=False)[["shift", "views"]].sum()
    found = []
    for row in _largest(totals, MOST_POSTS).to_dict("records"):
        copies = moving[(moving["key"] == row["key"]) & (moving["minute"] == row["minute"])]
        platforms = copies["platform"].tolist()
        post = record.post(platforms[0], copies["id"].iloc[0])
        found.append(MovingPost(post, platforms, row["shift"], row["views"]))
    return found


def _movers(record: RunRecord, written: pd.DataFrame) -> list[Mover]:
    keys = ["author_id", "option"] if record.world.is_choice else ["author_id"]
    authors = written.groupby(keys, as_index=False, observed=True).agg(
        posts=("id", "size"), views=("views", "sum"), shift=("shift", "sum")
    )
    largest = _largest(authors, MOST_PEOPLE * len(record.world.options))
    return [
        Mover(
            agent_id=row["author_id"],
            name=record.agent(row["author_id"]).name,
            posts=row["posts"],
            views=row["views"],
            shift=row["shift"],
            option=row.get("option", ""),
        )
        for row in largest.drop_duplicates("author_id").head(MOST_PEOPLE).to_dict("records")
    ]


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
                positions=[
                    position_argued(record.world, node["stance"], node.get("option", ""))
                    for node in nodes.filter(["stance", "option"]).to_dict("records")
                ],
            )
        )
    return found
