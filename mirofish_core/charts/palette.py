"""One colour per stance and platform everywhere, from the colour-blind-safe Okabe–Ito set."""

from mirofish_core.world.schema import Platform, Side

SIDE_COLOURS: dict[Side, str] = {"support": "#0072B2", "neutral": "#999999", "oppose": "#D55E00"}
SIDE_LABELS: dict[Side, str] = {"support": "Support", "neutral": "Undecided", "oppose": "Oppose"}
PLATFORM_COLOURS: dict[Platform, str] = {"twitter": "#009E73", "reddit": "#CC79A7"}

# Kinds of act are drawn right beneath opinion, so they share no colour with a side or an option.
ACT_COLOURS = ["#3B4A8C", "#8C564B", "#B5B83A", "#A9B8C6", "#555555"]

# For things that are not stances: entity types, options, groups.
CATEGORY_COLOURS = [
    "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#7F6FD0",
    "#A6761D", "#C8404A", "#AA4499", "#999933", "#667788",
]  # fmt: skip
