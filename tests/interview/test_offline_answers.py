import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from benchmarks.embed_questions import english_examples
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.interview.finding import Wanted, find_agents
from mirofish_core.interview.memories import all_memories
from mirofish_core.interview.offline.draft import PHRASES
from mirofish_core.interview.offline.reading import WORDINGS as QUESTIONS
from mirofish_core.interview.offline.reading import QuestionReader, answerable_questions
from mirofish_core.interview.questioning import Questioning
from mirofish_core.interview.recall import WRITING, recall
from mirofish_core.models.question_embedding import QuestionEmbedder, shipped_vectors
from mirofish_core.question.matching import QuestionMatcher
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.simulation.record import RunRecord
from mirofish_core.world.schema import FIRST_CROWD_ID
from tests.support.local import WordEmbedder
from tests.support.runs import finished_run
from tests.support.worlds import PLANS, SOURCE_TEXT, choice_world, sample_world, statement

MAYOR, TRADERS, COURIER, BECKER, NAIR = range(5)
LANGUAGES = {"en": "the congestion charge", "es": "el peaje urbano", "zh": "拥堵费"}


@pytest.fixture
def convert(record):
    wanted = Wanted(side="oppose", changed=True, crowd=True)
    return recall(record, find_agents(record, wanted, platforms=["twitter"])[0].id, "twitter")


def test_ten_ordinary_questions_get_ten_different_answers(talk):
    answers = talk(
        BECKER,
        "What do you think?",
        "Why?",
        "Did you change your mind?",
        "Who convinced you?",
        "What would change your mind?",
        "What do you think of Priya Nair?",
        "What did you post?",
        "How did people react to your posts?",
        "Who are you?",
        "What did you have for breakfast?",
    )
    assert len({answer.text for answer in answers}) == 10
    assert answers[0].text.startswith("I'm firmly against the congestion charge.")
    assert "hardware shop" in answers[8].text
    assert answers[9].declined and answers[9].suggestions and not answers[9].memories


def test_a_false_premise_is_corrected(talk):
    (answer,) = talk(BECKER, "Why do you support the congestion charge?")
    assert answer.text.startswith("I'm firmly against")


def test_an_organisation_says_we(talk):
    (answer,) = talk(TRADERS, "What do you think?")
    assert answer.text.startswith("We") and "One shop in five" in answer.text


def test_only_words_that_a_source_quotes_are_given_as_a_quotation(talk):
    (answer,) = talk(BECKER, "What do you think?")
    assert ". Nobody carries a ladder" in answer.text


def test_a_change_of_mind_is_told_as_the_log_has_it(talk, convert):
    (answer,) = talk(convert.agent.id, "Did you change your mind?")
    cause = convert.original(convert.turns[-1].cause)
    assert answer.text.startswith("I did change my mind.")
    assert [memory.post_id for memory in answer.memories] == [cause.id]
    assert cause.author in answer.text


def test_follow_ups_refer_to_whoever_was_just_named(talk, convert):
    who, why, them = talk(convert.agent.id, "Who convinced you?", "Why?", "What about them?")
    author = max(convert.shifts, key=lambda shift: -shift.by).post.author
    assert who.text.startswith(author)
    assert author in why.text and "reached me" in why.text
    assert author in them.text and "same side" in them.text


def test_them_with_nobody_named_is_asked_back(talk):
    assert "not sure who you mean" in talk(BECKER, "What about them?")[0].text


def test_asking_why_again_brings_new_reasons_until_there_are_none(talk, convert):
    answers = talk(convert.agent.id, "What do you think?", *["Why?"] * 8)
    assert set(answers[0].memories).isdisjoint(answers[1].memories)
    assert "no others" in answers[-1].text


def test_posts_are_counted_and_quoted_from_the_log(talk, record):
    written = [act for act in record.acts("twitter", MAYOR) if act.action in WRITING]
    (answer,) = talk(MAYOR, "What did you post?")
    assert f"{len(written)} times" in answer.text and written[0].content in answer.text


@pytest.mark.parametrize("question", ["What do you think of Ruiz?", "Do you trust the Mayor?"])
def test_another_agent_is_recognised_by_name_or_title(talk, question):
    assert talk(BECKER, question)[0].text.startswith("I disagree with Elena Ruiz")


def test_a_topic_is_answered_from_memories_that_hold_it(talk):
    (answer,) = talk(NAIR, "What do you think about the shoppers?")
    assert answer.memories and all("shoppers" in memory.text for memory in answer.memories)


def test_a_stance_on_something_else_is_not_made_up(talk):
    (answer,) = talk(BECKER, "Do you support the death penalty?")
    assert answer.declined


