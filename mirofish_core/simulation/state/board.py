"""The blackboard of one platform: all that its five components and its minds share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.agents.names import Names
from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids, Views
from mirofish_core.simulation.chance import uniform, uniforms
from mirofish_core.simulation.platforms.spec import PlatformSpec
from mirofish_core.simulation.positions import positions
from mirofish_core.simulation.schema import Happening, Memory, RunConfig
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.alerts import Alerts
from mirofish_core.simulation.state.bank import Bank
from mirofish_core.simulation.state.columns import NumberSet, pairs
from mirofish_core.simulation.state.crowd_words import CrowdWords
from mirofish_core.simulation.state.lines import IDEAS, Lines, NewText
from mirofish_core.simulation.state.notebooks import Notebook
from mirofish_core.simulation.state.people import People
from mirofish_core.simulation.state.posts import Posts
from mirofish_core.simulation.state.schedule import Schedule
from mirofish_core.simulation.state.sight import Sight
from mirofish_core.simulation.state.timeline import HOUR, Timeline, TimeStep
from mirofish_core.world.schema import FIRST_CROWD_ID, Platform, PlatformSettings, World

NO_POST_YET = np.iinfo(np.int64).max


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
    alerted: NDArray[np.bool_]  # It came as an alert, not as a recommendation.


@dataclass(frozen=True, kw_only=True)
class Feeds(Views):
    """Views with the minute of each. An agent may have several rows.

    The last `alerts` rows are alerts.
    """

    minutes: Ids
    posts: Posts
    alerts: int = 0

    @classmethod
    def of(cls, board: "Board", views: Views) -> "Feeds":
        if isinstance(views, Feeds):
            return views
        minutes = board.visit_minutes(views.agents).clip(board.step.start, board.step.end - 1)
        alerts = len(views.agents) * (board.phase is Phase.ALERTS)
        return cls(views.agents, views.messages, minutes=minutes, posts=board.posts, alerts=alerts)

    @cached_property
    def glances(self) -> Glances:
        places = (self.messages.ravel() != NOTHING).nonzero()[0]
        rows, post = places // self.messages.shape[1], self.messages.ravel()[places]
        minute = np.maximum(self.minutes[rows], self.posts.minute[post])
        source, alerted = self.posts.source[post], rows >= len(self.agents) - self.alerts
        return Glances(self.agents[rows], post, source, self.posts.line[post], minute, alerted)


@dataclass(frozen=True)
class Reversal:
    """On first reading the line `cause`, whoever has read the line `earlier` moves by `points`."""

    cause: int
    earlier: int
    points: NDArray[Any]  # By segment, like the lines' own shifts.


@dataclass
class RoundLog:
    """What happened in the current round. `made` holds each act's new post, or `NOTHING`."""

    first_post: int
    acts: list[Acts] = field(default_factory=list)
    made: list[Ids] = field(default_factory=list)
    memories: list[tuple[int, Memory]] = field(default_factory=list)
    views: int = 0
    refused: int = 0


