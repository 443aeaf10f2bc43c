"""With the scripted model, so that waking the desk loads no local one."""

import pytest

from mirofish_core.agents.asking import OfflineResponder
from mirofish_core.interview.conversation import Interviewee, InterviewPlan, hold
from mirofish_core.interview.offline.reading import QuestionReader
from mirofish_core.interview.saved import saved_surveys
from mirofish_core.jobs.desk import Desk
from tests.support.local import WordEmbedder
from tests.support.runs import finished_run
from tests.support.screens import open_screen
from tests.support.scripted import refusal
from tests.support.worlds import sample_world


def said(screen):
    assert not screen.exception, screen.exception
    return " ".join(element.value for element in screen.markdown)


def test_with_no_run_the_page_points_to_the_simulation(project):
    assert open_screen("interview", project).info[0].value == "Run a simulation first."


@pytest.mark.slow
def test_a_conversation_stays_text_and_survives_a_reload(model, project, run):
    screen = open_screen("interview", project, run)
    model.intercept = lambda _: refusal(401, "Incorrect API key")
    screen.chat_input[0].set_value("Hello?").run()
    assert "key" in screen.error[0].value
    model.intercept = None
    screen.chat_input[0].set_value("![x](http://127.0.0.1/x) Why?").run()
    for shown in (screen, open_screen("interview", project, run)):
        assert "I am firmly in favour" in said(shown) and "![x]" not in said(shown)
    screen.text_input(key="find").set_value("a shop owner").run()
    assert screen.selectbox(key="agent picker").options[0].endswith("Shop owners")
    assert "I am firmly" not in said(screen)
    assert (
        "Nobody in this run" in screen.text_input(key="find").set_value("Zed").run().info[0].value
    )


@pytest.mark.slow
def test_one_question_goes_to_two_runs_and_a_survey_is_saved(model, project, run):
    other = finished_run(project, sample_world(600, 12), seed=1)
    screen = open_screen("interview", project, run)
    screen.button_group(key="view").set_value("Side by side").run()
    screen.multiselect(key=f"panel runs {run.id}").set_value([other.id]).run()
    screen.chat_input[0].set_value("What do you think?").run()
    assert "**Elena Ruiz** · Run 1" in said(screen) and "**Elena Ruiz** · Run 2" in said(screen)
    screen.chat_input[0].set_value("Why?").run()
    assert "Researcher: What do you think?" in model.requests[-1].user

    screen.button_group(key="view").set_value("Survey").run()
    assert any(caption.value.startswith("Estimate") for caption in screen.caption)
    screen.button[0].click().run()
    assert len(saved_surveys(run)) == 1 and screen.dataframe[0].value.iloc[0, 0] == "Everyone"


def test_an_answer_that_arrives_while_the_page_is_open_is_shown(project, run, monkeypatch):
    """As one does that waited for a paste through a reload."""
    monkeypatch.setattr(Desk, "send", lambda *_, **__: None)
    screen, asked = open_screen("interview", project, run), [Interviewee(run=run.id, agent=0)]
    plan = InterviewPlan(
        conversation="talk-1", questions=["Who are you?"], interviewees=asked, platforms=["twitter"]
    )
    hold(project, plan, OfflineResponder(), QuestionReader(WordEmbedder()), print)
    assert "I'm Elena Ruiz" in said(screen.run()).replace("\\", "")


def test_offline_the_page_offers_choices_and_paste_and_lists_past_interviews(
    project, run, monkeypatch
):
    monkeypatch.setattr(Desk, "send", lambda *_, **__: None)
    plan = InterviewPlan(
        conversation="talk-1",
        questions=["What is the capital of France?"],
        interviewees=[Interviewee(run=run.id, agent=0)],
        platforms=["twitter"],
    )
    hold(project, plan, OfflineResponder(), QuestionReader(WordEmbedder()), print)
    screen = open_screen("interview", project, run)
    keys = [button.key or "" for button in screen.button]
    assert "choice Who disagrees with you?" in keys and "paste-offer-nearest" in keys
    assert any(key.startswith("nearest ") for key in keys)
    screen.button_group(key="view").set_value("Past").run()
    assert "capital of France" in said(screen) and "Elena Ruiz" in screen.radio[0].options[0]