def test_an_offer_that_was_never_made_gets_no_made_up_reaction(talk):
    (answer,) = talk(BECKER, "If it were cheaper, would you accept it?")
    assert answer.declined


def test_readiness_to_act_rests_on_a_side_and_on_what_was_done(talk):
    question = "Would you sign a petition?"
    (later,), (at_first,) = talk(BECKER, question), talk(BECKER, question, until=0)
    assert "ready to act" in later.text and later.memories[0].kind == "wrote"
    assert "might act" in at_first.text and "done nothing" in at_first.text
    assert "nothing to act on" in talk(COURIER, question, until=0)[0].text


def test_the_outlook_counts_the_agents_own_feed(talk, record):
    seen = recall(record, BECKER, "twitter").seen
    early = sum(met.minute <= 18 * 60 for met in seen)
    text = talk(BECKER, "Will this blow over?")[0].text
    assert f"{early} posts from the first half of it, and {len(seen) - early} since" in text
    assert "too little" in talk(BECKER, "Will this blow over?", until=0)[0].text


def test_the_proposition_is_known_by_its_words_in_another_order(talk, record):
    record.world = record.world.model_copy(update={"proposition": "the sale of the stadium"})
    (answer,) = talk(BECKER, "Do you support the stadium sale?")
    assert answer.text.startswith("I'm firmly against the sale of the stadium.")


def test_doubt_between_kinds_that_are_akin_still_gets_an_answer():
    examples = {"a": ["red apple"], "b": ["green apple"], "other": ["slow train"]}
    plain = QuestionMatcher(examples, WordEmbedder(), "en", lead=0.15)
    assert plain.match("apple").kind is None
    assert replace(plain, akin=[("a", "b")]).match("apple").kind in ("a", "b")


def test_the_english_examples_need_no_model_to_be_read(kit):
    """After changing them, run `python -m benchmarks.embed_questions`."""
    examples = english_examples()
    assert set(examples) == set(shipped_vectors())
    lengths = np.linalg.norm(QuestionEmbedder(kit.local).embed(examples, "en"), axis=1)
    assert np.allclose(lengths, 1, atol=0.01)


def test_an_agent_knows_nothing_later_than_the_hour_it_is_asked_at(talk, record):
    question = "What happened?"
    assert "We have listened" in talk(MAYOR, question)[0].text
    assert "We have listened" not in talk(MAYOR, question, until=19 * 60)[0].text
    for agent in range(8):
        early = recall(record, agent, "twitter", 6 * 60)
        assert all((memory.minute or 0) <= 6 * 60 for memory in all_memories(early))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_question_is_answered_from_the_record(talk, record, convert, language):
    change = {"language": language, "proposition": LANGUAGES[language]}
    record.world = record.world.model_copy(update=change)
    examples = load_phrases(QUESTIONS, language)["examples"]
    questions = [asked[0] for kind, asked in examples.items()]
    for agent in (BECKER, TRADERS, COURIER, convert.agent.id, FIRST_CROWD_ID + 2_000):
        for until in (0, None):
            for answer in talk(agent, *questions, until=until):
                assert answer.text and not re.search(r"[{}\[\]|]| de el ", answer.text)
                for memory in answer.memories:
                    if memory.kind == "source":
                        assert memory.text in SOURCE_TEXT
                    elif memory.kind not in ("profile", "story"):
                        assert memory.text == record.post("twitter", memory.post_id, until).content


@pytest.mark.parametrize(
    ("language", "question", "opening"),
    [
        ("es", "¿Qué opina y por qué?", "Estoy firmemente en contra del peaje urbano."),
        ("es", "What do you think?", "Estoy firmemente en contra"),
        ("zh", "你怎么看？为什么？", "我坚决反对拥堵费。"),
    ],
)
def test_answers_are_in_the_documents_language(talk, record, language, question, opening):
    change = {"language": language, "proposition": LANGUAGES[language]}
    record.world = record.world.model_copy(update=change)
    assert talk(BECKER, question)[0].text.startswith(opening)


@pytest.mark.parametrize("language", ["es", "zh"])
def test_each_language_has_every_phrase_and_every_kind_of_question(language):
    def blanks(code):
        phrases = load_phrases(PHRASES, code).items()
        return {key: set(re.findall(r"{\w+}", str(wording))) for key, wording in phrases}

    english, other = blanks("en"), blanks(language)
    assert other.keys() == english.keys()
    assert {key for key in other if other[key] - english[key]} == set()
    kinds = [list(load_phrases(QUESTIONS, code)["examples"]) for code in ("en", language)]
    assert kinds[0] == kinds[1]


