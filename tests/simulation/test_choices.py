"""Several options, played by the same engine as for-or-against."""

import pytest

from mirofish_core.analysis.metrics import headline, turning_points
from mirofish_core.charts.curves import opinion_figure, position_colours, segments_figure
from mirofish_core.charts.why import switches_figure
from mirofish_core.simulation.events import withdrawal_event
from mirofish_core.simulation.positions import position_of
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID, Event
from tests.support.runs import finished_run
from tests.support.stages import Puppet, curves, with_events
from tests.support.worlds import CHARGE, PARKING, PLANS, TRAM, choice_world, judged


def withdrawal(world, hour, option):
    return withdrawal_event(world, hour, option).model_copy(update={"appraisal": judged(0)})


def flows(project, world):
    with RunRecord(finished_run(project, world, voice=Puppet())) as record:
        return {(each.before, each.after): each.share for each in record.switches()}


def test_each_segment_starts_with_its_shares_of_the_options():
    world = choice_world(10_000, 1)
    start = curves(world)["reddit"][0]
    for segment in world.crowd.segments:
        assert start.segments[segment.name].choices == pytest.approx(segment.choices, abs=0.01)
    assert sum(start.opinion.by_position().values()) == pytest.approx(1)


def test_the_order_of_the_options_changes_nothing():
    one, other = (headline(curves(choice_world(1_500, 8, order))) for order in (PLANS, PLANS[::-1]))
    assert one[-1].opinion != one[0].opinion
    assert [end.opinion for end in one] == [end.opinion for end in other]


def test_a_withdrawal_sends_its_backers_where_their_second_choices_say(project):
    world = choice_world(10_000, 2, arguments=[], events=[])
    moved = flows(project, with_events(world, withdrawal(world, 1, "CHARGE")))
    shares = {after: share / sum(moved.values()) for (_, after), share in moved.items()}
    assert {before for before, _ in moved} == {CHARGE}
    assert shares == pytest.approx({TRAM: 0.7, PARKING: 0.1, "neutral": 0.2}, abs=0.03)


def test_nobody_argues_for_or_returns_to_a_withdrawn_option(project):
    world = choice_world(2_000, 10)
    late = Event(hour=5, text="Bring it back!", appraisal=judged(60, option=CHARGE))
    run = finished_run(project, with_events(world, withdrawal(world, 2, CHARGE), late))
    with RunRecord(run) as record:
        rounds, posts = headline(record.curves()), record.post_table("reddit")
        assert record.agent_views("reddit", 0)[0] == -1 < record.agent_views("reddit", 0, 60)[0]
    assert rounds[2].opinion.choices[CHARGE] > 0.2
    assert all(end.opinion.choices[CHARGE] == 0 for end in rounds[3:])
    later = posts[(posts["minute"] >= 120) & (posts["author_id"] >= FIRST_CROWD_ID)]
    assert len(later) > 50 and CHARGE not in set(later["option"])


def test_an_attack_sends_backers_to_their_second_choice_or_to_undecided(project):
    attack = Event(text="The tram is a fraud.", appraisal=judged(-25, option=TRAM))
    moved = flows(project, choice_world(6_000, 8, arguments=[], events=[attack]))
    assert set(moved) == {(TRAM, CHARGE), (TRAM, "neutral")}


def test_the_record_agrees_with_the_curves_about_every_option(project):
    world = choice_world(800, 6)
    with RunRecord(finished_run(project, world)) as record:
        rounds, views = record.curves()["twitter"], record.views("twitter")
        held = [position_of(world, column) for column in views.T]
        assert {p: held.count(p) / 800 for p in set(held)} == rounds[-1].opinion.by_position()
        for member in range(0, 800, 97):
            assert record.agent_views("twitter", FIRST_CROWD_ID + member) == tuple(views[:, member])
        first, *_, last = headline(record.curves())
        net = sum(s.share * ((s.after == TRAM) - (s.before == TRAM)) for s in record.switches())
        assert net == pytest.approx(last.opinion.choices[TRAM] - first.opinion.choices[TRAM])
        assert {point.option for point in record.points() if point.shift} == set(PLANS)


def test_charts_and_turning_points_name_the_options_in_one_colour_each(project):
    world = choice_world(1_000, 4)
    with RunRecord(finished_run(project, with_events(world, withdrawal(world, 2, CHARGE)))) as run:
        ends, switches = run.curves(), run.switches()
    colours, rounds = position_colours(world), headline(ends)
    drawn = {line.name: line.line.color for line in opinion_figure(rounds).data}
    assert [drawn[plan] for plan in PLANS] == [colours[plan] for plan in PLANS]
    assert len(set(drawn.values())) == 4
    assert switches_figure(world, switches).data[0].marker.color[0] == colours[TRAM]
    by_group = segments_figure(rounds, option=PARKING).data[0]
    assert by_group.y[0] == 100 * rounds[0].segments["Car commuters"].choices[PARKING]
    found = {point.kind: point.option for point in turning_points(ends, 1)}
    assert (found["shift"], found["lead"]) == (CHARGE, TRAM)


def test_an_option_must_be_named_so_that_only_one_fits():
    with pytest.raises(UserError, match="Choose from: the charge, the tram"):
        withdrawal_event(choice_world(), 1, "the")
