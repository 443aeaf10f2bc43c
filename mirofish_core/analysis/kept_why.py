"""Explaining a large run means reading every post, so it is done once and kept with the run."""

from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from mirofish_core.analysis.why import Why, explain
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.files import write_file

WHY = TypeAdapter(Why)


def explanation(record: RunRecord) -> Why:
    path, state = record.run.why_path, record.state
    # One that the first engine kept lacks the points, and so is made again.
    with suppress(FileNotFoundError, ValidationError):
        return WHY.validate_json(path.read_bytes())
    why = explain(record)
    if state.status == "finished" and state.is_large:
        write_file(path, WHY.dump_json(why))
    return why
