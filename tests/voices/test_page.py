import pytest

from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Simulate
from mirofish_core.pipeline.task import start_job
from mirofish_core.simulation import control
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import create_run, load_config, load_state
from mirofish_core.world.files import save_world
from pages.widgets.simulation.cards import card, thread
from tests.support.browser import browser_page, running_app
from tests.support.runs import finished_run, play, started_run
from tests.support.screens import button, open_screen
from tests.support.worlds import sample_world, statement

MARKUP = '<img src="x" onerror="window.hit=1"> **bold**'


def open_tab(screen, run, name):
    screen.session_state[f"tabs-{run.id}"] = name
    screen.run()
    assert not screen.exception and not screen.error
    return screen


def cards(screen):
    return "".join(html.proto.body for html in screen.get("html"))


def test_without_a_world_the_page_says_what_to_do(project):
    assert "Build the world first" in open_screen("simulation", project).info[0].value


def test_a_run_starts_with_the_options_and_a_reload_does_not_start_another(town):
    screen = open_screen("simulation", town)
    next(n for n in screen.number_input if n.label == "Simulated hours").set_value(3).run()
    button(screen, "Start the simulation").click().run()
    open_screen("simulation", town)
    Job(town).wait()
    [run] = town.runs()
    screen = open_screen("simulation", town)
    with RunRecord(run) as record:
        ends = [rounds[-1].opinion.support for rounds in record.curves().values()]
    assert load_state(run).rounds_done == 3
    assert screen.metric[0].value == f"{sum(ends) / 2:.1%}"
    assert len(screen.get("plotly_chart")) == 4
    assert not button(screen, "Go on to the report").disabled


def test_the_oasis_switch_says_what_it_needs_and_leaves_out(town):
    screen = open_screen("simulation", town)
    screen.radio[0].set_value("oasis").run()
    assert "needs a language model" in screen.error[0].value
    assert "echo chamber" in screen.info[0].value
    assert not screen.button


def test_a_run_whose_worker_is_gone_offers_to_resume(town):
    started_run(town)
    screen = open_screen("simulation", town)
    assert "ended early" in screen.warning[0].value
    assert "Resume this run" in [button.label for button in screen.button]


def test_the_feed_folds_the_crowd_and_knows_nothing_later_than_its_hour(town):
    late = statement(hour=10, text="A late concession.")
    run = finished_run(town, sample_world(1_500, 12, events=[*sample_world().events, late]))
    screen = open_tab(open_screen("simulation", town), run, "Feed")
    screen.selectbox[0].set_value(0)
    assert "A late concession." in cards(open_tab(screen, run, "Feed"))
    screen.slider[0].set_value(9)
    assert "A late concession." not in cards(open_tab(screen, run, "Feed"))
    screen.session_state["feed_order"] = "Common points"
    assert "people made this point" in cards(open_tab(screen, run, "Feed"))


def test_a_thread_shows_each_point_once_and_markup_as_text(town):
    run = finished_run(town, sample_world(3_000, 6, events=[statement(0, text=MARKUP)]))
    with RunRecord(run) as record:
        root, *responses = sorted(record.thread("reddit", 1, 5_000), key=lambda post: post.id)
    html = card(root, record.world.clock, inside=thread(root, responses, record.world.clock))
    assert "&lt;img" in html and "<img" not in html
    assert 1 < html.count("<article") < len(responses)
    assert "people made this point" in html


def test_a_branch_is_shown_against_its_parent(town):
    parent = finished_run(town, sample_world(500, 8))
    branch = town.new_run()
    create_run(branch, branch_config(parent, 2, [statement(2)]))
    play(branch)
    screen = open_screen("simulation", town, branch)
    assert any("Against Run 1" in text.value for text in screen.markdown)


@pytest.mark.browser
def test_a_live_run_is_picked_up_paused_given_an_event_and_branched(model, town):
    save_world(town, sample_world(500, 48))
    run = town.new_run()
    run.folder.mkdir(parents=True)
    control.pause(run)
    with running_app() as address, browser_page() as page:
        start_job(town, Simulate(run_id=run.id, options=RunOptions()))
        page.goto(f"{address}/simulation?project={town.id}")
        page.get_by_role("button", name="Post an event").click()
        page.get_by_role("textbox", name="The post").fill(MARKUP)
        page.get_by_role("button", name="Post it in the next round").click()
        page.get_by_text("It will be posted at simulated hour 0").wait_for()
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("button", name="Go on to the report").wait_for()
        page.get_by_text("simulated hour 48 of 48").wait_for()
        page.get_by_role("tab", name="Feed").click()
        page.get_by_text(MARKUP).first.wait_for()
        assert page.evaluate("window.hit") is None
        page.get_by_role("tab", name="What if").click()
        page.get_by_role("textbox", name="The post").fill("We are sorry.")
        page.get_by_role("button", name="Run the branch").click()
        page.get_by_text("Against Run 1").wait_for()
    assert load_config(town.runs()[0]).parent == run.id
