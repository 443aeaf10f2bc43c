"""A project saved in format 1 opens whole. The zip file must never be made again."""

import json
from pathlib import Path

import pytest

from mirofish_core.api import comparison, graph, interview, projects, report, world
from mirofish_core.interview.conversation import conversations_with
from mirofish_core.rooms.saved import saved_transcripts
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import open_project
from tests.support.screens import open_screen

SAMPLE = Path(__file__).with_name("format_1.zip")


@pytest.fixture
def old():
    return open_project(projects.import_project(SAMPLE))


def test_every_part_is_there(old):
    [run] = old.runs()
    assert "Ilse Marchetti" in set(graph.entities(old.id)["name"]) & set(world.cast(old.id)["name"])
    with RunRecord(run) as record:
        assert record.posts("reddit")
        last = json.loads(run.actions_path("twitter").read_text("utf-8").splitlines()[-1])
        assert record.curves()["twitter"][-1].opinion.model_dump() == last["opinion"]
    assert report.read_report(run.id).finished
    assert report.export_report(run.id, "report.html").stat().st_size > 10_000
    assert len(comparison.comparisons(old.id)) == len(interview.surveys(run.id)) == 1
    assert conversations_with(run, 0, None)[0].exchanges
    assert saved_transcripts(old)[0].lines


@pytest.mark.parametrize(
    "name", ["projects", "ontology", "graph", "world", "simulation", "report", "compare", "rooms"]
)
def test_every_screen_opens_it(old, name):
    assert not open_screen(name, old).error


def test_an_old_conversation_carries_on(old):
    [run] = old.runs()
    earlier = conversations_with(run, 0, None)[0]
    assert interview.converse(run.id, 0, ["What did you post?"]).exchanges[:-1] == earlier.exchanges


def test_a_second_copy_opens_beside_the_first(old):
    [run] = open_project(projects.import_project(SAMPLE)).runs()
    assert run.id != old.runs()[0].id
    assert len(graph.facts(run.project.id, run=run.id)) == len(
        graph.facts(old.id, run=old.runs()[0].id)
    )
    assert report.read_report(run.id).finished
