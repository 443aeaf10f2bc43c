"""A project saved in format 2 opens whole. The zip file must never be made again."""

from pathlib import Path

import pytest

from mirofish_core.api import comparison, documents, interview, posts, projects, report, simulation
from mirofish_core.interview.conversation import conversations_with
from mirofish_core.rooms.saved import saved_transcripts
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import open_project
from mirofish_core.world.files import load_world
from tests.support.screens import open_screen

SAMPLE = Path(__file__).with_name("format_2.zip")


@pytest.fixture
def old():
    return open_project(projects.import_project(SAMPLE))


def test_every_part_is_there(old):
    [run] = old.runs()
    with RunRecord(run) as record:
        assert record.posts("reddit")
    assert report.read_report(run.id).finished
    assert report.export_report(run.id, "report.html").stat().st_size > 10_000
    assert len(comparison.comparisons(old.id)) == len(interview.surveys(run.id)) == 1
    assert conversations_with(run, 0, None)[0].exchanges
    assert saved_transcripts(old)[0].lines


def test_its_secret_and_its_evidence_are_kept(old):
    assert list(documents.documents(old.id).query("private")["name"]) == ["memo.md"]
    assert posts.posts(old.id).posts == 40
    assert {segment.origin for segment in load_world(old).crowd.segments} == {"poll"}


@pytest.mark.parametrize("name", ["graph", "world", "simulation", "report", "compare", "rooms"])
def test_every_screen_opens_it(old, name):
    assert not open_screen(name, old).error


def test_its_world_can_be_run_again(old, model):
    simulation.simulate(old.id, crowd=200, hours=3)
    assert len(old.runs()) == 2
