"""Events, pausing, resuming and branching."""

import threading
import time

import pytest

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.simulation import control, lockstep
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.engine import simulate
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import create_run, load_config, load_state
from mirofish_core.simulation.schema import Removal
from mirofish_core.workspace.errors import Paused, UserError
from mirofish_core.world.appraisal import appraised
from mirofish_core.world.schema import PLATFORMS, Event, PlatformSettings, Trigger
from tests.support.runs import SideAppraiser, finished_run, play, started_run
from tests.support.stages import Puppet, chatter, curves, log_lines, logged_acts, logs
from tests.support.worlds import sample_world, statement

LEAK = "A leaked memo puts the charge at £9."


def small_world(**changes):
    return sample_world(500, 6, **changes)


class Killed(BaseException):
    pass


class Before(Unwatched):
    """Calls `then` just before a round begins."""

    def __init__(self, number, then):
        super().__init__()
        self.number, self.then = number, then

    def update(self, message, done=0, total=0):
        if total and done == self.number - 1 and message.startswith("Playing"):
            self.then()


def stopped_run(project, before=4, error=Killed, world=None):
    def stop():
        raise error

    run = started_run(project, world or small_world())
    with pytest.raises((Killed, UserError)):
        play(run, progress=Before(before, stop))
    return run


def played_branch(run, hour, *events, **changes):
    config, branch = branch_config(run, hour, events, **changes), run.project.new_run()
    create_run(
        branch, config.model_copy(update={"world": appraised(config.world, SideAppraiser())})
    )
    play(branch)
    return branch


def acts_before(run, minute):
    return [act for p in PLATFORMS for act in logged_acts(run, p) if act["minute"] < minute]


def minutes_of(run, text, platform="twitter"):
    return [act["minute"] for act in logged_acts(run, platform) if act.get("content") == text]


def test_equal_inputs_give_equal_bytes_with_or_without_threads(project, monkeypatch):
    first = logs(finished_run(project, small_world()))
    assert logs(finished_run(project, small_world(), seed=1)) != first
    monkeypatch.setattr(lockstep, "THREADED_CROWD", 0)
    assert logs(finished_run(project, small_world())) == first


@pytest.mark.parametrize(
    "torn", [b"", b'{"round":4,"minute":181}\n{"event_type":"round_e', b"\0" * 99]
)
def test_a_stopped_run_resumes_to_the_same_bytes(project, torn):
    whole, run = finished_run(project, small_world()), stopped_run(project)
    assert load_state(run).rounds_done == 3
    with run.actions_path("reddit").open("ab") as log:
        log.write(torn)
    assert play(run) == load_state(whole)
    assert "replaying 3 recorded rounds" in run.log_path.read_text()
    assert logs(run) == logs(whole)
    with RunRecord(run) as resumed, RunRecord(whole) as unbroken:
        assert resumed.post_table("reddit").equals(unbroken.post_table("reddit"))
        assert (resumed.opinions("twitter") == unbroken.opinions("twitter")).all()


def test_resuming_rebuilds_a_lost_database_or_log(project):
    whole, run = finished_run(project, small_world()), stopped_run(project)
    run.database_path("twitter").unlink()
    run.actions_path("reddit").unlink()
    with pytest.raises(UserError, match="lost its file"):
        RunRecord(run)
    play(run)
    assert logs(run) == logs(whole)
    with RunRecord(run) as resumed, RunRecord(whole) as unbroken:
        assert resumed.posts("twitter", order="moved") == unbroken.posts("twitter", order="moved")


def test_a_replay_that_differs_stops_and_keeps_the_log(project):
    run = stopped_run(project)
    before = logs(run)
    with pytest.raises(UserError, match=r"Replaying round \d gave something other"):
        play(run, Puppet(chatter))
    assert logs(run) == before
    assert (load_state(run).status, load_state(run).rounds_done) == ("failed", 3)
    assert play(run).status == "finished"


def test_the_spending_cap_pauses_a_run_and_another_error_fails_it(project):
    assert load_state(stopped_run(project, error=Paused("Cap reached."))).status == "paused"
    state = load_state(stopped_run(project, error=UserError("The key was refused.")))
    assert (state.status, state.notices) == ("failed", ["The key was refused."])


def test_a_finished_run_asks_nothing_again(project):
    run, voice = finished_run(project, small_world()), Puppet()
    assert play(run, voice).status == "finished"
    assert not voice.turns


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"engine_version": 0}, "earlier version"), ({"engine": "oasis"}, "OASIS")],
)
def test_a_run_of_another_engine_is_refused(project, change, cause):
    with pytest.raises(UserError, match=cause):
        play(started_run(project, small_world(), **change))


def test_a_scheduled_event_is_posted_at_its_minute_on_its_platform(project):
    events = [statement(2.5, text=LEAK, agent="", platform="reddit"), statement(7)]
    run = finished_run(project, small_world(events=events))
    assert (minutes_of(run, LEAK, "reddit"), minutes_of(run, LEAK, "twitter")) == ([150], [])
    assert "hour 7 was never posted" in load_state(run).notices[0]


