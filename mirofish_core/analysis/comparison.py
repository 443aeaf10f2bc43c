"""What a comparison found. Effects and levels are in points: 1 is one person in a hundred.

The things compared are options. What people pick between, in a question that names several, are
called choices here, to keep the two apart.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from mirofish_core.analysis.measures import Judging, MeasureName, OpinionMeasure
from mirofish_core.world.schema import EventKind

if TYPE_CHECKING:
    from mirofish_core.analysis.options import Option

SpeechMode = Literal["fresh", "recorded"]


class Figures(BaseModel):
    """How one repeat of one option ended.

    Where people pick among choices, `choices`, `segment_choices` and `choice_voice` hold each
    one's share. `direct` is where opinion would stand if everybody read the option's own posts
    once, and nothing else happened.
    """

    overall: dict[MeasureName, float]
    segments: dict[str, dict[OpinionMeasure, float]] = {}
    choices: dict[str, float] = {}
    segment_choices: dict[str, dict[str, float]] = {}
    choice_voice: dict[str, float] = {}
    direct: "Figures | None" = None

    def value(self, measure: MeasureName, target: str = "") -> float:
        if measure == "voice" and target:
            return self.choice_voice[target]
        if measure == "voice" or measure == "volume" or measure == "reach":
            return self.overall[measure]
        if target:
            return _of_choice(self.choices, measure, target)
        return _of_sides(self.overall["support"], self.overall["opposition"], measure)

    def in_segment(self, name: str, measure: OpinionMeasure, target: str = "") -> float:
        if target:
            return _of_choice(self.segment_choices[name], measure, target)
        sides = self.segments[name]
        return _of_sides(sides["support"], sides["opposition"], measure)


def _of_sides(support: float, opposition: float, measure: OpinionMeasure) -> float:
    return {"support": support, "opposition": opposition, "lead": support - opposition}[measure]


def _of_choice(shares: dict[str, float], measure: OpinionMeasure, target: str) -> float:
    rivals = [share for name, share in shares.items() if name != target]
    return _of_sides(shares[target], max(rivals) if measure == "lead" else sum(rivals), measure)


class Effect(BaseModel):
    """The median paired difference from the baseline, with its 95% interval."""

    name: str
    effect: float
    low: float
    high: float


class JudgedText(BaseModel):
    """A text that an option posts, and how it was judged. `place` finds it in the option.

    `shift` is how far one attentive reading moves the public towards support (of `choice`, if
    there is one), on a scale of 0 to 100, and `error` is the judge's standard error. `discredits`
    names those who lose trust by it.
    """

    text: str
    place: str
    kind: EventKind | Literal["rewording"] = "post"
    speaker: str = ""
    hour: float = 0
    choice: str = ""
    shift: float
    error: float
    judge: str
    reason: str = ""
    discredits: list[str] = []


class Reaction(BaseModel):
    """A person or group that answered an option in so many `repeats`, and its commonest words."""

    name: str
    backs: bool
    repeats: int
    quote: str


class OptionRepeats(BaseModel):
    """An option and all that its repeats showed, before any measure is chosen.

    `changes` is what it does, in plain words, and `only_statements` whether that is nothing but
    statements by the cast. `alike` says, by name, why the judge cannot tell another option from
    it. `objections` holds the argument that pulled hardest against the proposition, or against
    each choice, by its name. `developments` holds the share of repeats in which each happened.
    `private` names the private documents that it makes public.
    """

    name: str
    changes: list[str] = []
    repeats: list[Figures]
    judgements: list[JudgedText] = []
    only_statements: bool = False
    alike: dict[str, str] = {}
    reactions: list[Reaction] = []
    objections: dict[str, str] = {}
    developments: dict[str, float] = {}
    private: list[str] = []


class OptionResult(OptionRepeats, Effect):
    """`level` is the baseline's mean plus the effect, and 9 repeats in 10 end within its range.

    `wins` counts the repeats in which it beat the baseline, and `best` is the share in which it
    did best of all. `direct` is the effect if everybody read its posts once, with no debate. The
    effects in `segments` are on the judging's `segment_measure`. `first` holds each choice's
    chance of finishing first, unless starting opinion is only assumed.
    """

    level: float
    level_low: float
    level_high: float
    wins: int
    segments: list[Effect]
    best: float = 0
    direct: Effect | None = None
    objection: str = ""
    first: dict[str, float] = {}


class ComparisonVerdict(BaseModel):
    """The `leader` has the best effect. `lead`, `low`, `high` and `wins` set it against `rival`.

    The rival is the nearest of those that it does not clearly beat, if any. A lead is never
    negative, whichever way is better. `tied` lists the options that it does not clearly beat.

    `winner`: it clearly beats every other option. `uncertain`: an interval includes zero.
    `small`: it is ahead, but by less than the margin. `same`: leader and rival ended alike in
    every repeat. `indistinct`: the judge cannot tell them apart, for the `reason` given.
    `empty`: it is ahead, but not clearly better than a statement that says nothing.
    `alone`: there is only a baseline. `open`: the question has no sides, so nothing can win.
    """

    kind: Literal["winner", "uncertain", "small", "same", "indistinct", "empty", "alone", "open"]
    leader: str
    rival: str = ""
    lead: float = 0
    low: float = 0
    high: float = 0
    wins: int = 0
    tied: list[str] = []
    reason: str = ""


class ComparisonSetting(BaseModel):
    """What holds for all of a comparison's options.

    With `recorded` speech the cast's posts were written once for each option, so the intervals
    leave out how differently the cast might have spoken. `silent` names the speakers who post
    only what they are given. Comparisons of format 1 did not draw the judge's error.
    """

    id: str
    created: datetime
    proposition: str
    repeats: int
    speech: SpeechMode
    from_run: str | None = None
    choices: list[str] = []
    is_open: bool = False
    opinion_known: bool = True
    judge_error_included: bool = False
    silent: list[str] = []
    private: list[str] = []


def title_of(options: "Sequence[Option | OptionResult]") -> str:
    return " · ".join(option.name for option in options)


class Comparison(ComparisonSetting):
    """`comparison.json`. The first option is the baseline."""

    judging: Judging
    options: list[OptionResult]
    winner: str | None
    verdict: ComparisonVerdict

    @property
    def title(self) -> str:
        return title_of(self.options)

    def option(self, name: str) -> OptionResult:
        return next(option for option in self.options if option.name == name)
