"""The "Why" of a run: what moved opinion, what travelled, and how the platforms differ."""

from collections.abc import Sequence
from typing import cast

import pandas as pd
import streamlit as st

from mirofish_core.analysis.metrics import headline
from mirofish_core.analysis.verdict import points
from mirofish_core.analysis.why import LEAST_SHIFT, Cascade, MovingPost, PlatformSummary, Why
from mirofish_core.charts.why import cascade_figure, movers_figure, polarisation_figure
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.simulation import Branch
from mirofish_core.pipeline.why import ExplainRun
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.simulation.schema import ENGINE_VERSION, Curves, Post, Removal, RunState
from mirofish_core.workspace.project import Project, Run
from mirofish_core.workspace.wording import counted, hour_text
from mirofish_core.world.schema import Platform, World
from pages.widgets.chart import show_chart
from pages.widgets.context import run_names
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.simulation.changes import described_changes, sided
from pages.widgets.simulation.controls import start_branch
from pages.widgets.simulation.why_points import show_points, show_switches
from pages.widgets.text import plain, shown_errors

VIEWS = ("Posts and people", "Points", "Who switched", "Cascades", "Platforms")
NOTABLE_SHIFT = 0.25
POSTS_SHOWN = 6


def show_why(project: Project, run: Run) -> None:
    state = load_state(run)
    if not state.rounds_done:
        st.info("This fills in once the first round has been simulated.")
        return
    _show_removal_effect(project, run)
    why, world = _explained(project, run, state), load_config(run).world
    views = VIEWS[3:] if world.is_open else VIEWS
    view = st.segmented_control(
        "Show", views, default=views[0], required=True, label_visibility="collapsed", key="why_view"
    )
    if view == VIEWS[0]:
        _show_movers(project, run, why)
    elif view == VIEWS[1]:
        show_points(world, why)
    elif view == VIEWS[2]:
        show_switches(world, why)
    elif view == VIEWS[3]:
        _show_cascades(world, why.cascades)
    else:
        _show_platforms(world, why, _curves(run))


def _explained(project: Project, run: Run, state: RunState) -> Why:
    """A large run is read by the desk, which keeps its posts out of the app's memory."""
    key, why = st.session_state.get("why", (None, None))
    if key != (run.id, state.rounds_done):
        task = ExplainRun(run_id=run.id)
        slow = state.is_large and not run.why_path.exists()
        why = ask_desk(project, task) if slow else task.read(project)
        st.session_state["why"] = ((run.id, state.rounds_done), why)
    return cast(Why, why)


def _curves(run: Run, platforms: Sequence[Platform] = ()) -> Curves:
    with RunRecord(run) as record:
        return {
            name: rounds
            for name, rounds in record.curves().items()
            if name in (platforms or record.platforms)
        }


def _show_removal_effect(project: Project, run: Run) -> None:
    """On a finished branch that removed a post, say what the post had done."""
    config = load_config(run)
    if not config.removed or config.parent not in (names := run_names(project)):
        return
    parent = project.run(config.parent)
    before = branch_config(parent, 0)
    gone = [post for post in config.removed if post not in before.removed]
    finished = all(load_state(each).status == "finished" for each in (run, parent))
    same = (len(config.world.events), config.revisions) == (
        len(before.world.events),
        before.revisions,
    )
    if not (gone and finished and same):
        return
    platforms = list(dict.fromkeys(post.platform for post in gone))
    was, now = (headline(_curves(each, platforms))[-1] for each in (parent, run))
    changes = described_changes(was.opinion, now.opinion)
    st.info(
        f"**Without the post**, on {_named(platforms)}: {changes}"
        f", against {plain(names[parent.id])}. Both runs share their luck, but this is one pair of "
        "runs: a few tenths of a point can be chance.",
        icon=":material/difference:",
    )


