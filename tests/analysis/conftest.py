from concurrent.futures import ThreadPoolExecutor

import pytest

from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.api.comparison import comparison_task
from mirofish_core.pipeline import comparison
from mirofish_core.workspace.project import BUILT_STAGES
from mirofish_core.world.files import save_world
from tests.support.worlds import sample_world


@pytest.fixture
def built(project):
    """The project with a small world, in which assumptions are as uncertain as usual."""
    save_world(project, sample_world(crowd=600, hours=6))
    for stage in BUILT_STAGES:
        project.mark_built(stage)
    return project


@pytest.fixture
def compare(built, kit, monkeypatch):
    """Runs a comparison in this process, which spares starting others."""
    monkeypatch.setattr(comparison, "local_processes", lambda crowd: ThreadPoolExecutor(1))

    def run(options, repeats=4, **settings):
        task = comparison_task(options, repeats=repeats, **settings)
        return ComparisonFolder.of(built, task.run(kit)).result()

    return run
