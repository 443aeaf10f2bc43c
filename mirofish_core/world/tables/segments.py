"""The crowd's segments as a table, which imports again as a poll does."""

import pandas as pd

from mirofish_core.world.schema import Segment, World


def segments_table(world: World) -> pd.DataFrame:
    total = sum(segment.share for segment in world.crowd.segments)
    return pd.DataFrame(
        {
            "Segment": segment.name,
            "Share (%)": round(100 * segment.share / total, 7),
            **{f"{k} (%)": round(100 * v, 7) for k, v in starting_shares(world, segment).items()},
            "Margin (%)": round(100 * segment.margin, 7),
            "Origin": segment.origin,
            "Openness": segment.openness,
            "Activity": segment.activity,
            "Concerns": "; ".join(segment.concerns),
            "Share is": "assumed" if segment.size_assumed else "",
        }
        for segment in world.crowd.segments
    )


def starting_shares(world: World, segment: Segment) -> dict[str, float]:
    """By the name of each option, or of each side."""
    if world.is_choice:
        return {option: segment.choices.get(option, 0) for option in world.options}
    return {"Support": segment.support, "Oppose": segment.oppose}
