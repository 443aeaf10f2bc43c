"""Paste mode from the command and from the page, with real workers."""

import json
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.interview.survey.questionnaire import Questionnaire
from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.status import PasteNeeded
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.pasting import start_waiting, waiting_tasks
from mirofish_core.pipeline.survey import SurveyCrowd
from mirofish_core.workspace.project import open_project
from tests.support.commands import invoke
from tests.support.graphs import save_sample_graph
from tests.support.pasting import attempt, reply_to
from tests.support.runs import finished_run
from tests.support.screens import button
from tests.support.worlds import sample_world

ARTICLE = (
    'Mayor Elena Ruiz said the charge would cut traffic. "It will hurt shops," Tom Becker said.'
)


def panel(project_id):
    from mirofish_core.workspace.project import open_project
    from pages.widgets.paste import paste_panel

    paste_panel(open_project(project_id))


@pytest.fixture
def waiting(monkeypatch):
    """A project whose graph waits for a paste, and the reply."""
    monkeypatch.setenv("LLM_MODEL_NAME", "paste")
    Path("news.txt").write_text(ARTICLE)
    done = invoke("run", "news.txt", "-q", "What of the charge?", "--until", "graph", "--json")
    assert done.exit_code == 3, done.output
    assert "news.txt" in done.stderr
    said = json.loads(done.stdout)
    assert "It will hurt shops" in Path(said["paste"]).read_text("utf-8")
    project = open_project(said["project"])
    return project, reply_to(attempt(project, BuildGraph().run)[1][0])


@pytest.mark.slow
def test_a_command_stops_for_a_paste_and_goes_on_with_the_answer(waiting):
    project, reply = waiting
    Path("reply.txt").write_text('{"r0000000": {}}')
    refused = invoke("resume", project.id, "--answer", "reply.txt")
    assert (refused.exit_code, "another message" in refused.stderr) == (1, True)
    Path("reply.txt").write_text(reply, encoding="utf-16")
    assert invoke("resume", project.id, "--answer", "reply.txt").exit_code == 0
    assert project.is_built("graph")
    assert not waiting_tasks(project)


@pytest.mark.slow
def test_the_page_shows_the_message_keeps_a_refused_reply_and_takes_a_good_one(waiting):
    project, reply = waiting
    page = AppTest.from_function(panel, args=(project.id,), default_timeout=60).run()
    assert "It will hurt shops" in page.code[0].value
    page.text_area[0].set_value("I am sorry.")
    button(page, "Use this answer").click().run()
    assert "No answer was found" in page.error[0].value
    assert page.text_area[0].value == "I am sorry."
    page.text_area[0].set_value(reply)
    button(page, "Use this answer").click().run()
    assert not page.code
    Job(project).wait()
    assert project.is_built("graph")


@pytest.mark.slow
def test_one_survey_goes_by_paste_in_an_offline_project_and_outlasts_its_desk(project):
    save_sample_graph(project)
    run = finished_run(project, sample_world(200, 2))
    asked = Questionnaire(question="Will you drive less?", sample=100)
    task = SurveyCrowd(run_id=run.id, questionnaire=asked, by_paste=True)
    with pytest.raises(PasteNeeded):
        task.ask(project)
    dismiss_desks(project)
    assert invoke("resume", project.id).exit_code == 3
    Path("reply.txt").write_text(reply_to(attempt(project, task.run)[1][0]), "utf-8")
    done = invoke("resume", project.id, "--answer", "reply.txt", "--json")
    assert done.exit_code == 0, done.stderr
    assert json.loads(done.stdout)["result"]["question"] == asked.question
    assert not waiting_tasks(project)


def test_only_the_message_that_reads_a_private_document_is_marked_private(project):
    memo = f"{ARTICLE} In truth the cameras misread foreign plates."
    for name, text in {"news.txt": ARTICLE, "memo.txt": memo}.items():
        save_document(project, Document(name=name, text=text, language="en", private=text == memo))
    attempt(project, MakeOntology().run)
    _, messages = attempt(project, BuildGraph().run)
    start_waiting(project, BuildGraph().call(), messages, at_desk=True)
    first, second = waiting_tasks(project)[0].messages
    assert (first.private, first.documents) == (False, {"news.txt": False})
    assert second.documents["memo.txt"]
    assert "a chat of its own" in second.contents
