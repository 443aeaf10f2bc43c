"""Survey answers chosen by a language model, several people to a call."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, Literal

from pydantic import create_model

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.escaping import printable
from mirofish_core.documents.language import language_name
from mirofish_core.interview.recall import ENDORSING, WRITING, Recall
from mirofish_core.interview.survey.questionnaire import Form
from mirofish_core.interview.survey.surveyor import Mark, Marks
from mirofish_core.interview.wording import POSITIONS, position
from mirofish_core.jobs.progress import Progress
from mirofish_core.models.prompts import Prompt, short_text
from mirofish_core.models.spending import Estimate

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

PER_CALL = 10
MOST_POSTS = 2
POST_CHARACTERS = 160
ONE_CALL = Estimate(calls=1, input_tokens=300 + PER_CALL * 150, output_tokens=PER_CALL * 30)


@dataclass(frozen=True)
class ModelSurveyor:
    gateway: "Gateway"

    def ask(self, form: Form, people: Sequence[Recall], progress: Progress) -> Marks:
        """People with the same record are asked once, and so give the same answer."""
        world = people[0].world
        progress.update("Reading each person's record")
        answers = self.gateway.ask_each(
            _prompt(len(form.choices)),
            [_described(person) for person in people],
            per_call=PER_CALL,
            counted=partial(progress.update, "Asking the sample"),
            proposition=world.proposition,
            language=language_name(world.language),
            question=form.question,
            choices=list(zip(ascii_uppercase, form.choices, strict=False)),
            scale=form.scale,
        )
        marks = [
            Mark(ascii_uppercase.index(a.choice), printable(a.reason)) if a else Mark(None)
            for a in answers
        ]
        return Marks(marks, "A language model answered for each person, from that person's record.")


def estimate_survey(sample: int, segments: int) -> Estimate:
    """At most this. Before the run, people differ only by segment and position."""
    return ONE_CALL * math.ceil((sample + min(sample, segments * len(POSITIONS))) / PER_CALL)


@cache
def _prompt(choices: int) -> Prompt[Any]:
    letters: Any = Literal[tuple(ascii_uppercase[:choices])]
    answer = create_model("Marked", reason=(str, short_text(100)), choice=(letters, ...))
    path = Path(__file__).parent / "prompts" / "survey_answers.txt"
    return Prompt(path, answer, max_tokens=120, boost=True)


def _described(person: Recall) -> str:
    concerns = "; ".join(person.segment.concerns[:4]) if person.segment else ""
    first, now = position(person.agent.start_opinion), position(person.opinion)
    lines = [
        f"One of: {person.agent.segment}.",
        f"Cares about: {clipped(concerns, 2 * POST_CHARACTERS)}." if concerns else "",
        f"Is {now}, as at the start." if first == now else f"Was {first} at first; is now {now}.",
        f"Wrote {person.count(WRITING)} posts; liked or shared {person.count(ENDORSING)}.",
    ]
    lines += [f"Was moved by: “{_brief(s.post.content)}”" for s in person.shifts[:MOST_POSTS]]
    lines += [f"Wrote: “{_brief(post.content)}”" for post in person.written[-1:]]
    return " ".join(filter(None, lines))


def _brief(text: str) -> str:
    return clipped(text, POST_CHARACTERS)
