import numpy as np
import pytest

from mirofish_core.analysis import why
from mirofish_core.analysis.why import explain
from mirofish_core.api.analysis import explain_run
from mirofish_core.charts.why import cascade_figure
from mirofish_core.pipeline.simulation import Simulate
from mirofish_core.simulation.record import RunRecord
from mirofish_core.world.schema import PLATFORMS
from tests.support.runs import finished_run, started_run
from tests.support.worlds import CHARGE, choice_world, sample_world, statement


def explained(run):
    with RunRecord(run) as record:
        return explain(record)


def test_the_only_persuasive_post_is_credited_with_the_whole_shift(project):
    world = sample_world(crowd=800, hours=6, arguments=[], events=[statement(hour=1)])
    with RunRecord(finished_run(project, world)) as record:
        found = explain(record)
        shift = np.mean([record.opinions(p) - record.opinions(p, until=0) for p in PLATFORMS])
    top = found.posts[0]
    assert (top.post.content, top.platforms) == (world.events[0].text, list(PLATFORMS))
    assert top.shift == pytest.approx(50 * shift, rel=0.05)
    assert found.people[0].name == "Elena Ruiz"


def test_a_large_run_is_explained_once_when_it_ends(kit, project, monkeypatch):
    monkeypatch.setattr("mirofish_core.simulation.schema.MANY_ACTIONS", 10)
    run = finished_run(project, sample_world(crowd=500, hours=4))
    fresh = explained(run)
    Simulate(run_id=run.id).run(kit)
    monkeypatch.setattr(RunRecord, "post_table", None)
    assert explain_run(run.id) == fresh


def test_in_a_choice_each_mover_is_listed_once_with_the_option_that_it_moved_most(project):
    people = explained(finished_run(project, choice_world(crowd=1000, hours=6))).people
    assert len({mover.name for mover in people}) == len(people) > 3
    mayor = next(mover for mover in people if mover.name == "Elena Ruiz")
    assert mayor.option == CHARGE and mayor.shift > 0


def test_the_biggest_cascade_is_the_biggest_thread_and_is_drawn_as_a_tree(project, monkeypatch):
    monkeypatch.setattr(why, "MOST_TREE_NODES", 20)
    with RunRecord(finished_run(project, sample_world(crowd=2000, hours=6))) as record:
        world, biggest = record.world, explain(record).cascades[0]
        sizes = [record.post_table(p).groupby("root_id").size().max() for p in PLATFORMS]
    assert biggest.size == max(sizes) > len(biggest.parents) == 20
    edges, *dots = cascade_figure(world, biggest).data
    assert edges.x.count(None) == 19
    assert len({place for trace in dots for place in zip(trace.x, trace.y, strict=True)}) == 20


@pytest.mark.parametrize("make", [started_run, finished_run])
def test_a_run_in_which_nothing_happened_has_nothing_to_explain(project, make):
    found = explained(
        make(project, sample_world(crowd=20, hours=1, cast=[], arguments=[], events=[]))
    )
    assert found.posts == found.people == found.cascades == []


def test_a_run_with_no_crowd_can_be_explained(project):
    assert explained(finished_run(project, sample_world(crowd=0, hours=12))).people
