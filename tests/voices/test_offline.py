import pickle
import re
from collections import Counter

import pytest

from mirofish_core.agents.wording import phrases_in
from mirofish_core.simulation.schema import Action, Agent
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.schema import PLATFORMS
from tests.support.turns import agent_of, item, turn
from tests.support.worlds import TRAM, choice_world, sample_world

WORLD = sample_world()
FEED = (
    item("The villages have no bus before eight.", -0.7, 1, likes=40),
    item("Traffic is choking the centre.", 0.7, 2, reposts=9),
    item("The council votes in March.", 0.0, 3),
)


def decisions(agent, *feed, world=WORLD, seeds=200, **changes):
    voice = PlatformVoice()
    return [voice.decide(world, [turn(agent, *feed, seed=s, **changes)])[0] for s in range(seeds)]


def test_the_same_turn_gives_the_same_decision_in_any_process():
    voice, turns = PlatformVoice(), [turn(agent_of(WORLD, m.id), *FEED) for m in WORLD.cast]
    first = voice.decide(WORLD, turns)
    assert pickle.loads(pickle.dumps(voice)).decide(sample_world(), turns[::-1]) == first[::-1]


@pytest.mark.parametrize("platform", PLATFORMS)
def test_speech_is_an_argument_of_the_world_and_every_act_is_allowed(platform):
    made = [
        d
        for m in WORLD.cast
        for d in decisions(agent_of(WORLD, m.id), *FEED, platform=platform, seeds=40)
    ]
    spoken = [d for d in made if d.argument is not None]
    assert len(spoken) > 100
    assert {d.action for d in made} <= set(turn(agent_of(WORLD, 0), platform=platform).allowed)
    for decision in spoken:
        argument = WORLD.arguments[decision.argument]
        assert argument.text in decision.text
        assert decision.appraisal == argument.appraisal
        assert not re.search(r"\d", decision.text.replace(argument.text, ""))


def test_the_words_of_others_are_credited_and_institutions_use_only_their_own():
    for member in WORLD.cast:
        for decision in decisions(agent_of(WORLD, member.id), *FEED, seeds=60):
            speaker = (
                None if decision.argument is None else WORLD.arguments[decision.argument].speaker
            )
            if speaker not in (None, member.id):
                assert member.role != "institution"
                assert WORLD.member(speaker).name in decision.text


def test_only_the_media_carry_both_sides():
    def sides(name):
        made = decisions(agent_of(WORLD, name), *FEED, said=frozenset({5}))
        return {d.appraisal.stance > 0 for d in made if d.appraisal}

    assert (sides("Becker"), sides("Nair"), sides("the Courier")) == (
        {False},
        {True},
        {True, False},
    )


def test_an_actor_with_nothing_new_to_say_reposts_likes_or_keeps_quiet():
    everything = frozenset(range(len(WORLD.arguments)))
    made = decisions(agent_of(WORLD, "Becker"), *FEED, said=everything)
    assert not any(decision.text for decision in made)
    assert {Action.LIKE_POST, Action.REPOST, Action.DO_NOTHING} <= {d.action for d in made}


def test_turns_decided_together_do_not_repeat_each_other():
    turns = [turn(agent_of(WORLD, "Ruiz"), *FEED, ordinal=n) for n in range(30)]
    made = PlatformVoice().decide(WORLD, turns)
    used = [d.argument for d in made if d.argument is not None]
    targets = [d.target for d in made if d.target is not None]
    assert sorted(used) == [0, 1, 2]
    assert len(targets) == len(set(targets))


def test_a_reply_takes_up_the_subject_of_the_post():
    complaint = item("Shoppers will not come if they cannot drive.", addressed_to_me=True)
    made = decisions(agent_of(WORLD, "Nair"), complaint, said=frozenset({2}))
    replies = Counter(d.argument for d in made if d.target is not None and d.text)
    assert "shoppers" in WORLD.arguments[replies.most_common(1)[0][0]].text


