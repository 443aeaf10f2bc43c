"""Running a world, and branching a run."""

import math
from collections.abc import Sequence
from typing import Any

from mirofish_core.pipeline.run_options import Leak, RunOptions, Withdrawal, as_events
from mirofish_core.pipeline.simulation import Branch, Simulate, Simulated
from mirofish_core.pipeline.task import Watcher
from mirofish_core.simulation.runs import load_config
from mirofish_core.simulation.schema import Removal
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run, open_project, open_run
from mirofish_core.workspace.settings import load_settings
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import Event


def simulate(project: str, *, watch: Watcher | None = None, **options: Any) -> Simulated:
    """Run a project's world to its end.

    `options` are `crowd`, `voiced`, `hours`, `minutes_per_round`, `seed`, `engine`, `name`,
    `reach`, `events` (each an `Event`, or a dict with `hour`, `agent`, `text` and perhaps `kind`),
    `leaks` (`hour`, `document`, perhaps `fact` or `agent`) and `withdrawals` (`hour`, `option`).
    """
    opened = open_project(project)
    task = Simulate(run_id=opened.new_run().id, options=RunOptions(**options))
    task.check(opened, load_settings())
    return task.perform(opened, watch)


def branch(
    run: str,
    hour: float,
    events: Sequence[Event] = (),
    removed: Sequence[tuple[str, int]] = (),
    *,
    leaks: Sequence[Leak | dict[str, Any]] = (),
    withdrawals: Sequence[Withdrawal | dict[str, Any]] = (),
    name: str = "",
    watch: Watcher | None = None,
) -> Simulated:
    """Make a run that is identical to `run` up to `hour`.

    From then on it gains `events`, `leaks` and `withdrawals`, and loses the `removed` posts, each
    a platform and a post id. At hour 0 it also plays a run of an older engine again.
    """
    if not 0 <= hour < math.inf:
        raise UserError(f"Hours count from 0, when the news breaks, so a run has no hour {hour:g}.")
    parent = open_run(run)
    turns = [*map(Leak.model_validate, leaks)], [*map(Withdrawal.model_validate, withdrawals)]
    task = Branch(
        run_id=parent.project.new_run().id,
        parent=run,
        hour=hour,
        events=[*events, *as_events(load_config(parent).world, *turns)],
        removed=[_removal(parent, hour, *post) for post in removed],
        name=name,
    )
    task.check(parent.project, load_settings())
    return task.perform(parent.project, watch)


def _removal(run: Run, hour: float, platform: str, post_id: int) -> Removal:
    from mirofish_core.simulation.record import RunRecord

    with RunRecord(run) as record:
        [platform] = record.chosen_platforms(platform)
        post = record.post(platform, post_id)
    if post.minute < hour * 60:
        raise UserError(
            f"Post {post_id} was published at {hour_text(post.minute / 60)}, before the branch. "
            f"To remove it, branch at hour {post.minute // 60} or earlier."
        )
    return Removal(platform=platform, key=post.key)
