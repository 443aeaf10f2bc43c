from mirofish_core.pipeline.journey import remaining_steps
from mirofish_core.world.files import load_world
from tests.support.commands import EXAMPLE
from tests.support.pasting import by_paste


def test_ordinary_documents_are_three_pastes_from_a_world(project):
    tasks = remaining_steps(project, EXAMPLE.documents, until="world")
    messages = [text for task in tasks for text in by_paste(project, task)[1]]
    assert len(messages) == 3
    assert load_world(project).cast
