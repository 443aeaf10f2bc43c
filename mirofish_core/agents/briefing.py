"""What a language model is told about an agent, whatever the agent is being asked.

Sizes are bytes of UTF-8, which follow tokens more closely than characters do across languages.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from mirofish_core.agents.knowledge import is_insider, own_record, public_story
from mirofish_core.agents.persona import PERSONA_CHARACTERS, Persona
from mirofish_core.agents.wording import question_phrase
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.language import language_name
from mirofish_core.models.prompts import Prompt, Prose

BRIEFING = Prompt(Path(__file__).with_name("briefing.txt"), Prose)
QUESTION_SIZE = 240
RECORD_LINE_SIZE = 260


@dataclass(frozen=True)
class Briefing:
    """`shared` is the same for every agent. It goes first, so that servers can cache it and a
    pasted message holds it once. `personal` is the agent's own."""

    shared: str
    personal: str


def briefing_for(persona: Persona, *, story: int, record: int, scale: float = 1) -> Briefing:
    """`story` and `record` are the sizes allowed for those. `scale` shrinks the personal part."""
    world, room = persona.world, int(record * scale)
    lines = (shortened(line, min(RECORD_LINE_SIZE, room - 3)) for line in own_record(persona))
    shared, personal = BRIEFING.request(
        question=shortened(question_phrase(world), QUESTION_SIZE),
        language=language_name(world.language),
        story=shortened(public_story(world), story),
        persona=persona.text(max(int(PERSONA_CHARACTERS * scale), 200)),
        insider=is_insider(persona),
        record=fitting(lines, room),
    ).chat
    return Briefing(shared["content"], personal["content"])


def size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


@lru_cache(maxsize=20_000)  # The same posts and the same story come up turn after turn.
def shortened(text: str, most: int) -> str:
    """On one line, and of about this size at most."""
    start = text[: max(most, 1)]
    return clipped(text, most * len(start) // max(size(start), 1))


def fitting(lines: Iterable[str], room: int) -> list[str]:
    """The first of `lines`, as many as fit in a list of this size."""
    kept = []
    for line in lines:
        if (room := room - size(line) - 1) < 0:
            break
        kept.append(line)
    return kept
