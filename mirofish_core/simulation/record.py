"""What a run stored, for pages, interviews, reports and analysis. It never replays."""

import sqlite3
from contextlib import ExitStack, closing
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.recording.reader import Snapshot
from mirofish_core.simulation.recording.tables import COUNTS, LEADERS, SCHEMA
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.simulation.schema import (
    Act,
    Agent,
    Curves,
    Memory,
    OpinionChange,
    Post,
    RoundEnd,
    RunState,
)
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.agents import agent_of, has_agent, voiced_agents
from mirofish_core.simulation.state.names import Names
from mirofish_core.simulation.state.people import segment_of, starting_opinion
from mirofish_core.workspace.database import connect
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run
from mirofish_core.world.schema import FIRST_CROWD_ID, PLATFORMS, Platform

if TYPE_CHECKING:
    import pandas as pd

PostOrder = Literal["newest", "engagement", "moved"]


class RunRecord(ExitStack):
    """A context manager. It sees the rounds that were whole when it was opened.

    Every `until` is a simulated minute and hides all that came later. Counts and opinions are
    then those of the last round that had ended.
    """

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run
        self.config = load_config(run)
        self.world = self.config.world
        self.platforms = list(self.world.platforms)
        self.state: RunState = load_state(run)
        self._names = Names(self.world)
        self._connections = {platform: self._open(platform) for platform in PLATFORMS}

    def curves(self) -> Curves:
        query = "SELECT figures FROM rounds WHERE round <= :last_round ORDER BY round"
        return {
            platform: [
                RoundEnd.model_validate_json(row) for (row,) in self._at(platform).rows(query)
            ]
            for platform in PLATFORMS
        }

    def agent(self, agent: int) -> Agent:
        return agent_of(self.config, int(agent))

    def agent_named(self, text: str) -> Agent | None:
        """By id, by a cast member's name or alias, or by a crowd member's name."""
        text = text.strip()
        try:
            return self.agent(self.world.member(text).id)
        except UserError:
            agent = int(text) if text.isdecimal() and len(text) < 10 else self._names.crowd_id(text)
            return self.agent(agent) if agent is not None and has_agent(self.world, agent) else None

    def voiced(self) -> list[Agent]:
        return voiced_agents(self.config)

    def segment_index(self) -> Ids:
        """Over the crowd: position = id − `FIRST_CROWD_ID`."""
        return self._segments

    def opinions(self, platform: Platform, until: int | None = None) -> NDArray[np.float64]:
        """Over the crowd, like `segment_index`."""
        opinions = np.append(np.zeros(FIRST_CROWD_ID), self._starting_opinions)
        self._at(platform, until).apply_opinions(opinions)
        return opinions[FIRST_CROWD_ID:]

    def opinion_changes(
        self, platform: Platform, agent: int, until: int | None = None
    ) -> list[OpinionChange]:
        return [
            OpinionChange(number, minute, float(row["opinion"]), _given(int(row["cause"])))
            for number, minute, row in self._at(platform, until).opinion_changes(int(agent))
        ]

    def acts(self, platform: Platform, agent: int, until: int | None = None) -> list[Act]:
        return [
            Act(
                round=number,
                minute=minute,
                action=kinds.ACTIONS[kind],
                post_id=_given(post),
                parent_id=target if kinds.ON_POST[kind] else None,
                target_id=target if kinds.ON_AGENT[kind] else None,
                content=text or "",
            )
            for number, minute, kind, post, target, text in self._at(platform, until).acts(
                int(agent)
            )
        ]

    def memories(self, platform: Platform, agent: int, until: int | None = None) -> list[Memory]:
        """All that a voiced agent saw and did, oldest first."""
        rows = self._at(platform, until).rows(
            "SELECT minute, kind, post, text FROM memories WHERE agent = :agent "
            "AND round <= :last_round AND minute <= :until ORDER BY minute, rowid",
            agent=int(agent),
        )
        return [Memory(*row) for row in rows]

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
        stance, argument = (
            np.array(snapshot.rows("SELECT stance, argument FROM lines")).reshape(-1, 2).T
        )
        argument = argument[line].astype(np.int64)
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
                "stance": stance[line],
                "parent_id": pd.arrays.IntegerArray(parent, parent == NOTHING),
                "root_id": root,
                "argument": pd.arrays.IntegerArray(argument, argument == NOTHING),
                **{name: counts[name].astype(np.int64) for name in COUNTS},
                "moved": counts["moved"].astype(float),
                "segment": np.append(np.full(FIRST_CROWD_ID, NOTHING), self._segments)[author],
            }
        )

    def moved_by_segment(self, platform: Platform) -> "pd.DataFrame":
        """The summed opinion change that each argument caused in each segment, both by index."""
        import pandas as pd

        width = len(self.world.crowd.segments) + 1
        moved = self._at(platform).summary("moved", np.float64).reshape(-1, width)[:-1, :-1]
        argument, segment = moved.nonzero()
        return pd.DataFrame(
            {"argument": argument, "segment": segment, "moved": moved[argument, segment]}
        )

    @cached_property
    def _segments(self) -> Ids:
        return segment_of(
            self.world, self.config.seed, FIRST_CROWD_ID + np.arange(self.world.crowd.size)
        )

    @cached_property
    def _starting_opinions(self) -> NDArray[np.float64]:
        crowd = FIRST_CROWD_ID + np.arange(self.world.crowd.size)
        return starting_opinion(self.world, self.config.seed, crowd)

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
        return Snapshot(self._connections[platform], self.state.rounds_done, until)

    def _posts(self, platform: Platform, snapshot: Snapshot, rows: list[Any]) -> list[Post]:
        counts = snapshot.counts(np.array([row[0] for row in rows], np.int64)).tolist()
        return [self._post(platform, *pair) for pair in zip(rows, counts, strict=True)]

    def _post(self, platform: Platform, row: Any, counts: Any) -> Post:
        post, key, kind, author, minute, parent, root, text, stance, argument = row
        action, name = kinds.ACTIONS[kind], self._names.of(author)
        made = platform, post, key, action, author, name, minute, text, stance
        return Post(*made, _given(parent), root, _given(argument), *counts[1:])


def _best(snapshot: Snapshot, rows: list[Any], order: PostOrder, limit: int) -> list[Any]:
    ids, minutes = np.array([(row[0], row[4]) for row in rows], np.int64).reshape(-1, 2).T
    if order == "newest":
        ranking = np.lexsort((-ids, -minutes))
    else:
        counts = snapshot.counts(ids)
        engagement = counts["likes"] + counts["reposts"] + counts["replies"]
        ranking = np.lexsort((ids, -(np.abs(counts["moved"]) if order == "moved" else engagement)))
    return [rows[row] for row in ranking[:limit]]


def _given(number: int) -> int | None:
    return None if number == NOTHING else number
