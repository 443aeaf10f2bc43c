"""Graph memory: a finished run, written back as a layer of the graph."""

from mirofish_core.analysis.graph_layer import run_layer
from mirofish_core.pipeline.stores import graph_store
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Run


def write_run_memory(kit: Toolkit, run: Run) -> None:
    """Safe to repeat: a run's layer replaces the one it had."""
    kit.progress.update("Writing the run into the graph")
    store = graph_store(kit)
    with RunRecord(run) as record:
        layer = run_layer(record, run.id, store.local.entities())
    store.remember(layer)
