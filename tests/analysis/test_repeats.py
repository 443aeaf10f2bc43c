import pickle

import numpy as np
import pytest
from scipy import stats

from mirofish_core.analysis.bands import Curve, curves_in, effect_band, level_band
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.ranking import levels
from mirofish_core.analysis.saved import ComparisonFolder, saved_comparisons
from mirofish_core.analysis.sensitivity import trial_count
from mirofish_core.analysis.traces import trace_of
from mirofish_core.api.comparison import comparison_table, comparison_task, open_comparison
from mirofish_core.pipeline.comparison import ReplayRepeat, VaryAssumptions
from mirofish_core.pipeline.costs import spending
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.schema import Story
from tests.support.comparisons import CONCEDE, NOTHING, SCOLD, comparison_of
from tests.support.runs import finished_run, started_run
from tests.support.scripted import KEY
from tests.support.worlds import sample_world, statement


def ended(figures):
    return figures.model_copy(update={"direct": None})


def replayed(kit, comparison, option, repeat):
    run = kit.project.new_run()
    ReplayRepeat(run_id=run.id, comparison_id=comparison.id, option=option, repeat=repeat).run(kit)
    with RunRecord(run) as record:
        return trace_of(record.curves(), record.world).figures()


def test_an_option_against_itself_has_exactly_no_effect_and_no_winner(compare):
    result = compare([CONCEDE, CONCEDE.model_copy(update={"name": "Again"})], margin=0)
    again = result.options[1]
    assert {(e.effect, e.low, e.high) for e in (again, *again.segments)} == {(0, 0, 0)}
    assert again.level_low < again.level_high
    assert result.winner is None


def test_one_option_against_itself_on_independent_draws_seldom_has_a_winner(compare):
    (option,) = compare([CONCEDE], repeats=60, crowd=300, hours=2).options
    support = [figures.overall["support"] for figures in option.repeats]
    chance = np.random.default_rng(0)
    hands = (chance.choice(support, (2, 10), replace=False) for _ in range(300))
    assert sum(comparison_of({"A": a, "B": b}).winner is not None for a, b in hands) <= 30


def test_pairing_at_least_halves_the_interval(compare):
    paired = compare([NOTHING, CONCEDE], repeats=8, hours=3).options[1]
    (separate,) = compare([NOTHING], repeats=8, hours=3, seed=1).options
    samples = (levels(option, Judging()) for option in (paired, separate))
    low, high = stats.ttest_ind(*samples).confidence_interval()
    assert paired.high - paired.low < (high - low) / 2


def test_the_better_statement_wins_and_is_saved_with_its_curves(compare, built):
    result = compare([NOTHING, SCOLD, CONCEDE], repeats=6, crowd=4000, hours=4)
    _, scold, concede = result.options
    assert result.winner == "Concede"
    assert scold.high < 0 < concede.low
    assert saved_comparisons(built) == [result]
    assert open_comparison(built.id, result.id, better="lower").winner == "Scold"
    traces = (folder := ComparisonFolder.of(built, result.id)).traces(folder.plan())
    band = effect_band(traces[2], traces[0], Curve())
    assert not band.high[:2].any()
    assert (band.low[-1], band.high[-1]) == pytest.approx((concede.low, concede.high))


def test_a_baseline_alone_has_bands_that_drawn_assumptions_widen(compare, built):
    def bands():
        folder = ComparisonFolder.of(built, compare([NOTHING], repeats=6).id)
        (traces,) = folder.traces(folder.plan())
        return {curve: level_band(traces, curve) for curve in curves_in(traces[0])}

    drawn, world = bands(), load_world(built)
    assert all(band.low[-1] < band.high[-1] for band in drawn.values())
    for segment in world.crowd.segments:
        segment.margin = 0
    save_world(built, world)
    wide, narrow = drawn[Curve()], bands()[Curve()]
    assert wide.high[-1] - wide.low[-1] > 3 * (narrow.high[-1] - narrow.low[-1])


def test_every_kind_of_option_changes_the_outcome(compare):
    result = compare(
        [
            NOTHING,
            Option(name="Leak", events=[statement(agent="", stance=-0.8)]),
            Option(name="Silenced", silence=["HTA"]),
            Option(name="Dropped", drop=["proposing"]),
            Option(name="Setting", world={"crowd.segments.Parents.openness": 1}),
            Option(name="Component", world={"reddit.rules.describer": "chronological"}),
            Option(name="Shorter", world={"clock": {"hours": 2, "minutes_per_round": 30}}),
        ],
        repeats=2,
    )
    nothing, leak, silenced, dropped, *_ = result.options
    assert max(leak.effect, dropped.effect) < 0 < silenced.effect
    assert all(option.repeats != nothing.repeats for option in result.options[1:])


