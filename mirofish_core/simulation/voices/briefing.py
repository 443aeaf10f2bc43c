"""What one turn's request says, cut to fit a fixed size however long the run has been."""

from collections.abc import Iterable
from json.encoder import encode_basestring

from mirofish_core.documents.clipping import clipped
from mirofish_core.simulation.schema import Memory
from mirofish_core.simulation.voice import FeedItem, Turn
from mirofish_core.world.schema import SIDE_THRESHOLD, Clock

FEED_TEXT = 240
MEMORY_TEXT = 130
STRONG = 0.6


def size(text: str) -> int:
    """Characters in a request's body, where quotes and line breaks are escaped."""
    return len(encode_basestring(text))


def fitting(lines: Iterable[str], room: int) -> list[str]:
    """The first of `lines`, as many as fit in a list of `room` characters."""
    kept = []
    for line in lines:
        if (room := room - size(line) - 2) < 0:
            break
        kept.append(line)
    return kept


def local_time(clock: Clock, since_start: int) -> str:
    day, minute = divmod(clock.start_hour * 60 + since_start, 24 * 60)
    return f"day {day + 1}, {minute // 60:02}:{minute % 60:02}"


def view_of(opinion: float) -> str:
    if abs(opinion) <= SIDE_THRESHOLD:
        return "take no side on it"
    if abs(opinion) > STRONG:
        return "firmly support it" if opinion > 0 else "firmly oppose it"
    return "lean towards supporting it" if opinion > 0 else "lean towards opposing it"


def memory_lines(turn: Turn, room: int) -> list[str]:
    """Oldest first. What it did is kept before what it saw, so that it does not repeat itself."""
    lines = {_remembered(memory, turn.minute): memory for memory in reversed(turn.memory)}
    kept = fitting(sorted(lines, key=lambda line: lines[line].kind != "did"), room)
    return [line for line in reversed(lines) if line in kept]


def feed_lines(turn: Turn, room: int) -> list[str]:
    """Numbered within the feed, so that a post elsewhere changes no request."""
    each = max(FEED_TEXT * 2 // 3, min(FEED_TEXT * 2, room // max(len(turn.feed), 1) - 60))
    return fitting((_shown(n, item, each) for n, item in enumerate(turn.feed, 1)), room)


def _remembered(memory: Memory, now: int) -> str:
    kind = "saw " if memory.kind == "saw" else ""
    return f"{_age(now - memory.minute)} ago: {kind}{clipped(memory.text, MEMORY_TEXT)}"


def _shown(number: int, item: FeedItem, characters: int) -> str:
    counts = {
        "likes" if item.likes > 0 else "votes": item.likes,
        "reposts": item.reposts,
        "replies": item.replies,
    }
    notes = [_age(item.minutes_old), *(f"{n} {what}" for what, n in counts.items() if n)]
    flags = {
        f"{item.echoes} people said this": item.echoes > 1,
        "to you": item.addressed_to_me,
        "followed": item.following,
        "you already reacted": item.engaged,
    }
    notes += [note for note, holds in flags.items() if holds]
    author, text = clipped(item.author, 50), clipped(item.text, characters)
    return f"[{number}] {author} ({', '.join(notes)}): {text}"


def _age(minutes: int) -> str:
    return f"{max(minutes, 0)}m" if minutes < 60 else f"{minutes // 60}h"
