"""What each agent is shown."""

from abc import abstractmethod
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from mirofish_core.rules.loop import NOTHING, Describer, Ids
from mirofish_core.simulation.chance import uniforms
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.simulation.platforms.voiced_feed import FEED_LENGTH, RECOMMENDED, voiced_feeds
from mirofish_core.simulation.platforms.weighted_draw import WeightedDraw
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.alerts import Alerts
from mirofish_core.simulation.state.board import Board, Feeds, Phase
from mirofish_core.simulation.state.columns import found
from mirofish_core.simulation.state.timeline import HOUR
from mirofish_core.world.schema import FIRST_CROWD_ID

SHELF_LIFE = 36 * HOUR
LATE_ALERTS_SPREAD = 10  # Minutes.
# The cast's audience grows with the story's, so its votes count as they would in one this big.
USUAL_AUDIENCE = 10_000
CAST_STANDING, NEWS_STANDING = 3.0, 2.0
VIRAL_BOOST, TOPIC_BOOST = 2.0, 1.5
LISTED = kinds.among(kinds.POST, kinds.QUOTE)


class Ranked(Describer[Board]):
    """Delivers alerts, and fills feeds with posts drawn in proportion to `weights`."""

    posts: int = Field(3, ge=1, le=FEED_LENGTH, description="Posts that a visitor reads")

    @abstractmethod
    def weights(self, board: Board, posts: Ids) -> NDArray[Any]:
        """How strongly the platform promotes each post, before its author's standing."""

    def fit(self, board: Board, readers: Ids, posts: Ids) -> NDArray[Any]:
        """How well each post suits its reader, by relevance and the echo chamber."""
        settings, line = board.settings, board.posts.line[posts]
        interest = board.lines.interest[line, board.people.segment[readers]]
        agreement = board.lines.stance[line] * board.opinion[board.cells(readers, line)]
        taste = 4 * settings.relevance * interest + 3 * settings.echo_chamber * agreement
        suits: NDArray[Any] = np.exp(taste.astype(np.float32))
        return suits

    def describe(self, board: Board, agents: Ids) -> Feeds:
        if board.phase is not Phase.BROWSING:
            acting = np.zeros(board.size, bool)
            acting[agents] = board.phase is Phase.ALERTS
            return _feeds(board, [], _deliverable(board, board.due.where(acting[board.due.agent])))
        voiced = board.people.voiced[agents]
        speakers, times = _turns(board, agents[voiced])
        visitors = agents[~voiced & (agents >= FIRST_CROWD_ID)]
        minutes = board.visit_minutes(visitors).clip(board.step.start, board.step.end - 1)
        # A voiced agent's longer feed is drawn as several visits, with everybody else's.
        visits = -(-RECOMMENDED // self.posts)
        again, spoken = np.arange(len(speakers) * visits), len(speakers) * visits
        shown = self._recommended(
            board,
            np.concatenate([speakers[again // visits], visitors]),
            np.concatenate([times[again // visits] - again % visits, minutes]),
        )
        parts = [(visitors, minutes, shown[spoken:])]
        if spoken:
            feeds = voiced_feeds(board, speakers, times, shown[:spoken].reshape(len(speakers), -1))
            parts.insert(0, (feeds.agents, feeds.minutes, feeds.messages))
        return _feeds(board, parts, _deliverable(board, board.due) if board.due.are_few else None)

    def _recommended(self, board: Board, readers: Ids, minutes: Ids) -> Ids:
        posts = board.posts
        recent = (posts.minute[: posts.size] > board.step.start - SHELF_LIFE).nonzero()[0]
        listed = recent[LISTED[posts.kind[recent]]]
        by_weight = WeightedDraw(
            board, listed, self.weights(board, listed) * _standing(board, listed)
        )
        shown = self._personal(board, readers, by_weight.draw(readers, minutes, 2 * self.posts))
        if board.has_threads:
            shown = np.concatenate([shown, _comments(board, recent, readers, shown)], axis=1)
        return _visible(board, readers, minutes, shown)

    def _personal(self, board: Board, readers: Ids, drawn: Ids) -> Ids:
        """One of each two drawn posts, by how well they fit the reader."""
        count = drawn.shape[1] // 2
        fit = self.fit(board, readers[:, None], drawn)
        draws = uniforms(board.seed, "fit", board.step.hour, readers[:, None], np.arange(count))
        first = draws * (fit[:, :count] + fit[:, count:]) < fit[:, :count]
        chosen = np.where(first, drawn[:, :count], drawn[:, count:])
        for earlier, later in combinations(chosen.T, 2):
            later[later == earlier] = NOTHING
        return chosen


@PLATFORM_RULES.register("recommended")
class Recommended(Ranked):
    """Recent and much-shared posts that suit the reader."""

    def weights(self, board: Board, posts: Ids) -> NDArray[Any]:
        engagement = board.posts.engagement(posts) / _audience_scale(board, posts)
        return _promotion(board, posts, engagement, half_life=1.5 * HOUR)


@PLATFORM_RULES.register("hot")
class Hot(Ranked):
    """Threads by net votes and age, each shown with one of its comments."""

    def weights(self, board: Board, posts: Ids) -> NDArray[Any]:
        score = (board.posts.likes[posts] - board.posts.dislikes[posts]) / _audience_scale(
            board, posts
        )
        return _promotion(board, posts, score, half_life=2 * HOUR)


@PLATFORM_RULES.register("chronological")
class Chronological(Ranked):
    """The newest posts, whoever the reader is and however the posts have fared."""

    def weights(self, board: Board, posts: Ids) -> NDArray[Any]:
        minutes = board.posts.minute[posts]
        fresh: NDArray[Any] = 0.5 ** ((minutes.max(initial=0) - minutes) / (HOUR / 2))
        return fresh

    def fit(self, board: Board, readers: Ids, posts: Ids) -> NDArray[Any]:
        return np.ones(posts.shape, np.float32)


def _comments(board: Board, recent: Ids, readers: Ids, threads: Ids) -> Ids:
    """One of the `recent` comments from each thread, or `NOTHING`."""
    posts, comments = board.posts, recent[board.posts.kind[recent] == kinds.COMMENT]
    if not len(comments):
        return threads[:, :0]
    ordered = np.sort(posts.root[comments] << 32 | comments)
    counts = np.bincount(ordered >> 32, minlength=posts.size + 1)
    count, end = counts[threads], counts.cumsum()[threads]
    draws = uniforms(board.seed, "comment", board.step.hour, readers[:, None], posts.key[threads])
    chosen = ordered[end - 1 - (draws * count).astype(np.int64)] & 2**32 - 1
    return np.where(count > 0, chosen, NOTHING)


def _promotion(board: Board, posts: Ids, score: NDArray[Any], half_life: float) -> NDArray[Any]:
    """`half_life` holds for the default weight of recency, 0.4."""
    settings, age = board.settings, board.step.start - board.posts.minute[posts]
    fresh = np.exp2(age * (-settings.recency / 0.4 / half_life))
    popular = (1 + np.abs(score) / board.habits.traction) ** (
        np.sign(score) * 1.5 * settings.popularity
    )
    viral = np.where(score >= settings.viral_threshold, VIRAL_BOOST, 1)
    topical = np.where(board.lines.topical[board.posts.line[posts]], TOPIC_BOOST, 1)
    weights: NDArray[Any] = fresh * popular * viral * topical
    return weights


def _audience_scale(board: Board, posts: Ids) -> NDArray[Any]:
    scale = max(len(board.people.audience) / USUAL_AUDIENCE, 0.1)
    return np.where(board.posts.author[posts] < FIRST_CROWD_ID, scale, 1)


def _standing(board: Board, posts: Ids) -> NDArray[Any]:
    """How many ordinary posts each one counts for."""
    author = board.posts.author[posts]
    prominence = np.where(board.posts.news[posts], NEWS_STANDING, CAST_STANDING)
    cast = board.people.influence.take(author, mode="clip") * prominence
    return np.where(author < FIRST_CROWD_ID, cast * _audience_scale(board, posts), 1)


def _visible(board: Board, readers: Ids, minutes: Ids, shown: Ids) -> Ids:
    allowed = board.sight.allows(readers[:, None], board.posts.author[shown])
    return np.where(allowed & (board.posts.minute[shown] <= minutes[:, None]), shown, NOTHING)


def _deliverable(board: Board, due: Alerts) -> Alerts:
    return due.where(
        board.sight.allows(due.agent, board.posts.author[board.posts.source[due.post]])
    )


def _turns(board: Board, agents: Ids) -> tuple[Ids, Ids]:
    """The scheduled turns of these voiced agents in this step, and their minutes."""
    turns = board.schedule.during(board.step)
    chosen = found(np.sort(agents), turns.agent)
    return turns.agent[chosen], turns.minute[chosen]


def _feeds(board: Board, parts: list[tuple[Ids, Ids, Ids]], alerts: Alerts | None) -> Feeds:
    """One table from parts that each hold agents, minutes and rows of posts, and then `alerts`."""
    if alerts is not None:
        # Those left over from the last step are spread out, or all would be answered at once.
        late = np.minimum(board.step.start + alerts.minute % LATE_ALERTS_SPREAD, board.step.end - 1)
        minutes = np.where(alerts.minute < board.step.start, late, alerts.minute)
        parts = [*parts, (alerts.agent, minutes, alerts.post[:, None])]
    agents, minutes = (np.concatenate([part[column] for part in parts]) for column in (0, 1))
    messages = np.full((len(agents), max(shown.shape[1] for _, _, shown in parts)), NOTHING)
    row = 0
    for _, _, shown in parts:
        messages[row : row + len(shown), : shown.shape[1]] = shown
        row += len(shown)
    count = 0 if alerts is None else len(alerts.agent)
    return Feeds(agents, messages, minutes=minutes, posts=board.posts, alerts=count)
