import pytest

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.pipeline.report import AskReport
from mirofish_core.report.chat.questions import PHRASES, KnownQuestion, offered, understand
from mirofish_core.report.files import ReportFiles
from mirofish_core.simulation.record import RunRecord
from tests.report.support import polled, text_of
from tests.support.local import WordEmbedder
from tests.support.runs import finished_run
from tests.support.worlds import choice_world, sample_world


@pytest.fixture
def ask(perform):
    return lambda run, question: perform(run, AskReport(run_id=run.id, question=question))


def test_how_many_changed_their_mind_is_counted_from_the_record(run, ask):
    with RunRecord(run) as record:
        share = sum(each.share for each in record.switches() if each.before != each.after)
    assert f"{100 * share:.1f}% of" in text_of(ask(run, "How many people changed their mind?"))


def test_opinion_at_an_hour_is_that_of_the_hour_asked_for(run, ask):
    with RunRecord(run) as record:
        support = sum(rounds[5].opinion.support for rounds in record.curves().values()) / 2
    meant, answer = ask(run, "What percentage supports it at hour 5?").prose()
    assert meant == "Taken to mean: “Where did opinion stand at hour 5?”"
    assert f"{round(100 * support)}% in favour" in answer
    assert "ends at hour 12" in text_of(ask(run, "What percentage supports it at hour 50?"))


@pytest.mark.parametrize(
    "question",
    ["Will Ruiz resign?", "What did Tom Becker say at hour 3?", "Does Becker agree with Ruiz?"],
)
def test_a_question_that_only_names_an_actor_gets_choices_and_no_answer(run, ask, question):
    answer = ask(run, question)
    assert "not sure enough" in text_of(answer) and len(answer.choices) == 3
    assert not ask(run, answer.choices[0]).choices
    assert [each.title for each in ReportFiles(run).chat().exchanges] == [
        question,
        answer.choices[0],
    ]


def test_an_actor_who_is_also_the_subject_may_be_asked_about_as_either():
    world = sample_world(proposition="Elena Ruiz's conduct")

    def meant(text):
        return understand(text, world, None, WordEmbedder())[0]

    assert meant("How many support Elena Ruiz?") == KnownQuestion("outcome")
    assert meant("What did Elena Ruiz say?") == KnownQuestion("actor_posts", "Elena Ruiz")


def test_the_documents_can_be_searched(run, ask):
    assert "closest passages" in text_of(
        ask(run, "What do the documents say about the cost of the charge?")
    )


@pytest.mark.parametrize(
    "world",
    [
        sample_world(300, 3, language="es"),
        polled(sample_world(300, 3)),
        choice_world(300, 3, language="zh"),
    ],
    ids=["assumed", "polled", "choice"],
)
def test_every_offered_question_gets_an_answer_that_passes_the_checks(project, ask, world):
    run = finished_run(project, world)
    for question in {each.kind: each for each in offered(world)}.values():
        answer = ask(run, question.text(world.language))
        assert answer.prose() and not answer.choices and not answer.tally.removed, question


@pytest.mark.parametrize("language", ["es", "zh"])
def test_each_language_has_every_question(language):
    english, other = (load_phrases(PHRASES, code) for code in ("en", language))
    assert all(english[part].keys() == other[part].keys() for part in english)
