"""What each voiced agent has seen, done and still has to read."""

from collections import deque
from dataclasses import dataclass, field
from functools import partial

from mirofish_core.simulation.schema import Action, Memory
from mirofish_core.simulation.state.lines import NewText

REMEMBERED = 6  # Of what was seen, and as many of what was done.
INBOX = 4

DEEDS = {
    Action.CREATE_POST: "Posted: {text}",
    Action.CREATE_COMMENT: "Replied to {other}: {text}",
    Action.REPOST: "Reposted {other}: {theirs}",
    Action.QUOTE_POST: "Quoted {other}, adding: {text}",
    Action.LIKE_POST: "Liked a post by {other}: {theirs}",
    Action.DISLIKE_POST: "Voted down a post by {other}: {theirs}",
    Action.LIKE_COMMENT: "Liked a comment by {other}: {theirs}",
    Action.DISLIKE_COMMENT: "Voted down a comment by {other}: {theirs}",
    Action.FOLLOW: "Followed {other}",
    Action.MUTE: "Muted {other}",
    Action.SEARCH_POSTS: "Searched posts for: {text}",
    Action.SEARCH_USER: "Searched users for: {text}",
    Action.TREND: "Looked at what is trending",
    Action.REFRESH: "Refreshed the feed",
}


@dataclass
class Notebook:
    reply_delay: tuple[int, int] = (1, 15)
    follows: set[int] = field(default_factory=set)
    muted: set[int] = field(default_factory=set)
    turns: int = 0
    seen: set[int] = field(default_factory=set)
    engaged: set[int] = field(default_factory=set)
    said: set[int] = field(default_factory=set)
    texts: set[str] = field(default_factory=set)
    results: list[int] = field(default_factory=list)
    mentions: deque[int] = field(default_factory=partial(deque, maxlen=INBOX))
    followed: deque[int] = field(default_factory=partial(deque, maxlen=INBOX))
    saw: deque[Memory] = field(default_factory=partial(deque, maxlen=REMEMBERED))
    did: deque[Memory] = field(default_factory=partial(deque, maxlen=REMEMBERED))

    def note_said(self, draft: NewText) -> None:
        self.texts.add(draft.text)
        if draft.argument is not None:
            self.said.add(draft.argument)

    def memory(self) -> tuple[Memory, ...]:
        return tuple(sorted([*self.saw, *self.did], key=lambda memory: memory.minute))
