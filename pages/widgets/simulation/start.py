"""Starting a run, with its options folded away."""

from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mirofish_core.pipeline.run_options import LIMITS, RunOptions
from mirofish_core.pipeline.simulation import Simulate
from mirofish_core.simulation.oasis import limits as oasis
from mirofish_core.simulation.schema import Engine
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.files import load_world
from mirofish_core.world.schema import Event, World
from pages.widgets.context import set_address
from pages.widgets.jobs import job_button
from pages.widgets.simulation.event_form import choose_kind, event_fields
from pages.widgets.stale import warn_if_stale
from pages.widgets.text import plain, shown_errors

WATCHING_SECONDS = 45
REACH_ORIGINS = {"analyst": "set by you", "model": "judged by the model", "assumed": "assumed"}
ENGINES: dict[Engine, str] = {"native": "MiroFish", "oasis": "OASIS"}


def show_start(project: Project) -> None:
    world = load_world(project)
    warn_if_stale(project)
    summary, button = st.container(border=True), st.container()
    with st.expander("Options"):
        options = _options(world)
        added = _event_to_add(world, options.hours or world.clock.hours)
    with button, shown_errors():
        options = options.model_copy(update={"events": added()})
        _summarise(summary, options.applied_to(world), options.engine)
        run = project.new_run()

        def follow() -> None:
            set_address(project, run)

        slowly = st.toggle(
            "Play it slowly enough to watch, pause and post events",
            help=f"It then takes at least {WATCHING_SECONDS} seconds. The result is the same.",
        )
        task = Simulate(run_id=run.id, options=options, least_seconds=WATCHING_SECONDS * slowly)
        task.check(project, load_settings())
        job_button("Start the simulation", project, task, before=follow)


def _summarise(place: DeltaGenerator, world: World, engine: Engine) -> None:
    about = "The cast will play out" if world.is_open else "Opinion will be measured on"
    place.markdown(f"{about} **{plain(world.proposition)}**{'' if world.is_open else '.'}")
    figures = {
        "Named agents": sum(not member.silenced for member in world.cast),
        "People in the crowd": world.crowd.size,
        "Simulated hours": world.clock.hours,
        "Scheduled posts": len(world.events),
    }
    for column, (label, value) in zip(place.columns(len(figures)), figures.items(), strict=True):
        column.metric(label, f"{value:,}")
    if world.crowd.size and engine == "native":
        story = world.story
        place.caption(
            f"The story reaches about {story.reach:.0%} of the crowd "
            f"({REACH_ORIGINS[story.origin]}). {plain(story.reason)}"
        )
    if engine == "oasis":
        place.info("\n".join(f"- {limit}" for limit in oasis.LIMITS))


def _event_to_add(world: World, hours: int) -> Callable[[], list[Event]]:
    if not st.toggle("Add an event to this run, such as a leak"):
        return list
    make = event_fields(world, choose_kind(world, "start-kind"), "start-text")
    hour = st.number_input("At simulated hour", 0, max(hours - 1, 0), min(2, hours - 1))
    return lambda: [make(hour)]


def _options(world: World) -> RunOptions:
    size, time, rest = st.columns(3)
    crowd = size.number_input("People in the crowd", *LIMITS["crowd"], world.crowd.size, 1_000)
    voiced = size.number_input(
        "Of whom voiced",
        *LIMITS["voiced"],
        world.crowd.voiced,
        help="They take turns one by one, as the cast does. The rest of the crowd costs nothing.",
    )
    hours = time.number_input("Simulated hours", *LIMITS["hours"], world.clock.hours)
    minutes = time.number_input(
        "Minutes in a round", *LIMITS["minutes_per_round"], world.clock.minutes_per_round
    )
    seed = rest.number_input(
        "Seed",
        *LIMITS["seed"],
        0,
        help="The same world and seed give the same run. Change it for another.",
    )
    name = rest.text_input("Name", max_chars=120, placeholder="Optional")
    usual = round(100 * world.story.reach)
    reach = st.slider("How many the story reaches", 0, 100, usual, format="%d%%")
    engine = st.radio(
        "Engine",
        list(ENGINES),
        format_func=ENGINES.__getitem__,
        horizontal=True,
        help="OASIS runs the voiced agents alone. It needs a model, and Python 3.10 or 3.11.",
    )
    return RunOptions(
        crowd=crowd,
        voiced=voiced,
        hours=hours,
        minutes_per_round=minutes,
        seed=seed,
        engine=engine,
        reach=None if reach == usual else reach / 100,
        name=name,
    )
