import pytest

from mirofish_core.agents.asking import ModelResponder
from mirofish_core.interview.conversation import Interviewee, InterviewPlan
from mirofish_core.interview.questioning import Questioning, answers_to
from mirofish_core.interview.recall import recall
from mirofish_core.models.errors import Unusable
from mirofish_core.models.spending import count_tokens
from mirofish_core.pipeline.interview import Interview, asker
from tests.support.pasting import by_paste
from tests.support.scripted import refusal

MAYOR, BECKER = 0, 3


def ask(gateway, record, question, agent=BECKER, until=None, earlier=(), draft=print):
    asked = Questioning(recall(record, agent, "twitter", until), [question], None, earlier)
    return answers_to([asked], ModelResponder(gateway), draft)[0][0]


def test_the_model_is_told_the_persona_the_record_and_the_memories_asked_about(
    model, gateway, record
):
    answer = ask(gateway, record, "What about the ladder?")
    (asked,) = model.requests
    assert "Runs a hardware shop" in asked.system and "in English" in asked.system
    assert "Now you are firmly against." in asked.user
    assert ["ladder" in memory.text for memory in answer.memories] == [True]


def test_nothing_later_than_the_hour_reaches_the_model(model, gateway, record):
    for until in (19 * 60, None):
        ask(gateway, record, "What about night workers?", MAYOR, until)
    assert ["We have listened" in asked.text for asked in model.requests] == [False, True]


def test_the_answer_streams_as_words_and_not_as_json(gateway, record):
    drafts = []
    answer = ask(gateway, record, "Why?", draft=drafts.append)
    whole = f"Tom Becker on Twitter: {answer.text}"
    assert len(drafts) > 3 and drafts[-1] == whole
    assert all(whole.startswith(draft) for draft in drafts)


def test_a_long_conversation_keeps_its_latest_turns_and_stays_bounded(model, gateway, record):
    first = ask(gateway, record, "Why?")
    ask(gateway, record, "And then?", earlier=[(f"Question {n}?", first) for n in range(200)])
    asked = model.requests[-1]
    assert "Question 199?" in asked.user and "Question 10?" not in asked.user
    assert count_tokens(asked.text) < 4_000


def test_a_small_context_gets_fewer_memories(model, gateway, record):
    too_long = refusal(400, "This model's maximum context length is 4096 tokens")
    model.intercept = lambda asked: too_long if "\n8. " in asked.user else None
    assert ask(gateway, record, "Why?").text.startswith("I am firmly against")


def test_memories_that_do_not_exist_are_not_cited(model, gateway, record):
    model.answers["interview_answer"] = lambda _: {
        "answers": [{"memories": [0, 99, -1], "answer": "No idea."}]
    }
    assert ask(gateway, record, "Why?").memories == []


def test_an_empty_answer_is_an_error_and_not_a_blank(model, gateway, record):
    model.answers["interview_answer"] = lambda _: {"answers": [{"memories": [], "answer": " "}]}
    with pytest.raises(Unusable, match="no usable answer"):
        ask(gateway, record, "Why?")


def test_the_report_can_ask_without_a_desk_and_saves_nothing(model, kit, run):
    answers = asker(kit, run)(BECKER, "What do you think?")
    assert [(a.agent, a.platform) for a in answers] == [
        ("Tom Becker", "twitter"),
        ("Tom Becker", "reddit"),
    ]
    assert not (run.folder / "interviews").exists()


@pytest.mark.parametrize(("agents", "questions"), [(12, 1), (4, 4)])
def test_a_panel_is_one_paste(project, run, agents, questions):
    plan = InterviewPlan(
        conversation="talk-1",
        questions=[f"What of point {n}?" for n in range(questions)],
        interviewees=[
            Interviewee(run=run.id, agent=a) for a in [*range(8), *range(1_000, 1_004)][:agents]
        ],
        platforms=["twitter", "reddit"],
        panel=True,
    )
    conversations, messages = by_paste(project, Interview(plan=plan))
    assert len(messages) == 1 and messages[0].count("The story:") == 1
    assert [len(one.exchanges) for one in conversations] == [questions] * agents
    assert all(answer.memories for answer in conversations[0].exchanges[0].answers)


def test_one_refused_request_does_not_lose_the_rest_of_a_panel(model, gateway, record):
    refused_by_filter = refusal(400, "Content Exists Risk")
    model.intercept = lambda asked: refused_by_filter if "firmly against." in asked.user else None
    panel = [Questioning(recall(record, a, "twitter"), ["Why?"], None, ()) for a in (BECKER, MAYOR)]
    [refused], [given] = answers_to(panel, ModelResponder(gateway), print)
    assert (refused.declined, given.declined) == (True, False)
    assert "model refused" in refused.text
