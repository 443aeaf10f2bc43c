"""Reading a run: its tables, and why it went as it did."""

import pandas as pd

from mirofish_core.analysis.kept_why import explanation
from mirofish_core.analysis.tables import TABLES
from mirofish_core.analysis.why import Why
from mirofish_core.report.exports.run_tables import screened
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import open_run


def export_table(
    run_id: str, table: str, platform: str | None = None, *, without_private: bool = False
) -> pd.DataFrame:
    """A run's `cascades`, `curves`, `segments` or `posts`, for one platform or for all.

    Its `attrs["private"]` says whether it holds anything from a private document.
    """
    if table not in TABLES:
        raise UserError(f"There is no table “{table}”. Choose from: {', '.join(TABLES)}.")
    with RunRecord(open_run(run_id)) as record:
        platforms = record.chosen_platforms(platform)
        return screened(TABLES[table](record, platforms), record, without_private=without_private)


def explain_run(run_id: str) -> Why:
    """The posts, people, arguments and cascades that moved opinion most."""
    with RunRecord(open_run(run_id)) as record:
        return explanation(record)
