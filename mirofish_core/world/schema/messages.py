"""What is said in a world, and how it lands."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, model_validator

from mirofish_core.documents.schema import Span
from mirofish_core.world.schema.basics import (
    POINTS_AT_FULL_PERSUASIVENESS,
    ArgumentOrigin,
    EventKind,
    Part,
    Platform,
    Side,
    Signed,
    Unit,
    side_of,
)


class Appraisal(Part):
    """How one message lands. The lists follow the order of the crowd's segments.

    `stance` is the side it argues for, and in a choice `option` names what it argues about.
    `shifts` is how far one attentive reading moves each segment towards support, in points of a
    0 to 100 scale. Its sign need not be that of `stance`, because a message can backfire.
    `error` is the standard deviation of the judge's error, in the same points.
    `discredits` names the cast members whose earlier statements it shows to be false.
    `kind` is the kind of statement that the offline judge took it for. For an agent's turn,
    `repeats` is the place in `World.arguments` of the point that it makes, or None for a new one.
    `basis` fingerprints what was appraised, to spot stale scores; the analyst's own have none.
    """

    stance: Signed
    option: str = ""
    emotion: Unit
    shifts: list[Annotated[float, Field(ge=-100, le=100)]]
    interest: list[Unit]
    judge: str = ""
    reason: str = ""
    error: float = Field(0, ge=0)
    discredits: list[str] = []
    kind: str = ""
    repeats: int | None = None
    basis: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_persuasiveness(cls, given: Any) -> Any:
        """Worlds, runs and options files of format 1 hold `persuasiveness` instead of `shifts`."""
        if not isinstance(given, dict) or "persuasiveness" not in given:
            return given
        given = dict(given)
        try:
            full = float(given.get("stance", 0)) * POINTS_AT_FULL_PERSUASIVENESS
            shifts = [full * float(score) for score in given.pop("persuasiveness")]
        except TypeError:
            raise ValueError("persuasiveness must be a list of numbers") from None
        return given | {"shifts": shifts}


class Argument(Part):
    """One point in the debate, as a sentence that stands alone.

    `speaker` is the cast member it comes from, if any; `text` is then fit to be posted by them.
    `lines` holds the ways each segment, by name, puts the point in a post of its own.
    `stance` and `option` are its side as read or as set by the analyst, which its appraisal keeps;
    with no `stance`, the judge decides. A point that is `unsure` has only a guess for its side, so
    it moves nobody and is never cited for a side. `weight` is how often people raise it, beside
    an ordinary point's 1.
    """

    text: str
    origin: ArgumentOrigin = "source"
    speaker: int | None = None
    source: Span | None = None
    stance: Signed | None = None
    option: str = ""
    unsure: bool = False
    weight: float = Field(1, ge=0)
    lines: dict[str, list[str]] = {}
    appraisal: Appraisal | None = None

    @property
    def side(self) -> Side:
        if self.unsure:
            return "neutral"
        return side_of(self.appraisal.stance if self.appraisal else self.stance or 0)


class Secret(Part):
    """A private document. It is held apart from the arguments, so only a leak can spread it.

    `insiders` are the ids of the cast members who know it, and who keep it to themselves.
    """

    document: str
    insiders: list[int] = []
    facts: list[Argument] = []


class Trigger(Part):
    """Fires once on each platform, when the share on `side` first passes `above`."""

    side: Literal["support", "oppose"] = "oppose"
    above: Unit


class Event(Part):
    """A post at `hour` or, with a trigger, at the first chance from that hour on.

    `agent` is a cast member's name, alias or id. Empty means unsigned: news or a leak.
    A leak makes public the private `document`, or only the fact that is its text. A withdrawal
    takes `option` out of a choice. `replaces` is the announcement that this one rewords.
    """

    model_config = ConfigDict(coerce_numbers_to_str=True)

    hour: float = Field(0, ge=0)
    agent: str = ""
    text: str = Field(min_length=1, max_length=2_000)
    kind: EventKind = "post"
    document: str = ""
    option: str = ""
    replaces: str = ""
    platform: Platform | None = None
    trigger: Trigger | None = None
    appraisal: Appraisal | None = None


class Development(Part):
    """Something that a cast member may do, which a referee found plausible and in their power.

    `chance` is that of its happening within the run if opinion stays as it starts. It rises as
    opinion moves to the side `pressed_by`. `text` is the news of it, and `sign` an early sign.
    """

    actor: int
    text: str = Field(min_length=1)
    chance: Unit
    pressed_by: Literal["support", "oppose"] = "oppose"
    sign: str = ""
    ruling: str = ""
    appraisal: Appraisal | None = None
