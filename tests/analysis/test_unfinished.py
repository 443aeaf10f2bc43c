import json

import pytest

from mirofish_core.analysis import runner
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.api import comparison as api
from mirofish_core.api.projects import import_project
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.comparison import Compare
from mirofish_core.pipeline.projects import resume_project
from mirofish_core.pipeline.unfinished_comparisons import unfinished_comparisons
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import open_project
from tests.journey.test_format_1 import SAMPLE
from tests.support.commands import invoke
from tests.support.comparisons import CONCEDE, NOTHING
from tests.support.screens import labelled, open_screen

WORDING = CONCEDE.events[0].text


@pytest.fixture
def stopped(built):
    """Stopped before its worker did anything."""
    task = api.comparison_task([NOTHING, CONCEDE], repeats=3, hours=2)
    task.keep(built)
    return task.comparison_id


def test_it_is_listed_with_its_wordings_and_can_be_deleted(built, stopped):
    [row] = json.loads(invoke("comparisons", built.id, "--json").stdout)
    assert (row["id"], row["status"], row["winner"]) == (stopped, "stopped", None)
    assert WORDING in invoke("comparisons", built.id, stopped, "--options").stdout
    assert "--resume" in invoke("comparisons", built.id, stopped).stderr
    invoke("comparisons", built.id, stopped, "--delete")
    assert api.comparisons(built.id).empty
    assert "no comparison" in invoke("comparisons", built.id, stopped, "--delete").stderr


def test_the_page_shows_its_wordings_and_deletes_it(built, stopped):
    screen = open_screen("compare", built)
    assert "0 of its 6 runs" in screen.info[0].value
    assert any("night workers" in text.value for text in screen.markdown)
    assert labelled(screen.button, "Finish this comparison")
    labelled(screen.button, "Delete it").click().run()
    assert not unfinished_comparisons(built)


def test_it_is_finished_after_other_work_with_the_figures_of_an_unbroken_one(
    built, kit, compare, monkeypatch
):
    play, played = runner.play, []

    def failing(bundles):
        played.append(bundles)
        if len(played) > 2:
            raise UserError("Killed.")
        return play(bundles)

    with monkeypatch.context() as patch, pytest.raises(UserError, match="Killed"):
        patch.setattr(runner, "play", failing)
        compare([NOTHING, CONCEDE], 3, hours=2)
    unbroken = compare([NOTHING, CONCEDE], 3, hours=2)
    [task] = unfinished_comparisons(built)
    assert ComparisonFolder.of(built, task.run(kit)).result().options == unbroken.options


def test_a_comparison_of_format_1_keeps_its_figures_and_says_what_they_leave_out():
    old = open_project(import_project(SAMPLE))
    [key] = api.comparisons(old.id)["id"]
    folder = ComparisonFolder.of(old, key)
    stored = json.loads(folder.result_path.read_text("utf-8"))
    assert api.open_comparison(old.id, key).options[1].low == stored["options"][1]["low"]
    shown = invoke(
        "comparisons", old.id, key, "--measure", "lead", "-o", "b.csv", "--table", "bands"
    )
    assert "leave out the judge's error" in shown.stdout
    assert len(Compare.kept_in(folder).options) == 2
    with pytest.raises(UserError, match="earlier engine"):
        folder.repeat_config(stored["options"][1]["name"], 1)


def test_resume_takes_it_up_when_nothing_else_is_unfinished(built, stopped, monkeypatch):
    calls = []
    monkeypatch.setattr(Job, "start", lambda _, given: calls.extend(given))
    assert resume_project(built)
    assert calls[0].params["comparison_id"] == stopped
