import pytest

from mirofish_core.audience.error import cannot_tell
from mirofish_core.pipeline.audience import judge
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.world.appraisal import (
    Message,
    appraised,
    appraised_together,
    rated,
    unappraised,
)
from mirofish_core.world.schema import (
    Argument,
    Development,
    Event,
    Secret,
    Segment,
    Story,
)
from tests.support.answers.world import numbered
from tests.support.pasting import attempt
from tests.support.pier import pier_world, said_by_the_board

SECRET = Secret(document="memo.md", facts=[Argument(text="The survey found rotten beams.")])


def choice(*names):
    return pier_world(
        question=Question(kind="choice", options=[QuestionOption(name=n) for n in names])
    )


def always(model, **fields):
    plain = {"why": "", "side": 7, "shift": 4, "heat": 5, "draw": 50}
    model.answers["audience_messages"] = lambda asked: numbered(
        [plain | fields] * asked.user.count("Message ")
    )


def test_a_statement_can_backfire_and_is_judged_knowing_the_story(model_judge, model):
    [event] = appraised(
        pier_world(events=[said_by_the_board("Only idiots mind.")]), model_judge
    ).events
    score = event.appraisal
    assert (score.stance, score.shifts, score.judge) == (0.7, [-10, -10], "scripted")
    assert score.reason == "It is plain."
    assert pier_world().story.text in model.requests[0].system
    assert "from Harbour Board" in model.requests[0].user


def test_a_groups_difference_is_shrunk_and_stray_numbers_do_no_harm(model_judge, model):
    always(model, side=70, groups=[[2, -12], [9, 5], [1]])
    [score] = model_judge.appraise(pier_world(), [Message("Hello")])
    assert (score.stance, score.shifts, score.interest) == (1, [4, 0], [0.5, 0.8])


def test_an_unusable_answer_moves_nobody_and_stays_stale(model_judge, model):
    model.answers["audience_messages"] = lambda _: "No."
    world = appraised(pier_world(events=[said_by_the_board("Hello")]), model_judge)
    assert world.events[0].appraisal.shifts == [0, 0]
    assert unappraised(world, model_judge.name) == world.events


def test_sides_that_are_settled_stay_and_the_unsure_move_nobody(model_judge, model):
    always(model)
    arguments = [Argument(text="It is dear.", stance=-0.6), Argument(text="Hm.", unsure=True)]
    settled, unsure = appraised(pier_world(arguments=arguments), model_judge).arguments
    assert (settled.appraisal.stance, unsure.appraisal.shifts) == (-0.6, [0, 0])
    assert "against): It is dear." in model.requests[0].user
    assert "Hm." not in model.requests[0].user


def test_lines_worded_for_one_side_go_when_the_side_is_changed(model_judge):
    world = appraised(pier_world(arguments=[Argument(text="It is dear.", stance=1)]), model_judge)
    world.arguments[0].stance, world.arguments[0].lines = -1, {"Tourists": ["Good."]}
    assert appraised(world, model_judge).arguments[0].lines == {}


def test_private_facts_never_share_a_request_with_public_messages(model_judge, model):
    always(model, exposes=["the board", "Nobody"])
    leak = Event(hour=5, kind="leak", document="memo.md", text="A memo is out.")
    world = pier_world(
        secrets=[SECRET],
        events=[said_by_the_board("The pier is sound."), leak],
        developments=[Development(actor=0, text="The board resigns.", chance=0.2)],
    )
    world = appraised(world, model_judge)
    public, private = sorted((r.text for r in model.requests), key=lambda t: "rotten" in t)
    assert "rotten" not in public
    assert "The board resigns." in public
    assert "already seen, from Harbour Board: The pier is sound." in private
    assert world.events[1].appraisal.discredits == ["Harbour Board"]
    assert not unappraised(world, model_judge.name)


