"""Putting past cases to the judge that runs use, in the way that runs do."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import NormalDist

from mirofish_core.audience.backtest.schema import Case, Prediction, TestKind
from mirofish_core.audience.error import RATING_TO_SHARE, Z_95, appeal
from mirofish_core.audience.judge import GroupJudge
from mirofish_core.audience.polling import mean_rating, share_in_favour, support_question
from mirofish_core.documents.language import detect_language
from mirofish_core.models.together import together
from mirofish_core.question.phrases import grammar_of, option_for, option_from_clause
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.world.appraisal import Message
from mirofish_core.world.schema import Appraisal, Crowd, Segment, Story, World

EVERYONE = "The general public"


def predict(kind: TestKind, cases: Sequence[Case], judge: GroupJudge) -> list[Prediction]:
    """In the order of `cases`. Those with the same setting are judged side by side."""
    settings: dict[tuple[str, ...], list[Case]] = {}
    for case in dict.fromkeys(cases):
        polled = kind in ("rating", "share")
        setting = (case.story,) if polled else (case.story, case.proposition, case.group)
        settings.setdefault(setting, []).append(case)
    ask = {"messages": _effects, "pairs": _winners}.get(kind) or partial(_support, kind)
    answers = together(*(partial(ask, alike, judge) for alike in settings.values()))
    found = {
        case: prediction
        for alike, predictions in zip(settings.values(), answers, strict=True)
        for case, prediction in zip(alike, predictions, strict=True)
    }
    return [found[case] for case in cases]


def _effects(cases: Sequence[Case], judge: GroupJudge) -> list[Prediction]:
    scores = _appraised(cases[0], [case.text for case in cases], judge)
    return [
        around(s.shifts[0], s.error, s.reason) if s.judge else Prediction(reason=s.reason)
        for s in scores
    ]


def _support(kind: TestKind, cases: Sequence[Case], judge: GroupJudge) -> list[Prediction]:
    questions = [support_question(case.proposition, case.group or EVERYONE) for case in cases]
    read = share_in_favour if kind == "share" else mean_rating
    error = judge.errors.poll / (1 if kind == "share" else RATING_TO_SHARE)
    return [
        around(100 * read(answer), error, answer.reason, low=0) if answer else Prediction()
        for answer in judge.poll(cases[0].story, questions)
    ]


def _winners(cases: Sequence[Case], judge: GroupJudge) -> list[Prediction]:
    """An A/B test counts clicks, so it tests which text the judge expects more people to read."""
    scores = _appraised(cases[0], [text for case in cases for text in (case.a, case.b)], judge)
    return [
        chance_of_a(gap, judge.errors.attention, (a if gap >= 0 else b).reason)
        if a.judge and b.judge
        else Prediction()
        for a, b in zip(scores[::2], scores[1::2], strict=True)
        for gap in [appeal(a.interest[0]) - appeal(b.interest[0])]
    ]


def chance_of_a(lead: float, error: float, reason: str) -> Prediction:
    """`lead` is in log-odds. The judge's error and the test's luck are taken to be of one size."""
    gap = lead / (math.sqrt(2) * error)
    chance = NormalDist().cdf
    return Prediction(
        predicted=round(chance(gap / math.sqrt(2)), 4),
        low=round(chance(gap - Z_95), 4),
        high=round(chance(gap + Z_95), 4),
        reason=reason,
    )


def option_in(proposition: str, language: str) -> QuestionOption:
    """“We should not build it” is read as in a world's question: the undoing of “building it”."""
    grammar = grammar_of(language)
    option = option_from_clause(proposition.rstrip(".。"), grammar, [])
    is_kept_whole = option.name == grammar["idea"].format(clause=proposition.rstrip(".。"))
    return option_for(proposition, grammar) if is_kept_whole else option


def _appraised(setting: Case, texts: Sequence[str], judge: GroupJudge) -> list[Appraisal]:
    """With no proposition there are no sides, as in a world whose question is open."""
    language, proposition = detect_language(" ".join(texts)), setting.proposition
    options = [option_in(proposition, language)] if proposition else []
    world = World(
        proposition=proposition or "the story",
        question=Question(kind="for_or_against" if options else "open", options=options),
        language=language,
        cast=[],
        crowd=Crowd(segments=[Segment(name=setting.group or EVERYONE, share=1)]),
        story=Story(text=setting.story),
    )
    return judge.appraise(world, [Message(text) for text in texts])


def around(value: float, error: float, reason: str, low: float = -100) -> Prediction:
    return Prediction(
        predicted=round(value, 2),
        low=round(max(low, value - Z_95 * error), 2),
        high=round(min(100, value + Z_95 * error), 2),
        reason=reason,
    )
