"""The words that go around what an agent says offline."""

from pathlib import Path
from typing import Any

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.world.schema import World


def phrases_in(language: str) -> dict[str, Any]:
    return load_phrases(Path(__file__).parent / "phrases", language)


def question_phrase(world: World) -> str:
    """What the debate is about, as it is said aloud."""
    if not world.is_choice:
        return world.proposition
    words, (*others, last) = phrases_in(world.language)["choice"], world.options
    return str(words["phrase"].format(others=words["between"].join(others), last=last))
