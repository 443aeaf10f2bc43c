"""Private material in a run's own tables, of which only that of posts holds speech."""

import pandas as pd

from mirofish_core.report.privacy import LEFT_OUT, PrivateMaterial
from mirofish_core.simulation.record import RunRecord

TEXT = "simulated_text"


def screened(table: pd.DataFrame, record: RunRecord, *, without_private: bool) -> pd.DataFrame:
    """The table, with `attrs["private"]` saying whether it still holds private material."""
    private = PrivateMaterial.of(record)
    if without_private:
        private.check_separable()
    marked = pd.Series(False, table.index)
    if private.names and TEXT in table:
        marked = table[TEXT].isin(list(filter(private.in_words, table[TEXT].unique())))
        if private.spoken_from is not None:
            marked |= table["minute"] >= private.spoken_from
        if without_private:
            table = table.assign(**{TEXT: table[TEXT].mask(marked, LEFT_OUT)})
    table.attrs["private"] = not without_private and bool(private.in_world or marked.any())
    return table
