import pytest

from mirofish_core.world.files import save_world
from tests.support.worlds import sample_world


@pytest.fixture
def town(project):
    """The project, with a small world that needs no local model."""
    save_world(project, sample_world(300, 12))
    project.mark_built("world")
    return project
