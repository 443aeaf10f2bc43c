"""Documents and the ontology."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents, set_private
from mirofish_core.ontology.files import load_ontology, save_ontology
from mirofish_core.ontology.schema import Ontology
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.sources import AddSources, remove_source
from mirofish_core.pipeline.task import Watcher
from mirofish_core.workspace.project import open_project


def read_text(file: str | Path) -> Document:
    """A file's clean text and language, without adding it to a project."""
    from mirofish_core.documents.reading import read_file  # The parsers are slow to import.

    return read_file(Path(file))


def add_documents(
    project: str, files: Sequence[str | Path], watch: Watcher | None = None
) -> list[str]:
    """Add files to a project, and give the names under which they were kept."""
    task = AddSources(files=[Path(file).resolve() for file in files])
    return task.perform(open_project(project), watch)


def documents(project: str) -> pd.DataFrame:
    """One row for each document: `name`, `language`, `characters`, `private` and `text`."""
    rows = [
        (each.name, each.language, len(each.text), each.private, each.text)
        for each in load_documents(open_project(project))
    ]
    return pd.DataFrame(rows, columns=["name", "language", "characters", "private", "text"])


def remove_document(project: str, name: str) -> None:
    """Take a document out of a project. The graph forgets it when it is next built."""
    remove_source(open_project(project), name)


def set_privacy(project: str, name: str, *, private: bool) -> None:
    """Make a document private, or public. The world follows when it is next built."""
    set_private(open_project(project), name, private)


def set_announcement(project: str, text: str) -> None:
    """Set what the public is told while every document is private."""
    open_project(project).set_announcement(text)


def make_ontology(project: str, watch: Watcher | None = None) -> Ontology:
    """Choose entity and relation types from the documents, in place of any that were there."""
    return MakeOntology().perform(open_project(project), watch)


def ontology(project: str) -> Ontology:
    """The project's entity and relation types."""
    return load_ontology(open_project(project))


def set_ontology(project: str, edited: Ontology) -> None:
    """Save edited types. The graph is then out of date."""
    save_ontology(open_project(project), edited)
