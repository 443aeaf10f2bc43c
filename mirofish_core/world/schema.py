"""`world.json`: everything a run depends on, apart from its seed and its model."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from mirofish_core.documents.schema import Span
from mirofish_core.question.schema import Question
from mirofish_core.workspace.errors import UserError

# Agent ids: the cast from 0, then the author of unsigned events, then the crowd. The crowd's
# ids do not depend on the cast, so adding an actor changes nobody else's random draws.
MAX_CAST = 999
OUTSIDER = 999
FIRST_CROWD_ID = 1000
MAX_CROWD = 5_000_000
MAX_VOICED = 10_000
MAX_SEGMENTS = 24
MAX_ROUNDS = 2_000
SIDE_THRESHOLD = 0.2
# Format 1 scored a message's persuasiveness from -1 to 1 and gave an ordinary sound argument 0.5.
# Such an argument moves its readers about 8 points in experiments.
POINTS_AT_FULL_PERSUASIVENESS = 16

Platform = str
PLATFORM_FILES = Path(__file__).parent / "platforms"
FORMAT_1_PLATFORMS = ("twitter", "reddit")
# Every platform that has a file, and so is in a new world. A run uses its own world's.
PLATFORMS: tuple[Platform, ...] = tuple(
    dict.fromkeys([*FORMAT_1_PLATFORMS, *sorted(f.stem for f in PLATFORM_FILES.glob("*.yaml"))])
)
Side = Literal["support", "neutral", "oppose"]
SIDES: tuple[Side, ...] = get_args(Side)
Role = Literal["institution", "media", "person", "expert"]
Origin = Literal["poll", "analyst", "model", "posts", "inferred", "assumed"]
ArgumentOrigin = Literal["source", "posts", "anticipated", "raised", "analyst"]
EventKind = Literal["post", "leak", "rumour", "correction", "development", "withdrawal"]
StanceOrigin = Literal["read", "inferred", "unsure", "not stated", "unreadable", "edited"]
Slot = Literal["order", "describer", "selector", "updater", "visibility"]

Unit = Annotated[float, Field(ge=0, le=1)]
Signed = Annotated[float, Field(ge=-1, le=1)]
HourOfDay = Annotated[int, Field(ge=0, le=23)]

DAY_RHYTHM = [0.05] * 6 + [0.4] * 3 + [0.7] * 10 + [1.5] * 4 + [0.5]


def side_of(opinion: float) -> Side:
    if abs(opinion) <= SIDE_THRESHOLD:
        return "neutral"
    return "support" if opinion > 0 else "oppose"


def hours_between(first: int, last: int) -> list[int]:
    """Both included. The stretch may run past midnight."""
    return [hour % 24 for hour in range(first, first + (last - first) % 24 + 1)]


def _check_unique(values: Iterable[object], kind: str) -> None:
    counts = Counter(" ".join(str(value).casefold().split()) for value in values)
    for value, count in counts.items():
        if not value or count > 1:
            raise ValueError(
                f"the {kind} “{value}” is used twice" if value else f"a {kind} is blank"
            )


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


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

    @property
    def persuasiveness(self) -> list[float]:
        full = self.stance * POINTS_AT_FULL_PERSUASIVENESS
        return [shift / full if full else 0.0 for shift in self.shifts]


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


class CastMember(Part):
    """Ids may have gaps. `entity` is its id in the graph, and empty if the analyst added it.

    In a choice, `choices` holds its stance on each option by name, and `stance` is unused.
    A member whose stance is "unsure" counts as undecided, and `guess` holds the best guess at it,
    by option name. An "inferred" stance rests on a plain interest, given in `stance_reason`.
    """

    id: int = Field(ge=0, lt=MAX_CAST)
    entity: str = ""
    name: str = Field(min_length=1)
    aliases: list[str] = []
    type: str = "Person"
    role: Role = "person"
    is_person: bool = True
    bio: str = ""
    goals: str = ""
    voice: str = ""
    stance: Signed = 0
    choices: dict[str, Signed] = {}
    guess: dict[str, Signed] = {}
    stance_origin: StanceOrigin = "not stated"
    stance_reason: str = ""
    stance_source: Span | None = None
    facts: list[Span] = []
    activity: float = Field(0.8, ge=0, le=12, description="Turns per simulated hour")
    active_hours: list[HourOfDay] = [*range(8, 13), *range(18, 24)]
    reply_delay: tuple[Annotated[int, Field(ge=0)], Annotated[int, Field(ge=0)]] = (1, 15)
    influence: float = Field(0.8, gt=0, le=20)
    follows: list[int] = []
    silenced: bool = False

    @model_validator(mode="after")
    def _delays_in_order(self) -> Self:
        if self.reply_delay[0] > self.reply_delay[1]:
            raise ValueError(f"the shortest reply delay of “{self.name}” is above the longest")
        return self


class Segment(Part):
    """Part of the public. `support` and `oppose` are starting shares; the rest are undecided.

    In a choice, `choices` holds the starting share of each option by name instead. `ages` and
    `situations` ("rents with two friends") are what its members' invented lives are drawn from.
    `measured` is the proposition that its poll or its posts were about, which says nothing of any
    other. `size_assumed` marks a `share` that was missing from the table that the group came from.
    """

    name: str = Field(min_length=1)
    share: float = Field(gt=0, description="Weight in the crowd; the weights need not sum to 1")
    concerns: list[str] = []
    support: Unit = 0.3
    oppose: Unit = 0.3
    choices: dict[str, Unit] = {}
    origin: Origin = "assumed"
    reason: str = ""
    margin: Unit = Field(0.15, description="How far either starting share may be off")
    source: Span | None = None
    measured: str = ""
    size_assumed: bool = False
    openness: Unit = 0.5
    activity: float = Field(1, ge=0, le=10, description="1 is an ordinary member of the public")
    ages: tuple[int, int] | None = None
    situations: list[str] = []

    @model_validator(mode="after")
    def _shares_fit(self) -> Self:
        if self.support + self.oppose > 1 + 1e-9:
            raise ValueError(f"support and opposition of “{self.name}” add up to more than 100%")
        if sum(self.choices.values()) > 1 + 1e-6:
            raise ValueError(f"the options' shares of “{self.name}” add up to more than 100%")
        return self


class Crowd(Part):
    """`second_choices[a][b]` is the share of option a's supporters who would turn to b.

    `names` are full names that are common where the story is set, for invented lives.
    """

    size: int = Field(10_000, ge=0, le=MAX_CROWD)
    voiced: int = Field(0, ge=0, le=MAX_VOICED, description="Members who take turns one by one")
    segments: list[Segment] = Field(min_length=1, max_length=MAX_SEGMENTS)
    openness_range: Unit = Field(0.3, description="Repeats draw openness within ± this fraction")
    activity_range: Unit = Field(0.3, description="Repeats draw activity within ± this fraction")
    second_choices: dict[str, dict[str, Unit]] = {}
    names: list[str] = []

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        _check_unique((segment.name for segment in self.segments), "segment name")
        return self


class Clock(Part):
    hours: int = Field(72, ge=1)
    minutes_per_round: int = Field(60, ge=1, le=1440)
    start_hour: HourOfDay = Field(9, description="Local time at which the news breaks")
    rhythm: list[Annotated[float, Field(ge=0, le=10)]] = Field(
        DAY_RHYTHM, min_length=24, max_length=24, description="Activity by local hour"
    )

    @property
    def rounds(self) -> int:
        return -(-self.hours * 60 // self.minutes_per_round)

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if self.rounds > MAX_ROUNDS:
            raise ValueError(f"that is {self.rounds:,} rounds; the limit is {MAX_ROUNDS:,}")
        return self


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


class Story(Part):
    """How big the story is: `reach` is the share of the crowd that would come across it.

    `text` is what has happened, from public documents only. Messages are judged in its light.
    """

    text: str = ""
    reach: Unit = 0.6
    reach_range: Unit = Field(0.4, description="Repeats draw the reach within ± this fraction")
    origin: Literal["analyst", "model", "assumed"] = "assumed"
    reason: str = ""


class ShareOfVoice(Part):
    """How a number of real posts divide. The rest take no side, or none that could be read.

    In a choice, `choices` holds the share that backs each option by name instead.
    """

    posts: int = Field(ge=0)
    read: int = Field(0, ge=0, description="The posts that the shares rest on")
    support: Unit = 0
    oppose: Unit = 0
    choices: dict[str, Unit] = {}

    @property
    def shares(self) -> dict[str, float]:
        """By option in a choice, and otherwise by side."""
        return self.choices or {"support": self.support, "oppose": self.oppose}


class ObservedPeriod(ShareOfVoice):
    """The posts of the `hours` that end at `hour`, which is 0 for the last and negative before."""

    hour: float = Field(le=0)
    hours: float = Field(gt=0)


class ObservedPoint(Part):
    """A point that real posts make. `posts` is its estimated count in the whole file.

    `text` is that of its argument. `examples` are real posts, without handles or private names.
    """

    text: str
    side: Side
    option: str = ""
    posts: int = Field(ge=0)
    examples: list[str] = []


class Observed(ShareOfVoice):
    """Real posts that the analyst imported. Nothing in here is simulated.

    The shares are estimated from the `read` posts that `judge` read, about the proposition
    `measured`, and `margin` is their sampling error. With times in the file, `ends` is that of the
    last post, which is hour 0 of a run, and `periods` lead up to it.
    """

    file: str
    measured: str
    judge: str = ""
    margin: Unit = 0
    points: list[ObservedPoint] = []
    groups: dict[str, ShareOfVoice] = {}
    ends: str = ""
    periods: list[ObservedPeriod] = []


class PlatformSettings(Part):
    """`rules` swaps components of the platform's YAML file, such as the describer."""

    recency: Unit = 0.4
    popularity: Unit = 0.3
    relevance: Unit = 0.3
    echo_chamber: Unit = 0.5
    viral_threshold: int = Field(10, ge=1)
    rules: dict[Slot, dict[str, JsonValue]] = {}


