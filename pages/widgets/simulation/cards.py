"""Posts and threads as HTML cards. Every piece of anybody's text is escaped here."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from html import escape
from pathlib import Path

import streamlit as st

from mirofish_core.charts.palette import SIDE_COLOURS, SIDE_LABELS
from mirofish_core.documents.clipping import clipped
from mirofish_core.simulation.schema import Action, Post
from mirofish_core.simulation.voices.briefing import local_time
from mirofish_core.workspace.wording import counted
from mirofish_core.world.schema import FIRST_CROWD_ID, Clock, side_of

DEEPEST = 6
VERBS = {
    Action.CREATE_COMMENT: "Replying to",
    Action.QUOTE_POST: "Quoting",
    Action.REPOST: "Reposted",
}


def show_cards(cards: Iterable[str]) -> None:
    st.html(f'<div class="mf-feed">{"".join(cards)}</div>')


def style_page() -> None:
    rules = Path(__file__).with_name("simulation.css").read_text(encoding="utf-8")
    sides = (
        f".st-key-figure-{side} {{ --side: {colour}; }}" for side, colour in SIDE_COLOURS.items()
    )
    st.html(f"<style>{rules}{''.join(sides)}</style>")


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


def card(
    post: Post, clock: Clock, people: int = 1, *, inside: str = "", answering: Post | None = None
) -> str:
    """`people` counts those who made the same point. `inside` is what `thread` returned."""
    side = side_of(post.stance)
    named = " mf-named" if post.author_id < FIRST_CROWD_ID else ""
    echo = f'<span class="mf-echo">{people:,} people made this point</span>' if people > 1 else ""
    stance = "Neutral" if side == "neutral" else SIDE_LABELS[side]
    context = ""
    if answering:
        words = "" if post.action == Action.REPOST else f": {clipped(answering.content, 110)}"
        context = f"<small>{VERBS[post.action]} {escape(answering.author + words)}</small>"
    return (
        f'<article class="mf-post{named}" style="--side:{SIDE_COLOURS[side]}">'
        f'<div class="mf-head"><b>{escape(post.author)}</b>'
        f"<span>{local_time(clock, post.minute)}</span><i>{stance}</i></div>"
        f'{context}<p dir="auto">{escape(post.content)}</p>'
        f'<div class="mf-counts">{echo}{_counts(post)}</div>{inside}</article>'
    )


def thread(root: Post, responses: Sequence[Post], clock: Clock) -> str:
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
            card(alike[0], clock, len({p.author_id for p in alike}), inside=under(alike, depth + 1))
            for alike in groups
        )

    return f'<div class="mf-thread">{under([root], 1)}</div>'


def _counts(post: Post) -> str:
    up, down = ("like", "dislike") if post.platform == "twitter" else ("up-vote", "down-vote")
    counts = [
        (post.likes, up, ""),
        (post.dislikes, down, ""),
        (post.reposts, "repost", ""),
        (post.replies, "reply", "replies"),
        (post.views, "view", ""),
    ]
    return "".join(f"<span>{counted(n, one, many)}</span>" for n, one, many in counts if n)
