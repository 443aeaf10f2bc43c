"""Answers, conversations and surveys, as they are saved."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel

from mirofish_core.agents.memory import Recollection
from mirofish_core.documents.escaping import one_line
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Platform

LONGEST_QUESTION = 1_000


def _tidy_question(text: str) -> str:
    question = one_line(text)
    if not question:
        raise UserError("The question is empty. Type what you want to ask.")
    if len(question) > LONGEST_QUESTION:
        raise UserError(f"The question is over {LONGEST_QUESTION:,} characters. Shorten it.")
    return question


Question = Annotated[str, AfterValidator(_tidy_question)]


class Subject(BaseModel, frozen=True):
    """What an offline answer was about, so that "why?" and "what about them?" can follow on."""

    intent: str
    person: int | None = None
    option: str = ""  # In a choice, the option that the question names.
    detail: str = ""  # The words to look for among the agent's memories.
    follow_up: bool = False
    named: int | None = None  # The first person whom the answer itself brought up.


class Answer(BaseModel):
    """Simulated speech. `minute`, `opinion` and `position` are the agent's when it was asked.

    Offline, `taken_as` is the question that was answered. A question that could not be answered
    for sure is `declined`, and has `suggestions` of ones that can.
    """

    agent_id: int
    agent: str
    platform: Platform
    text: str
    memories: list[Recollection] = []
    minute: int = 0
    opinion: float = 0
    position: str = ""
    taken_as: str = ""
    declined: bool = False
    suggestions: list[str] = []
    subject: Subject | None = None


class Exchange(BaseModel):
    question: str
    answers: list[Answer]


class Conversation(BaseModel):
    """With one agent at one `hour`, so nothing later can reach it. None means the latest hour.

    Agents asked side by side each have a conversation marked `panel`, all with the same `id`.
    """

    id: str
    run: str
    agent_id: int
    agent: str
    hour: float | None = None
    panel: bool = False
    exchanges: list[Exchange] = []


class Tally(BaseModel):
    """One choice in one segment, or among everyone when `segment` is None.

    Shares are fractions. Each margin is half the width of a 95% interval.
    """

    segment: str | None
    choice: str
    asked: int
    before: float
    before_margin: float
    after: float
    after_margin: float
    change_margin: float


class Response(BaseModel):
    """What one sampled person answered. `weight` is how many of the crowd they stand for."""

    agent_id: int
    agent: str
    segment: str
    platform: Platform
    weight: float
    before: str
    after: str
    reason: str = ""


class Survey(BaseModel):
    """`minute` is when "after" was asked. `method` says how the answers were arrived at.

    `groups` are the only ones asked, if any were chosen. Offline, each of a sample gives one of
    the `responses`. A model answers for whole groups instead, and gives `reasons` by group.
    """

    id: str
    run: str
    question: str
    choices: list[str]
    scale: bool
    minute: int
    platform: Platform | None = None
    method: str
    tallies: list[Tally]
    groups: list[str] = []
    responses: list[Response] = []
    reasons: dict[str, str] = {}
