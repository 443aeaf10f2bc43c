"""When voiced agents are asked, and what they are shown."""

import threading

import pytest

from mirofish_core.simulation.rehearsal import rehearse
from mirofish_core.simulation.runs import load_state
from mirofish_core.simulation.schema import Action, RunConfig, Speech
from mirofish_core.simulation.state.timeline import Timeline
from mirofish_core.simulation.voice import Decision
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID, PLATFORMS
from tests.support.runs import SideAppraiser, finished_run, play, started_run
from tests.support.stages import Puppet, chatter, curves, flat_clock, logged_acts, regular, shift
from tests.support.worlds import sample_world, statement


def cast_of(size, **changes):
    sample = sample_world().cast
    cast = [
        sample[n % len(sample)].model_copy(update={"id": n, "name": f"Actor {n}", "follows": []})
        for n in range(size)
    ]
    return sample_world(
        cast=cast, arguments=sample_world().arguments[:9], events=[statement(0, "0")], **changes
    )


@pytest.mark.parametrize("size", [5, 30])
def test_a_default_run_with_a_model_gathers_150_turns_into_ten_hours(size):
    voice, appraiser = Puppet(chatter, budgeted=True), SideAppraiser()
    rehearse(RunConfig(world=cast_of(size, crowd=10_000, hours=72)), voice, appraiser)
    assert 150 <= len(voice.turns) <= 160
    hours = {turn.minute // 60 for turn in voice.turns}
    assert len(hours) == 10
    assert {hour // 24 for hour in hours} == {0, 1, 2}
    assert len(appraiser.calls) <= 20
    assert len({turn.agent.id for turn in voice.turns}) == size


def test_the_budget_binds_only_a_voice_that_costs_money():
    world = sample_world(200, 12, turn_budget=10)
    paid, free = Puppet(chatter, budgeted=True), Puppet(chatter)
    curves(world, paid), curves(world, free)
    assert len(paid.turns) <= 10 < len(free.turns)


@pytest.mark.parametrize("minutes", [20, 60, 240])
def test_activity_is_turns_an_hour_at_full_attention_whatever_the_round_length(minutes):
    voice, cast = Puppet(chatter), [regular(0, activity=0.5)]
    news = [statement(n / 2, "", text=f"News {n}") for n in range(48)]
    world = sample_world(0, cast=cast, arguments=[], events=news, clock=flat_clock(24, minutes))
    curves(world, voice)
    expected = 0.5 * Timeline(world, 0).attention.sum()
    assert len(voice.turns_of(0, "twitter")) == pytest.approx(expected, abs=1)


def test_an_agent_keeps_its_hours_and_its_reply_delay_and_a_silenced_one_is_not_asked():
    world, voice = sample_world(500, 24), Puppet()
    world.cast[3].silenced = True
    curves(world, voice)
    assert 3 not in {turn.agent.id for turn in voice.turns}
    for turn in voice.turns:
        member = world.cast[turn.agent.id]
        assert (world.clock.start_hour + turn.minute // 60) % 24 in member.active_hours
        assert all(item.minutes_old >= member.reply_delay[0] for item in turn.feed)


def test_an_agent_with_nothing_new_to_see_is_not_asked():
    voice = Puppet()
    curves(sample_world(0, cast=[regular(0)], arguments=[], events=[], clock=flat_clock(8)), voice)
    assert len(voice.turns) == len(PLATFORMS)


def test_feeds_are_short_new_and_folded_and_memory_stays_bounded():
    voice = Puppet(chatter)
    curves(sample_world(2_000, 40), voice)
    turns = voice.turns_of(3, "reddit")
    keys = [item.key for turn in turns for item in turn.feed]
    assert len(keys) == len(set(keys))
    assert max(len(turn.feed) for turn in turns) == 6
    assert max(len(turn.memory) for turn in turns) == len(turns[-1].memory) == 12
    for turn in turns:
        points = [item.argument for item in turn.feed if item.author_id >= FIRST_CROWD_ID]
        assert len(points) == len(set(points))
    assert max(item.echoes for turn in turns for item in turn.feed) > 20


def test_voiced_members_of_the_crowd_act_only_by_their_voice(project):
    voice = Puppet()
    run = finished_run(project, sample_world(300, 8, voiced=40), voice=voice)
    members = {turn.agent.id for turn in voice.turns if turn.agent.segment}
    assert len(members) > 20
    assert members <= set(range(FIRST_CROWD_ID, FIRST_CROWD_ID + 40))
    acts = [act for act in logged_acts(run, "twitter") if act["agent_id"] in members]
    assert {act["action_type"] for act in acts} == {"DO_NOTHING"}


def test_both_platforms_wait_on_the_model_together_once_a_round():
    meeting, batches = threading.Barrier(len(PLATFORMS), timeout=10), []

    class Together(Puppet):
        def decide(self, world, turns):
            meeting.wait()
            batches.append(len(turns))
            return super().decide(world, turns)

    voice = Together(chatter, budgeted=True)
    curves(sample_world(200, 3, voiced=100), voice)
    assert len(batches) == 3 * len(PLATFORMS)


def test_a_run_where_many_turns_failed_is_never_a_success(project):
    failing = Puppet(lambda turn: Decision(Action.DO_NOTHING, failed=turn.agent.id % 2 == 0))
    run = started_run(project, sample_world(200, 8))
    with pytest.raises(UserError, match="no usable answer"):
        play(run, failing)
    assert load_state(run).status == "failed"
    assert b"simulation_end" not in run.actions_path("twitter").read_bytes()
    with pytest.raises(UserError, match="no usable answer"):
        curves(sample_world(200, 8), failing)


def test_a_few_failed_turns_are_counted_and_shown(project):
    voice = Puppet(lambda turn: Decision(Action.DO_NOTHING, failed=turn.agent.id == 0))
    state = load_state(finished_run(project, sample_world(200, 12), voice=voice))
    assert state.status == "finished"
    assert f"on {state.failed_turns} of {state.voiced_turns} turns" in state.notices[0]


def test_recorded_speech_repeats_a_run_and_plays_under_other_seeds():
    config = RunConfig(world=sample_world(2_000, 12, voiced=10))
    first = rehearse(config, PlatformVoice())
    speech = Speech.model_validate_json(first.speech.model_dump_json())
    assert rehearse(config.model_copy(update={"speech": speech}), None).curves == first.curves
    other = rehearse(config.model_copy(update={"seed": 1, "speech": speech}), None)
    assert other.curves != first.curves
    assert shift(other.curves) == pytest.approx(shift(first.curves), abs=1)
    assert len(other.speech.acts) > 0.8 * len(speech.acts)