def test_a_triggered_event_fires_once_when_the_share_passes(project):
    world = sample_world(2_000, 8)
    ends = curves(world)["twitter"]
    limit = ends[3].opinion.oppose - 1e-9
    world.events += [
        statement(0, text=LEAK, trigger=Trigger(above=limit)),
        statement(0, text="Never.", trigger=Trigger(side="support", above=0.9)),
    ]
    run = finished_run(project, world)
    assert minutes_of(run, LEAK) == [next(end.minute for end in ends if end.opinion.oppose > limit)]
    assert minutes_of(run, "Never.") == []


def test_an_injection_lands_in_the_next_round_and_survives_a_stop(project):
    live, rounds = started_run(project, small_world()), []
    play(
        live,
        progress=Before(
            4, lambda: rounds.append(control.inject(live, Event(text=LEAK, agent="Ruiz")))
        ),
    )
    assert (rounds, minutes_of(live, LEAK)) == ([4], [180])
    resumed = stopped_run(project)
    control.inject(resumed, Event(text=LEAK, agent="Ruiz"))
    play(resumed)
    assert logs(resumed) == logs(live) == logs(played_branch(live, 5))


def test_a_post_is_injected_once_and_can_be_withdrawn_until_its_round_begins(project):
    run, event = started_run(project, small_world()), Event(text=LEAK, agent="Ruiz")
    control.inject(run, event)
    with pytest.raises(UserError, match="already has that post"):
        control.inject(run, event)
    control.withdraw(run, *control.queued(run))
    control.inject(run, Event(text="Kept."))
    [kept] = control.queued(run)
    play(run)
    assert (minutes_of(run, LEAK), minutes_of(run, "Kept.")) == ([], [0])
    with pytest.raises(UserError, match="too late"):
        control.withdraw(run, kept)


def test_a_planned_event_is_judged_again_after_an_injection_before_it(project):
    judge, world = SideAppraiser(), small_world(events=[Event(hour=4, text=LEAK, kind="leak")])
    run = started_run(project, appraised(world, judge))
    control.inject(run, Event(hour=1, text="It will never be £9.", agent="Ruiz"))
    simulate(run, Puppet(), judge, Unwatched())
    [again] = [message for message in judge.calls[-1] if message.text == LEAK]
    assert again.earlier == (("Ruiz", "It will never be £9."),)


def test_an_injection_that_cannot_be_posted_is_refused(project):
    with pytest.raises(UserError, match="not in the cast"):
        control.inject(started_run(project), Event(text=LEAK, agent="Nobody"))
    with pytest.raises(UserError, match="too late"):
        control.inject(finished_run(project, small_world()), Event(text=LEAK))


def test_a_paused_run_waits_and_then_ends_as_it_would_have(project):
    run = started_run(project, small_world())
    control.pause(run)
    worker = threading.Thread(target=play, args=(run,), daemon=True)
    worker.start()
    while worker.is_alive() and load_state(run).status != "paused":
        time.sleep(0.01)
    assert [line["event_type"] for line in log_lines(run, "twitter")] == ["simulation_start"]
    control.unpause(run)
    worker.join(60)
    assert logs(run) == logs(finished_run(project, small_world()))


@pytest.mark.parametrize("hour", [3, 2.5])
def test_a_branch_is_identical_up_to_its_hour(project, hour):
    run = finished_run(project, small_world())
    branch = played_branch(run, hour, Event(text=LEAK, agent="Ruiz"))
    assert acts_before(branch, hour * 60) == acts_before(run, hour * 60)
    assert minutes_of(branch, LEAK) == [hour * 60]
    assert (load_config(branch).parent, load_config(branch).branch_hour) == (run.id, hour)


def test_changed_settings_apply_from_the_hour_of_the_branch(project):
    run = finished_run(project, sample_world(500, 12))
    world = load_config(run).world
    world.cast[3].silenced = True
    world.platforms["reddit"] = PlatformSettings(rules={"describer": {"type": "chronological"}})
    branch = played_branch(run, 4, world=world)
    assert acts_before(branch, 240) == acts_before(run, 240)
    for played, speaks_later in ((run, True), (branch, False)):
        assert (
            any(a["agent_id"] == 3 and a["minute"] >= 240 for a in acts_before(played, 720))
            == speaks_later
        )


def test_a_branch_cannot_change_the_past_or_start_after_the_end(project):
    run = finished_run(project, small_world())
    with pytest.raises(UserError, match="cannot change the size of the crowd"):
        branch_config(run, 2, world=sample_world(600, 6))
    with pytest.raises(UserError, match="lasts 6 hours"):
        branch_config(run, 6)


@pytest.mark.parametrize("segment", [None, "crowd"])
def test_a_removed_post_is_never_published(project, segment):
    with RunRecord(finished_run(project, small_world())) as record:
        top = record.posts("reddit", roots_only=True, order="engagement")
        post = next(p for p in top if bool(record.agent(p.author_id).segment) == bool(segment))
    rerun = finished_run(project, small_world(), removed=[Removal(platform="reddit", key=post.key)])
    with RunRecord(rerun) as without:
        assert post.key not in set(without.post_table("reddit")["key"])
    assert logs(rerun)[0] == logs(record.run)[0]
