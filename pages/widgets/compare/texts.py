"""How each text was judged, and running again with another judgement."""

import streamlit as st

from mirofish_core.analysis.comparison import Comparison, JudgedText
from mirofish_core.analysis.explaining import judgement_in_words
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.audience.error import OFFLINE
from mirofish_core.pipeline.comparison import Compare
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from pages.widgets.compare.actions import start_button
from pages.widgets.text import plain, shown_errors

RATING_HELP = (
    "How far reading it once moves somebody towards support, on a scale of 0 to 100. A sound "
    "argument is about 3 to 8, an empty statement is 0, and one that backfires is below 0. "
    "Your rating is taken as exact. Leave it blank to keep the present one."
)


def show_texts(project: Project, comparison: Comparison) -> None:
    """A text that several options post has one rating."""
    users: dict[str, list[tuple[str, JudgedText]]] = {}
    for option in comparison.options:
        for judged in option.judgements:
            users.setdefault(judged.text, []).append((option.name, judged))
    ratings = {
        text: _pick_rating(f"{comparison.id}_rating_{number}", uses)
        for number, (text, uses) in enumerate(users.items())
    }
    with shown_errors():
        task = Compare.kept_in(ComparisonFolder.of(project, comparison.id))
        options = {option.name: option for option in task.options}
        for text, rating in ratings.items():
            for name, judged in users[text] if rating is not None else []:
                options[name] = options[name].rated(judged.place, rating, judged.discredits)
        if (rated := list(options.values())) != task.options:
            start_button("Compare again with my ratings", project, task.again(options=rated))
        elif any(judged.judge == OFFLINE for uses in users.values() for _, judged in uses):
            _offer_model(project, task)


def _pick_rating(key: str, uses: list[tuple[str, JudgedText]]) -> float | None:
    left, right = st.container(border=True).columns([4, 1])
    left.markdown(f"“{plain(uses[0][1].text)}”")
    for name, judged in uses:
        left.caption(f"**{plain(name)}**: {plain(judgement_in_words(judged))}")
    rating: float | None = right.number_input(
        "Your rating",
        -100.0,
        100.0,
        key=key,
        value=None,
        step=1.0,
        format="%g",
        help=RATING_HELP,
        persist_state="session",
    )
    return rating


def _offer_model(project: Project, task: Compare) -> None:
    by_paste = not load_settings().llm_model_name
    st.caption(
        "The offline judge knows kinds of statement, but cannot weigh wordings or amounts. "
        "A capable model can" + (": copy one message into any chat assistant." if by_paste else ".")
    )
    label = "Compare again by paste" if by_paste else "Compare again with the model"
    start_button(label, project, task.again(by_paste=by_paste), "secondary")
