"""Real posts and comments, which a world starts from."""

from pathlib import Path
from typing import Any

from mirofish_core.documents.limits import file_content
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.journey import remaining_steps
from mirofish_core.pipeline.posts import ImportPosts
from mirofish_core.pipeline.task import Task, Watcher, start_job
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.posts.columns import guess_columns as guess
from mirofish_core.posts.importing import save_posts
from mirofish_core.posts.schema import PostColumns
from mirofish_core.posts.table import read_posts_table
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import open_project
from mirofish_core.world.files import load_world
from mirofish_core.world.schema import Observed


def guess_columns(file: str | Path) -> PostColumns:
    """The headings that an import would take for the text, the time, the likes and the group."""
    path = Path(file)
    return guess(read_posts_table(path.name, file_content(path), whole=False))


def import_posts(
    project: str,
    file: str | Path,
    *,
    text: str | None = None,
    time: str | None = None,
    likes: str | None = None,
    group: str | None = None,
    watch: Watcher | None = None,
) -> Observed:
    """Replace the project's posts, and build its world with them, keeping all edits.

    A column that is not named is guessed, and one named "none" is not used.
    """
    opened = open_project(project)
    given = {"text": text, "time": time, "likes": likes, "group": group}
    columns = {field: heading for field, heading in given.items() if heading is not None}
    steps: list[Task[Any]] = remaining_steps(opened, until="graph")
    start_job(
        opened, ImportPosts(file=Path(file).absolute(), columns=columns), *steps, BuildWorld()
    )
    Job(opened).wait(watch)
    return posts(project)


def posts(project: str) -> Observed:
    """The share of voice, the points with their counts and examples, and the observed hours."""
    opened = open_project(project)
    if found := load_world(opened).observed:
        return found
    raise UserError(
        f"The posts have not been read yet. Run `mirofish world {project} --build`."
        if opened.posts_path.exists()
        else f"This project has no posts. Add them with `mirofish posts {project} --import FILE`."
    )


def remove_posts(project: str, watch: Watcher | None = None) -> None:
    """Forget the posts, and build the world again without them."""
    opened = open_project(project)
    save_posts(opened, None)
    if opened.world_path.exists():
        BuildWorld().perform(opened, watch)
