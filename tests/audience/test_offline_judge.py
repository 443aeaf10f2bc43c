from dataclasses import dataclass, field

import numpy as np
import pytest

from benchmarks.audience import CRISES, crisis_appraisals, crisis_faults
from mirofish_core.audience.backtest.predicting import option_in
from mirofish_core.audience.error import OFFLINE_ERROR, cannot_tell
from mirofish_core.audience.offline.judge import OfflineJudge
from mirofish_core.pipeline.audience import judge
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.simulation.events import leak_event
from mirofish_core.world.appraisal import Message, appraised, appraised_together
from mirofish_core.world.schema import Argument, CastMember, Event, Secret, Story
from tests.support.local import WordEmbedder
from tests.support.pier import pier_world, said_by_the_board

CRISIS = Story(text="[failure] The pier fell into the sea.")


@dataclass
class TaggedEntailment:
    """A text supports a claim if a word that it holds in square brackets is in the claim."""

    asked: list = field(default_factory=list)

    def reads(self, language):
        return language == "en"

    def entails(self, pairs, language, label):
        self.asked += pairs
        return [
            0.999 if any(f"[{word.strip('.,')}]" in text for word in claim.split()) else 0.0001
            for text, claim in pairs
        ]


@pytest.fixture
def tagged():
    reader = TaggedEntailment()
    return OfflineJudge(reader, reader, WordEmbedder(), OFFLINE_ERROR)


def scored(judge, text, **changes):
    world = pier_world(events=[said_by_the_board(text)], **changes)
    return appraised(world, judge).events[0].appraisal


@pytest.mark.parametrize(
    ("text", "kind", "sign"),
    [
        ("[responsibility]", "responsibility", 1),
        ("[offers]", "remedy", 1),
        ("[responsibility] [gibberish]", "nonsense", -1),
        ("[offers] [suffered]", "blames", -1),
        ("[responsibility] [denies]", "contradicts", -1),
        ("[supports]", "empty", -1),
    ],
)
def test_in_a_crisis_only_amends_gain(tagged, text, kind, sign):
    score = scored(tagged, text, story=CRISIS)
    assert (score.kind, np.sign(score.shifts[0]), bool(score.reason)) == (kind, sign, True)


def test_otherwise_a_statement_gains_only_by_making_its_speakers_case(tagged):
    texts = ("[supports]", "[opposes]", "Good morning.", "[denies] [supports]")
    assert [np.sign(scored(tagged, text).shifts[0]) for text in texts] == [1, 0, 0, 0]


def test_amends_work_against_a_proposition_that_is_aimed_at_their_speaker(tagged):
    world = pier_world(proposition="a boycott of Harbour Board", story=CRISIS)
    world.cast[0].stance, world.cast[0].is_person = -0.8, False
    board, critic = ("Harbour Board", -0.8), ("Ann", 0.8)
    posts = [("[offers]", *board), ("[opposes]", *board), ("[supports]", *critic)]
    scores = tagged.appraise(world, [Message(*post) for post in posts])
    assert [(s.kind, s.shifts[0] > 0) for s in scores] == [
        ("remedy", False),
        ("empty", True),
        ("argument", True),
    ]


def test_a_reversed_question_mirrors_the_shift(tagged):
    option = option_in("We should not build the pier.", "en")
    assert option.undoes == "building the pier"
    worlds = pier_world(question=Question(options=[option])), pier_world(proposition=option.undoes)
    [reverse], [plain] = (tagged.appraise(world, [Message("[supports]")]) for world in worlds)
    assert reverse.shifts == [-shift for shift in plain.shifts] != [0, 0]


def test_in_a_choice_a_message_bears_on_the_option_that_it_names(tagged):
    question = Question(
        kind="choice", options=[QuestionOption(name="Ann Lee"), QuestionOption(name="Bo Diaz")]
    )
    score = scored(tagged, "[opposes] Diaz", question=question)
    assert (score.option, score.shifts[0] < 0) == ("Bo Diaz", True)


@pytest.mark.parametrize(
    ("text", "option", "sign"),
    [
        ("[opposes] Diaz", "Bo Diaz", -1),
        ("[opposes] [insults] Diaz", "Bo Diaz", -1),
        ("[supports] Diaz", "Bo Diaz", 0),
        ("[responsibility] for what I said of Diaz", "Ann Lee", 1),
    ],
)
def test_an_attack_harms_a_rival_and_an_apology_helps_its_speaker(tagged, text, option, sign):
    options = [QuestionOption(name="Ann Lee"), QuestionOption(name="Bo Diaz")]
    world = pier_world(question=Question(kind="choice", options=options))
    [score] = tagged.appraise(world, [Message(text, "Ann Lee", 0.8, backs="Ann Lee")])
    assert (score.option, np.sign(score.shifts[0])) == (option, sign)


