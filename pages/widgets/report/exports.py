"""The report's downloads, which leave private material out unless the analyst asks for it."""

from functools import partial

import streamlit as st

from mirofish_core.report.exports.formats import FORMATS, ReportEdition
from mirofish_core.report.schema import Report
from mirofish_core.report.status import may_hold_private
from mirofish_core.workspace.project import Run
from pages.widgets.sharing import leaves_out_private
from pages.widgets.text import shown_errors


def offer_exports(run: Run, report: Report, *, ready: bool) -> None:
    with st.popover("Export", icon=":material/download:", type="primary" if ready else "secondary"):
        private = may_hold_private(report, run)
        public = leaves_out_private(private)
        with shown_errors():
            edition = ReportEdition.of(run, public=public)
            name = "simulated-report" if public else f"{run.project.id}-simulated-report"
            for suffix, each in FORMATS.items():
                st.download_button(
                    f"{each.label} ({suffix})",
                    partial(each.make, edition),
                    name + "-private" * (private and not public) + suffix,
                    on_click="ignore",
                    width="stretch",
                )