def test_the_model_is_shown_a_facts_document_once_and_who_discloses_it(model_judge, model):
    facts = [Argument(text="We skipped the repair."), Argument(text="That saved a fortune.")]
    own = Event(hour=5, agent="Harbour Board", kind="leak", document="memo.md", text="We erred.")
    world = pier_world(secrets=[Secret(document="memo.md", facts=facts)], events=[own])
    appraised(world, model_judge)
    [asked] = model.requests
    assert asked.text.count("its passages: We skipped the repair. That saved a fortune.") == 1
    assert "disclosed openly by Harbour Board" in asked.text


def test_another_judges_scores_are_stale_but_the_analysts_stay(model_judge, model):
    world = appraised(
        pier_world(events=[said_by_the_board("We are sorry."), said_by_the_board("Go away.", 2)]),
        model_judge,
    )
    world.events[1].appraisal = rated(world, -3)
    assert unappraised(world, "another") == world.events[:1]
    world.crowd.segments.append(Segment(name="Divers", share=1))
    assert [e.appraisal.shifts for e in appraised(world, model_judge).events] == [
        [10] * 3,
        [-3] * 3,
    ]


def test_a_turn_names_the_point_it_repeats_in_a_short_request(model_judge, model):
    world = pier_world(
        arguments=[Argument(text="Hm."), Argument(text="Repairs threaten everyone.")]
    )
    posts = ["Repairs threaten the budget.", "Seagulls live there."]
    scores = model_judge.appraise(world, [Message(p, kind="turn", answers="Why?") for p in posts])
    assert [score.repeats for score in scores] == [1, None]
    assert "replying to “Why?”" in model.requests[0].user
    assert len(model.requests[0].text) < 1_000


def test_starting_opinion_is_asked_only_where_there_is_no_evidence(model_judge, model):
    model.answers["audience_answers"] = lambda _: numbered(
        [{"why": "They moor there.", "shares": [50, 35, 5, 7, 3]}]
    )
    world = pier_world()
    world.crowd.segments[1].origin = "poll"
    asked, polled = model_judge.starting_opinion(world).segments
    assert (asked.support, asked.oppose, asked.origin) == (0.1, 0.85, "model")
    assert (asked.reason, polled) == ("They moor there.", world.crowd.segments[1])


def test_a_choice_is_judged_alike_in_any_order(model_judge, model):
    worlds = [choice("Repair", "Close", "Sell"), choice("Sell", "Repair", "Close")]
    first, second = map(model_judge.starting_opinion, worlds)
    assert (first, len(model.requests)) == (second, 1)
    assert set(first.segments[0].choices) == {"Repair", "Close", "Sell"}
    assert set(first.second_choices["Sell"]) == {"Repair", "Close"}
    assert model_judge.appraise(worlds[1], [Message("We back Sell")])[0].option == "Sell"


def test_all_the_wordings_of_a_comparison_take_one_paste(project):
    worlds = [
        pier_world(events=[said_by_the_board(text)]) for text in ("We are sorry.", "Go away.")
    ]
    worlds.append(
        pier_world(story=Story(text="Another story."), events=[said_by_the_board("Go away.")])
    )
    _, [message] = attempt(project, lambda kit: appraised_together(worlds, judge(kit)))
    assert all(text in message.text for text in ("We are sorry.", "Go away.", "Another story."))


@pytest.mark.parametrize(
    ("other", "verdict"),
    [
        ("We are so sorry about the pier.", "same thing in other words"),
        ("Everyone gets a refund.", "closer together than its own error"),
        ("Only idiots mind.", ""),
    ],
)
def test_no_winner_is_named_within_the_judges_error(model_judge, other, verdict):
    texts = ("We are sorry about the pier.", other)
    a, b = appraised_together(
        [pier_world(events=[said_by_the_board(text)]) for text in texts], model_judge
    )
    reason = cannot_tell(a.events[0], b.events[0])
    assert verdict in reason
    assert bool(reason) == bool(verdict)
