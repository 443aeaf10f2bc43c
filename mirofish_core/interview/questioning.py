"""Questions put to one agent on one platform, as an occasion on which it is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import json_repair

from mirofish_core.agents.asking import Responder
from mirofish_core.documents.escaping import printable
from mirofish_core.interview.model import FULL_SIZE, InterviewPrompt, SpokenAnswers
from mirofish_core.interview.offline.answering import composed_answer
from mirofish_core.interview.offline.reading import QuestionReader
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Answer
from mirofish_core.models.prompts import Request

UNANSWERED = "(No answer: the model refused this request, or its reply could not be used.)"


@dataclass(frozen=True)
class Questioning:
    """`earlier` holds this conversation's questions and answers on this platform, oldest first.

    `size` is the most that a request may tell of this agent, in bytes.
    """

    recall: Recall
    questions: Sequence[str]
    reader: QuestionReader
    earlier: Sequence[tuple[str, Answer]] = ()
    size: int = FULL_SIZE

    def request(self, scale: float) -> Request[SpokenAnswers]:
        return self.prompt.request(scale * self.size / FULL_SIZE)

    def understood(self, answer: SpokenAnswers | None) -> list[Answer]:
        if answer is None:
            return [self.recall.answer(UNANSWERED, [], declined=True) for _ in self.questions]
        return self.prompt.answers(answer)

    def composed(self) -> list[Answer]:
        asked = list(self.earlier)
        for question in self.questions:
            asked.append((question, composed_answer(self.recall, question, asked, self.reader)))
        return [answer for _, answer in asked[len(self.earlier) :]]

    @cached_property
    def prompt(self) -> InterviewPrompt:
        return InterviewPrompt.of(self.recall, self.questions, self.earlier)


def answers_to(
    questionings: Sequence[Questioning], responder: Responder, draft: Callable[[str], None]
) -> list[list[Answer]]:
    """For each, an answer to each of its questions. `draft` gets the text so far."""
    drafts = [""] * len(questionings)

    def show(place: int, json_so_far: str) -> None:
        if words := _words_so_far(json_so_far):
            recall = questionings[place].recall
            drafts[place] = f"{recall.agent.name} on {recall.platform.title()}: {words}"
            draft("\n\n".join(filter(None, drafts)))

    if responder.uses_model:
        # Requests are built in other threads, which must not read the run's databases.
        for questioning in questionings:
            _ = questioning.prompt
    return responder.respond(questionings, show)


def _words_so_far(unfinished_json: str) -> str:
    value = json_repair.loads(unfinished_json)
    answers = value.get("answers") if isinstance(value, dict) else None
    begun = (
        [each for each in answers if isinstance(each, dict)] if isinstance(answers, list) else []
    )
    return printable(" ".join(str(each.get("answer", "")) for each in begun).strip())
