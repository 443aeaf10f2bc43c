"""Search, trends and refresh. Their results open the agent's next feed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import terms
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.timeline import HOUR

RESULTS = 4
TRENDING_FOR = 12 * HOUR
QUERY_TERMS = 8


def look_up(board: Board, agent: int, action: Action, query: str) -> list[int]:
    posts, every = board.posts, slice(board.posts.size)
    engagement, minute = posts.engagement(every), posts.minute[every]
    if action is Action.TREND:
        fit, rank = minute > board.step.start - TRENDING_FOR, engagement
    elif action is Action.REFRESH:
        fit, rank = posts.kind[every] == kinds.POST, minute
    elif action is Action.SEARCH_USER:
        fit, rank = np.isin(posts.author[every], _users(board, query)), minute
    else:
        fit, rank = _matches(board, query)[posts.line[every]], engagement
    fit = fit * (posts.kind[every] != kinds.REPOST) * (posts.author[every] != agent)
    best = np.flatnonzero((fit == fit.max()) & (fit > 0))
    results: list[int] = best[np.argsort(-rank[best], kind="stable")[:RESULTS]].tolist()
    return results


def _matches(board: Board, query: str) -> NDArray[Any]:
    """How many of the query's terms each line holds."""
    texts = [text.casefold() for text in board.lines.texts]
    hits = np.zeros(len(texts), np.int64)
    for term in terms(query)[:QUERY_TERMS]:
        hits += [term in text for text in texts]
    return hits


def _users(board: Board, query: str) -> list[int]:
    wanted = query.casefold().lstrip("@")
    cast = [
        member.id
        for member in board.world.cast
        if any(wanted in name.casefold() for name in [member.name, *member.aliases])
    ]
    member = None if cast else board.names.crowd_id(wanted)
    return cast if member is None else [member]
