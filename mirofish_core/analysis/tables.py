"""A run as tables. Shares are fractions, and minutes are simulated."""

from collections.abc import Callable, Iterator, Sequence

import pandas as pd

from mirofish_core.analysis.cascades import cascade_table
from mirofish_core.analysis.metrics import headline, posts_in
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.world.schema import Platform

Table = Callable[[RunRecord, Sequence[Platform]], pd.DataFrame]

POST_COLUMNS = [
    "platform", "id", "root_id", "parent_id", "minute", "action", "author_id", "author",
    "content", "stance", "likes", "dislikes", "reposts", "replies", "views", "moved",
]  # fmt: skip


def cascades(record: RunRecord, platforms: Sequence[Platform]) -> pd.DataFrame:
    tables, first_id = [], 0
    for platform in platforms:
        table = cascade_table(record.post_table(platform))
        tables.append(table.assign(cascade_id=table["cascade_id"] + first_id))
        first_id += table["cascade_id"].nunique()
    return pd.concat(tables, ignore_index=True)


def curves(record: RunRecord, platforms: Sequence[Platform]) -> pd.DataFrame:
    return pd.DataFrame(
        {"platform": platform, "round": end.round, "minute": end.minute}
        | end.opinion.model_dump()
        | {f"voice_{side}": share for side, share in end.voice}
        | {"posts": posts_in(end), "actions": sum(end.actions.values())}
        | {"reach": end.reach, "polarisation": end.polarisation}
        for platform, end in _rounds(record, platforms)
    )


def segments(record: RunRecord, platforms: Sequence[Platform]) -> pd.DataFrame:
    return pd.DataFrame(
        {"platform": platform, "round": end.round, "minute": end.minute, "segment": name}
        | shares.model_dump()
        for platform, end in _rounds(record, platforms)
        for name, shares in end.segments.items()
    )


def posts(record: RunRecord, platforms: Sequence[Platform]) -> pd.DataFrame:
    """The text's column says that it is simulated, as the table leaves the app."""
    everything = record.state.actions + 1
    rows = [
        vars(post)
        for platform in platforms
        for post in reversed(record.posts(platform, order="newest", limit=everything))
    ]
    table = pd.DataFrame(rows, columns=POST_COLUMNS).astype({"parent_id": "Int64"})
    return table.rename(columns={"content": "simulated_text"})


TABLES: dict[str, Table] = {table.__name__: table for table in (cascades, curves, segments, posts)}


def _rounds(record: RunRecord, platforms: Sequence[Platform]) -> Iterator[tuple[str, RoundEnd]]:
    wanted = {platform: ends for platform, ends in record.curves().items() if platform in platforms}
    for platform, ends in wanted.items():
        yield from ((platform, end) for end in ends)
    if len(wanted) > 1:
        yield from (("both", end) for end in headline(wanted))
