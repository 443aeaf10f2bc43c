"""A project's question, as it has been understood."""

from mirofish_core.question.schema import Question, Understanding
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import Project


def load_understanding(project: Project) -> Understanding | None:
    """None if the question has not been read since it was last reworded."""
    if not project.question_path.exists():
        return None
    saved = read_model(project.question_path, Understanding)
    return saved if saved.asked == project.info().question else None


def save_understanding(project: Project, understanding: Understanding) -> None:
    write_model(project.question_path, understanding)


def set_meaning(project: Project, question: Question) -> None:
    """The analyst says what the question means. The world keeps the old one until it is rebuilt."""
    asked, before = project.info().question, load_understanding(project)
    question = question.model_copy(update={"asked": asked})
    if before is None or before.question != question:
        project.mark_edited("question")
        save_understanding(project, Understanding(asked=asked, by="analyst", question=question))
