"""Editing a project's graph, which puts its world out of date."""

from collections.abc import Iterator
from contextlib import contextmanager

from mirofish_core.documents.sources import load_documents
from mirofish_core.graph.editing import GraphEditor
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.ontology.files import load_ontology
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project


def require_graph(project: Project) -> None:
    if not project.is_built("graph"):
        raise UserError("This project has no graph yet. Build it first.")


def open_graph(project: Project) -> EmbeddedStore:
    require_graph(project)
    return EmbeddedStore(project.graph_path)


@contextmanager
def graph_editor(project: Project, based_on: int | None = None) -> Iterator[GraphEditor]:
    with open_graph(project) as graph:
        yield GraphEditor(
            graph,
            load_ontology(project),
            documents=lambda: load_documents(project),
            on_change=lambda: project.mark_edited("graph"),
            based_on=based_on,
        )