def test_a_correction_takes_the_other_side_from_the_rumour_and_exposes_no_bystander(tagged):
    rumour = Event(hour=2, kind="rumour", text="The pier will be sold for scrap [opposes].")
    answer = Event(hour=3, kind="correction", text="The pier will not be sold for scrap [opposes].")
    score = last_judged(
        tagged, pier_world(), said_by_the_board("The pier will go."), rumour, answer
    )
    assert (score.stance > 0, score.shifts[0] > 0, score.discredits) == (True, True, [])


def test_a_point_whose_side_is_faint_moves_less(tagged):
    points = [Argument(text="The board met.", stance=stance) for stance in (0.5, 0.8)]
    faint, firm = appraised(pier_world(arguments=points), tagged).arguments
    assert 0 < 2 * faint.appraisal.shifts[0] < firm.appraisal.shifts[0]


def test_settled_points_and_the_news_cost_no_entailment(tagged):
    points = [Argument(text="Fishermen lose their moorings.", stance=-0.7)]
    world = appraised(pier_world(arguments=points, events=[Event(text="It closes.")]), tagged)
    fishermen, tourists = world.arguments[0].appraisal.shifts
    assert fishermen < tourists < 0
    assert (world.events[0].appraisal.shifts, tagged.close_reader.asked) == ([0, 0], [])


ROTTEN, CHEAP = "The beams are rotten [negligence].", "Skipping the repair [supports] saved money."


def with_a_secret(*facts):
    facts = [Argument(text=text) for text in facts]
    return pier_world(secrets=[Secret(document="memo.md", insiders=[0], facts=facts)])


def last_judged(judge, world, *events):
    return appraised(world.model_copy(update={"events": events}), judge).events[-1].appraisal


def test_a_failing_costs_less_disclosed_than_leaked_and_least_with_amends(tagged):
    world = with_a_secret(ROTTEN, CHEAP)
    world.cast.append(CastMember(id=1, name="Ann", stance=-0.8))
    leak, own, rivals = (leak_event(world, 5, "memo.md", agent=a) for a in ("", "0", "1"))
    sorry = own.model_copy(update={"text": "[responsibility]"})
    shifts = [last_judged(tagged, world, event).shifts[0] for event in (rivals, leak, own, sorry)]
    assert shifts[0] == shifts[1] < shifts[2] < shifts[3] < 0
    assert last_judged(tagged, world, own, leak).shifts == [0, 0]


def test_a_leak_costs_more_after_a_statement_that_it_contradicts(tagged):
    world = with_a_secret(ROTTEN)
    leak = leak_event(world, 5, "memo.md")
    texts = "The beams are not rotten [false].", "The beams may be rotten."
    lie, truth = (last_judged(tagged, world, said_by_the_board(text), leak) for text in texts)
    assert (lie.discredits, truth.discredits) == (["Harbour Board"], [])
    vague = last_judged(tagged, world, said_by_the_board("All is well [false]."), leak)
    assert vague.discredits == ["Harbour Board"]
    assert lie.shifts[0] < truth.shifts[0] == last_judged(tagged, world, leak).shifts[0]


def test_a_private_fact_is_read_beside_the_rest_of_its_document(tagged):
    damaging, harmless = (appraised(with_a_secret(f, CHEAP), tagged) for f in (ROTTEN, "Old."))
    assert [np.sign(fact.appraisal.shifts[0]) for fact in damaging.secrets[0].facts] == [-1, 0]
    assert harmless.secrets[0].facts[1].appraisal.shifts[0] > 0
    assert last_judged(tagged, harmless, leak_event(harmless, 5, "memo.md")).shifts[0] > 0


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        (Event(text="Fares rise 2% in May."), Event(text="Fares rise 300% in May."), "an amount"),
        (said_by_the_board("[offers] Cash."), said_by_the_board("[offers] A boat."), "same kind"),
    ],
)
def test_it_says_what_it_cannot_judge(tagged, first, second, reason):
    a, b = appraised_together([pier_world(events=[e]) for e in (first, second)], tagged)
    assert reason in cannot_tell(a.events[0], b.events[0])


def test_a_language_that_it_cannot_read_moves_nobody(tagged):
    assert scored(tagged, "[offers]", language="fi").shifts == [0, 0]


@pytest.mark.local_models
def test_the_real_models_put_amends_first(kit):
    assert crisis_faults(CRISES[1], crisis_appraisals(CRISES[1], judge(kit))) == []
