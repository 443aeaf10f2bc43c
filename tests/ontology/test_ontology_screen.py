import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents, save_document
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.ontology import MakeOntology
from tests.support.screens import open_screen

ARTICLE = "Mayor Elena Ruiz said the charge would cut traffic."


def click(screen, label):
    next(button for button in screen.button if button.label == label).click().run()


def question(screen):
    return next(area for area in screen.text_area if area.label.startswith("What do you"))


@pytest.fixture
def sources(project):
    save_document(project, Document(name="a.txt", text=ARTICLE, language="en"))
    project.mark_built("sources")


def test_running_without_documents_says_what_to_do(project):
    screen = open_screen("ontology", project)
    click(screen, "Run everything")
    assert "Add a document first" in screen.error[0].value
    assert Job(project).status() is None


def test_pasted_text_has_an_estimate_before_either_button_spends(model, project):
    screen = open_screen("ontology", project)
    next(area for area in screen.text_area if area.label == "Text").set_value(ARTICLE).run()
    assert any(caption.value.startswith("Estimate:") for caption in screen.caption)
    assert not model.requests


def test_running_without_a_question_says_what_to_do(project, sources):
    screen = open_screen("ontology", project)
    question(screen).set_value("")
    click(screen, "Run everything")
    assert "Ask your question" in screen.error[0].value


@pytest.mark.slow
def test_pasted_text_goes_step_by_step_to_editable_types(project):
    screen = open_screen("ontology", project)
    next(area for area in screen.text_area if area.label == "Text").set_value(ARTICLE)
    click(screen, "Go step by step")
    Job(project).wait()
    assert [each.text for each in load_documents(project)] == [ARTICLE]
    assert "Types to look for" in [each.value for each in screen.run().subheader]


def test_an_idle_tab_follows_the_question_and_an_edited_one_is_warned(project, sources):
    screen = open_screen("ontology", project)
    project.set_question("Second?")
    assert question(screen.run()).value == "Second?"
    project.set_question("Third?")
    question(screen).set_value("Mine?").run()
    assert "Third?" in screen.error[0].value
    assert project.info().question == "Third?"


def edit_a_type(screen, project):
    edit = {"edited_rows": {0: {"Description": "Edited."}}, "added_rows": [], "deleted_rows": []}
    opened = screen.session_state[f"opened-ontology-{project.id}"]
    screen.session_state[f"Kinds of actor-{opened.first}"] = edit


def test_an_edit_to_the_types_is_saved_on_the_way_to_the_graph(kit, project, sources):
    MakeOntology().run(kit)
    screen = open_screen("ontology", project)
    edit_a_type(screen, project)
    screen.run()
    assert "Edited." in project.ontology_path.read_text()


def test_saving_types_that_changed_in_another_tab_is_refused(kit, project, sources):
    MakeOntology().run(kit)
    screen = open_screen("ontology", project)
    changed = project.ontology_path.read_text().replace("Official", "Politician")
    project.ontology_path.write_text(changed)
    edit_a_type(screen, project)
    assert "another tab" in screen.run().error[0].value
    assert project.ontology_path.read_text() == changed
