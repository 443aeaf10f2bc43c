"""Running a world, and branching a run."""

from collections.abc import Sequence
from typing import Any

from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Branch, Simulate, Simulated
from mirofish_core.pipeline.task import Watcher
from mirofish_core.simulation.schema import Removal
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run, open_project, open_run
from mirofish_core.workspace.settings import load_settings
from mirofish_core.workspace.wording import hour_at
from mirofish_core.world.schema import PLATFORMS, Event


def simulate(project: str, *, watch: Watcher | None = None, **options: Any) -> Simulated:
    """Run a project's world to its end.

    `options` are `crowd`, `voiced`, `hours`, `minutes_per_round`, `seed`, `engine`, `name` and
    `events` (each an `Event`, or a dict with `hour`, `agent` and `text`).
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
    name: str = "",
    watch: Watcher | None = None,
) -> Simulated:
    """Make a run that is identical to `run` up to `hour`.

    From then on it gains `events` and loses the `removed` posts, each a platform and a post id.
    """
    parent = open_run(run)
    task = Branch(
        run_id=parent.project.new_run().id,
        parent=run,
        hour=hour,
        events=list(events),
        removed=[_removal(parent, hour, *post) for post in removed],
        name=name,
    )
    task.check(parent.project, load_settings())
    return task.perform(parent.project, watch)


def _removal(run: Run, hour: float, name: str, post_id: int) -> Removal:
    from mirofish_core.simulation.record import RunRecord

    platform = next((platform for platform in PLATFORMS if platform == name), None)
    if platform is None:
        raise UserError(f"“{name}” is not a platform. Choose from: {', '.join(PLATFORMS)}.")
    with RunRecord(run) as record:
        post = record.post(platform, post_id)
    if post.minute < hour * 60:
        raise UserError(
            f"Post {post_id} was published at hour {hour_at(post.minute, 1)}, before the branch. "
            f"To remove it, branch at hour {post.minute // 60} or earlier."
        )
    return Removal(platform=platform, key=post.key)
