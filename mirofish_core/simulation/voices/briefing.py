"""What one turn's request says, cut to fit a fixed size however long the run has been."""

from mirofish_core.agents.briefing import fitting, shortened
from mirofish_core.simulation.schema import Memory
from mirofish_core.simulation.voice import FeedItem, Turn
from mirofish_core.world.schema import Clock

SHORTEST_POST, LONGEST_POST = 150, 400
AROUND_A_POST = 40
MEMORY_TEXT = 85
PARENT_TEXT = 60
RECOGNISED = 40  # This much of a text's start tells that it has been given already.


def local_time(clock: Clock, since_start: int) -> str:
    day, minute = divmod(clock.start_hour * 60 + since_start, 24 * 60)
    return f"day {day + 1}, {minute // 60:02}:{minute % 60:02}"


def news_lines(turn: Turn, known: str, room: int) -> list[str]:
    """The latest news that neither the story in `known` nor the feed holds."""
    known = " ".join([known, *(item.text for item in turn.feed)])
    new = [line for line in turn.news if line.partition(": ")[2][:RECOGNISED] not in known]
    return [shortened(line, room) for line in new[-1:]]


def memory_lines(turn: Turn, room: int) -> list[str]:
    """Oldest first. What it did is kept before what it saw, so that it does not repeat itself."""
    telling = sorted(turn.memory, key=lambda memory: (memory.kind != "did", -memory.minute))
    kept = fitting((_remembered(memory, turn.minute) for memory in telling), room)
    return [line for _, line in sorted(zip((m.minute for m in telling), kept, strict=False))]


def feed_lines(turn: Turn, room: int) -> list[str]:
    """Numbered within the feed, so that a post elsewhere changes no request.

    A few posts that can be answered are worth more than all of them cut short.
    """
    share = room // max(len(turn.feed), 1) - AROUND_A_POST
    each = max(SHORTEST_POST, min(LONGEST_POST, share))
    return fitting((_shown(n, item, each) for n, item in enumerate(turn.feed, 1)), room)


def _remembered(memory: Memory, now: int) -> str:
    kind = "saw " if memory.kind == "saw" else ""
    minutes = max(now - memory.minute, 0)
    age = f"{minutes}m" if minutes < 60 else f"{minutes // 60}h"
    return f"{age} ago: {kind}{shortened(memory.text, MEMORY_TEXT)}"


def _shown(number: int, item: FeedItem, most: int) -> str:
    parent = shortened(item.parent, PARENT_TEXT) if item.addressed_to_me else ""
    flags = {
        f"{item.likes} {'likes' if item.likes > 0 else 'votes'}": item.likes,
        f"{item.reposts} reposts": item.reposts,
        f"{item.echoes} said this": item.echoes > 1,
        f"answers your “{parent}”": item.addressed_to_me,
        "you already reacted": item.engaged,
    }
    notes = ", ".join(note for note, holds in flags.items() if holds)
    author = shortened(item.author, 50) + (f" ({notes})" if notes else "")
    return f"[{number}] {author}: {shortened(item.text, most)}"
