import json

import pytest
from click.testing import CliRunner

from mirofish_core.cli import main
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.costs import spending
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Branch, Simulate
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation import control
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.workspace.errors import Paused, UserError
from mirofish_core.world.files import load_world, save_world
from tests.support.pasting import by_paste
from tests.support.runs import finished_run, started_run
from tests.support.worlds import (
    MEMO,
    PLANS,
    SECRET_FACTS,
    TRAM,
    choice_world,
    sample_world,
    secret_world,
    statement,
)


def perform(project, task):
    with Toolkit(project, Unwatched(), "Simulating") as kit:
        return task.run(kit)


def simulated(project, **options):
    run = project.new_run()
    perform(project, Simulate(run_id=run.id, options=RunOptions(**options)))
    return run


def log(run, before=10**9):
    lines = run.actions_path("twitter").read_text("utf-8").splitlines()
    return [line for line in lines if json.loads(line)["minute"] < before]


def test_the_command_applies_its_options_to_the_run_and_not_to_the_world(town):
    options = ["--crowd=120", "--voiced=3", "--hours=4", "--minutes-per-round=30", "--seed=7"]
    result = CliRunner().invoke(main, ["simulate", town.id, *options, "--json"])
    printed = json.loads(result.stdout)
    run = town.run(printed["run"])
    config = load_config(run)
    assert printed["run_dir"] == str(run.folder)
    assert sum(printed["opinion"]["end"].values()) == pytest.approx(1)
    assert printed["opinion"]["start"].keys() == {"support", "neutral", "oppose"}
    assert (config.seed, config.world.crowd.size, config.world.crowd.voiced) == (7, 120, 3)
    assert load_state(run).rounds_done == 8
    assert load_world(town) == sample_world(300, 12)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--crowd=5000001"], "5,000,000"),
        (["--crowd=-1"], "--crowd"),
        (["--voiced=301"], "do not fit in a crowd of 300"),
        (["--hours=2160"], "2,160 rounds"),
        (["--minutes-per-round=0"], "--minutes-per-round"),
        (["--event=soon"], "HOUR:AGENT:TEXT"),
        (["--event=nan:Ruiz:Hello"], "HOUR:AGENT:TEXT"),
        (["--event=2:Nobody:Hello"], "Choose from: Elena Ruiz"),
        (["--event=12:Ruiz:Hello"], "would never happen"),
        (["--event=2:Ruiz: "], "some text"),
        (["--event=-1:Ruiz:Hello"], "Hours count from 0"),
        (["--reach=60"], "from 0 to 1"),
        (["--leak=2:memo.txt"], "no private document"),
        (["--leak=memo.txt"], "HOUR:DOCUMENT"),
        (["--withdraw=2:the tram"], "just one"),
        (["--engine=oasis"], "needs a language model"),
    ],
)
def test_a_mistake_is_refused_before_any_work_starts(town, options, cause):
    result = CliRunner().invoke(main, ["simulate", town.id, *options])
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not town.runs() and not town.work.exists()


def test_a_branch_shares_its_past_and_pays_only_for_its_future(model, town):
    parent = simulated(town)
    paid = len(model.asked("agent_turn"))
    branch = town.new_run()
    task = Branch(run_id=branch.id, parent=parent.id, hour=9, events=[statement(9)])
    perform(town, task)
    assert log(branch, 540) == log(parent, 540) and log(branch) != log(parent)
    assert 0 < len(model.asked("agent_turn")) - paid <= task.estimate(town).calls < paid


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hour=-1"], "Hours count from 0"),
        (["--hour=30"], "lasts 12 hours"),
        (["--hour=5", "--event=2:Ruiz:Sorry: we were wrong"], "before the branch"),
        (["--hour=5", "--remove=twitter:1"], "branch at hour 0"),
        (["--hour=0", "--remove=facebook:1"], "not a platform"),
        (["--hour=0", "--remove=reddit:999999"], "no post 999999"),
    ],
)
def test_an_impossible_branch_is_refused(town, options, cause):
    run = finished_run(town, load_world(town))
    result = CliRunner().invoke(main, ["branch", run.id, *options])
    assert cause in result.stderr
    assert town.runs() == [run]


