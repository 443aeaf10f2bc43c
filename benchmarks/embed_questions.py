"""Embed the English example questions for shipping: `python -m benchmarks.embed_questions`.

An example that was added since still works, but each user's machine has to embed it once.
"""

import tempfile
from pathlib import Path

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.interview.offline.reading import WORDINGS
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.question_embedding import ship_vectors
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.report.chat.questions import PHRASES
from mirofish_core.workspace.project import Project


def english_examples() -> list[str]:
    files = [load_phrases(folder, "en")["examples"] for folder in (WORDINGS, PHRASES)]
    return sorted({question for file in files for asked in file.values() for question in asked})


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Toolkit(Project(Path(folder)), Unwatched()) as kit,
    ):
        ship_vectors(kit.local, english_examples())


if __name__ == "__main__":
    main()
