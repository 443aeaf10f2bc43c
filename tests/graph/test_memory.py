import pytest

from mirofish_core.pipeline.graph_memory import write_run_memory
from mirofish_core.simulation.record import RunRecord
from tests.support.runs import finished_run
from tests.support.worlds import sample_world, statement


@pytest.fixture
def run(project, kit, graph):
    world = sample_world(crowd=400, hours=24)
    world.cast[0].name = "Elena Ruiz"
    world.events = [statement(hour, "0", -1, 1) for hour in (1, 3, 5)]
    run = finished_run(project, world)
    write_run_memory(kit, run)
    return run


def test_a_run_is_written_back_once_and_marked_as_simulated(kit, graph, run):
    facts = graph.facts(run=run.id)
    write_run_memory(kit, run)
    assert graph.facts(run=run.id) == facts
    assert facts and all(f.run == run.id and f.text.startswith("Simulated") for f in facts)
    assert len(graph.facts()) == 8


def test_a_cast_member_is_tied_to_their_entity_and_quoted_from_the_log(graph, run):
    with RunRecord(run) as record:
        written = {
            post.content for p in ("twitter", "reddit") for post in record.posts(p, author=0)
        }
    quotes = [f.text for f in graph.facts("ruiz", run.id) if f.source == "ruiz" and "“" in f.text]
    assert quotes and all(any(content in quote for content in written) for quote in quotes)


def test_a_segments_shift_has_the_logs_own_figures(graph, run):
    names = {entity.id: entity.name for entity in graph.entities(run.id)}
    shifts = [
        f for f in graph.facts(run=run.id) if f.relation == "MOVED_AGAINST" and "Twitter" in f.text
    ]
    with RunRecord(run) as record:
        first, *_, last = record.curves()["twitter"]
    assert shifts
    for shift in shifts:
        before, after = (each.segments[names[shift.source]] for each in (first, last))
        lost = 100 * (before.support - before.oppose - after.support + after.oppose)
        assert shift.text.endswith(f"lost {lost:.1f} points over the run.")
