"""Setting up a comparison: who says what and when, and what counts as best."""

from typing import Any, NoReturn

import streamlit as st

from mirofish_core.analysis.drafts import (
    baseline,
    disclose_or_leak,
    draft_responses,
    likely_speaker,
    timed_responses,
)
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.options_file import read_options
from mirofish_core.analysis.plan import MAX_REPEATS
from mirofish_core.analysis.spelling import hours
from mirofish_core.pipeline.comparison import Compare, starting_point
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project, Run, new_id
from mirofish_core.workspace.settings import load_settings
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import World, side_of
from pages.widgets.compare.actions import offer_options_file, start_button
from pages.widgets.compare.form import SetupForm, text_of
from pages.widgets.compare.judging import pick_judging
from pages.widgets.compare.options import cards_for
from pages.widgets.context import run_names, set_address
from pages.widgets.stale import warn_if_stale
from pages.widgets.text import plain, shown_errors

NEW = "new"
HOURS = (0, 1, 2, 4, 6, 12, 24, 48)
USUAL_HOURS = (2, 12)
WORDING = "wording"


def compare_from(project: Project, run: Run) -> NoReturn:
    """Open the page on a new comparison that starts from this run."""
    address = set_address(project, run) | {"comparison": NEW, "from": run.id}
    st.switch_page("pages/compare.py", query_params=address)


def show_setup(project: Project) -> None:
    form = SetupForm(f"compare_{project.id}")
    options_area, settings_area, start_area = st.container(), st.container(), st.container()
    with settings_area.expander("More settings"):
        judging_area = st.container()
        settings = _pick_settings(project, form)
        upload = st.file_uploader(
            "Use the options in a YAML file instead", ["yaml", "yml"], max_upload_size=1
        )
        download = st.container()
    with start_area, shown_errors():
        world, question = (
            starting_point(project, settings["from_run"]).world,
            project.info().question,
        )
        with judging_area:
            choices = world.options if world.is_choice else []
            settings["judging"] = pick_judging(form.prefix, Judging(), choices)
        with options_area:
            start = run_names(project).get(settings["from_run"], "the world as it is now")
            st.caption(
                f"Each option is simulated {settings['repeats']} times from **{plain(start)}**, "
                f"all with the same luck and assumptions. Subject: **{plain(world.proposition)}**"
            )
            if not settings["from_run"]:
                warn_if_stale(project)
            _offer_disclosure(project, world, question, settings)
            options = [] if upload else _pick_options(form, world, question)
        options = read_options(upload.getvalue(), upload.name) if upload else options
        _offer_start(project, _task(options, settings))
        with download:
            offer_options_file(options)


def _task(options: list[Option], settings: dict[str, Any]) -> Compare:
    return Compare(comparison_id=new_id("comparison"), options=options, **settings)


def _offer_disclosure(
    project: Project, world: World, question: str, settings: dict[str, Any]
) -> None:
    secrets = [secret.document for secret in world.secrets if secret.facts]
    if not (secrets and (speaker := likely_speaker(world, question))):
        return
    with st.popover("Disclose it, or have it leak?", icon=":material/lock_open:"):
        document = st.selectbox("Private document", secrets)
        options = disclose_or_leak(world, speaker.name, document)
        leak, disclosure = (hour_text(option.events[0].hour) for option in options)
        st.write(f"{plain(speaker.name)} discloses it at {disclosure}, or it leaks at {leak}.")
        start_button("Compare the two", project, _task(options, settings))


def _pick_options(form: SetupForm, world: World, question: str) -> list[Option]:
    """Draws every control before it complains about any."""
    drafts, kinds = list(draft_responses(world).items()), cards_for(world)
    cards = {n: k for n, k in form.cards([WORDING] * len(drafts)).items() if k in (WORDING, *kinds)}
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
                makers.append(kinds[kind](form, number, world))
    if not cards:
        st.info("Add what you might do, or what might happen, to compare it with doing nothing.")
    _offer_more(form, world, bool(wordings))
    times = sorted({hours(text) for text in typed})
    if wordings and not times:
        raise UserError("Choose at least one hour at which to respond.")
    checked = [(text_of(name, "Each wording needs a name."), text) for name, text in wordings]
    checked = [
        (n, text_of(text, f"Write what is said in “{n}”, or remove it.")) for n, text in checked
    ]
    return [baseline(world), *timed_responses(world, agent, checked, times), *(m() for m in makers)]


def _pick_who_and_when(form: SetupForm, world: World, question: str) -> tuple[str, list[str]]:
    who, when = st.columns(2)
    with who:
        agent = form.member("Who responds?", "agent", world, likely_speaker(world, question))
        if agent and not world.is_choice and side_of(world.member(agent).stance) == "oppose":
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


def _pick_wording(form: SetupForm, number: int, name: str, text: str) -> tuple[str, str]:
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


def _offer_more(form: SetupForm, world: World, has_wording: bool) -> None:
    with st.container(horizontal=True):
        if world.cast:
            label = "Another wording" if has_wording else "A response in your own words"
            st.button(label, icon=":material/add:", on_click=form.add, args=(WORDING,))
        if kind := st.menu_button(
            "Another kind of option", list(cards_for(world)), icon=":material/add:"
        ):
            form.add(kind)
            st.rerun()


def _pick_settings(project: Project, form: SetupForm) -> dict[str, Any]:
    left, middle, right = st.columns(3)
    repeats = middle.number_input(
        "Repeats", 2, MAX_REPEATS, 20, help="More give steadier figures.", **form.kept("repeats")
    )
    seed = right.number_input(
        "Seed", 0, 2**31, 0, help="Equal seeds give equal results.", **form.kept("seed")
    )
    starts = {"": "The world as it is now"} | run_names(project)
    asked = st.query_params.get("from", "")
    first = list(starts).index(asked) if asked in starts else 0
    run = left.selectbox(
        "Start from", list(starts), first, starts.__getitem__, **form.kept("from", asked)
    )
    full = load_settings().has_endpoint and st.checkbox(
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
    names = [arm.option.name for arm in task.plan(project).arms]
    alone = len(names) == 1
    label = "Show the range of outcomes" if alone else f"Compare {len(names)} options"
    start_button(label, project, task)
    if not alone:
        st.caption(
            f"Compared with **{plain(names[0])}**: {' · '.join(map(plain, names[1:]))}. "
            "With no option, you see just the range of outcomes."
        )
