"""How often the offline report chat answers the question that was asked, with the local embedder.

python -m benchmarks.report_chat [QUESTIONS.yaml]
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.question_embedding import QuestionEmbedder
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.report.chat.questions import understand
from mirofish_core.report.findings.figures import hour_in
from mirofish_core.report.wording import Wording
from mirofish_core.workspace.project import Project
from tests.support.worlds import sample_world

QUESTIONS = Path(__file__).parent / "questions" / "report.yaml"


def main() -> None:
    path = Path(sys.argv[1]) if sys.argv[1:] else QUESTIONS
    labelled: dict[str, list[str]] = yaml.safe_load(path.read_text(encoding="utf-8"))
    world = sample_world()
    counts: Counter[str] = Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        Toolkit(Project(Path(folder)), Unwatched()) as kit,
    ):
        embedder = QuestionEmbedder(kit.local)
        for kinds, questions in labelled.items():
            for question in questions:
                hour = hour_in(question, Wording("en"))
                meant, nearest = understand(question, world, hour, embedder)
                if meant:
                    result = "fitting" if meant.kind in kinds.split() else "another question"
                elif kinds == "none":
                    result = "rightly declined"
                else:
                    offered = any(each.kind in kinds.split() for each in nearest)
                    result = "declined, offered" if offered else "declined, not offered"
                counts[result] += 1
                if result == "another question":
                    print(f"  “{question}” was taken as {meant}")
    print(f"Of {counts.total()} questions: {dict(counts)}")


if __name__ == "__main__":
    main()
