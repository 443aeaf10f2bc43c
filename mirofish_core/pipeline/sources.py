"""Adding documents to a project."""

from pathlib import Path

from mirofish_core.documents.sources import save_document
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.errors import UserError


class AddSources(Task[list[str]]):
    """Gives the documents' names. Every readable file is kept, even when another one fails."""

    title = "Reading the documents"
    files: list[Path]

    def run(self, kit: Toolkit) -> list[str]:
        from mirofish_core.documents.reading import read_file  # The parsers are slow to import.

        names, problems = [], []
        for done, path in enumerate(self.files):
            kit.progress.update(f"Reading {path.name}", done, len(self.files))
            try:
                document = save_document(kit.project, read_file(path))
            except UserError as error:
                problems.append(str(error))
                continue
            names.append(document.name)
            for notice in document.notices:
                kit.progress.notice(notice)
        if names:
            kit.project.mark_built("sources")
        if problems:
            kept = ["The other files were added."] if names else []
            raise UserError(" ".join(problems + kept))
        return names
