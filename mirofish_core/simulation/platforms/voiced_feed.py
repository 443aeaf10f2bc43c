"""The feed of a voiced agent: few posts, all new to it, with repeated points folded into one."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.chance import uniforms
from mirofish_core.simulation.state.board import Board, Feeds
from mirofish_core.simulation.state.notebooks import Notebook
from mirofish_core.world.schema import FIRST_CROWD_ID

FEED_LENGTH = 6
RECOMMENDED = 5
LATEST = 6
NEWSWORTHY = 0.01  # Influence.
FROM_EACH_INBOX = 2


def voiced_feeds(board: Board, agents: Ids, minutes: Ids, recommended: Ids) -> Feeds:
    """A row for each turn worth taking: after its first, an agent needs something new to see."""
    delays = uniforms(board.seed, "reply delay", agents, minutes).tolist()
    shown: dict[int, set[int]] = defaultdict(set)  # On an agent's earlier turns in this step.
    rows, messages = [], []
    columns = zip(agents.tolist(), minutes.tolist(), delays, recommended.tolist(), strict=True)
    for row, (agent, minute, delay, offered) in enumerate(columns):
        notebook = board.notebooks[agent]
        is_first = not notebook.turns and agent not in shown
        least, most = notebook.reply_delay
        reader = _Reader(
            board, agent, notebook, minute - least - delay * (most - least), shown[agent]
        )
        feed = reader.feed(offered)
        if feed or is_first:
            rows.append(row)
            messages.append(feed + [NOTHING] * (FEED_LENGTH - len(feed)))
    table = np.array(messages, np.int64).reshape(-1, FEED_LENGTH)
    return Feeds(agents[rows], table, minutes=minutes[rows], posts=board.posts)


class _Reader:
    """`horizon` is the latest minute whose posts the agent has had time to react to."""

    def __init__(
        self, board: Board, agent: int, notebook: Notebook, horizon: float, shown: set[int]
    ) -> None:
        self._board, self._agent, self._notebook = board, agent, notebook
        self._horizon, self._shown = horizon, shown
        self._feed: list[int] = []
        self._points: set[int] = set()

    def feed(self, recommended: list[int]) -> list[int]:
        notebook = self._notebook
        self._take(notebook.results, FEED_LENGTH, even_if_seen=True)
        self._take(self._latest(self._board.news), FROM_EACH_INBOX + 1)
        self._take(reversed(notebook.mentions), FROM_EACH_INBOX)
        self._take(reversed(notebook.followed), FROM_EACH_INBOX)
        self._take(recommended, FEED_LENGTH)
        self._take(self._latest(self._board.statements), FEED_LENGTH)
        return self._feed

    def _latest(self, posts: list[int]) -> Iterable[int]:
        """Newest first, but for those whose author has next to no audience."""
        influence, author = self._board.people.influence, self._board.posts.author
        return (p for p in reversed(posts[-LATEST:]) if influence[author[p]] >= NEWSWORTHY)

    def _take(self, candidates: Iterable[int], most: int, *, even_if_seen: bool = False) -> None:
        posts, notebook = self._board.posts, self._notebook
        room = min(len(self._feed) + most, FEED_LENGTH)
        for post in candidates:
            if len(self._feed) == room:
                return
            if (
                post == NOTHING
                or post in self._shown
                or (post in notebook.seen and not even_if_seen)
            ):
                continue
            author = posts.author.item(post)
            if author == self._agent or author in notebook.muted:
                continue
            if posts.minute.item(post) <= self._horizon and self._is_new_point(post, author):
                self._feed.append(post)
                self._shown.add(post)

    def _is_new_point(self, post: int, author: int) -> bool:
        lines, line = self._board.lines, self._board.posts.line.item(post)
        argument = lines.argument.item(line)
        if author < FIRST_CROWD_ID or argument == NOTHING:
            return not lines.is_reaction(line)
        is_new = argument not in self._points
        self._points.add(argument)
        return is_new