@pytest.mark.parametrize(
    ("frozen", "now", "cause"),
    [
        ("big", "small", "“big”, but “small”"),
        ("big", "", "no endpoint is set"),
        ("", "big", "offline"),
    ],
)
def test_a_run_goes_on_only_with_the_model_it_began_with(town, monkeypatch, frozen, now, cause):
    run = started_run(town, model=frozen)
    monkeypatch.setenv("LLM_MODEL_NAME", now)
    monkeypatch.setenv("LLM_BASE_URL", "http://127.0.0.1:9/v1")
    for task in (Simulate(run_id=run.id), Branch(run_id="run-new", parent=run.id, hour=0)):
        with pytest.raises(UserError, match=cause):
            perform(town, task)
    assert town.runs() == [run] and not run.state_path.exists()


def test_a_finished_run_needs_no_model(town):
    run = finished_run(town, load_world(town), model="gone")
    assert perform(town, Simulate(run_id=run.id)).actions == load_state(run).actions > 0


def test_a_run_that_met_the_cap_resumes_without_paying_twice(model, town, monkeypatch):
    task = Simulate(run_id=town.new_run().id)
    estimate = task.estimate(town)
    monkeypatch.setenv("LLM_TOKEN_CAP", "15000")
    with pytest.raises(Paused):
        perform(town, task)
    control.pause(town.run(task.run_id))
    monkeypatch.delenv("LLM_TOKEN_CAP")
    result = perform(town, task)
    assert len(model.asked("agent_turn")) == result.voiced_turns > 30
    assert 0.7 < spending(town)["Simulating"].calls / estimate.calls < 1.3


def test_a_run_played_slowly_is_the_same_run_and_stays_slow_when_resumed(town, monkeypatch):
    waits = []

    def sleep(seconds):
        waits.append(seconds)
        if len(waits) == 4:
            raise Paused("Stopped.")

    monkeypatch.setattr("mirofish_core.simulation.engine.time.sleep", sleep)
    slow = town.new_run()
    with pytest.raises(Paused):
        perform(town, Simulate(run_id=slow.id, least_seconds=1_200))
    perform(town, Simulate(run_id=slow.id))
    assert waits == pytest.approx([100] * 12, rel=0.05)
    assert log(slow) == log(simulated(town))


def printed(*arguments):
    result = CliRunner().invoke(main, list(arguments))
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_command_says_who_is_ahead_only_if_starting_opinion_is_known(town):
    opinion = printed("simulate", town.id, "--hours=2").split("It reached")[0]
    assert "not known" in opinion and "%" not in opinion
    world = load_world(town)
    for segment in world.crowd.segments:
        segment.origin = "poll"
    save_world(town, world)
    assert "% to " in printed("simulate", town.id, "--hours=2")


@pytest.mark.usefixtures("model")
def test_the_command_gives_each_option_by_name_and_takes_a_withdrawal(town):
    save_world(town, choice_world(300, 4))
    with pytest.raises(UserError, match="cannot play a choice"):
        RunOptions(engine="oasis").applied_to(load_world(town))
    opinion = json.loads(printed("simulate", town.id, "--withdraw=2:TRAM", "--json"))["opinion"]
    assert tuple(opinion["start"]["choices"]) == tuple(opinion["end"]["choices"]) == PLANS
    assert opinion["start"]["choices"][TRAM] > 0.2 and opinion["end"]["choices"][TRAM] == 0


@pytest.mark.usefixtures("model")
def test_a_run_or_a_branch_leaks_a_document_or_one_fact_of_it(town):
    save_world(town, secret_world(300, 6, developments=[]))
    whole = json.loads(printed("simulate", town.id, f"--leak=4:{MEMO}", "--json"))
    [leak] = whole["happenings"]
    assert leak["minute"] == 240 and all(fact in leak["text"] for fact in SECRET_FACTS)
    told = printed("branch", whole["run"], "--hour=1", "--leak=1:Cabinet_Memo:zorbex")
    assert f"At hour 1, leak: {SECRET_FACTS[0]}\n" in told


def test_in_paste_mode_a_run_needs_no_paste(town):
    result, messages = by_paste(town, Simulate(run_id=town.new_run().id))
    assert result.voiced_turns > 30 and not messages


@pytest.mark.usefixtures("model")
def test_a_run_of_an_older_engine_offers_a_new_run_from_its_world_and_events(town):
    old = started_run(town, load_world(town), engine_version=1, model="retired", seed=3)
    control.inject(old, statement(2))
    for task in (Simulate(run_id=old.id), Branch(run_id="run-new", parent=old.id, hour=2)):
        with pytest.raises(UserError, match="branch RUN --hour 0"):
            perform(town, task)
    again = town.run(json.loads(printed("branch", old.id, "--hour=0", "--json"))["run"])
    assert (load_config(again).seed, load_config(again).parent) == (3, None)
    assert any(statement().text in line for line in log(again))
