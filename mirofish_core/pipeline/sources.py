"""Adding documents to a project."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from mirofish_core.documents.limits import file_content
from mirofish_core.documents.privacy import looks_private
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import remove_document, save_document, set_private
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.posts import keep_posts
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_file
from mirofish_core.workspace.project import Project

LONGEST_STEM = 60
_UNSAFE = re.compile(r'[\\/:*?"<>|\x00-\x1f]')


class AddSources(Task[list[str]]):
    """Gives the documents' names. Every readable file is kept, even when another one fails.

    `privacy` says which of the files are private or public, whatever they look like.
    """

    title = "Reading the documents"
    files: list[Path]
    privacy: dict[Path, bool] = {}
    skip_unreadable: bool = False

    def run(self, kit: Toolkit) -> list[str]:
        from mirofish_core.documents.reading import read_file  # The parsers are slow to import.

        names, problems = [], []
        for done, path in enumerate(self.files):
            kit.progress.update(f"Reading {path.name}", done, len(self.files))
            try:
                if self._took_as_posts(kit, path):
                    continue
                document = self._add(kit, path, read_file(path))
            except UserError as error:
                problems.append(str(error))
                continue
            names.append(document.name)
            for notice in [*document.notices, *_poll_notices(path)]:
                kit.progress.notice(notice)
        if names:
            kit.project.mark_built("sources")
        if self.skip_unreadable:
            for problem in problems:
                kit.progress.notice(f"A file was left out. {problem}")
        elif problems:
            kept = ["The other files were added."] if names else []
            raise UserError(" ".join(problems + kept))
        return names

    def _took_as_posts(self, kit: Toolkit, path: Path) -> bool:
        """As a document, people's posts would make their authors part of the cast."""
        from mirofish_core.posts.columns import holds_posts
        from mirofish_core.posts.importing import load_posts

        if not holds_posts(path.name, file_content(path)):
            return False
        told = f"{path.name} holds people's posts or comments"
        if self.privacy.get(path):
            raise UserError(f"{told}, which the crowd would repeat, so it cannot be private.")
        if (earlier := load_posts(kit.project)) and earlier.file != path.name:
            raise UserError(
                f"{told}, and the project has those of {earlier.file}. To replace them, import it "
                "on the World page or with `mirofish posts`."
            )
        kit.progress.notice(f"{told}, so it was imported as posts and not as a document.")
        keep_posts(kit, path, {})
        return True

    def _add(self, kit: Toolkit, path: Path, read: Document) -> Document:
        private = self.privacy.get(path, read.private or looks_private(read.text))
        saved = save_document(kit.project, read.model_copy(update={"private": private}))
        if path in self.privacy:
            set_private(kit.project, saved.name, private)  # Its text may have been there already.
        elif saved.private:
            kit.progress.notice(
                f"{saved.name} looks confidential or internal, so it is private: only its insiders "
                "know what it says. If it is public, untick Private, or use --public."
            )
        return saved


def _poll_notices(path: Path) -> list[str]:
    from mirofish_core.world.polls.importing import holds_poll

    if path.suffix.lower() == ".txt" or not holds_poll(path.name, file_content(path)):
        return []
    return [
        f"{path.name} looks like a poll. As a document it does not set the starting opinion: for "
        "that, import it on the World page's Crowd tab, or with `mirofish segments --import`."
    ]


def with_privacy(
    files: Sequence[str | Path], private: Sequence[str | Path], public: Sequence[str | Path]
) -> tuple[list[Path], dict[Path, bool]]:
    """All the files once each, and those whose privacy is given. A bare name picks from `files`."""
    paths = [Path(file).absolute() for file in files]
    by_name = {path.name: path for path in paths}
    privacy: dict[Path, bool] = {}
    for names, is_private in ((private, True), (public, False)):
        for name in names:
            path = by_name.get(str(name), Path(name).absolute())
            if not path.is_file():
                raise UserError(f"There is no file “{name}”.")
            if privacy.setdefault(path, is_private) != is_private:
                raise UserError(f"{path.name} cannot be both private and public.")
    return list(dict.fromkeys([*paths, *privacy])), privacy


def staged(project: Project, uploads: Sequence[tuple[str, bytes]]) -> list[Path]:
    """Put uploads where a worker can read them. Those of earlier jobs are cleared away."""
    _clear_uploads(project)
    paths = []
    for name, content in uploads:
        safe = Path(_UNSAFE.sub("_", name).strip(". ") or "document")
        folder = Path(tempfile.mkdtemp(dir=project.work / "uploads"))
        paths.append(folder / (safe.stem[:LONGEST_STEM] + safe.suffix[:10]))
        write_file(paths[-1], content)
    return paths


def remove_source(project: Project, name: str) -> None:
    """The graph forgets the document when it is next built."""
    _clear_uploads(project)
    remove_document(project, name)


def _clear_uploads(project: Project) -> None:
    if Job(project).running:
        raise UserError("This project is busy. Wait for it to finish, or stop it, and try again.")
    shutil.rmtree(project.work / "uploads", ignore_errors=True)
    (project.work / "uploads").mkdir(parents=True, exist_ok=True)
