"""The blackboard of one platform: all that its five components and its minds share."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids, Views
from mirofish_core.simulation.chance import uniform, uniforms
from mirofish_core.simulation.platforms.spec import PlatformSpec
from mirofish_core.simulation.schema import Memory, RunConfig
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.columns import NumberSet, pairs
from mirofish_core.simulation.state.lines import IDEAS, Lines
from mirofish_core.simulation.state.names import Names
from mirofish_core.simulation.state.notebooks import Notebook
from mirofish_core.simulation.state.people import People
from mirofish_core.simulation.state.posts import Posts
from mirofish_core.simulation.state.sight import Sight
from mirofish_core.simulation.state.timeline import HOUR, Schedule, Step, Timeline
from mirofish_core.world.schema import FIRST_CROWD_ID, SIDES, Platform, PlatformSettings, World


class Phase(Enum):
    """The kinds of turn in a step."""

    OPENING = auto()  # No turn yet under the present settings.
    NEWS = auto()  # Events are posted.
    BROWSING = auto()  # People open the platform and read what it recommends.
    ALERTS = auto()  # Posts reach their authors' followers, and replies those they answer.


@dataclass(frozen=True)
class Glances:
    """One row for each post that an agent sees. `post` may be a repost of `source`."""

    agent: Ids
    post: Ids
    source: Ids
    line: Ids
    minute: Ids


@dataclass(frozen=True, kw_only=True)
class Feeds(Views):
    """Views with the minute of each. An agent may have several rows."""

    minutes: Ids
    posts: Posts

    @classmethod
    def of(cls, board: "Board", views: Views) -> "Feeds":
        if isinstance(views, Feeds):
            return views
        minutes = board.visit_minutes(views.agents).clip(board.step.start, board.step.end - 1)
        return cls(views.agents, views.messages, minutes=minutes, posts=board.posts)

    @cached_property
    def glances(self) -> Glances:
        places = (self.messages.ravel() != NOTHING).nonzero()[0]
        rows, post = places // self.messages.shape[1], self.messages.ravel()[places]
        minute = np.maximum(self.minutes[rows], self.posts.minute[post])
        return Glances(
            self.agents[rows], post, self.posts.source[post], self.posts.line[post], minute
        )


@dataclass(frozen=True)
class Alerts:
    """Posts on their way to readers. `rows` holds minutes, agents and posts."""

    rows: Ids = field(default_factory=lambda: np.empty((3, 0), np.int64))

    @property
    def minute(self) -> Ids:
        return self.rows[0, :]

    @property
    def agent(self) -> Ids:
        return self.rows[1, :]

    @property
    def post(self) -> Ids:
        return self.rows[2, :]

    def where(self, wanted: NDArray[np.bool_]) -> Self:
        return type(self)(self.rows.compress(wanted, axis=1))

    def plus(self, *others: Self) -> Self:
        return type(self)(np.concatenate([self.rows, *(other.rows for other in others)], axis=1))


@dataclass
class Journal:
    """What happened in the current round. `made` holds each act's new post, or `NOTHING`."""

    first_post: int
    acts: list[Acts] = field(default_factory=list)
    made: list[Ids] = field(default_factory=list)
    memories: list[tuple[int, Memory]] = field(default_factory=list)
    views: int = 0
    refused: int = 0


class Board:
    sight: Sight

    def __init__(
        self, config: RunConfig, platform: Platform, spec: PlatformSpec, people: People
    ) -> None:
        world, size = config.world, len(people.exists)
        self.world, self.platform, self.people = world, platform, people
        self.habits, self.actions = spec.habits, spec.actions
        self.allowed = kinds.among(*(kinds.CODE[action] for action in spec.actions))
        self.run_seed = config.seed
        self.seed = int(uniform(config.seed, platform) * 2**53)  # For this platform's own draws.
        self.removed = np.sort([r.key for r in config.removed if r.platform == platform])
        self.names, self.timeline = Names(world), Timeline(world.clock)
        self.schedule = Schedule(np.empty(0, np.int64), np.empty(0, np.int64))
        self.step, self.phase = Step(0, 0, 0), Phase.OPENING

        self.posts, self.lines = Posts(), Lines(world)
        self.news: list[int] = []
        self.statements: list[int] = []  # The threads that the cast started on its turns.
        self.waiting = Alerts()  # Due in a later step.
        self.due = Alerts()
        self.deeds = NumberSet()
        self.follows = self.mutes = np.empty(0, np.int64)
        self.notebooks = {agent: Notebook() for agent in people.voiced.nonzero()[0].tolist()}

        # Whose opinion the figures count. Without an array crowd, that is every voiced agent.
        has_crowd = world.crowd.size and config.engine == "native"
        self.public = slice(FIRST_CROWD_ID, None) if has_crowd else people.voiced.nonzero()[0]
        self.opinion = people.start.copy()
        self.pressure = np.zeros(size)  # The sum of every push that an agent has felt.
        self.exposure = np.zeros(size)  # The same, whatever their direction.
        self.heard = np.zeros(size * IDEAS // 8, np.uint8)
        self.published = np.zeros(size, np.int32)
        self.reached = np.zeros(size, bool)
        self.convinced_by = np.full(size, NOTHING)  # The argument that last moved an agent.
        # This round's strongest push on each agent, against and then for, and its post.
        self.strongest = np.zeros(2 * size, np.float32)
        self.cause = np.full(2 * size, NOTHING, np.int32)

        # Tables by argument have one more row, which `NOTHING` indexes.
        self.moved = np.zeros((len(world.arguments) + 1, len(world.crowd.segments) + 1))
        self.echoes = np.zeros(len(world.arguments) + 1, np.int64)
        self.first_echo = np.full(len(world.arguments) + 1, np.iinfo(np.int64).max)
        self.voice = np.zeros(len(SIDES), np.int64)
        self.journal = Journal(self.posts.size)

    @property
    def settings(self) -> PlatformSettings:
        return self.world.platform(self.platform)

    @property
    def has_threads(self) -> bool:
        """Whether comments are voted on, and read, apart from posts."""
        return bool(self.allowed[kinds.LIKE_COMMENT])

    def adopt(self, world: World, people: People, schedule: Schedule) -> None:
        self.world, self.people, self.schedule = world, people, schedule
        self.timeline, self.phase = Timeline(world.clock), Phase.OPENING
        self.lines.set_topics(world.hot_topics)
        cast = {member.id for member in world.cast}
        named = [pairs(author, m.id) for m in world.cast for author in m.follows if author in cast]
        self.follows = np.union1d(self.follows, np.array(named, np.int64))
        for member in world.cast:
            self.notebooks[member.id].reply_delay = member.reply_delay
            self.notebooks[member.id].follows |= set(member.follows)

    def visit_minutes(self, agents: Ids) -> Ids:
        """The minute of this hour at which each agent would open the platform."""
        offsets = uniforms(self.seed, "visit minute", self.step.hour, agents) * HOUR
        return self.step.hour * HOUR + offsets.astype(np.int64)

    def begin_round(self) -> None:
        self.journal = Journal(self.posts.size)
        self.strongest[:] = 0


def deeds_of(agents: Any, kind: Any, targets: Any) -> Any:
    """What `Board.deeds` holds for these acts."""
    return pairs(targets * len(kinds.ACTIONS) + kinds.DEED[kind], agents)
