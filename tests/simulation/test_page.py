import pytest

from mirofish_core.jobs.job import Job
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Branch, Simulate
from mirofish_core.pipeline.task import start_job
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.question.schema import Question
from mirofish_core.simulation import control
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.events import leak_event
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import create_run, load_config, load_state
from mirofish_core.world.files import save_world
from pages.widgets.simulation import why
from pages.widgets.simulation.cards import Cards
from tests.support.browser import browser_page, running_app
from tests.support.runs import finished_run, play, started_run
from tests.support.screens import button, open_screen
from tests.support.worlds import (
    MEMO,
    PLANS,
    SECRET_FACTS,
    TRAM,
    choice_world,
    judged,
    sample_world,
    secret_world,
    statement,
)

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
        ends = [r[-1].opinion.support - r[0].opinion.support for r in record.curves().values()]
    assert load_state(run).rounds_done == 3
    assert screen.metric[0].value == f"{50 * sum(ends):+z.1f}"
    assert "not who is ahead" in screen.info[0].value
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
    assert "A point made" in cards(open_tab(screen, run, "Feed"))


def test_a_thread_shows_each_point_once_and_markup_as_text(town):
    run = finished_run(town, sample_world(3_000, 6, events=[statement(0, text=MARKUP)]))
    with RunRecord(run) as record:
        root, *responses = sorted(record.thread("reddit", 1, 5_000), key=lambda post: post.id)
        drawn = Cards(record)
        html = drawn.card(root, inside=drawn.thread(root, responses))
    assert "&lt;img" in html and "<img" not in html
    assert 1 < html.count("<article") < len(responses)
    assert "A point made" in html


def test_a_branch_is_shown_against_its_parent(town):
    parent = finished_run(town, sample_world(500, 8))
    branch = town.new_run()
    create_run(branch, branch_config(parent, 2, [statement(2)]))
    play(branch)
    screen = open_screen("simulation", town, branch)
    assert any("Against Run 1" in text.value for text in screen.markdown)


@pytest.fixture
def started(monkeypatch):
    """The branches that the page starts, which no worker plays."""
    tasks = []
    monkeypatch.setattr("pages.widgets.simulation.controls.start_job", lambda _, t: tasks.append(t))
    return tasks


def words(screen):
    return " ".join(each.value for each in (*screen.markdown, *screen.caption, *screen.info))


def every_view_of_why(screen, run, views=why.VIEWS):
    shown = []
    for view in views:
        screen.session_state["why_view"] = view
        shown.append(words(open_tab(screen, run, "Why")))
    return shown


def test_a_choice_is_shown_by_option_on_every_tab_and_one_can_withdraw(town, started):
    run = finished_run(town, choice_world(600, 6))
    screen = open_screen("simulation", town)
    assert [metric.label for metric in screen.metric[:4]] == [*PLANS, "Undecided"]
    assert all(metric.value.endswith("%") for metric in screen.metric[:4])
    assert "Against the charge" in cards(open_tab(screen, run, "Feed"))
    posts, _, switches, *_ = every_view_of_why(screen, run)
    assert "away from the charge" in posts and "of the crowd switched" in switches
    screen.session_state["branch-kind"] = "withdrawal"
    open_tab(screen, run, "What if…").selectbox[0].set_value(TRAM)
    button(screen, "Run the branch").click()
    open_tab(screen, run, "What if…")
    [event] = started[0].events
    assert (event.kind, event.option, event.hour) == ("withdrawal", TRAM, 2)


def test_a_leak_is_offered_and_then_told_with_the_trust_that_it_cost(town, started):
    world = secret_world(300, 6)
    leak = leak_event(world, 3, MEMO, "1")
    leak.appraisal = judged(-9, discredits=["Elena Ruiz"])
    run = finished_run(town, secret_world(300, 6, events=[*world.events, leak]))
    screen = open_screen("simulation", town)
    assert "Zorbex" in words(screen) and "Elena Ruiz loses trust" in words(screen)
    assert "quarantined" not in words(screen)
    screen.session_state["branch-kind"] = "leak"
    button(open_tab(screen, run, "What if…"), "Run the branch").click()
    open_tab(screen, run, "What if…")
    assert all(fact in started[0].events[0].text for fact in SECRET_FACTS)


def test_an_open_question_shows_developments_and_no_opinion(town):
    world = secret_world(0, 12, question=Question(asked="What happens next?", kind="open"))
    world.developments[0].chance, world.developments[1].chance = 1, 0
    run = finished_run(town, world)
    screen = open_screen("simulation", town)
    assert [metric.label for metric in screen.metric] == ["Actions"]
    assert "asked a court" in words(screen) and "Judged chance 0%" in words(screen)
    every_view_of_why(screen, run, why.VIEWS[3:])


def test_a_run_of_an_older_engine_is_offered_afresh(town, started):
    old = started_run(town, engine_version=1)
    button(open_screen("simulation", town), "Run it again").click().run()
    assert started == [Branch(run_id=started[0].run_id, parent=old.id, hour=0)]


@pytest.mark.slow
def test_a_large_run_is_explained_by_the_desk_in_the_same_words(town, monkeypatch):
    run = finished_run(town, sample_world(crowd=500, hours=4))
    direct = every_view_of_why(open_screen("simulation", town), run)
    monkeypatch.setattr("mirofish_core.simulation.schema.MANY_ACTIONS", 0)
    monkeypatch.delattr(why.ExplainRun, "read")
    assert every_view_of_why(open_screen("simulation", town), run) == direct


def test_removing_a_post_reruns_without_it_and_tells_its_effect(town, started):
    run = finished_run(town, sample_world(1_500, 6, arguments=[], events=[statement(1)]))
    screen = open_tab(open_screen("simulation", town), run, "Why")
    button(screen, "Remove this post and rerun").click()
    open_tab(screen, run, "Why")
    with Toolkit(town, Unwatched(), "Simulating") as kit:
        branch = town.run(started[0].run(kit).run)
    screen = open_tab(open_screen("simulation", town, branch), branch, "Why")
    assert "on Twitter and Reddit: support **-" in screen.info[0].value
    assert statement().text not in branch.actions_path("reddit").read_text("utf-8")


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
        page.get_by_role("button", name="Post it in the next round").click()
        page.get_by_text("The run already has that post").wait_for()
        page.get_by_role("button", name="Withdraw").click()
        page.get_by_text("It will be posted").wait_for(state="hidden")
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