class World(Part):
    proposition: str = Field(min_length=1, description="What stance is measured against")
    question: Question | None = Field(None, description="Format 1 has only the proposition")
    language: str = "en"
    cast: list[CastMember] = Field(max_length=MAX_CAST)
    crowd: Crowd
    arguments: list[Argument] = []
    secrets: list[Secret] = []
    developments: list[Development] = []
    story: Story = Story()
    observed: Observed | None = None
    clock: Clock = Clock()
    events: list[Event] = []
    hot_topics: list[str] = []
    platforms: dict[Platform, PlatformSettings] = Field(
        default_factory=lambda: {name: PlatformSettings() for name in PLATFORMS}, min_length=1
    )
    turn_budget: int = Field(160, ge=0, description="Most model-driven turns in a run")

    @model_validator(mode="before")
    @classmethod
    def _from_platform_fields(cls, given: Any) -> Any:
        """Format 1 has a field for each platform, and an option's changes name them so too."""
        if not isinstance(given, dict) or given.keys().isdisjoint(PLATFORMS):
            return given
        rest = {key: value for key, value in given.items() if key not in PLATFORMS}
        platforms = given.get("platforms", {name: {} for name in FORMAT_1_PLATFORMS})
        if not isinstance(platforms, dict):
            return rest
        return rest | {"platforms": platforms | {p: given[p] for p in PLATFORMS if p in given}}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        _check_unique((member.id for member in self.cast), "cast id")
        _check_unique((member.name for member in self.cast), "cast name")
        ids = {member.id for member in self.cast}
        for member in self.cast:
            if not set(member.follows) <= ids - {member.id}:
                raise ValueError(f"“{member.name}” can only follow other members of the cast")
        if any(a.speaker is not None and a.speaker not in ids for a in self.arguments):
            raise ValueError("an argument's speaker is not in the cast")
        for event in self.events:
            if event.agent and len(self._called(event.agent)) != 1:
                raise ValueError(f"an event's author, “{event.agent}”, is not one of the cast")
            if event.platform not in (None, *self.platforms):
                raise ValueError(f"an event's platform must be one of {', '.join(self.platforms)}")
        return self

    @property
    def options(self) -> list[str]:
        """What people hold views of. For-or-against is the case of one option."""
        if self.question and self.question.kind == "choice":
            return [option.name for option in self.question.options]
        return [self.proposition]

    @property
    def is_choice(self) -> bool:
        return len(self.options) > 1

    @property
    def is_open(self) -> bool:
        """Whether the question is what happens next, so that nobody has a side."""
        return self.question is not None and self.question.kind == "open"

    @property
    def opinion_is_known(self) -> bool:
        """Whether most of the crowd's starting opinion rests on evidence or a judgement.

        Until it does, nothing may say which side is ahead.
        """
        segments = self.crowd.segments
        unknown = sum(s.share for s in segments if s.origin in ("inferred", "assumed"))
        return 2 * unknown < sum(s.share for s in segments)

    def views(self, member: CastMember) -> list[float]:
        """The member's stance on each of `options`."""
        if self.is_choice:
            return [member.choices.get(option, 0.0) for option in self.options]
        return [member.stance]

    def platform(self, name: Platform) -> PlatformSettings:
        return self.platforms[name]

    def member(self, who: str | int) -> CastMember:
        """The cast member with this id, name or alias, in any letter case."""
        found = self._called(who)
        if len(found) == 1:
            return found[0]
        names = ", ".join(member.name for member in (found or self.cast)[:30])
        problem = "fits several of the cast" if found else "is not in the cast"
        raise UserError(f"“{who}” {problem}. Choose from: {names}.")

    def _called(self, who: str | int) -> list[CastMember]:
        wanted = str(who).strip().casefold()
        return (
            [member for member in self.cast if wanted == member.name.casefold()]
            or [member for member in self.cast if wanted == str(member.id)]
            or [member for member in self.cast if wanted in map(str.casefold, member.aliases)]
        )
