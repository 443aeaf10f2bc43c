"""How far opinion moves: `python -m benchmarks.pace [WORLD.json…]`.

For the sample world and each one given: the change over a default run, and what one more
statement by the most influential cast member adds to support at different hours.
"""

import argparse
from pathlib import Path
from statistics import fmean

from mirofish_core.workspace.files import read_model
from mirofish_core.world.schema import Appraisal, Event, World
from tests.support.stages import curves, shift, total
from tests.support.worlds import sample_world

SEEDS = range(4)
# The hour and the judged shift, in points.
STATEMENTS = {
    "hour 2": (2, 8),
    "hour 12": (12, 8),
    "hour 24": (24, 8),
    "empty": (2, 0),
    "harmful": (2, -8),
}


def with_statement(world: World, hour: int, points: float) -> World:
    segments = len(world.crowd.segments)
    appraisal = Appraisal(
        stance=0.7,
        emotion=0.4,
        shifts=[points] * segments,
        interest=[0.6] * segments,
    )
    speaker = max(world.cast, key=lambda member: member.influence)
    event = Event(hour=hour, agent=speaker.name, text="A statement.", appraisal=appraisal)
    return world.model_copy(update={"events": [*world.events, event]})


def show(name: str, world: World) -> None:
    runs = [curves(world, seed=seed) for seed in SEEDS]

    def mean_shift(side: str, segment: str | None = None) -> float:
        return fmean(shift(run, side, segment) for run in runs)

    segments = [segment.name for segment in world.crowd.segments]
    most = max(abs(mean_shift(side, s)) for side in ("support", "oppose") for s in segments)
    print(
        f"{name}: support {mean_shift('support'):+.1f}, opposition {mean_shift('oppose'):+.1f}, "
        f"largest move in a segment {most:.1f} points; "
        f"{fmean(map(total, runs)) / world.crowd.size:.1f} actions a member"
    )
    for label, statement in STATEMENTS.items():
        changed = with_statement(world, *statement)
        effect = fmean(shift(curves(changed, seed=seed)) for seed in SEEDS) - mean_shift("support")
        print(f"  statement, {label}: {effect:+.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs="*", type=Path)
    paths = parser.parse_args().worlds
    show("Sample world", sample_world(10_000, 72))
    for path in paths:
        show(path.parent.name, read_model(path, World))


if __name__ == "__main__":
    main()
