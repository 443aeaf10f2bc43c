"""Who marks a survey's answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.interview.recall import Recall
from mirofish_core.interview.survey.questionnaire import Form
from mirofish_core.jobs.progress import Progress


@dataclass(frozen=True)
class Mark:
    """`choice` indexes the form's choices. None means that no usable answer came."""

    choice: int | None
    reason: str = ""


@dataclass(frozen=True)
class Marks:
    """One mark for each person. `method` tells the reader how they were arrived at."""

    marks: list[Mark]
    method: str


class Surveyor(Protocol):
    def ask(self, form: Form, people: Sequence[Recall], progress: Progress) -> Marks: ...
