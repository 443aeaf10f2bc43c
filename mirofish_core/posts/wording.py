"""Observed posts in words, for the page and the command."""

from mirofish_core.workspace.wording import counted
from mirofish_core.world.schema import Observed, ObservedPoint, ShareOfVoice

SIDES = {"support": "For", "neutral": "No side", "oppose": "Against"}


def shares_text(heard: ShareOfVoice) -> str:
    shares = heard.shares
    rest = "back none" if heard.choices else "no side"
    return ", ".join(
        f"{share:.0%} {name}"
        for name, share in (shares | {rest: abs(1 - sum(shares.values()))}).items()
    )


def method_text(seen: Observed) -> str:
    by = "the local models" if seen.judge == "offline" else "a language model"
    sample = f"A random {seen.read:,} were read by {by}, so counts are estimates and shares are "
    extent = (
        f"{sample}±{100 * seen.margin:.0f} points." if seen.margin else f"All were read by {by}."
    )
    return f"{extent} About one in ten is put on the wrong side. Posters are not the public."


def point_heading(point: ObservedPoint) -> str:
    return f"{SIDES[point.side]} {point.option}".strip() + f", {counted(point.posts, 'post')}"
