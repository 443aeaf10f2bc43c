"""What a question is taken to mean."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mirofish_core.workspace.errors import UserError

MOST_OPTIONS = 6

Kind = Literal["for_or_against", "choice", "open"]


class QuestionOption(BaseModel):
    """Something that people can back: a plan, a decision, a party's conduct, a candidate.

    `behind` names those who propose it or do it, and `affects` those whom it is done to.
    `undoes` is set where the option is the rejection of something else: "not closing the pool"
    undoes "closing the pool". Sides are then read on that and mirrored, so that a question and its
    reverse can never disagree.
    """

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: str = Field(min_length=1)
    undoes: str = ""
    behind: list[str] = []
    affects: list[str] = []

    @property
    def subject(self) -> str:
        """What to read sides on. `behind` and `affects` are about this."""
        return self.undoes or self.name

    @property
    def sign(self) -> int:
        """Multiplies a side on `subject` to give the side on this option."""
        return -1 if self.undoes else 1


class Question(BaseModel):
    """`asked` is the analyst's own wording. An open question has no options."""

    model_config = ConfigDict(extra="forbid")

    asked: str = ""
    kind: Kind = "for_or_against"
    options: list[QuestionOption] = []

    @model_validator(mode="after")
    def _options_fit_the_kind(self) -> Self:
        names = {option.name.casefold() for option in self.options}
        if len(names) < len(self.options):
            raise ValueError("two options have the same name")
        if self.kind == "choice" and not 2 <= len(names) <= MOST_OPTIONS:
            raise ValueError(f"a choice needs from 2 to {MOST_OPTIONS} options")
        if self.kind == "for_or_against" and len(names) != 1:
            raise ValueError("name the one thing that people are for or against")
        if self.kind == "open" and names:
            raise ValueError("an open question has no options")
        return self

    @property
    def proposition(self) -> str:
        """The question in a phrase, for headings."""
        return " / ".join(option.name for option in self.options) or self.asked

    def in_words(self) -> str:
        """What will be measured, for the analyst to check."""
        if self.kind == "open":
            return "What those in the story do next. Nobody is counted as for or against."
        if self.kind == "choice":
            *others, last = (f"“{option.name}”" for option in self.options)
            return f"Which people choose: {', '.join(others)} or {last}."
        [option] = self.options
        parts = [f"Whether people are for or against “{option.name}”."]
        if option.undoes:
            parts.append(f"Whoever is for “{option.undoes}” counts as against, and the reverse.")
        if option.behind:
            parts.append(f"Behind “{option.subject}”: {', '.join(option.behind)}.")
        if option.affects:
            parts.append(f"Affected: {', '.join(option.affects)}.")
        return " ".join(parts)


def question_about(names: Sequence[str], asked: str = "") -> Question:
    """For or against one thing, or a choice among several."""
    named = [" ".join(name.split()) for name in names if name.strip()]
    if not named:
        raise UserError("Name what people will be for or against, such as “the new timetable”.")
    if len(named) > MOST_OPTIONS:
        raise UserError(f"A choice can have at most {MOST_OPTIONS} options, not {len(named)}.")
    if len({name.casefold() for name in named}) < len(named):
        raise UserError("Two of the options have the same name.")
    kind: Kind = "choice" if len(named) > 1 else "for_or_against"
    return Question(asked=asked, kind=kind, options=[QuestionOption(name=name) for name in named])


class Understanding(BaseModel):
    """`question.json`: what the wording `asked` was taken to mean, and by whom.

    With no `question`, it could not be read, and `suggestions` are wordings that can be.
    """

    asked: str
    by: Literal["offline", "model", "analyst"]
    question: Question | None = None
    suggestions: list[str] = []
