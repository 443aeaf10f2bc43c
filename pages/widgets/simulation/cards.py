"""Posts and threads as HTML cards. Every piece of anybody's text is escaped here."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from html import escape
from pathlib import Path

import streamlit as st

from mirofish_core.charts.curves import position_colours, position_labels
from mirofish_core.documents.clipping import clipped
from mirofish_core.simulation.positions import UNDECIDED, position_argued
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Action, PointOrigin, Post
from mirofish_core.workspace.wording import counted, hour_text
from mirofish_core.world.schema import FIRST_CROWD_ID, side_of

DEEPEST = 6
VERBS = {
    Action.CREATE_COMMENT: "Replying to",
    Action.QUOTE_POST: "Quoting",
    Action.REPOST: "Reposted",
}
ORIGINS: dict[PointOrigin, str] = {
    "source": "From the documents",
    "posts": "From real posts",
    "anticipated": "Anticipated",
    "raised": "Raised in the run",
    "analyst": "Added by you",
    "post": "Planned post",
    "leak": "Leak",
    "rumour": "Rumour",
    "correction": "Correction",
    "development": "Development",
    "withdrawal": "Withdrawal",
}


def show_cards(cards: Iterable[str]) -> None:
    st.html(f'<div class="mf-feed">{"".join(cards)}</div>')


def style_page() -> None:
    st.html(Path(__file__).with_name("simulation.css"))


def point_of(post: Post) -> Hashable:
    """Equal for posts of the crowd that make the same point. Named agents are never folded."""
    if post.author_id < FIRST_CROWD_ID:
        return "post", post.id
    return post.content if post.argument is None else post.argument


def fold(posts: Iterable[Post]) -> list[list[Post]]:
    """Groups of posts that make the same point, in the order of their first."""
    groups = defaultdict(list)
    for post in posts:
        groups[point_of(post)].append(post)
    return list(groups.values())


class Cards:
    """Draws the posts of one run. A point that many made is one card, with its count."""

    def __init__(self, record: RunRecord) -> None:
        self._record, self._world = record, record.world
        self._colours, self._labels = position_colours(record.world), position_labels(record.world)
        self._origins = record.origins()
        self._events = {each.key: each.kind for each in record.happenings() if each.kind != "post"}

    def card(
        self, post: Post, times: int = 1, *, inside: str = "", answering: Post | None = None
    ) -> str:
        """`times` counts the posts that made the same point. `inside` is what `thread` returned."""
        is_named = post.author_id < FIRST_CROWD_ID
        heading = f"A point made {times:,} times" if times > 1 else post.author
        about, footer = hour_text(post.minute / 60), [_counts(post)]
        if times > 1:
            about = f"as {post.author} put it at {about}"
        if origin := self._origin(post):
            footer.insert(0, f'<span class="mf-origin">{ORIGINS[origin]}</span>')
        context = ""
        if not is_named and not inside and (life := self._record.agent(post.author_id).bio):
            context = f"<small>Invented: {escape(life)}</small>"
        if answering:
            words = "" if post.action == Action.REPOST else f": {clipped(answering.content, 110)}"
            context += f"<small>{VERBS[post.action]} {escape(answering.author + words)}</small>"
        colour, side = self._side(post)
        return (
            f'<article class="mf-post{" mf-named" * is_named}" style="--side:{colour}">'
            f'<div class="mf-head"><b>{escape(heading)}</b><span>{escape(about)}</span>'
            f"{f'<i>{escape(side)}</i>' if side else ''}</div>"
            f'{context}<p dir="auto">{escape(post.content)}</p>'
            f'<div class="mf-counts">{"".join(footer)}</div>{inside}</article>'
        )

    def thread(self, root: Post, responses: Sequence[Post]) -> str:
        """The replies and quotes under `root`, nested and folded. `responses` are in id order."""
        stands_for = {root.id: root.id}  # What answers a repost answers the post that it passed on.
        children = defaultdict(list)
        for post in responses:
            if post.parent_id in stands_for:
                parent = stands_for[post.parent_id]
                stands_for[post.id] = parent if post.action == Action.REPOST else post.id
                if post.action != Action.REPOST:
                    children[parent].append(post)

        def under(parents: Sequence[Post], depth: int) -> str:
            groups = fold(child for parent in parents for child in children[parent.id])
            groups.sort(key=lambda alike: (alike[0].author_id >= FIRST_CROWD_ID, -len(alike)))
            if depth > DEEPEST:
                return "<small>The thread goes on.</small>" if groups else ""
            return "".join(
                self.card(alike[0], len(alike), inside=under(alike, depth + 1) or " ")
                for alike in groups
            )

        return f'<div class="mf-thread">{under([root], 1)}</div>'

    def _origin(self, post: Post) -> PointOrigin | None:
        """Only where it is other than the documents, which most points come from."""
        if post.key in self._events:
            return self._events[post.key]
        origin = None if post.argument is None else self._origins[post.argument]
        return None if origin == "source" else origin

    def _side(self, post: Post) -> tuple[str, str]:
        position = position_argued(self._world, post.stance, post.option)
        if self._world.is_open:
            return self._colours[UNDECIDED], ""
        if post.option and side_of(post.stance) != "neutral":
            way = "For" if post.stance > 0 else "Against"
            return self._colours[post.option], f"{way} {clipped(post.option, 30)}"
        return self._colours[position], "Neutral" if position == UNDECIDED else self._labels[
            position
        ]


def _counts(post: Post) -> str:
    up, down = ("up-vote", "down-vote") if post.platform == "reddit" else ("like", "dislike")
    counts = [
        (post.likes, up, ""),
        (post.dislikes, down, ""),
        (post.reposts, "repost", ""),
        (post.replies, "reply", "replies"),
        (post.views, "view", ""),
    ]
    return "".join(f"<span>{counted(n, one, many)}</span>" for n, one, many in counts if n)
