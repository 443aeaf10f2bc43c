"""How two sets of shares differ, in words."""

from mirofish_core.simulation.schema import Shares
from pages.widgets.text import plain


def sided(shares: Shares) -> dict[str, float]:
    """Everyone but the undecided, by a name to show."""
    return shares.choices or {"support": shares.support, "opposition": shares.oppose}


def described_changes(before: Shares, after: Shares) -> str:
    """As Markdown."""
    changes = {name: 100 * (share - sided(before)[name]) for name, share in sided(after).items()}
    return ", ".join(f"{plain(name)} **{points:+z.1f}** points" for name, points in changes.items())
