import networkx as nx
import numpy as np
import pandas as pd
import pytest

from mirofish_core.analysis.cascades import cascade_shapes, cascade_table
from mirofish_core.analysis.metrics import headline, turning_points
from mirofish_core.analysis.traces import trace_of
from mirofish_core.simulation.schema import RoundEnd, Shares
from tests.support.worlds import sample_world


def rounds(support, posts=None, minutes=60):
    return [
        RoundEnd(
            round=index,
            minute=minutes * index,
            actions={"CREATE_POST": posts[index], "LIKE_POST": 99} if posts else {},
            opinion=Shares(support=share, neutral=0.6 - share, oppose=0.4),
        )
        for index, share in enumerate(support)
    ]


def test_the_headline_is_the_mean_of_the_rounds_that_both_platforms_ended():
    both = headline(
        {"twitter": rounds([0.2, 0.3, 0.5], [0, 4, 1]), "reddit": rounds([0.2, 0.5], [0, 6])}
    )
    assert [end.opinion.support for end in both] == pytest.approx([0.2, 0.4])
    assert both[1].actions["CREATE_POST"] == 10


def test_a_silent_platform_does_not_halve_the_share_of_voice():
    loud, silent = rounds([0.2]), rounds([0.2])
    loud[0].voice = Shares(support=0.75, oppose=0.25)
    assert headline({"twitter": loud, "reddit": silent})[0].voice.support == 0.75


def test_turning_points_find_the_shift_the_change_of_lead_and_the_peak():
    support = [0.38] * 5 + [0.39, 0.42, 0.44] + [0.44] * 5
    found = {p.kind: p for p in turning_points({"twitter": rounds(support, [0, 1, 9] + [1] * 10)})}
    assert (found["shift"].since, found["shift"].minute) == (240, 420)
    assert found["shift"].value == pytest.approx(6)
    assert (found["lead"].round, found["peak"].round, found["peak"].value) == (6, 2, 9)


@pytest.mark.parametrize("support", [[], [0.4], [0.4, 0.4001, 0.3999, 0.4001]])
def test_a_flat_or_empty_run_has_no_turning_point(support):
    assert turning_points({"twitter": rounds(support)}) == []


def test_peak_volume_does_not_depend_on_the_length_of_a_round():
    world = sample_world()
    hourly = {"twitter": rounds([0.3] * 3, [0, 300, 100])}
    halves = {"twitter": rounds([0.3] * 5, [0, 250, 50, 50, 50], minutes=30)}
    peaks = [trace_of(curves, world).figures().overall["volume"] for curves in (hourly, halves)]
    assert peaks == pytest.approx([100 * 300 / world.crowd.size] * 2)


def test_cascade_nodes_are_numbered_in_time_from_their_root():
    posts = pd.DataFrame(
        [(5, None, 5, 10), (6, None, 6, 12), (7, 5, 5, 50), (8, 5, 5, 10), (9, 8, 5, 30)],
        columns=["id", "parent_id", "root_id", "minute"],
    )
    assert cascade_table(posts).to_numpy().tolist() == [
        [0, 0, -1, 0],
        [0, 1, 0, 0],
        [0, 2, 1, 20],
        [0, 3, 0, 40],
        [1, 0, -1, 0],
    ]
    assert cascade_table(posts.head(0)).empty


def test_cascade_shapes_agree_with_a_graph_library():
    chance = np.random.default_rng(1)
    parents = [-1, *(int(chance.integers(node)) for node in range(1, 60))]
    table = pd.DataFrame(
        {"cascade_id": 3, "node": range(60), "parent": parents, "minutes": range(0, 120, 2)}
    )
    tree = nx.Graph(list(enumerate(parents))[1:])
    layers = list(nx.bfs_layers(tree, 0))
    assert cascade_shapes(table).loc[3].to_dict() == pytest.approx(
        {
            "size": 60,
            "depth": len(layers) - 1,
            "breadth": max(map(len, layers)),
            "virality": nx.average_shortest_path_length(tree),
            "half_time": 60,
        }
    )
