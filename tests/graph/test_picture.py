from datetime import date

from mirofish_core.charts.network import View, network_picture
from mirofish_core.charts.network_drawing import drawing, network_script
from tests.support.graphs import sample_layer


def picture(graph, **view):
    return network_picture(graph, graph.entities(view.get("run")), View(**view))


def ids(drawn):
    return [node.id for node in drawn.nodes]


def kinds(drawn):
    return sorted(link.kind for link in drawn.links if link.source == "union")


def test_the_most_central_come_first_and_a_click_adds_neighbours(graph):
    assert ids(picture(graph, most=2)) == ["ruiz", "union"]
    assert set(ids(picture(graph, most=2, expanded=["union"]))) == {
        "ruiz",
        "union",
        "council",
        "okafor",
    }


def test_a_hidden_type_stays_in_the_legend_with_its_colour(graph):
    whole, filtered = picture(graph), picture(graph, hidden_types={"Association"})
    assert set(ids(whole)) - set(ids(filtered)) == {"union", "traders", "cleanair"}
    assert [entry.type for entry in filtered.legend if entry.hidden] == ["Association"]
    assert [e.colour for e in filtered.legend] == [e.colour for e in whole.legend]
    assert len({entry.colour for entry in whole.legend}) == len(whole.legend)


def test_as_of_draws_only_what_held_that_day(graph):
    assert kinds(picture(graph)) == ["current", "expired"]
    assert kinds(picture(graph, as_of=date(2025, 7, 1))) == ["current"]
    assert kinds(picture(graph, as_of=date(2025, 1, 1))) == []


def test_a_run_is_a_layer_that_changes_no_colour(graph):
    graph.remember(sample_layer())
    plain, layered = picture(graph), picture(graph, run="run-1")
    assert [link.kind for link in layered.links].count("simulated") == 2
    assert layered.nodes[:-1] == plain.nodes and ids(layered)[-1] == "proposition"


def test_pyvis_gets_each_dot_and_line_and_no_name(graph):
    drawn = picture(graph)
    network = drawing(drawn)["network"]
    assert [node["id"] for node in network["nodes"]] == ids(drawn)
    assert [(e["from"], e["to"]) for e in network["edges"]] == [
        (link.source, link.target) for link in drawn.links
    ]
    assert "Ruiz" not in str(network) and "vis-network" in network_script()[:500]
