"""Setting up a comparison: who says what and when, and what counts as best."""

from typing import Any

import streamlit as st

from mirofish_core.analysis.drafts import baseline, draft_responses, likely_speaker, timed_responses
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.options_file import options_yaml, read_options
from mirofish_core.analysis.plan import MAX_REPEATS
from mirofish_core.analysis.spelling import hours
from mirofish_core.pipeline.comparison import Compare, starting_point
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project, new_id
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.schema import World, side_of
from pages.widgets.compare.judging import pick_judging
from pages.widgets.compare.options import KINDS, Form, text_of
from pages.widgets.context import run_names
from pages.widgets.jobs import job_button
from pages.widgets.text import plain, shown_errors

NEW = "new"
HOURS = (0, 1, 2, 4, 6, 12, 24, 48)
USUAL_HOURS = (2, 12)
WORDING = "wording"


def show_setup(project: Project) -> None:
    form = Form(f"compare_{project.id}")
    options_area, settings_area, start_area = st.container(), st.container(), st.container()
    with settings_area.expander("More settings"):
        judging = pick_judging(form.prefix, Judging())
        settings = _pick_settings(project, form)
        upload = st.file_uploader(
            "Use the options in a YAML file instead", ["yaml", "yml"], max_upload_size=1
        )
        download = st.container()
    with start_area, shown_errors():
        world = starting_point(project, settings["from_run"]).world
        with options_area:
            st.caption(
                f"Each option is simulated {settings['repeats']} times, all with the same luck "
                f"and assumptions, to see how it moves opinion on **{plain(world.proposition)}**."
            )
            options = [] if upload else _pick_options(form, world, project.info().question)
        options = read_options(upload.getvalue(), upload.name) if upload else options
        task = Compare(
            comparison_id=new_id("comparison"), options=options, judging=judging, **settings
        )
        _offer_start(project, task)
        download.download_button(
            "Save these options as YAML", options_yaml(options), "options.yaml"
        )


def _pick_options(form: Form, world: World, question: str) -> list[Option]:
    """Draws every control before it complains about any."""
    drafts = list(draft_responses(world).items()) if world.cast else []
    cards = form.cards([WORDING] * len(drafts))
    wording_cards = [number for number, kind in cards.items() if kind == WORDING]
    agent, typed = _pick_who_and_when(form, world, question) if wording_cards else ("", [])
    wordings, makers = [], []
    for position, (number, kind) in enumerate(list(cards.items())):
        if position % 2 == 0:
            pair = st.columns(2)
        with pair[position % 2].container(border=True, gap="xsmall"):
            if kind == WORDING:
                draft = drafts[number] if number < len(drafts) else (f"Wording {number + 1}", "")
                wordings.append(_pick_wording(form, number, *draft))
            else:
                makers.append(KINDS[kind](form, number, world))
    _offer_more(form, world)
    times = sorted({hours(text) for text in typed})
    if wordings and not times:
        raise UserError("Choose at least one hour at which to respond.")
    checked = [(text_of(name, "Each wording needs a name."), text) for name, text in wordings]
    checked = [
        (n, text_of(text, f"Write what is said in “{n}”, or remove it.")) for n, text in checked
    ]
    return [baseline(world), *timed_responses(world, agent, checked, times), *(m() for m in makers)]


def _pick_who_and_when(form: Form, world: World, question: str) -> tuple[str, list[str]]:
    who, when = st.columns(2)
    with who:
        agent = form.member("Who responds?", "agent", world, likely_speaker(world, question))
        if agent and side_of(world.member(agent).stance) == "oppose":
            st.warning(
                f"{plain(agent)} is set as opposing {plain(world.proposition)}, so its words "
                "will tend to work against it. If that is wrong, correct it on the World page."
            )
    possible = [hour for hour in HOURS if hour < world.clock.hours]
    typed = when.multiselect(
        "How many hours after the news breaks?",
        list(map(str, possible)),
        [str(hour) for hour in USUAL_HOURS if hour in possible] or ["0"],
        accept_new_options=True,
        placeholder="Choose or type hours",
        **form.kept("hours"),
    )
    return agent, typed


def _pick_wording(form: Form, number: int, name: str, text: str) -> tuple[str, str]:
    name = form.heading(number, name)
    text = st.text_area(
        f"What is said in wording {number + 1}",
        text,
        height=88,
        max_chars=2000,
        placeholder="What is posted, word for word",
        label_visibility="collapsed",
        **form.kept("text", number),
    )
    return name, text


def _offer_more(form: Form, world: World) -> None:
    with st.container(horizontal=True):
        if world.cast:
            st.button("Another wording", icon=":material/add:", on_click=form.add, args=(WORDING,))
        if kind := st.menu_button("Another kind of option", list(KINDS), icon=":material/add:"):
            form.add(kind)
            st.rerun()


def _pick_settings(project: Project, form: Form) -> dict[str, Any]:
    left, middle, right = st.columns(3)
    repeats = middle.number_input(
        "Repeats", 2, MAX_REPEATS, 20, help="More give narrower intervals.", **form.kept("repeats")
    )
    seed = right.number_input(
        "Seed", 0, 2**31, 0, help="Equal seeds give equal results.", **form.kept("seed")
    )
    starts = {"": "The world as it is now"} | run_names(project)
    run = left.selectbox(
        "Start from", list(starts), format_func=starts.__getitem__, **form.kept("from")
    )
    full = bool(load_settings().llm_model_name) and st.checkbox(
        "Have the model write the cast's speech afresh in every repeat",
        help="Otherwise it is written once for each option, and only the crowd is repeated. "
        "Afresh, the intervals also cover how else the cast might have spoken, at many times "
        "the cost.",
        **form.kept("full"),
    )
    return {
        "repeats": repeats,
        "full": full,
        "from_run": run or None,
        "run_options": RunOptions(seed=seed),
    }


def _offer_start(project: Project, task: Compare) -> None:
    names = [arm.option.name for arm in task.arms(project)]
    alone = len(names) == 1
    job_button(
        "Show the range of outcomes" if alone else f"Compare {len(names)} options",
        project,
        task,
        before=lambda: st.query_params.update(comparison=task.comparison_id),
    )
    if not alone:
        st.caption(
            f"{' · '.join(map(plain, names[1:]))}, each against **{plain(names[0])}**. "
            "Remove them all to see just the range of outcomes."
        )