def test_an_example_question_belongs_to_one_kind():
    for file in Path(QUESTIONS).glob("*.yaml"):
        examples = load_phrases(QUESTIONS, file.stem)["examples"]
        questions = [question for asked in examples.values() for question in asked]
        assert len(questions) == len(set(questions))


def test_free_text_says_what_it_was_taken_to_mean(talk):
    (answer,) = talk(BECKER, "do you trust Nair")
    assert answer.taken_as == "What do you think of Priya Nair?"


def test_a_declined_question_is_offered_what_the_agent_remembers_on_its_subject(talk):
    (declined,) = talk(BECKER, "Would you carry a ladder for a bet?")
    assert declined.declined and declined.suggestions[0] == "What do you remember about “ladder”?"
    assert "Nobody carries a ladder" in talk(BECKER, declined.suggestions[0])[0].text


def test_blame_rumours_and_the_days_are_told_from_the_record(project):
    question = Question(
        options=[QuestionOption(name="the congestion charge", behind=["Elena Ruiz"])]
    )
    world = sample_world(300, 30, question=question)
    world.events.append(statement(26, "", -0.7, kind="rumour", text="The fee will double."))
    asked = "Who do you blame?", "Did you see any misinformation?", "What happened on day 3?"
    with RunRecord(finished_run(project, world)) as story:
        blame, rumour, days = conversation(story, BECKER, *asked)
    assert "I hold Elena Ruiz responsible" in blame.text and "fee will double" in rumour.text
    assert days.text.startswith("Day 1.") and "I ended day 1 firmly opposed" in days.text


def test_the_best_and_the_worst_of_it_come_from_their_own_sides(talk, record):
    best, worst = talk(BECKER, "What is the best thing about it?", "What are the drawbacks?")
    assert record.post("twitter", best.memories[0].post_id).stance > 0 and "ladder" in worst.text


def test_those_who_disagree_are_on_the_other_side_and_never_the_neutral_media(talk, record):
    for agent in (MAYOR, BECKER):
        opponents, allies = talk(agent, "Who disagrees with you?", "Who agrees with you?")
        mine = record.world.cast[agent].stance
        for answer, sign in ((opponents, -1), (allies, 1)):
            named = [m for m in record.world.cast if m.name in answer.text.partition(". ")[0]]
            assert named and all(sign * mine * member.stance > 0 for member in named)


def test_a_view_of_what_someone_is_behind_is_a_view_of_them(talk, record, convert):
    question = Question(
        options=[QuestionOption(name="the congestion charge", behind=["Elena Ruiz"])]
    )
    record.world = record.world.model_copy(update={"question": question})
    (answer,) = talk(convert.agent.id, "What do you think of Elena Ruiz?")
    assert re.match(r"On the congestion charge, I'm (\w+ )?opposed", answer.text)


def test_a_point_of_unsure_side_is_not_given_as_a_reason(talk, record):
    record.world = record.world.model_copy(deep=True)
    record.world.arguments[6].unsure, record.world.cast[BECKER].stance_origin = True, "edited"
    assert "ladder" not in talk(BECKER, "What do you think?", until=0)[0].text
    assert "ladder" in talk(BECKER, "What have you said publicly?", until=0)[0].text


def test_everyone_knows_the_public_story_before_reading_a_post(talk):
    assert "£6 daily charge" in talk(FIRST_CROWD_ID + 99, "What happened?", until=0)[0].text


def conversation(record, agent, *questions):
    reader = QuestionReader(WordEmbedder())
    return Questioning(recall(record, agent, "twitter"), questions, reader).composed()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_offered_question_is_answered_in_a_choice_by_the_options_names(project, language):
    world = choice_world(300, 8, language=language)
    with RunRecord(finished_run(project, world)) as choice:
        for agent in (MAYOR, COURIER, FIRST_CROWD_ID, FIRST_CROWD_ID + 1):
            answers = conversation(choice, agent, *answerable_questions(world))
            assert not any(a.declined or re.search(r"[{}\[\]|]| / ", a.text) for a in answers)
            assert any(plan in answers[0].text for plan in PLANS)


def test_in_a_choice_a_question_on_another_option_gets_the_view_of_that_option(project):
    with RunRecord(finished_run(project, choice_world(100, 2))) as choice:
        (answer,) = conversation(choice, BECKER, "What do you think of the charge?")
    assert answer.text.startswith("On the charge, I'm firmly opposed. I'm firmly in favour of park")


def test_on_an_open_question_nobody_claims_a_side(project):
    world = sample_world(100, 4, question=Question(kind="open"))
    with RunRecord(finished_run(project, world)) as story:
        answers = conversation(story, BECKER, "What do you think?", *answerable_questions(world))
    assert [answer.declined for answer in answers] == [True] + [False] * (len(answers) - 1)
