"""What was said in a run: top posts with their threads, and the points the crowd kept making."""

from collections.abc import Mapping

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.recording.stored_posts import PostOrder
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import Platform
from pages.widgets.simulation.cards import Cards, fold, point_of, show_cards
from pages.widgets.simulation.view import RunView

ORDERS: dict[PostOrder, str] = {"engagement": "Top", "newest": "Newest", "moved": "Most persuasive"}
POINTS = "Common points"
EVERYONE = -1
PAGE = 8
HIGHLIGHTS = 3
THREAD_POSTS = 5_000
LOOKED_AT = 12  # Posts read for each one shown, since many fold into one.


def show_highlights(view: RunView, columns: Mapping[Platform, DeltaGenerator]) -> None:
    with RunRecord(view.run) as record:
        cards = Cards(record)
        for platform, column in columns.items():
            order: PostOrder = "newest" if view.live else "engagement"
            posts = _distinct(record, platform, order, None, HIGHLIGHTS)
            with column:
                st.caption("Latest simulated posts" if view.live else "Top simulated posts")
                show_cards(cards.card(post, times) for post, times in posts)


@st.fragment
def show_feed(view: RunView) -> None:
    with RunRecord(view.run) as record:
        cards = Cards(record)
        order, author, until = _filters(view, record)
        key = f"feed-length-{view.run.id}"
        wanted, more = st.session_state.get(key, PAGE), False
        columns = st.columns(len(record.platforms), gap="medium")
        for platform, column in zip(record.platforms, columns, strict=True):
            if order is None:
                posts = record.common_points(platform, until, wanted + 1)
            elif author == EVERYONE:
                posts = _distinct(record, platform, order, until, wanted + 1)
            else:
                own = record.posts(
                    platform, author=author, order=order, until=until, limit=wanted + 1
                )
                posts = [(post, 1) for post in own]
            more |= len(posts) > wanted
            with column:
                st.markdown(f"**{platform.title()}** :gray[· simulated posts]")
                for post, times in posts[:wanted]:
                    _show_post(record, cards, post, times, until)
                if not posts:
                    st.caption("Nothing had been posted by then.")
    if more:
        st.button("Show more", on_click=st.session_state.update, args=[{key: wanted + PAGE}])


def _filters(view: RunView, record: RunRecord) -> tuple[PostOrder | None, int, int | None]:
    """An order of None asks for the crowd's common points."""
    clock = record.world.clock
    names = {EVERYONE: "Everyone"} | {member.id: member.name for member in record.world.cast}
    sort, who, when = st.columns([5, 3, 3], vertical_alignment="bottom", gap="medium")
    labels = [*ORDERS.values(), POINTS] if record.config.engine == "native" else ["Top", "Newest"]
    label = sort.segmented_control("Show", labels, default="Top", required=True, key="feed_order")
    author = who.selectbox(
        "Posted by", list(names), format_func=names.__getitem__, disabled=label == POINTS
    )
    until = None
    if view.live:
        when.button("Load new posts", icon=":material/refresh:")
    elif hours := min(-(-record.state.rounds_done * clock.minutes_per_round // 60), clock.hours):
        until = 60 * when.slider("As of simulated hour", 0, hours, hours)
    return next((order for order in ORDERS if ORDERS[order] == label), None), author, until


def _distinct(
    record: RunRecord, platform: Platform, order: PostOrder, until: int | None, most: int
) -> list[tuple[Post, int]]:
    """Posts that start a thread, one for each point, with how often it has been made."""
    roots = record.posts(
        platform, roots_only=True, order=order, until=until, limit=most * LOOKED_AT
    )
    shown = [alike[0] for alike in fold(roots)][:most]
    common = record.common_points(platform, until, len(record.origins()))
    times = {point_of(post): count for post, count in common}
    return [(post, times.get(point_of(post), 1)) for post in shown]


def _show_post(record: RunRecord, cards: Cards, post: Post, times: int, until: int | None) -> None:
    """A response comes with what it answers. A thread is read only once it is opened."""
    platform = post.platform
    parent = None if post.parent_id is None else record.post(platform, post.parent_id, until)
    with st.container(gap=None):
        show_cards([cards.card(post, times, answering=parent)])
        if parent or post.replies:
            key = f"thread-{platform}-{post.id}"
            with (
                opened := st.expander("Read the thread", type="compact", key=key, on_change="rerun")
            ):
                if opened.open:
                    _show_thread(record, cards, post, until)


def _show_thread(record: RunRecord, cards: Cards, post: Post, until: int | None) -> None:
    posts = record.thread(post.platform, post.root_id, THREAD_POSTS, until)
    root, *responses = sorted(posts, key=lambda post: post.id)
    replies = cards.thread(root, responses)
    show_cards([replies if root.id == post.id else cards.card(root, inside=replies)])
    if len(posts) == THREAD_POSTS:
        st.caption(f"This covers the thread's first {THREAD_POSTS:,} replies and reposts.")
