"""Importing real posts into a project, and reading them into its world."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from mirofish_core.documents.limits import file_content
from mirofish_core.models.errors import NeedsModel, Unusable
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.wording import counted
from mirofish_core.world.schema import World

if TYPE_CHECKING:
    from mirofish_core.posts.schema import PostsReader


class ImportPosts(Task[int]):
    """Gives the number of posts. They reach the world when it is next built.

    `columns` gives the heading of any of text, time, likes and group that is not to be guessed.
    """

    title = "Importing the posts"
    file: Path
    columns: dict[str, str] = {}

    def run(self, kit: Toolkit) -> int:
        return keep_posts(kit, self.file, self.columns)


def keep_posts(kit: Toolkit, file: Path, columns: Mapping[str, str]) -> int:
    from mirofish_core.posts.importing import imported_posts, save_posts

    posts = imported_posts(file.name, file_content(file), columns)
    save_posts(kit.project, posts)
    used = (
        f"{posts.file}: {counted(posts.rows, 'post')}, with the columns {posts.columns.in_words()}."
    )
    for notice in (used, *posts.notices):
        kit.progress.notice(notice)
    return posts.rows


def with_imported_posts(kit: Toolkit, world: World) -> World:
    if not kit.project.posts_path.exists():
        return world
    from mirofish_core.posts.applying import with_posts
    from mirofish_core.posts.importing import load_posts

    kit.progress.update("Reading the posts")
    try:
        posts = load_posts(kit.project)
        if posts is None:
            return world
        try:
            return with_posts(world, posts, posts_reader(kit))
        except Unusable as error:  # Content filters refuse hostile posts, and do so every time.
            kit.progress.notice(f"The posts are read offline instead. {error}")
            return with_posts(world, posts, offline_reader(kit))
    except NeedsModel as error:
        kit.progress.notice(f"The imported posts were not used. {error}")
        return world


def estimate_posts(project: Project) -> Estimate:
    from mirofish_core.posts.model import ESTIMATE

    return ESTIMATE if project.posts_path.exists() else Estimate()


def posts_reader(kit: Toolkit) -> "PostsReader":
    from mirofish_core.posts.model import ModelPostsReader

    chosen: PostsReader = kit.choose(
        with_model=lambda gateway: ModelPostsReader(gateway, kit.settings.llm_model_name),
        offline=lambda: offline_reader(kit),
    )
    return chosen


def offline_reader(kit: Toolkit) -> "PostsReader":
    from mirofish_core.models.embedding import LocalEmbedder
    from mirofish_core.models.entailment import CLOSE_READER, LocalEntailment
    from mirofish_core.models.names import LocalNames
    from mirofish_core.posts.offline import OfflinePostsReader

    local = kit.local
    return OfflinePostsReader(
        LocalEntailment(local),
        LocalEntailment(local, CLOSE_READER),
        LocalEmbedder(local),
        LocalNames(local),
    )
