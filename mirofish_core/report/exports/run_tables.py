"""Private material in a run's own tables, of which only that of posts holds speech."""

import pandas as pd

from mirofish_core.documents.sources import load_documents
from mirofish_core.report.privacy import BUILT_FROM_PRIVATE, PrivateMaterial
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError

TEXT = "simulated_text"
LEFT_OUT = "(left out)"


def screened(table: pd.DataFrame, record: RunRecord, *, without_private: bool) -> pd.DataFrame:
    """The table, with `attrs["private"]` saying whether it still holds private material."""
    private = PrivateMaterial(record.world, load_documents(record.run.project), record.happenings())
    if private.in_world and without_private:
        raise UserError(BUILT_FROM_PRIVATE)
    marked = pd.Series(False, table.index)
    if private.names and TEXT in table:
        marked = table[TEXT].isin(list(filter(private.in_words, table[TEXT].unique())))
        if private.spoken_from is not None:
            marked |= table["minute"] >= private.spoken_from
        if without_private:
            table = table.assign(**{TEXT: table[TEXT].mask(marked, LEFT_OUT)})
    table.attrs["private"] = not without_private and bool(private.in_world or marked.any())
    return table
