"""What a survey asks, of how many people, and the answers it allows."""

import re
from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field, model_validator

from mirofish_core.documents.escaping import one_line
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.interview.schema import Question
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Platform, World

WORDS = Path(__file__).parent / "words"
USUAL_SAMPLE, SMALLEST_SAMPLE, LARGEST_SAMPLE = 400, 50, 2_000
MOST_CHOICES = 11
LONGEST_CHOICE = 120


class Questionnaire(BaseModel):
    """Give `choices`, or a `scale` of that many points from 1, or neither to go by the wording.

    `groups` names the only segments to ask. `sample` matters offline, where people answer singly.
    """

    question: Question
    choices: list[str] = []
    scale: int | None = Field(None, ge=2, le=MOST_CHOICES)
    sample: int = Field(USUAL_SAMPLE, ge=SMALLEST_SAMPLE, le=LARGEST_SAMPLE)
    groups: list[str] = []
    hour: float | None = None
    platform: Platform | None = None

    @model_validator(mode="after")
    def _usable_choices(self) -> Self:
        tidy = (one_line(choice) for choice in self.choices)
        self.choices = list(dict.fromkeys(filter(None, tidy)))
        if self.choices and self.scale:
            raise UserError("Give either choices or a scale, not both.")
        if len(self.choices) == 1 or len(self.choices) > MOST_CHOICES:
            raise UserError(f"Give from 2 to {MOST_CHOICES} different choices.")
        if any(len(choice) > LONGEST_CHOICE for choice in self.choices):
            raise UserError(f"Keep each choice under {LONGEST_CHOICE} characters.")
        return self


class SurveyForm(BaseModel):
    """A question with its answers settled. On a `scale` they are numbers, the lowest first."""

    question: str
    choices: list[str]
    scale: bool = False


def form_of(asked: Questionnaire, world: World) -> SurveyForm:
    """With no choices given: a scale that it names, the options, the sides, or yes or no."""
    question, language = asked.question, world.language
    if asked.choices:
        return SurveyForm(question=question, choices=asked.choices)
    named = re.search(pattern("range", language), question)
    low, high = map(int, filter(None, named.groups())) if named else (1, 0)
    points = range(1, asked.scale + 1) if asked.scale else range(low, high + 1)
    if len(points) > MOST_CHOICES:
        raise UserError(f"A scale has at most {MOST_CHOICES} points. Ask for a shorter one.")
    if len(points) > 1:
        return SurveyForm(question=question, choices=list(map(str, points)), scale=True)
    words = load_phrases(WORDS, language)
    is_open = re.search(pattern("open_question", language), question)
    mentioned = sum(option.casefold() in question.casefold() for option in world.options)
    if world.is_choice and (mentioned > 1 or (is_open and not mentioned)):
        return SurveyForm(question=question, choices=[*world.options, words["sides"][1]])
    if re.search(pattern("asks_for_side", language), question):
        return SurveyForm(question=question, choices=words["sides"])
    if is_open:
        raise UserError(
            "This question has no yes or no answer, so the survey needs your choices or a scale. "
            "To hear people answer in their own words, interview them instead."
        )
    return SurveyForm(question=question, choices=words["yes_or_no"])


def pattern(name: str, language: str) -> str:
    """Matches that kind of wording, in the documents' language or in English."""
    wordings = dict.fromkeys(load_phrases(WORDS, code)[name] for code in (language, "en"))
    return "(?ix:" + "|".join(f"(?:{wording})" for wording in wordings) + ")"
