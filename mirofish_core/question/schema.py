"""What a question is taken to mean."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

MOST_OPTIONS = 6

Kind = Literal["for_or_against", "choice", "open"]


class Option(BaseModel):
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
    options: list[Option] = []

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