class Board:
    """`opinion` holds every agent's view of the first option, then of the second, and so on.

    A place in it is a cell. With one option, an agent's cell is its id.
    """

    sight: Sight

    def __init__(
        self, config: RunConfig, platform: Platform, spec: PlatformSpec, people: People, bank: Bank
    ) -> None:
        world, size = config.world, len(people.exists)
        self.world, self.platform, self.people, self.bank = world, platform, people, bank
        self.habits, self.actions = spec.habits, spec.actions
        self.allowed = kinds.among(*(kinds.CODE[action] for action in spec.actions))
        # Whether comments are voted on, and read, apart from posts.
        self.has_threads = bool(self.allowed[kinds.LIKE_COMMENT])
        self.run_seed = config.seed
        self.seed = int(uniform(config.seed, platform) * 2**53)  # For this platform's own draws.
        self.removed = np.sort([r.key for r in config.removed if r.platform == platform])
        self.names, self.timeline = Names(world), Timeline(world, config.seed)
        self.schedule = Schedule(np.empty(0, np.int64), np.empty(0, np.int64))
        self.step, self.phase = TimeStep(0, 0, 0), Phase.OPENING

        self.posts, self.lines = Posts(), Lines(world)
        self.words = CrowdWords(world, bank, self.lines)
        self.news: list[int] = []
        self.news_reach: dict[int, float] = {}  # By key, for news that goes beyond the audience.
        self.happenings: list[Happening] = []
        self.rumours: list[int] = []  # The lines of those that nobody has corrected.
        self.reversals: list[Reversal] = []
        self.trust = np.ones(FIRST_CROWD_ID, np.float32)
        self.new_points: list[tuple[int, int, NewText]] = []  # This step's: line, author and draft.
        self.statements: list[int] = []  # The threads that the cast started on its turns.
        self.waiting = Alerts()  # Due in a later step.
        self.due = Alerts()
        self.deeds = NumberSet()
        self.follows = self.mutes = np.empty(0, np.int64)
        self.notebooks = {agent: Notebook() for agent in people.voiced.nonzero()[0].tolist()}

        # Whose opinion the figures count. Without an array crowd, that is every voiced agent.
        has_crowd = world.crowd.size and config.engine == "native"
        self.public = slice(FIRST_CROWD_ID, None) if has_crowd else people.voiced.nonzero()[0]
        self.size, self.start, self.opinion = size, people.start, people.start.copy()
        self.pressure = np.zeros(len(self.opinion))  # The sum of every push on a cell.
        self.heard = np.zeros(size * IDEAS // 8, np.uint8)
        self.published = np.zeros(size, np.int32)
        self.reached = np.zeros(size, bool)
        # The line that is on an agent's mind, and how far it moved them, which fades with time.
        self.convinced_by = np.zeros(size, np.int32)
        self.impression = np.zeros(size, np.float32)
        # This round's strongest push on each cell, against and then for, and its post.
        self.strongest = np.zeros(2 * len(self.opinion), np.float32)
        self.cause = np.full(2 * len(self.opinion), NOTHING, np.int32)

        # Tables by argument have one more row, which `NOTHING` indexes.
        self.echoes = np.zeros(len(world.arguments) + 1, np.int64)
        self.first_echo = np.full(len(world.arguments) + 1, NO_POST_YET)
        self.voice = np.zeros(len(positions(world)), np.int64)
        self.journal = RoundLog(self.posts.size)

    @property
    def settings(self) -> PlatformSettings:
        return self.world.platform(self.platform)

    @property
    def views(self) -> NDArray[np.float64]:
        """`opinion` with a row for each option."""
        return self.opinion.reshape(-1, self.size)

    def cells(self, agents: Ids, lines: Ids) -> Ids:
        """Where each agent's view of what its line is about is kept."""
        is_choice = len(self.opinion) > self.size
        return agents + self.lines.option[lines] * self.size if is_choice else agents

    def refresh_words(self, now_common: Iterable[int] = ()) -> None:
        """Let the crowd use the points that have joined the bank."""
        self.words.refresh(now_common)
        places = [-1] * (self.words.known + 1 - len(self.echoes))
        if places:
            self.echoes = np.insert(self.echoes, places, 0)
            self.first_echo = np.insert(self.first_echo, places, NO_POST_YET)

    def adopt(self, world: World, people: People, schedule: Schedule) -> None:
        self.world, self.people, self.schedule = world, people, schedule
        attention, self.timeline = self.timeline.attention, Timeline(world, self.run_seed)
        self.timeline.attention, self.phase = attention, Phase.OPENING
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
        self.journal = RoundLog(self.posts.size)
        self.strongest[:] = 0


def deeds_of(agents: Any, kind: Any, targets: Any) -> Any:
    """What `Board.deeds` holds for these acts."""
    return pairs(targets * len(kinds.ACTIONS) + kinds.DEED[kind], agents)
