"""The "Why" of a run: what moved opinion, what travelled, and how the platforms differ."""

from collections.abc import Sequence
from typing import cast

import pandas as pd
import streamlit as st

from mirofish_core.analysis.metrics import headline
from mirofish_core.analysis.verdict import points
from mirofish_core.analysis.why import Cascade, LeadingArgument, MovingPost, Why
from mirofish_core.charts.why import cascade_figure, movers_figure, polarisation_figure
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.simulation import Branch
from mirofish_core.pipeline.task import start_job
from mirofish_core.pipeline.why import ExplainRun
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.simulation.schema import Curves, Post, Removal, RunState
from mirofish_core.workspace.project import Project, Run
from mirofish_core.workspace.wording import hour_at
from mirofish_core.world.schema import PLATFORMS, Platform
from pages.widgets.chart import show_chart
from pages.widgets.context import run_names, set_address
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.text import plain, shown_errors

VIEWS = ("Posts and people", "Arguments", "Cascades", "Twitter beside Reddit")
POSTS_SHOWN = 6


def show_why(project: Project, run: Run) -> None:
    state = load_state(run)
    if not state.rounds_done:
        st.info("This fills in once the first round has been simulated.")
        return
    _show_removal_effect(project, run)
    why = _explained(project, run, state)
    view = st.segmented_control(
        "Show", VIEWS, default=VIEWS[0], required=True, label_visibility="collapsed", key="why_view"
    )
    if view == VIEWS[0]:
        _show_movers(project, run, why)
    elif view == VIEWS[1]:
        _show_arguments(why)
    elif view == VIEWS[2]:
        _show_cascades(why.cascades)
    else:
        _show_platforms(why, _curves(run))


def _explained(project: Project, run: Run, state: RunState) -> Why:
    """A large run is read by the desk, which keeps its posts out of the app's memory."""
    key, why = st.session_state.get("why", (None, None))
    if key != (run.id, state.rounds_done):
        task = ExplainRun(run_id=run.id)
        slow = state.is_large and not run.why_path.exists()
        why = ask_desk(project, task) if slow else task.read(project)
        st.session_state["why"] = ((run.id, state.rounds_done), why)
    return cast(Why, why)


def _curves(run: Run, platforms: Sequence[Platform] = PLATFORMS) -> Curves:
    with RunRecord(run) as record:
        return {name: rounds for name, rounds in record.curves().items() if name in platforms}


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
    platforms = [p for p in PLATFORMS if any(post.platform == p for post in gone)]
    was, now = (headline(_curves(each, platforms))[-1] for each in (parent, run))
    support = points(100 * (now.opinion.support - was.opinion.support), signed=True)
    oppose = points(100 * (now.opinion.oppose - was.opinion.oppose), signed=True)
    st.info(
        f"**Without the post**, support on {_named(platforms)} changes by "
        f"{support} points and opposition by {oppose}, against "
        f"{plain(names[parent.id])}. Both runs share their luck, but this is one pair of runs: "
        "a few tenths of a point can be chance.",
        icon=":material/difference:",
    )


def _show_movers(project: Project, run: Run, why: Why) -> None:
    if not why.posts:
        st.info("No post has moved anyone's opinion in this run.")
        return
    posts, people = st.columns([3, 2], gap="large")
    with posts:
        st.subheader("Posts that moved opinion most")
        busy, can_branch = Job(project).running, load_config(run).engine == "native"
        for moving in why.posts[:POSTS_SHOWN]:
            with st.container(border=True):
                _show_post(moving.post, moving.platforms)
                with st.container(horizontal=True, vertical_alignment="center"):
                    st.caption(_effect_of(moving), width="stretch")
                    if can_branch:
                        _offer_removal(project, run, moving, busy)
        if can_branch:
            show_cost(project, _without(project, run, why.posts[0]))
    with people:
        st.subheader("People who moved it most")
        show_chart(movers_figure(why.people), key="why_movers")
        st.caption(
            "A shift is in the public's mean opinion, which runs from −100 (all firmly "
            "against) to 100 (all firmly for). Reposts count for whoever wrote the post."
        )


