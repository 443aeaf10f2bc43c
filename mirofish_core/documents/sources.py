"""A project's `sources/` folder: one JSON file for each document, holding the text as read."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mirofish_core.documents.limits import check_length
from mirofish_core.documents.privacy import looks_private
from mirofish_core.documents.schema import Document
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest, read_model, write_model
from mirofish_core.workspace.project import Project


def load_documents(project: Project) -> list[Document]:
    """In the order in which they were added."""
    return [_load(path) for path in source_paths(project)]


def require_documents(project: Project) -> list[Document]:
    if not (documents := load_documents(project)):
        raise UserError("This project has no documents. Add at least one.")
    return documents


def source_paths(project: Project) -> list[Path]:
    return sorted(project.sources.glob("[0-9]*.json"))


def main_language(documents: Sequence[Document]) -> str:
    """The language of most of the text. Counting bytes keeps it fair for Chinese."""
    sizes: Counter[str] = Counter()
    for document in documents:
        sizes[document.language] += len(document.text.encode())
    return sizes.most_common(1)[0][0] if sizes else "en"


def save_document(project: Project, document: Document) -> Document:
    """Keep it under a name that no other source has. Text that is already there is kept once."""
    paths, others = source_paths(project), load_documents(project)
    if same := next((other for other in others if other.text == document.text), None):
        return same
    check_length(sum(len(each.text) for each in [*others, document]), document.name)
    name = _free_name(document.name, {other.name for other in others})
    saved = document.model_copy(update={"name": name})
    number = int(paths[-1].name.partition("-")[0]) + 1 if paths else 1
    write_model(project.sources / f"{number:05d}-{digest(saved.text)[:8]}.json", saved)
    return saved


def remove_document(project: Project, name: str) -> None:
    path = _path_of(project, name)
    project.mark_edited("sources")
    path.unlink(missing_ok=True)


def set_private(project: Project, name: str, private: bool) -> None:
    path = _path_of(project, name)
    if (document := _load(path)).private != private:
        project.mark_edited("privacy")
    write_model(path, document.model_copy(update={"private": private}))


def _path_of(project: Project, name: str) -> Path:
    paths = {_load(path).name: path for path in source_paths(project)}
    if name not in paths:
        raise UserError(
            f"This project has no document called “{name}”. It has: {', '.join(paths) or 'none'}."
        )
    return paths[name]


def _load(path: Path) -> Document:
    document = read_model(path, Document)
    if "private" not in document.model_fields_set:  # Format 1 did not record it.
        document.private = looks_private(document.text)
    return document


def _free_name(name: str, taken: set[str]) -> str:
    path = Path(name)
    numbered = (f"{path.stem} ({n}){path.suffix}" for n in range(2, len(taken) + 2))
    return next(candidate for candidate in (name, *numbered) if candidate not in taken)
