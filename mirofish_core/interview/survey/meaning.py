"""Which of the few questions that offline mode can answer a survey asks, if any."""

import re
from dataclasses import dataclass
from itertools import takewhile

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import keywords, terms
from mirofish_core.interview.survey.questionnaire import WORDS, pattern
from mirofish_core.models.embedding import Embedder
from mirofish_core.question.matching import OTHER, QuestionMatcher, masked
from mirofish_core.world.schema import World

ABOUT_ONE_OPTION = ("support", "oppose", "side")


@dataclass(frozen=True)
class SurveyMeaning:
    """`kind` is one of those in the words file. `option` is what it asks about."""

    kind: str
    option: str = ""


def meaning_of(question: str, world: World, embedder: Embedder) -> SurveyMeaning | None:
    """A tally that answers another question would mislead, so it must be sure twice over: by the
    matcher, and by the question's holding no word that the answerable wordings lack."""
    language = world.language
    stand_in = load_phrases(WORDS, language)["stand_in"]
    question = re.sub(pattern("range", language), " ", question.replace("’", "'"))
    named = []
    for option in sorted([] if world.is_open else world.options, key=len, reverse=True):
        question, found = masked(question, _names_of(option, world), "\0")
        named += [option] * bool(found)
    question = question.replace("\0", stand_in)
    examples = _examples(language, stand_in)
    known = {
        t for kind in examples if kind != OTHER for text in examples[kind] for t in terms(text)
    }
    if language != "zh" and not known.issuperset(terms(question)):
        return None
    if language == "zh" and not set("".join(known)).issuperset("".join(terms(question))):
        return None
    kind = QuestionMatcher(examples, embedder, language).match(question).kind
    if kind == "prefer":
        return SurveyMeaning(kind) if world.is_choice and len(named) != 1 else None
    if kind not in ABOUT_ONE_OPTION:
        return SurveyMeaning(kind) if kind else None
    if world.is_choice:
        return SurveyMeaning(kind, named[0]) if len(named) == 1 else None
    return None if world.is_open else SurveyMeaning(kind, world.proposition)


def _examples(language: str, stand_in: str) -> dict[str, list[str]]:
    """English questions are understood in a world of any language."""
    examples: dict[str, list[str]] = {}
    for code in dict.fromkeys((language, "en")):
        for kind, wordings in load_phrases(WORDS, code)["questions"].items():
            lines = (
                line.replace("X", stand_in) for line in re.split(r"\s*\|\s*", wordings.strip())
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
