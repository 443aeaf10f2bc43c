import pytest

from mirofish_core.analysis.saved import saved_comparisons
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.comparison import VaryAssumptions
from mirofish_core.world.files import save_world
from pages.widgets.compare.details import views_of
from pages.widgets.compare.options import cards_for
from tests.support.comparisons import CONCEDE, NOTHING, SCOLD
from tests.support.runs import finished_run
from tests.support.screens import labelled, open_screen
from tests.support.worlds import MEMO, choice_world, sample_world, secret_world


@pytest.fixture
def started(monkeypatch):
    """The calls that a page hands to a worker, with no worker started."""
    calls = []
    monkeypatch.setattr(Job, "start", lambda _, given: calls.extend(given))
    return calls


def rerun(widget):
    screen = widget.run()
    assert not screen.exception, screen.exception
    return screen


def test_with_no_world_the_page_says_what_to_do(project):
    assert open_screen("compare", project).info[0].value == "Build the world first."


def test_apology_rebuttal_and_silence_at_two_hours_take_one_click(built, started):
    save_world(built, sample_world())
    rerun(labelled(open_screen("compare", built).button, "Compare 5 options").click())
    options = started[0].params["options"]
    assert [option["name"] for option in options] == [
        "Say nothing",
        *(f"{name}, hour {hour}" for name in ("Apology", "Rebuttal") for hour in (2, 12)),
    ]
    assert (options[2]["events"][0]["agent"], options[2]["events"][0]["hour"]) == ("Elena Ruiz", 12)


def test_every_kind_of_option_can_be_set_up_and_a_gap_is_named(built, started):
    save_world(built, secret_world())
    screen = open_screen("compare", built)
    screen.session_state[f"compare_{built.id}_cards"] = [None, None, *cards_for(secret_world())]
    assert "Write what is posted in “Elena Ruiz speaks" in rerun(screen).error[0].value
    for area in screen.text_area:
        area.set_value("New words.")
    labelled(screen.number_input, "From 0.5 to").set_value(0.1)
    rerun(labelled(rerun(screen).button, "Compare 10 options").click())
    _, *posts, silence, wording, setting, component = started[0].params["options"]
    assert [(e["kind"], e["agent"], e["document"]) for post in posts for e in post["events"]] == [
        ("post", "Elena Ruiz", ""),
        ("leak", "", MEMO),
        ("leak", "", ""),
        ("rumour", "", ""),
        ("correction", "Elena Ruiz", ""),
    ]
    assert (silence["silence"], wording["reword"]) == (["Elena Ruiz"], {"1": "New words."})
    assert setting["world"] == {"twitter.echo_chamber": 0.1}
    assert component["world"]["twitter"]["rules"] == {"describer": {"type": "chronological"}}


def test_choosing_an_opponent_to_respond_is_pointed_out(built):
    screen = open_screen("compare", built)
    assert not screen.warning
    rerun(labelled(screen.selectbox, "Who responds?").set_value("Tom Becker"))
    assert "Tom Becker is set as opposing" in screen.warning[0].value


def test_the_cost_stands_beneath_the_button(model, built):
    captions = [caption.value for caption in open_screen("compare", built).caption]
    assert any("model calls" in text and "tokens" in text for text in captions)
    assert not model.requests


def test_a_saved_comparison_reopens_and_can_be_judged_again(compare, built):
    compare([NOTHING, CONCEDE, SCOLD], repeats=6, crowd=4000, hours=4)
    screen = open_screen("compare", built)
    assert "“Concede” does best" in screen.success[0].value
    rerun(labelled(screen.selectbox, "Better is").set_value(False))
    assert "“Scold” does best" in screen.success[0].value
    assert saved_comparisons(built)[0].winner == "Concede"
    rerun(labelled(screen.button, "Judge it this way").click())
    assert saved_comparisons(built)[0].winner == "Scold"


@pytest.mark.slow
@pytest.mark.parametrize("options", [[NOTHING], [NOTHING, CONCEDE]])
def test_every_view_of_a_result_opens(compare, built, kit, options):
    result = compare(options, repeats=2, hours=2, crowd=100)
    VaryAssumptions(comparison_id=result.id).run(kit)
    screen, charts = open_screen("compare", built), set()
    for view in views_of(result):
        screen.session_state[f"{result.id}_view"] = view
        charts |= {chart.key for chart in rerun(screen).get("plotly_chart")}
    assert "bands" in charts
    assert ("tornado" if len(options) == 1 else "segments") in charts


def test_disclosing_or_leaking_is_offered_ready_made(built, started):
    save_world(built, secret_world(hours=72))
    rerun(labelled(open_screen("compare", built).button, "Compare the two").click())
    events = [option["events"][0] for option in started[0].params["options"]]
    assert [(e["hour"], e["agent"], e["document"]) for e in events] == [
        (24, "", MEMO),
        (2, "Elena Ruiz", MEMO),
    ]


def test_a_judgement_can_be_overridden_or_asked_again_by_paste(compare, built, started):
    options = [CONCEDE.model_copy(update={"name": name}, deep=True) for name in "AB"]
    for option in options:
        option.events[0].text, option.events[0].appraisal.judge = option.name, "offline"
    compare(options, repeats=2, hours=2, crowd=100)
    screen = open_screen("compare", built)
    assert "cannot tell “A” and “B” apart" in screen.info[0].value
    rerun(labelled(screen.button, "Compare again by paste").click())
    assert started[0].params["by_paste"]
    screen.query_params["comparison"] = saved_comparisons(built)[0].id
    rerun(
        [box for box in rerun(screen).number_input if box.label == "Your rating"][1].set_value(-4)
    )
    rerun(labelled(screen.button, "Compare again with my ratings").click())
    assert [o["events"][0]["rating"] for o in started[1].params["options"]] == [None, -4]


def test_comparing_from_a_run_starts_from_it_and_the_result_says_so(compare, built, started):
    run = finished_run(built, sample_world(crowd=100, hours=3))
    compare([NOTHING], repeats=2, from_run=run.id)
    screen = open_screen("compare", built)
    assert any("It started from Run 1" in caption.value for caption in screen.caption)
    screen.query_params.update({"comparison": "new", "from": run.id})
    rerun(labelled(rerun(screen).button, "Compare 3 options").click())
    assert started[0].params["from_run"] == run.id


def test_a_choice_opens_on_each_ones_chance_of_finishing_first(compare, built):
    save_world(built, choice_world(200, 2))
    assert labelled(open_screen("compare", built).button, "Show the range of outcomes")
    compare([NOTHING], repeats=3)
    screen = open_screen("compare", built)
    assert "finishes first in" in screen.info[0].value
    assert set(screen.table[0].value["Finishes first"]) == set(choice_world().options)
