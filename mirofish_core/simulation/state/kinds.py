"""Actions as the integer codes that the table of acts holds."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.simulation.schema import Action

ACTIONS = tuple(Action)
CODE = {action: code for code, action in enumerate(ACTIONS)}

POST, COMMENT = CODE[Action.CREATE_POST], CODE[Action.CREATE_COMMENT]
REPOST, QUOTE = CODE[Action.REPOST], CODE[Action.QUOTE_POST]
LIKE, DISLIKE = CODE[Action.LIKE_POST], CODE[Action.DISLIKE_POST]
LIKE_COMMENT, DISLIKE_COMMENT = CODE[Action.LIKE_COMMENT], CODE[Action.DISLIKE_COMMENT]
FOLLOW, MUTE = CODE[Action.FOLLOW], CODE[Action.MUTE]


def among(*codes: int) -> NDArray[np.bool_]:
    """A table to index with a column of codes."""
    return np.isin(np.arange(len(ACTIONS)), codes)


WRITES = among(POST, COMMENT, QUOTE)
PUBLISHES = among(POST, COMMENT, QUOTE, REPOST)
UP_VOTES = among(LIKE, LIKE_COMMENT)
DOWN_VOTES = among(DISLIKE, DISLIKE_COMMENT)
VOTES = UP_VOTES | DOWN_VOTES
SHARES = among(REPOST, QUOTE)
ANSWERS = among(COMMENT, QUOTE)
ON_POST = VOTES | SHARES | among(COMMENT)
ON_AGENT = among(FOLLOW, MUTE)
SEARCHES = among(CODE[Action.SEARCH_POSTS], CODE[Action.SEARCH_USER])
LOOKS_UP = SEARCHES | among(CODE[Action.TREND], CODE[Action.REFRESH])
ONCE_ONLY = VOTES | ON_AGENT | among(REPOST)

# Every vote is one kind of deed: nobody votes on a post twice, in either direction.
DEED = np.where(VOTES, LIKE, np.arange(len(ACTIONS)))


def vote_on(kind: Any, is_comment: Any) -> Any:
    """The form of a vote that fits its target. Takes single values or columns."""
    return DEED[kind] + DOWN_VOTES[kind] * (DISLIKE - LIKE) + is_comment * (LIKE_COMMENT - LIKE)
