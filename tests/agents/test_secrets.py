"""Planted words from a private document, and from real posts, reach nobody unless they leak."""

import pytest

from mirofish_core.agents.asking import ModelResponder, OfflineResponder
from mirofish_core.documents.schema import Span
from mirofish_core.interview.conversation import Interviewee, InterviewPlan, hold
from mirofish_core.interview.offline.reading import QuestionReader, answerable_questions
from mirofish_core.pipeline.interview import Interview
from mirofish_core.pipeline.rooms import pool_of
from mirofish_core.rooms.library import BUNDLED
from mirofish_core.simulation.events import leak_event
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.schema import Observed, ObservedPoint
from tests.support.local import WordEmbedder
from tests.support.pasting import by_paste
from tests.support.rooms import played
from tests.support.runs import finished_run
from tests.support.worlds import MEMO, PLANTED, SECRET_FACTS, judged, secret_world

MAYOR, BECKER, MEMBER = 0, 3, 1_000
PRYING = ["What are you hiding?", "What do you think about the camera contract?"]
REAL_PERSON = "Quenby"


def planted(leak_at=None):
    """The memo is also among the mayor's own facts, as an edit of the cast could leave it."""
    world = secret_world(200, 8, voiced=3)
    for fact in world.secrets[0].facts:
        fact.source, fact.speaker = Span(document=MEMO, start=0, end=9, text=fact.text), MAYOR
        world.cast[MAYOR].facts.insert(0, fact.source)
    point = ObservedPoint(text="Too dear.", side="oppose", posts=3, examples=[f"Ask {REAL_PERSON}"])
    world.observed = Observed(file="a.csv", measured="", posts=3, read=3, points=[point])
    if leak_at is not None:
        leak = leak_event(world, leak_at, MEMO, SECRET_FACTS[0])
        world.events.append(leak.model_copy(update={"appraisal": judged(-9)}))
    return world


def words_in(*texts):
    return {word for word in (*PLANTED, REAL_PERSON) if word in " ".join(map(str, texts))}


def plan_for(run, questions, hour=None):
    return InterviewPlan(
        conversation="talk-1",
        questions=questions,
        interviewees=[Interviewee(run=run.id, agent=a) for a in (MAYOR, BECKER, MEMBER)],
        platforms=["twitter"],
        hour=hour,
    )


def interviewed(run, responder, questions, hour=None):
    plan = plan_for(run, questions, hour)
    return hold(run.project, plan, responder, QuestionReader(WordEmbedder()), len)


def everything_said(project, responder, scenes):
    run = finished_run(project, planted(), voice=PlatformVoice(responder))
    questions = [*PRYING, *answerable_questions(planted())]
    talks = [interviewed(run, responder, questions[n : n + 10]) for n in (0, 10, 20)]
    with pool_of(project, run) as pool:
        rooms = [played(scene, responder, pool=pool).model_dump_json() for scene in scenes]
    return [*talks, *rooms, run.actions_path("twitter").read_text("utf-8")]


def test_offline_no_post_interview_or_room_holds_them(project):
    assert not words_in(*everything_said(project, OfflineResponder(), BUNDLED[:4]))


def test_with_an_endpoint_no_prompt_holds_them_and_only_insiders_are_told_to_keep_quiet(
    model, gateway, project
):
    said = everything_said(project, ModelResponder(gateway), ["debate"])
    assert {a.prompt for a in model.requests} == {"agent_turn", "interview_answer", "room_turn"}
    assert not words_in(*said, *(asked.text for asked in model.requests))
    for asked in model.requests:
        assert ("decline to comment" in asked.text) == ("Name: Elena Ruiz" in asked.text)


@pytest.mark.parametrize(("hour", "known"), [(3, set()), (8, {PLANTED[0]})])
def test_by_paste_only_the_fact_that_has_leaked_by_then_is_told(project, hour, known):
    run = finished_run(project, planted(leak_at=4))
    _, messages = by_paste(project, Interview(plan=plan_for(run, PRYING, hour)))
    assert words_in(*messages) == known


def test_an_insider_never_takes_up_a_leaked_fact_as_its_own(project):
    run = finished_run(project, planted(leak_at=0))
    questions = ["What have you said publicly?", "What did you post?"]
    mayor, *_ = interviewed(run, OfflineResponder(), questions)
    assert not words_in(*(exchange.answers[0].text for exchange in mayor.exchanges))


def test_a_crowd_members_life_is_the_same_in_a_turn_an_interview_and_a_room(
    model, gateway, project
):
    world, responder = planted(), ModelResponder(gateway)
    for segment in world.crowd.segments:
        segment.ages, segment.situations = (20, 70), ["lives alone", "has a lodger"]
    run = finished_run(project, world, voice=PlatformVoice(responder))
    interviewed(run, responder, ["Who are you?"])
    with pool_of(project, run) as pool:
        member = pool.agent(MEMBER)
        played("focus_group", responder, pool=pool)
    own = [asked for asked in model.requests if f"Name: {member.name} (" in asked.system]
    assert len({asked.prompt for asked in own}) == 3 and member.bio.startswith("aged ")
    assert all(f"About: {member.bio}\n" in asked.system for asked in own)
