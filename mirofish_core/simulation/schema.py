"""What a run is made from, and what it leaves for readers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field

from mirofish_core.world.schema import (
    Appraisal,
    Argument,
    ArgumentOrigin,
    EventKind,
    Platform,
    World,
)

ENGINE_VERSION = 2
MANY_ACTIONS = 300_000
Engine = Literal["native", "oasis"]
Status = Literal["running", "paused", "finished", "failed"]


class Action(StrEnum):
    CREATE_POST = "CREATE_POST"
    CREATE_COMMENT = "CREATE_COMMENT"  # A reply on Twitter, a nested comment on Reddit.
    REPOST = "REPOST"
    QUOTE_POST = "QUOTE_POST"
    LIKE_POST = "LIKE_POST"
    DISLIKE_POST = "DISLIKE_POST"
    LIKE_COMMENT = "LIKE_COMMENT"
    DISLIKE_COMMENT = "DISLIKE_COMMENT"
    FOLLOW = "FOLLOW"
    MUTE = "MUTE"
    SEARCH_POSTS = "SEARCH_POSTS"
    SEARCH_USER = "SEARCH_USER"
    TREND = "TREND"
    REFRESH = "REFRESH"
    DO_NOTHING = "DO_NOTHING"


class Removal(BaseModel):
    """A post that is never published, named by its stable key."""

    platform: Platform
    key: int


class Revision(BaseModel):
    """The settings of `world` apply from `minute` on. Its events are not used."""

    minute: int
    world: World


class Spoken(BaseModel):
    """One act of a voiced agent. `target` is a post's stable key, or an agent's id.

    `point` is the text of its `argument`, whose number may differ in another run.
    """

    platform: Platform
    minute: int
    agent: int
    action: Action
    key: int = 0
    target: int = -1
    target_argument: int | None = None
    text: str = ""
    argument: int | None = None
    point: str = ""
    appraisal: Appraisal | None = None


class Speech(BaseModel):
    """What the voiced agents of a run did, to be played again with no voice."""

    acts: list[Spoken] = []
    budgeted: bool = False


class RunConfig(BaseModel):
    """`simulation_config.json`, frozen when the run starts. `model` is empty offline.

    With `speech`, voiced agents repeat it instead of deciding.
    """

    name: str = ""
    world: World
    seed: int = 0
    engine: Engine = "native"
    engine_version: int = ENGINE_VERSION
    model: str = ""
    parent: str | None = None
    branch_hour: float | None = None
    removed: list[Removal] = []
    revisions: list[Revision] = []
    speech: Speech | None = None


class RunState(BaseModel):
    """`run_state.json`. Whether a `running` run still has a worker is the job's to say."""

    status: Status = "running"
    rounds_done: int = 0
    actions: int = 0
    voiced_turns: int = 0
    failed_turns: int = 0
    refused: int = 0
    notices: list[str] = []

    @property
    def is_large(self) -> bool:
        """Reading all of its posts takes a noticeable time."""
        return self.actions > MANY_ACTIONS


class Shares(BaseModel):
    """Fractions that sum to 1, or are all 0 when there is nobody to count.

    In a choice, `support` is everyone who backs an option, and `choices` divides it by name.
    """

    support: float = 0
    neutral: float = 0
    oppose: float = 0
    choices: dict[str, float] = Field(default_factory=dict, exclude_if=lambda given: not given)

    def by_position(self) -> dict[str, float]:
        if self.choices:
            return self.choices | {"neutral": self.neutral}
        return {"support": self.support, "neutral": self.neutral, "oppose": self.oppose}


class RoundEnd(BaseModel):
    """The figures on a `round_end` line. `simulation_start` has them too, as round 0."""

    round: int
    minute: int
    actions: dict[str, int] = {}
    opinion: Shares
    segments: dict[str, Shares] = {}
    voice: Shares = Shares()  # Of everything posted so far.
    reach: float = 0  # Share of the crowd that has seen any post so far.
    polarisation: float = 0  # The standard deviation of opinion.
    views: int = 0
    refused: int = 0


@dataclass(frozen=True)
class Agent:
    """Anyone in a run. The crowd has a `segment`; the cast does not.

    `start_views` follows the world's options, and `start_opinion` is the highest of them.
    """

    id: int
    name: str
    bio: str
    segment: str | None
    voiced: bool
    start_opinion: float
    start_views: tuple[float, ...] = ()


@dataclass(frozen=True)
class Post:
    """A post, reply, quote or repost. `argument` indexes those of `RunRecord.world_at`.

    In a choice, `stance` and `moved` are about the option that `option` names.
    """

    platform: Platform
    id: int
    key: int
    action: Action
    author_id: int
    author: str
    minute: int
    content: str
    stance: float
    parent_id: int | None
    root_id: int
    argument: int | None
    likes: int
    dislikes: int
    reposts: int
    replies: int
    views: int
    moved: float  # Signed sum of the opinion change it caused, over everyone who saw it.
    option: str = ""


@dataclass(frozen=True)
class Act:
    """One line of the log, as one agent's history shows it."""

    round: int
    minute: int
    action: Action
    post_id: int | None
    parent_id: int | None
    target_id: int | None  # The agent followed or muted.
    content: str


@dataclass(frozen=True)
class OpinionChange:
    round: int
    minute: int
    opinion: float
    cause: int | None  # The post that moved the agent most in that round.
    option: str = ""  # In a choice, the option that `opinion` is a view of.


@dataclass(frozen=True)
class Memory:
    """Something a voiced agent saw or did."""

    minute: int
    kind: Literal["saw", "did"]
    post_id: int | None
    text: str


PointOrigin = ArgumentOrigin | EventKind


class AddedArgument(BaseModel):
    """A point that joined the bank during a run."""

    minute: int
    argument: Argument
    origin: PointOrigin


class Happening(BaseModel):
    """An event that took place. `agent` is its author, or the actor in a development.

    `development` indexes the world's, `discredited` names those who lost trust by it, and `posts`
    holds its post's id on each platform. `key` is that post's stable key.
    """

    minute: int
    kind: EventKind
    agent: int | None = None
    name: str = ""
    text: str
    document: str = ""
    option: str = ""
    development: int | None = None
    discredited: list[str] = []
    key: int = 0
    posts: dict[Platform, int] = {}


@dataclass(frozen=True)
class Point:
    """An argument, an event or a voiced agent's own words, and what it did over all platforms.

    `argument` is its number in the bank, if it is there, and `count` the crowd's posts of it.
    `shift` is how far it moved the public's mean view, in points of a 0 to 100 scale, and
    `by_segment` the same within each segment, for those in the bank. `pull` is its share of the
    sizes of all shifts.
    """

    text: str
    origin: PointOrigin
    argument: int | None
    speaker: int | None
    stance: float
    option: str
    count: int
    shift: float
    pull: float
    by_segment: dict[str, float]


@dataclass(frozen=True)
class Switch:
    """The share of the public that started in one position and is now in another."""

    before: str
    after: str
    share: float


Curves = Mapping[Platform, list[RoundEnd]]
