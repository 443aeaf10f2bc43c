import json

import networkx as nx
import pytest

from mirofish_core.api import graph as api
from mirofish_core.world.files import save_world
from tests.support.commands import invoke
from tests.support.graphs import sample_layer
from tests.support.runs import finished_run
from tests.support.worlds import sample_world

AWKWARD = '<b a="1">R&D</b> ]]> 武汉'


def test_the_commands_say_when_an_edit_has_put_the_world_out_of_date(project, graph):
    save_world(project, sample_world())
    project.mark_built("world")
    assert "out of date" not in invoke("cast", project.id).stderr
    api.edit_entity(project.id, "Taxi Union", name="Cab Union")
    assert f"mirofish world {project.id} --build" in invoke("cast", project.id).stderr
    assert "out of date" not in invoke("graph", project.id).stderr


def test_graph_prints_entities_and_facts(project, graph):
    printed = json.loads(invoke("graph", project.id, "--json").stdout)
    first = printed["entities"][0]
    assert (first["name"], first["aliases"], first["type"]) == (
        "Elena Ruiz",
        ["Mayor Ruiz", "Ruiz"],
        "Official",
    )
    assert len(printed["facts"]) == 8
    text = invoke("graph", project.id, "--as-of", "2025-04-01").stdout
    assert "Taxi Union → supports" in text and "Taxi Union → opposes" not in text


@pytest.mark.parametrize("command", [["graph"], ["search", "charge"]])
def test_a_missing_graph_is_one_message(project, command):
    result = invoke(command[0], project.id, *command[1:])
    assert result.exit_code == 1 and "has no graph yet" in result.stderr


def test_an_unknown_run_is_one_message(project, graph):
    assert "has no run" in invoke("graph", project.id, "--run", "run-9").stderr


def test_graphml_keeps_awkward_names_dates_and_the_simulated_mark(project, graph, tmp_path):
    run = finished_run(project)
    graph.remember(sample_layer(run.id))
    api.edit_entity(project.id, "Becker", name=AWKWARD + "\x0b")
    invoke("graph", project.id, "--run", run.id, "--graphml", tmp_path / "out.graphml")
    network = nx.read_graphml(tmp_path / "out.graphml", force_multigraph=True)
    assert network.nodes["becker"]["label"] == AWKWARD
    expired = network["union"]["council"]["union-supports-council"]
    assert (expired["invalid_at"], expired["current"]) == ("2025-06-20", False)
    assert (
        sorted(marked for *_, marked in network.edges(data="simulated")) == [False] * 8 + [True] * 2
    )


def test_frames_name_their_entities(project, graph):
    assert api.entities(project.id)["name"][0] == "Elena Ruiz"
    assert list(api.facts(project.id).query("not current")["source"]) == ["Taxi Union"]
    assert "Sam Okafor" in set(api.statements(project.id).query("kind == 'said'")["entity"])


def test_search_is_answered_by_the_desk(model, project, graph):
    result = invoke("search", project.id, "Who fears the charge?", "--tool", "insight")
    assert "Searches" in result.stdout and "Shop owners: Shop owners fear" in result.stdout
