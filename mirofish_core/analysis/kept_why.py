"""Explaining a large run means reading every post, so it is done once and kept with the run."""

from pydantic import TypeAdapter

from mirofish_core.analysis.why import Why, explain
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.files import write_file

WHY = TypeAdapter(Why)


def explanation(record: RunRecord) -> Why:
    path, state = record.run.why_path, record.state
    if path.exists():
        return WHY.validate_json(path.read_bytes())
    why = explain(record)
    if state.status == "finished" and state.is_large:
        write_file(path, WHY.dump_json(why))
    return why
