"""Questions to an agent as a request to a language model, with a selection of its memories."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, StringConstraints, create_model

from mirofish_core.agents.briefing import briefing_for, fitting, shortened
from mirofish_core.agents.memory import Recollection
from mirofish_core.documents.escaping import printable
from mirofish_core.interview.memories import most_relevant
from mirofish_core.interview.recall import ENDORSING, WRITING, Recall
from mirofish_core.interview.schema import Answer
from mirofish_core.models.prompts import Prompt, Request, short_list, short_text
from mirofish_core.models.spending import Estimate
from mirofish_core.simulation.schema import Action
from mirofish_core.workspace.wording import hour_text

MOST_MEMORIES = 24
MOST_CITED = 6
MOST_TURNS = 6
MOST_NAMES = 8
MOST_NEWS = 6
LONGEST_ANSWER = 900
ANSWER_TOKENS = 110
# Sizes in bytes. The first three are the same for every agent. The next, with the persona, make
# up `FULL_SIZE`.
STORY, FIGURES, NEWS = 1_200, 1_000, 1_200
RECORD, MEMORIES, HISTORY, FULL_SIZE = 900, 4_500, 3_000, 10_500
FRAME_SIZE = 550  # What a request says of any agent, however little else it tells.
FIGURE_SIZE, MEMORY_SIZE = 80, 300


class SpokenAnswer(BaseModel):
    memories: list[int] = short_list(MOST_CITED)
    answer: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] = short_text(
        LONGEST_ANSWER
    )


class SpokenAnswers(BaseModel):
    answers: list[SpokenAnswer]


@cache
def _prompt(questions: int) -> Prompt[SpokenAnswers]:
    one_each = list[SpokenAnswer], Field(min_length=questions, max_length=questions)
    return Prompt(
        Path(__file__).parent / "prompts" / "interview_answer.txt",
        create_model("SpokenAnswers", __base__=SpokenAnswers, answers=one_each),
        max_tokens=500 + 400 * questions,
        temperature=0.5,
        answer_tokens=ANSWER_TOKENS * questions,
    )


def estimate_answers(questions: int) -> Estimate:
    """For one agent on one platform."""
    return Estimate(calls=1, input_tokens=2_200, output_tokens=ANSWER_TOKENS * questions)


@dataclass(frozen=True)
class InterviewPrompt:
    """All that the model may be told for one agent, read from the record beforehand."""

    recall: Recall
    questions: Sequence[str]
    history: list[str]
    news: list[str]
    course: list[str]
    memories: list[Recollection]

    @classmethod
    def of(
        cls, recall: Recall, questions: Sequence[str], earlier: Sequence[tuple[str, Answer]]
    ) -> Self:
        earlier = [(asked, answer) for asked, answer in earlier if not answer.declined]
        # "Why?" says nothing by itself, so the question before it helps to pick the memories.
        asked = " ".join([*(question for question, _ in earlier[-1:]), *questions])
        just_cited = [memory for _, answer in earlier[-1:] for memory in answer.memories]
        memories = dict.fromkeys([*just_cited, *most_relevant(recall, asked, MOST_MEMORIES)])
        history = [f"Researcher: {question}\nYou: {answer.text}" for question, answer in earlier]
        news = [f"{one.name or 'News'}: {one.text}" for one in recall.news[-MOST_NEWS:]]
        return cls(recall, questions, history, news, _course(recall), list(memories))

    def request(self, share: float) -> Request[SpokenAnswers]:
        """`share` is how much of the full size the agent's own part may take."""
        # The part that all agents share is cut only once there is little else left to cut.
        recall, common = self.recall, min(1, share * 25)
        figures = (
            f"{m.name}: {shortened(m.bio or m.type, FIGURE_SIZE)}" for m in recall.world.cast
        )
        memories = (f"{m.occasion}: “{shortened(m.text, MEMORY_SIZE)}”" for m in self.memories)
        history = fitting(reversed(self.history), int(HISTORY * share))[::-1]
        room = int((MEMORIES + (0 if history else HISTORY)) * share)
        return _prompt(len(self.questions)).request(
            briefing=briefing_for(
                recall.persona, story=int(STORY * common), record=RECORD, scale=share
            ),
            figures=fitting(figures, int(FIGURES * common)),
            news=fitting((shortened(line, MEMORY_SIZE) for line in self.news), int(NEWS * common)),
            most_cited=MOST_CITED,
            hour=hour_text(recall.minute // 60),
            platform=recall.platform.title(),
            course=self.course,
            memories=fitting(memories, room),
            interview=history,
            questions=self.questions,
        )

    def answers(self, spoken: SpokenAnswers) -> list[Answer]:
        numbered = dict(enumerate(self.memories, 1))
        return [
            self.recall.answer(
                printable(each.answer), [numbered[n] for n in each.memories if n in numbered]
            )
            for each in spoken.answers
        ]


def _course(recall: Recall) -> list[str]:
    """How the agent's opinion went and what it did, as statements addressed to it."""
    lines = []
    if not recall.world.is_open:
        lines.append(f"At the start you were {recall.start.text}.")
        lines += [
            f"At {hour_text(turn.minute // 60)} you became {turn.standpoint.text}."
            for turn in recall.turns[-MOST_TURNS:]
        ]
        lines.append(f"Now you are {recall.standpoint.text}.")
    lines.append(
        f"Posts and replies you wrote: {recall.count(WRITING)}. "
        f"Likes and shares you gave: {recall.count(ENDORSING)}."
    )
    for verb, agents in (("follow", recall.followed), ("muted", recall.aimed_at(Action.MUTE))):
        if names := [recall.record.agent(agent).name for agent in agents[:MOST_NAMES]]:
            lines.append(f"You {verb}: {', '.join(names)}.")
    return lines
