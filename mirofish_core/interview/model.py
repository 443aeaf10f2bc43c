"""Answers worded by a language model, from the agent's profile and a selection of its memories."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import json_repair
from pydantic import BaseModel, StringConstraints

from mirofish_core.agents.persona import persona_of
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.escaping import printable
from mirofish_core.documents.language import language_name
from mirofish_core.interview.interviewer import Asking
from mirofish_core.interview.memories import most_relevant
from mirofish_core.interview.recall import ENDORSING, WRITING, Recall
from mirofish_core.interview.schema import Answer, Recollection
from mirofish_core.interview.wording import occasion, position
from mirofish_core.models.prompts import Prompt, Request, short_list, short_text
from mirofish_core.models.spending import Estimate
from mirofish_core.simulation.schema import Action
from mirofish_core.world.schema import World

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

MOST_MEMORIES = 24
MOST_EARLIER = 10
MOST_CITED = 6
MOST_TURNS = 6
MOST_NAMES = 8
MOST_FIGURES = 12
FIGURE_CHARACTERS = 80
MEMORY_CHARACTERS = 400
LONGEST_ANSWER = 900
ONE_ANSWER = Estimate(calls=1, input_tokens=2_400, output_tokens=150)


class Spoken(BaseModel):
    memories: list[int] = short_list(MOST_CITED)
    answer: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] = short_text(
        LONGEST_ANSWER
    )


ANSWER = Prompt(
    Path(__file__).parent / "prompts" / "interview_answer.txt",
    Spoken,
    max_tokens=900,
    temperature=0.5,
)


@dataclass(frozen=True)
class Briefing:
    """All that the model is told for one answer, read from the record beforehand."""

    asking: Asking
    persona: str
    record: list[str]
    memories: list[Recollection]

    @classmethod
    def of(cls, asking: Asking) -> "Briefing":
        recall = asking.recall
        # "Why?" says nothing by itself, so the question before it helps to pick the memories.
        asked = " ".join([*(question for question, _ in asking.earlier[-1:]), asking.question])
        just_cited = [m for _, answer in asking.earlier[-1:] for m in answer.memories]
        memories = dict.fromkeys([*just_cited, *most_relevant(recall, asked, MOST_MEMORIES)])
        persona = persona_of(recall.world, recall.agent).text()
        return cls(asking, persona, record_lines(recall), list(memories)[:MOST_MEMORIES])

    def request(self, scale: float) -> Request[Spoken]:
        recall = self.asking.recall
        memories = self.memories[: math.ceil(MOST_MEMORIES * scale)]
        earlier = self.asking.earlier[-math.ceil(MOST_EARLIER * scale) :]
        return ANSWER.request(
            language=language_name(recall.world.language),
            proposition=recall.world.proposition,
            figures=[
                f"{member.name}: {clipped(member.bio or member.type, FIGURE_CHARACTERS)}"
                for member in recall.world.cast[: int(MOST_FIGURES * scale)]
            ],
            persona=self.persona,
            most_cited=MOST_CITED,
            hour=recall.minute // 60,
            platform=recall.platform.title(),
            record=self.record,
            memories=[f"{occasion(m)}: “{clipped(m.text, MEMORY_CHARACTERS)}”" for m in memories],
            earlier=[(asked, clipped(answer.text, LONGEST_ANSWER)) for asked, answer in earlier],
            question=self.asking.question,
        )

    def answered(self, spoken: Spoken) -> Answer:
        cited = [self.memories[n - 1] for n in spoken.memories if 1 <= n <= len(self.memories)]
        return self.asking.answered(printable(spoken.answer), cited)


@dataclass(frozen=True)
class ModelInterviewer:
    gateway: "Gateway"

    def prepare(self, world: World) -> None:
        """Opening the gateway, which is done by now, was the slow part."""

    def answer(self, askings: Sequence[Asking], draft: Callable[[str], None]) -> list[Answer]:
        briefings = [Briefing.of(asking) for asking in askings]
        labels = [f"{a.recall.agent.name} on {a.recall.platform.title()}: " for a in askings]
        drafts = [""] * len(askings)

        def ask(place: int) -> Spoken:
            def show(json_so_far: str) -> None:
                if words := _words_so_far(json_so_far):
                    drafts[place] = labels[place] + words
                    draft("\n\n".join(filter(None, drafts)))

            return self.gateway.ask_fitting(briefings[place].request, on_text=show)

        with ThreadPoolExecutor(len(askings)) as pool:
            spoken = pool.map(ask, range(len(askings)))
            return [one.answered(said) for one, said in zip(briefings, spoken, strict=True)]


def record_lines(recall: Recall) -> list[str]:
    """How the agent's opinion went and what it did, as statements addressed to it."""
    lines = [f"At the start you were {position(recall.agent.start_opinion)}."]
    lines += [
        f"At hour {turn.minute // 60} you became {position(turn.opinion)}."
        for turn in recall.turns[-MOST_TURNS:]
    ]
    lines.append(f"Now you are {position(recall.opinion)}.")
    lines.append(
        f"Posts and replies you wrote: {recall.count(WRITING)}. "
        f"Likes and shares you gave: {recall.count(ENDORSING)}."
    )
    for verb, agents in (("follow", recall.followed), ("muted", recall.aimed_at(Action.MUTE))):
        if names := [recall.record.agent(agent).name for agent in agents[:MOST_NAMES]]:
            lines.append(f"You {verb}: {', '.join(names)}.")
    return lines


def _words_so_far(unfinished_json: str) -> str:
    value = json_repair.loads(unfinished_json)
    return printable(str(value.get("answer", ""))) if isinstance(value, dict) else ""
