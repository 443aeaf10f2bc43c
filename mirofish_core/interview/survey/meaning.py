"""Which of the few questions that offline mode can answer a survey asks, if any."""

import re
from dataclasses import dataclass
from itertools import takewhile

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import CJK, keywords, terms
from mirofish_core.interview.survey.questionnaire import WORDS, pattern
from mirofish_core.models.embedding import Embedder
from mirofish_core.question.matching import OTHER, QuestionMatcher, masked
from mirofish_core.world.schema import World

ABOUT_ONE_OPTION = ("support", "oppose", "side")
LEAD = 0.2  # Less than the matcher's own, because unknown words are refused anyway.


@dataclass(frozen=True)
class SurveyMeaning:
    """`kind` is one of those in the words file. `option` is what it asks about."""

    kind: str
    option: str = ""


def meaning_of(question: str, world: World, embedder: Embedder) -> SurveyMeaning | None:
    """A tally that answers another question would mislead, so it must be sure twice over: by the
    matcher, and by the question's holding no word that the wordings of that kind lack."""
    language = world.language
    stand_in = load_phrases(WORDS, language)["stand_in"]
    question = re.sub(pattern("range", language), " ", question.replace("’", "'"))
    named = []
    for option in sorted([] if world.is_open else world.options, key=len, reverse=True):
        question, found = masked(question, _names_of(option, world), "\0")
        named += [option] * bool(found)
    question = re.sub(pattern("filler", language), " ", question).replace("\0", stand_in)
    examples = _examples(language, stand_in)
    words = _words(question)
    possible = [
        k for k, texts in examples.items() if k != OTHER and words <= _words(" ".join(texts))
    ]
    matcher = QuestionMatcher(examples, embedder, language, LEAD)
    if not possible or (kind := matcher.match(question).kind) not in possible:
        return None
    if kind == "prefer":
        return SurveyMeaning(kind) if world.is_choice and len(named) != 1 else None
    if kind not in ABOUT_ONE_OPTION:
        return SurveyMeaning(kind)
    if world.is_choice:
        return SurveyMeaning(kind, named[0]) if len(named) == 1 else None
    return None if world.is_open else SurveyMeaning(kind, world.proposition)


def _words(text: str) -> set[str]:
    """Each Chinese character counts as a word."""
    return set(terms(re.sub(f"[{CJK}]", r" \g<0> ", text)))


def _examples(language: str, stand_in: str) -> dict[str, list[str]]:
    """English questions are understood in a world of any language."""
    examples: dict[str, list[str]] = {}
    for code in dict.fromkeys((language, "en")):
        for kind, wordings in load_phrases(WORDS, code)["questions"].items():
            lines = (
                re.sub(pattern("filler", code), " ", line).replace("X", stand_in)
                for line in re.split(r"\s*\|\s*", wordings.strip())
            )
            examples.setdefault(kind, []).extend(lines)
    return examples


def _names_of(option: str, world: World) -> list[str]:
    """“The new toll on the bridge” is also “the toll”, but “closing the bridge” has no short name.

    In a choice, a short name counts only if no other option has that word.
    """
    language, option = world.language, option.replace("’", "'")
    articles = load_phrases(WORDS, language)["articles"]
    first, _, rest = option.partition(" ")
    has_article = first.casefold() in articles
    cores = [rest if has_article else option]
    leading = list(takewhile(lambda word: keywords(word, language), rest.split()))
    if has_article and leading:
        cores += [" ".join(leading), leading[load_phrases(WORDS, language)["head"]]]
    elif world.is_choice and option.istitle():
        cores.append(option.split()[-1])
    others = {term for each in world.options if each != option for term in terms(each)}
    cores = [core for n, core in enumerate(cores) if not n or others.isdisjoint(terms(core))]
    return [*cores, *(f"{article} {core}" for core in cores for article in articles)]