def test_a_segment_too_small_for_the_crowd_is_left_out(compare, built):
    world = sample_world(crowd=20, hours=2)
    world.crowd.segments[1].share = 0.001
    save_world(built, world)
    result = compare([NOTHING, CONCEDE])
    assert "Shop owners" not in set(comparison_table(built.id, result, "bands")["segment"])


def test_any_repeat_replays_as_a_full_run_whatever_became_of_the_world(compare, built, kit):
    result = compare([NOTHING, CONCEDE], repeats=3)
    save_world(built, sample_world(crowd=50))
    assert replayed(kit, result, "concede", 2) == ended(result.options[1].repeats[1])
    with pytest.raises(UserError, match="Choose from 1 to 3"):
        replayed(kit, result, "Concede", 4)


def test_a_comparison_can_start_from_a_run(compare, built):
    run = finished_run(built, sample_world(crowd=200, hours=3))
    folder = ComparisonFolder.of(built, compare([NOTHING], repeats=2, from_run=run.id).id)
    assert folder.plan().arms[0].config.world.clock.hours == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"engine": "oasis"}, "OASIS: it has no crowd"),
        ({"repeats": 1}, "one run alone gives no interval"),
        ({"repeats": 10**6}, "from 2 to 500"),
        ({"crowd": 0}, "its crowd is empty"),
        ({"options": [{"name": "A", "world": {"crowd.voiced": 601}}]}, "“A”.*do not fit"),
        ({"from_run": "run-1"}, "no run “run-1”"),
        ({"options": [{"name": "A", "world": {"reddit.rules.order": "x"}}]}, "“A”.*rhythm, steady"),
    ],
)
def test_what_cannot_be_compared_is_refused_before_it_starts(built, settings, message):
    with pytest.raises(UserError, match=message):
        comparison_task(**{"options": [NOTHING]} | settings).plan(built)


def test_an_oasis_run_is_refused_with_the_reason(built):
    run = started_run(built, engine="oasis")
    with pytest.raises(UserError, match="never plays the same way twice"):
        comparison_task([NOTHING], from_run=run.id).plan(built)


def test_the_tornado_finds_that_a_statement_does_more_in_a_bigger_story(compare, built, kit):
    world = sample_world(crowd=3000, hours=3, story=Story(reach=0.5, reach_range=0.9))
    world.crowd.openness_range, world.crowd.activity_range = 0.001, 0
    for segment in world.crowd.segments:
        segment.margin = 0
    save_world(built, world)
    result = compare([NOTHING, CONCEDE])
    VaryAssumptions(comparison_id=result.id).run(kit)
    folder = ComparisonFolder.of(built, result.id)
    assert trial_count(folder.plan()) == 24
    chart = folder.tornado(result)
    (story,) = chart.swings
    assert story.low.value < chart.centre < story.high.value
    assert story.low.condition == "the story reaches 5% of people"
    assert chart.unclear == ["How open-minded people are"]


def test_with_a_model_speech_is_paid_for_once_an_option(model, compare, built, kit):
    options = [NOTHING, Option(name="Sorry", events=[{"hour": 1, "agent": "0", "text": "Sorry."}])]
    few = compare(options, repeats=2)
    calls = len(model.requests)
    many = compare(options, repeats=5)
    assert (few.speech, len(model.requests)) == ("recorded", calls)
    assert calls / 3 < comparison_task(options).estimate(built).calls < calls * 3
    assert replayed(kit, many, "Sorry", 5) == ended(many.options[1].repeats[4])
    assert len(model.requests) == calls == spending(built)["Test"].calls
    folder = ComparisonFolder.of(built, many.id)
    plan = folder.plan()
    bundle = plan.bundle(1, folder.with_speech(plan, 1), 1)
    assert any(act.text for act in bundle.config.speech.acts)
    assert not any(s.encode() in pickle.dumps(bundle) for s in (KEY, model.url, str(built.folder)))


@pytest.mark.slow
def test_full_repeats_ask_the_model_in_each_and_replay_for_nothing(model, compare, built, kit):
    compare([CONCEDE], repeats=3)
    once = len(model.requests)
    result = compare([CONCEDE], repeats=3, full=True)
    calls = len(model.requests)
    assert result.speech == "fresh"
    assert calls > 2.5 * once
    estimates = [comparison_task([CONCEDE], repeats=3, full=f).estimate(built) for f in (0, 1)]
    assert estimates[1].tokens == pytest.approx(3 * estimates[0].tokens, rel=0.1)
    assert replayed(kit, result, "Concede", 3) == ended(result.options[0].repeats[2])
    assert len(model.requests) == calls
