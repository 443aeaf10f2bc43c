"""What holds for the crowd's segments, whoever draws them up."""

from collections.abc import Sequence
from pathlib import Path

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.world.schema import Origin, Segment

PHRASES = Path(__file__).parent / "phrases"
MARGINS: dict[Origin, float] = {
    "poll": 0.04,
    "analyst": 0.1,
    "inferred": 0.15,
    "posts": 0.25,
    "assumed": 0.25,
}


def general_public(language: str, concerns: Sequence[str] = (), share: float = 1) -> Segment:
    return Segment(
        name=load_phrases(PHRASES, language)["general_public"],
        share=share,
        concerns=list(concerns),
        support=0.25,
        oppose=0.25,
        margin=MARGINS["assumed"],
        openness=0.6,
        activity=0.8,
    )


def with_borrowed_lines(
    lines: dict[str, list[str]], segments: Sequence[Segment]
) -> dict[str, list[str]]:
    """Lines for exactly these segments. One with none borrows those of the last, the broadest."""
    spare = list(lines.values())[-1] if lines else []
    return {s.name: lines.get(s.name, spare) for s in segments if spare}
