"""Reading a run: its tables, and why it went as it did."""

import pandas as pd

from mirofish_core.analysis.kept_why import explanation
from mirofish_core.analysis.tables import TABLES
from mirofish_core.analysis.why import Why
from mirofish_core.pipeline.run_options import chosen_platforms
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import open_run


def export_table(run_id: str, table: str, platform: str | None = None) -> pd.DataFrame:
    """A run's `cascades`, `curves`, `segments` or `posts`, for one platform or for both."""
    if table not in TABLES:
        raise UserError(f"There is no table “{table}”. Choose from: {', '.join(TABLES)}.")
    platforms = chosen_platforms(platform)
    with RunRecord(open_run(run_id)) as record:
        return TABLES[table](record, platforms)


def explain_run(run_id: str) -> Why:
    """The posts, people, arguments and cascades that moved opinion most."""
    with RunRecord(open_run(run_id)) as record:
        return explanation(record)
