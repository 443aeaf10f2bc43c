import pytest

from mirofish_core.interview.saved import saved_surveys
from mirofish_core.pipeline.pasting import waiting_tasks
from tests.support.screens import button, labelled, open_screen


@pytest.mark.slow
def test_offline_the_page_answers_what_it_offers_and_offers_paste_for_the_rest(project, run):
    screen = open_screen("interview", project, run)
    screen.button_group(key="view").set_value("Survey").run()
    button(screen, "Run the survey").click().run()
    assert any("Taken to ask how far" in caption.value for caption in screen.caption)
    button(screen, "Delete this survey").click().run()
    assert not saved_surveys(run)

    labelled(screen.text_area, "Question").set_value("Would you move house?").run()
    button(screen, "Run the survey").click().run()
    button(screen, "Do this by paste").click().run()
    assert "Would you move house?" in waiting_tasks(project)[0].messages[0].text
