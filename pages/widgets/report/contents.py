"""Choosing the surveys and rooms that go into the report."""

import streamlit as st

from mirofish_core.report.evidence import excerpt
from mirofish_core.report.selection import candidates, choose
from mirofish_core.workspace.project import Run
from pages.widgets.text import plain, shown_errors

LONGEST_TITLE = 90


def choose_contents(run: Run) -> None:
    if not (found := candidates(run)):
        return
    count = sum(each.included for each in found)
    with st.popover(f"Surveys and rooms ({count} of {len(found)})", icon=":material/checklist:"):
        st.caption("Tick those that the report should use.")
        for each in found:
            st.checkbox(
                f"{each.kind.title()}: {plain(excerpt(each.title, LONGEST_TITLE))}",
                each.included,
                # With its state in the key, a box follows a change made elsewhere.
                key=f"include-{each.item.id}-{each.included}",
                disabled=bool(each.barred),
                help=each.barred or each.item.id,
                on_change=_choose,
                args=(run, each.item.id, not each.included),
            )


def _choose(run: Run, item: str, include: bool) -> None:
    with shown_errors():
        choose(run, {item: include})