def _show_post(post: Post, platforms: Sequence[Platform]) -> None:
    st.markdown(
        f"**{plain(post.author)}** :gray[· {_named(platforms)} · simulated hour "
        f"{hour_at(post.minute, 1)}]"
    )
    st.text(post.content)


def _named(platforms: Sequence[Platform]) -> str:
    return " and ".join(platform.title() for platform in platforms)


def _effect_of(moving: MovingPost) -> str:
    side = "support" if moving.shift > 0 else "opposition"
    return f"Shift of {points(abs(moving.shift))} towards {side} · seen {moving.views:,} times"


def _offer_removal(project: Project, run: Run, moving: MovingPost, busy: bool) -> None:
    key = f"remove_{moving.post.platform}_{moving.post.id}"
    if st.button("Remove this post and rerun", key=key, disabled=busy):
        with shown_errors():
            branch = _without(project, run, moving)
            start_job(project, branch)
            set_address(project, project.run(branch.run_id))
            st.rerun()


def _without(project: Project, run: Run, moving: MovingPost) -> Branch:
    post = moving.post
    return Branch(
        run_id=project.new_run().id,
        parent=run.id,
        hour=post.minute / 60,
        removed=[Removal(platform=platform, key=post.key) for platform in moving.platforms],
        name=f"Without a post by {post.author}"[:120],
    )


def _show_arguments(why: Why) -> None:
    st.caption(
        "The points that people repeat, and how far each shifted a group's mean opinion, from "
        "−100 to 100. Statements and planned posts are under “Posts and people”."
    )
    for group in why.arguments:
        with st.container(border=True):
            st.markdown(f"**{plain(group.segment)}**")
            left, right = st.columns(2, gap="large")
            left.markdown(_argument_list(":blue[Towards support]", group.towards_support))
            right.markdown(_argument_list(":orange[Towards opposition]", group.towards_opposition))


def _argument_list(title: str, arguments: Sequence[LeadingArgument]) -> str:
    lines = [f"- {plain(a.text)} :gray[{points(a.shift, signed=True)}]" for a in arguments]
    return "\n".join([title, "", *(lines or [":gray[No argument moved them this way.]"])])


def _show_cascades(cascades: Sequence[Cascade]) -> None:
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
            f"{cascade.depth} steps deep, {cascade.breadth:,} posts at its widest. Half of the "
            f"responses came within {cascade.half_time:,.0f} simulated minutes."
        )
    with picture:
        show_chart(cascade_figure(cascade), key="why_cascade")
        drawn = len(cascade.parents)
        st.caption(
            "The first post is at the centre. Each dot is a reply, repost or quote."
            + (f" The first {drawn:,} are drawn." if drawn < cascade.size else "")
        )


def _show_platforms(why: Why, curves: Curves) -> None:
    table = {
        summary.platform.title(): {
            "Support": _from_to(summary.start.opinion.support, summary.end.opinion.support),
            "Opposition": _from_to(summary.start.opinion.oppose, summary.end.opinion.oppose),
            "Posts in favour": f"{summary.end.voice.support:.0%}",
            "Posts against": f"{summary.end.voice.oppose:.0%}",
            "Posts, replies and reposts": f"{summary.posts:,}",
            "People who saw any post": f"{summary.end.reach:.0%}",
            "Polarisation": f"{100 * summary.start.polarisation:.1f} → "
            f"{100 * summary.end.polarisation:.1f}",
        }
        for summary in why.platforms
    }
    figures, chart = st.columns(2, gap="large")
    figures.table(pd.DataFrame(table))
    with chart:
        show_chart(polarisation_figure(curves), key="why_polarisation")
        st.caption("Polarisation is how far apart people's opinions are.")


def _from_to(start: float, end: float) -> str:
    return f"{start:.1%} → {end:.1%}"