def test_what_the_crowd_amplifies_draws_the_attention():
    quiet, loud = item(key=1), item(key=2, reposts=300, echoes=400)
    made = decisions(agent_of(WORLD, "Becker"), quiet, loud, said=frozenset({6}))
    targets = Counter(decision.target for decision in made)
    assert targets[1] > 4 * targets[0] > 0


def test_loud_opposition_brings_an_official_out():
    def spoke(**counts):
        made = decisions(agent_of(WORLD, "Ruiz"), item(**counts), said=frozenset({0}))
        return sum(bool(decision.text) for decision in made)

    assert spoke(reposts=500) > 1.5 * spoke()


def test_a_voiced_member_of_the_crowd_speaks_as_their_segment_does():
    rider = Agent(1_000, "Jo Park", "", "Bus riders", True, 0.7)
    spoken = [d for d in decisions(rider, *FEED) if d.argument is not None]
    assert spoken
    for decision in spoken:
        assert any(
            line in decision.text for line in WORLD.arguments[decision.argument].lines["Bus riders"]
        )


def _shape(phrases):
    return {
        (section, role, kind, "{point}" in wording)
        for section in ("frames", "openers")
        for role, kinds in phrases[section].items()
        for kind, wordings in kinds.items()
        for wording in wordings
    }


@pytest.mark.parametrize("language", ["es", "zh"])
def test_speech_is_worded_in_the_language_of_the_world(language):
    assert _shape(phrases_in(language)) == _shape(phrases_in("en"))
    world = sample_world(language=language)
    made = decisions(agent_of(world, "Nair"), *FEED, world=world)
    english = {d.text for d in decisions(agent_of(WORLD, "Nair"), *FEED)}
    framed = {d.text for d in made if d.text} - {argument.text for argument in world.arguments}
    assert framed and not framed & english


def test_nobody_answers_a_post_by_saying_it_again():
    again = item("It is late, that one bus in three that gets stuck in traffic.", 0.6, likes=90)
    made = decisions(agent_of(WORLD, "Nair"), again, said=frozenset({7}))
    assert {decision.argument for decision in made} - {None}
    assert 13 not in {decision.argument for decision in made}


def test_a_group_never_speaks_as_one_person():
    made = decisions(agent_of(WORLD, "Clean Air Harwick"), *FEED, said=frozenset({9}))
    texts = [decision.text for decision in made if decision.text]
    assert texts and not any(re.search(r"\b(I|me|my)\b", text) for text in texts)


def test_a_post_that_was_voted_down_is_as_quiet_as_any():
    becker = agent_of(WORLD, "Becker")
    assert decisions(becker, item(likes=-30), seeds=20) == decisions(becker, item(), seeds=20)


def test_a_post_with_no_point_on_its_subject_gets_no_reply():
    aside = item("Whoever chose that logo should be ashamed.", addressed_to_me=True, reposts=500)
    made = decisions(agent_of(WORLD, "Ruiz"), aside)
    assert {d.action for d in made if d.argument is not None} == {Action.CREATE_POST}


def test_in_a_choice_an_actor_argues_for_its_option_or_against_a_rival():
    world = choice_world()
    webb = world.member("Webb")
    made = decisions(agent_of(world, "Webb"), *FEED, world=world, views=tuple(world.views(webb)))
    sides = {(d.appraisal.option, d.appraisal.stance > 0) for d in made if d.appraisal}
    assert (TRAM, True) in sides and len(sides) > 1
    assert all(favours == (option == TRAM) for option, favours in sides if option)


def test_an_opponent_answers_a_public_statement_even_with_a_point_made_before():
    sorry = item("We are sorry.", 0.7, author_id=0, author="Elena Ruiz", is_news=True)
    made = decisions(agent_of(WORLD, "Becker"), sorry, said=frozenset({6}))
    assert sum(d.argument == 6 and d.target == 0 for d in made) > len(made) / 3
