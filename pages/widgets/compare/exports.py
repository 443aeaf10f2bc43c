"""A comparison's tables and files."""

from functools import partial

import streamlit as st

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.privacy import privacy_warning, without_private
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.sheets import summary_table
from mirofish_core.documents.sheets import to_csv
from mirofish_core.pipeline.comparison import Compare
from mirofish_core.workspace.project import Project
from pages.widgets.compare.actions import offer_delete, offer_options_file
from pages.widgets.text import plain

LABELS = {
    "effects": "Effects, overall and by segment",
    "repeats": "Every repeat",
    "bands": "Curves with bands",
    "judgements": "Judgements",
    "reactions": "Reactions",
    "chances": "Chances",
}


def show_exports(project: Project, comparison: Comparison) -> None:
    folder = ComparisonFolder.of(project, comparison.id)
    if not comparison.is_open:
        st.dataframe(summary_table(comparison), hide_index=True)
    hides = False
    if warning := privacy_warning(comparison):
        st.warning(plain(warning), icon=":material/lock:")
        hides = st.checkbox("Leave private material out of the files", value=True)
    exported = without_private(comparison) if hides else comparison
    with st.container(horizontal=True):
        for name, label in LABELS.items():
            st.download_button(
                f"{label} (CSV)",
                partial(_csv, folder, exported, name),
                f"simulated-comparison-{name}.csv",
                "text/csv",
                icon=":material/download:",
            )
        if not hides:
            offer_options_file(Compare.kept_in(folder).options)
    offer_delete(project, comparison.id)


def _csv(folder: ComparisonFolder, comparison: Comparison, table: str) -> bytes:
    return to_csv(folder.table(comparison, table))
