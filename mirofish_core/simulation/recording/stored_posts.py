"""Opening a run's databases, and reading its posts."""

import sqlite3
from contextlib import ExitStack, closing
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from mirofish_core.agents.names import Names
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.recording.reader import Snapshot
from mirofish_core.simulation.recording.tables import COUNTS, LEADERS, SCHEMA
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.simulation.schema import AddedArgument, Post, RunState
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.starting_views import segment_of
from mirofish_core.workspace.database import connect
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run
from mirofish_core.world.schema import FIRST_CROWD_ID, Platform

if TYPE_CHECKING:
    import pandas as pd

PostOrder = Literal["newest", "engagement", "moved"]


class StoredPosts(ExitStack):
    """The part of `RunRecord` that reads posts."""

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run
        self.config = load_config(run)
        self.world = self.config.world
        self.platforms = list(self.world.platforms)
        self.state: RunState = load_state(run)
        self._names = Names(self.world)
        self._connections = {platform: self._open(platform) for platform in self.platforms}

    def chosen_platforms(self, platform: str | None) -> list[Platform]:
        """The one named, in any letter case, or else all of the run's."""
        if platform is not None and platform.lower() not in self.platforms:
            known = ", ".join(self.platforms)
            raise UserError(f"“{platform}” is not a platform of this run. Choose from: {known}.")
        return self.platforms if platform is None else [platform.lower()]

    def post(self, platform: Platform, post: int, until: int | None = None) -> Post:
        snapshot = self._at(platform, until)
        if not (rows := snapshot.posts_among([int(post)])):
            raise UserError(f"There is no post {post} on {platform.title()} at that time.")
        return self._posts(platform, snapshot, rows)[0]

    def posts(
        self,
        platform: Platform,
        *,
        author: int | None = None,
        roots_only: bool = False,
        order: PostOrder = "newest",
        until: int | None = None,
        limit: int = 50,
    ) -> list[Post]:
        """`moved` ranks by size, in either direction. A repost shows its original's words."""
        snapshot = self._at(platform, until)
        condition = f"parent = {NOTHING}" if roots_only else "1"
        if author is not None:
            rows = snapshot.posts_among(snapshot.posts_by(int(author)), condition)
        elif order == "newest":
            rows = snapshot.newest(condition, limit)
        else:
            rows = snapshot.posts_among(snapshot.leaders["id"].tolist(), condition)
            if limit > min(LEADERS, len(rows)):
                rows = snapshot.posts(condition)
        return self._posts(platform, snapshot, _best(snapshot, rows, order, limit))

    def thread(
        self, platform: Platform, root: int, limit: int = 200, until: int | None = None
    ) -> list[Post]:
        """The root and the first responses to it, each after its parent."""
        snapshot = self._at(platform, until)
        rows = snapshot.posts(
            "root = :root", "ORDER BY posts.id LIMIT :limit", root=int(root), limit=limit
        )
        return sorted(self._posts(platform, snapshot, rows), key=lambda post: post.minute)

    def common_points(
        self, platform: Platform, until: int | None = None, limit: int = 5
    ) -> list[tuple[Post, int]]:
        """The arguments that the crowd made most often: the first post of each, and the count."""
        echoes = self._at(platform, until).summary("echoes", np.int64).reshape(-1, 2).tolist()
        common = sorted(echoes, key=lambda pair: -pair[0])[:limit]
        return [(self.post(platform, post, until), count) for count, post in common if count]

    def post_table(self, platform: Platform) -> "pd.DataFrame":
        """`Post`'s fields but `author` and `content`, and the author's `segment` index or −1."""
        import pandas as pd  # A third of a second, which most readers need not spend.

        snapshot = self._at(platform)
        ids, key, kind, author, minute, line, parent, root = snapshot.post_numbers().T
        lines = pd.DataFrame(snapshot.lines(), columns=["stance", "argument", "option"])
        argument = lines["argument"].to_numpy(np.int64)[line]
        option = {"option": pd.Categorical(lines["option"])[line]} if self.world.is_choice else {}
        counts = snapshot.counts(ids)
        return pd.DataFrame(
            {
                "platform": platform,
                "id": ids,
                "key": key,
                "action": pd.Categorical.from_codes(
                    kind, pd.Index([a.value for a in kinds.ACTIONS])
                ),
                "author_id": author,
                "minute": minute,
                "stance": lines["stance"].to_numpy(float)[line],
                **option,
                "parent_id": pd.arrays.IntegerArray(parent, parent == NOTHING),
                "root_id": root,
                "argument": pd.arrays.IntegerArray(argument, argument == NOTHING),
                **{name: counts[name].astype(np.int64) for name in COUNTS},
                "moved": counts["moved"].astype(float),
                "segment": np.append(np.full(FIRST_CROWD_ID, NOTHING), self._segments)[author],
            }
        )

    @cached_property
    def _segments(self) -> Ids:
        return segment_of(
            self.world, self.config.seed, FIRST_CROWD_ID + np.arange(self.world.crowd.size)
        )

    @cached_property
    def _all_added(self) -> list[AddedArgument]:
        if self.config.engine_version == 1:
            return []
        rows = self._at(self.platforms[0]).documents("added_arguments")
        return [AddedArgument.model_validate_json(row) for row in rows]

    def _added(self, until: int | None) -> list[AddedArgument]:
        return [added for added in self._all_added if until is None or added.minute <= until]

    def _open(self, platform: Platform) -> sqlite3.Connection:
        """A run that has not begun reads as an empty one."""
        if self.run.state_path.exists():
            if not (path := self.run.database_path(platform)).exists():
                raise UserError(f"This run has lost its file {path.name}. Start a new run.")
            return self.enter_context(closing(connect(path)))
        connection = self.enter_context(closing(sqlite3.connect(":memory:")))
        connection.executescript(SCHEMA)
        return connection

    def _at(self, platform: Platform, until: int | None = None) -> Snapshot:
        return Snapshot(
            self._connections[platform], self.state.rounds_done, until, self.world.is_choice
        )

    def _posts(self, platform: Platform, snapshot: Snapshot, rows: list[Any]) -> list[Post]:
        counts = snapshot.counts(np.array([row[0] for row in rows], np.int64)).tolist()
        known = len(self.world.arguments) + len(self._added(snapshot.until))
        return [self._post(platform, *pair, known) for pair in zip(rows, counts, strict=True)]

    def _post(self, platform: Platform, row: Any, counts: Any, known: int) -> Post:
        """A new point joins the bank after it is posted, so it may not be among the `known` yet."""
        post, key, kind, author, minute, parent, root, text, stance, argument, option = row
        action, name = kinds.ACTIONS[kind], self._names.of(author)
        made = platform, post, key, action, author, name, minute, text, stance
        number = given(argument) if argument < known else None
        _, likes, dislikes, reposts, replies, views, moved = counts
        fared = likes, dislikes, reposts, replies, views, moved
        return Post(*made, given(parent), root, number, *fared, option)


def _best(snapshot: Snapshot, rows: list[Any], order: PostOrder, limit: int) -> list[Any]:
    ids, minutes = np.array([(row[0], row[4]) for row in rows], np.int64).reshape(-1, 2).T
    if order == "newest":
        ranking = np.lexsort((-ids, -minutes))
    else:
        counts = snapshot.counts(ids)
        engagement = counts["likes"] + counts["reposts"] + counts["replies"]
        ranking = np.lexsort((ids, -(np.abs(counts["moved"]) if order == "moved" else engagement)))
    return [rows[row] for row in ranking[:limit]]


def given(number: int) -> int | None:
    return None if number == NOTHING else number
