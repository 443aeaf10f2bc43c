"""How a new post travels: to its author's followers, to whom it answers, and as news."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.chance import quartets
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.alerts import Alerts
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.timeline import HOUR
from mirofish_core.world.schema import FIRST_CROWD_ID

NOTICED = 0.6  # The chance that an ordinary follower sees a post, when the news breaks.
NEWS_REACH = 0.8
NEWS_DELAY = 180  # Median minutes until news reaches a member.
DELAY_TAIL = 0.8  # The shape of the log-logistic delays; higher is more spread out.


def send_alerts(board: Board, made: Ids) -> None:
    if not len(made):
        return
    posts = board.posts
    broadcast = made[posts.kind[made] != kinds.COMMENT]
    authors = posts.author[broadcast]
    rows, followers = board.sight.audience(authors)
    extra_rows, subscribers = board.sight.subscribers(authors)
    post, reader = broadcast[np.append(rows, extra_rows)], np.append(followers, subscribers)
    answers = made[kinds.ANSWERS[posts.kind[made]]]
    answered = posts.author[posts.parent[answers]]
    _tell_voiced(board, post, reader, answers, answered)

    attention = board.timeline.attention[board.step.hour] ** 0.25
    chances = np.append(NOTICED * attention * board.people.activity[reader], np.ones(len(answers)))
    post, reader = np.append(post, answers), np.append(reader, answered)
    sent = _delayed(board, post, reader, chances, posts.pace[post])
    if news := made[posts.news[made]].tolist():
        sent = sent.plus(*(_as_news(board, each) for each in news))
    soon = sent.minute < board.step.end
    board.due, board.waiting = (
        board.due.plus(sent.where(soon)),
        board.waiting.plus(sent.where(~soon)),
    )


def _as_news(board: Board, post: int) -> Alerts:
    """An event is reported and passed around, so it reaches far beyond its author's followers."""
    posts, people, crowd = board.posts, board.people, board.people.audience
    if reach := board.news_reach.get(posts.key.item(post)):
        crowd = people.crowd[people.remoteness[FIRST_CROWD_ID:] <= reach]
    attention = board.timeline.attention[posts.minute[post] // HOUR]
    interest = board.lines.interest[posts.line[post], people.segment[crowd]]
    prominence = NEWS_REACH * people.influence[posts.author[post]] ** 0.5
    chances = attention * (1 - np.exp(-prominence * (0.4 + interest) * people.activity[crowd]))
    return _delayed(
        board, np.full(len(crowd), post), crowd, chances, np.full(len(crowd), NEWS_DELAY)
    )


def _delayed(
    board: Board, post: Ids, reader: Ids, chances: NDArray[Any], pace: NDArray[Any]
) -> Alerts:
    noticed, lateness, fraction, _ = quartets(board.seed, "alert", board.posts.key[post], reader)
    rows = ((noticed < chances) & (reader >= FIRST_CROWD_ID)).nonzero()[0]
    post, lateness = post[rows], lateness[rows]
    delays = pace[rows] * (lateness / (1 - lateness)) ** DELAY_TAIL + fraction[rows]
    minute = board.timeline.after(board.posts.minute[post], delays)
    return Alerts(np.array([minute, reader[rows], post])).where(minute < board.timeline.end)


def _tell_voiced(board: Board, post: Ids, reader: Ids, answers: Ids, answered: Ids) -> None:
    voiced, posts = board.people.voiced, board.posts
    rows = voiced[reader].nonzero()[0]
    columns = reader[rows], posts.source[post[rows]], posts.author[post[rows]]
    for agent, source, author in zip(*(column.tolist() for column in columns), strict=True):
        board.notebooks[agent].followed.append(source)
        board.notebooks[agent].follows.add(author)
    # Voiced answers go with followed posts, where a flood of the crowd's cannot push them out.
    rows = voiced[answered].nonzero()[0]
    for agent, answer in zip(answered[rows].tolist(), answers[rows].tolist(), strict=True):
        notebook = board.notebooks[agent]
        (notebook.followed if voiced[posts.author[answer]] else notebook.mentions).append(answer)
