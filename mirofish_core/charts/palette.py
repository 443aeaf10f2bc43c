"""One colour for each side, option and platform everywhere, legible on light and dark alike.

The sides and the first four options are from the colour-blind-safe Okabe–Ito set. Nothing else that
is drawn about a run has the colour of a side or an option.
"""

from mirofish_core.world.schema import Platform, Side

SIDE_COLOURS: dict[Side, str] = {"support": "#0072B2", "neutral": "#999999", "oppose": "#D55E00"}
SIDE_LABELS: dict[Side, str] = {"support": "Support", "neutral": "Undecided", "oppose": "Oppose"}
OPTION_COLOURS = ["#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#7F6FD0", "#C8404A"]
PLATFORM_COLOURS: dict[Platform, str] = {"twitter": "#1A8A99", "reddit": "#B03FB0"}
ACT_COLOURS = ["#4A5AA0", "#8C564B", "#B5B83A", "#A9B8C6", "#666666"]

# For groups, and for the responses and assumptions of a comparison.
CATEGORY_COLOURS = [
    "#4763D6", "#A6761D", "#B03FB0", "#86A01E", "#667788",
    "#F08A75", "#1A8A99", "#C2B280", "#9C4A62", "#B9A8E8",
]  # fmt: skip