def _show_movers(project: Project, run: Run, why: Why) -> None:
    if not (why.posts or why.people):
        st.info(f"No post or person has moved opinion by {LEAST_SHIFT} points in this run.")
        return
    shifts = [post.shift for post in why.posts] + [person.shift for person in why.people]
    if max(map(abs, shifts)) < NOTABLE_SHIFT:
        st.info(
            f"Nobody moved opinion by as much as {NOTABLE_SHIFT} points out of 100, so the order "
            "below is no finding: another seed may well change it."
        )
    posts, people = st.columns([3, 2], gap="large")
    with posts:
        st.subheader("Posts that moved opinion most")
        if not why.posts:
            st.info(f"No single post has moved opinion by {LEAST_SHIFT} points.")
        busy, config = Job(project).running, load_config(run)
        can_branch = (config.engine, config.engine_version) == ("native", ENGINE_VERSION)
        for moving in why.posts[:POSTS_SHOWN]:
            with st.container(border=True):
                _show_post(moving.post, moving.platforms)
                with st.container(horizontal=True, vertical_alignment="center"):
                    st.caption(_effect_of(moving), width="stretch")
                    if can_branch:
                        _offer_removal(project, run, moving, busy)
        if can_branch and why.posts:
            show_cost(project, _without(project, run, why.posts[0]))
    with people:
        st.subheader("People who moved it most")
        show_chart(movers_figure(config.world, why.people), key="why_movers")
        st.caption(
            "A shift is in the public's mean opinion, which runs from 0 (all firmly "
            "against) to 100 (all firmly for). Reposts count for whoever wrote the post."
        )


def _show_post(post: Post, platforms: Sequence[Platform]) -> None:
    st.markdown(
        f"**{plain(post.author)}** :gray[· {_named(platforms)} · simulated "
        f"{hour_text(post.minute / 60)}]"
    )
    st.text(post.content)


def _named(platforms: Sequence[Platform]) -> str:
    return " and ".join(platform.title() for platform in platforms)


def _effect_of(moving: MovingPost) -> str:
    way = "towards support" if moving.shift > 0 else "towards opposition"
    if option := moving.post.option:
        way = f"{'towards' if moving.shift > 0 else 'away from'} {plain(option)}"
    return f"Shift of {points(abs(moving.shift))} {way} · seen {moving.views:,} times"


def _offer_removal(project: Project, run: Run, moving: MovingPost, busy: bool) -> None:
    key = f"remove_{moving.post.platform}_{moving.post.id}"
    if st.button("Remove this post and rerun", key=key, disabled=busy):
        with shown_errors():
            start_branch(project, _without(project, run, moving))


def _without(project: Project, run: Run, moving: MovingPost) -> Branch:
    post = moving.post
    return Branch(
        run_id=project.new_run().id,
        parent=run.id,
        hour=post.minute / 60,
        removed=[Removal(platform=platform, key=post.key) for platform in moving.platforms],
        name=f"Without a post by {post.author}"[:120],
    )


def _show_cascades(world: World, cascades: Sequence[Cascade]) -> None:
    if not cascades:
        st.info("No post has been answered or reposted in this run.")
        return
    details, picture = st.columns([2, 3], gap="large")
    labels = [
        f"{c.size:,} posts on {c.root.platform.title()}, from {plain(c.root.author)}"
        for c in cascades
    ]
    index = details.radio("Biggest cascades", range(len(cascades)), format_func=labels.__getitem__)
    cascade = cascades[index]
    with details, st.container(border=True):
        _show_post(cascade.root, [cascade.root.platform])
        st.caption(
            f"{counted(cascade.depth, 'step')} deep, {counted(cascade.breadth, 'post')} at its "
            f"widest. Half of the responses came within {cascade.half_time:,.0f} simulated "
            "minutes."
        )
    with picture:
        show_chart(cascade_figure(world, cascade), key="why_cascade")
        drawn = len(cascade.parents)
        st.caption(
            "The first post is at the centre. Each dot is a reply, repost or quote."
            + (f" The first {drawn:,} are drawn." if drawn < cascade.size else "")
        )


def _show_platforms(world: World, why: Why, curves: Curves) -> None:
    table = {
        summary.platform.title(): _platform_figures(world, summary) for summary in why.platforms
    }
    figures, chart = st.columns(2, gap="large")
    figures.table(pd.DataFrame(table))
    if not world.is_open:
        with chart:
            show_chart(polarisation_figure(curves), key="why_polarisation")
            st.caption("Polarisation is how far apart people's opinions are.")


def _platform_figures(world: World, summary: PlatformSummary) -> dict[str, str]:
    start, end, figures = summary.start, summary.end, {}
    for name, now in ({} if world.is_open else sided(end.opinion)).items():
        was, label = sided(start.opinion)[name], plain(name[0].upper() + name[1:])
        figures[label] = f"{100 * (now - was):+z.1f} points"
        if world.opinion_is_known:
            figures[label] = f"{was:.1%} → {now:.1%}"
            figures[f"{label}: share of posts"] = f"{sided(end.voice)[name]:.0%}"
    return figures | {
        "Posts, replies and reposts": f"{summary.posts:,}",
        "People who saw any post": f"{end.reach:.0%}",
    }
