"""Telling, with a local model, when a proposition is the undoing of what the story is about.

A small model reads sides well on what a document itself proposes, and badly on its opposite.
"""

import re
from collections.abc import Sequence

from mirofish_core.documents.language import detect_language
from mirofish_core.documents.words import keywords
from mirofish_core.models.entailment import Entailment
from mirofish_core.question.parties import Party, with_parties
from mirofish_core.question.phrases import grammar_of, option_for
from mirofish_core.question.schema import QuestionOption

UNDOING = "This stops, ends, postpones or opposes {thing}."
HAPPENING = "This is about {thing}."
LIKELY = 0.5
MOST_LAYERS = 2


def with_reversal(
    option: QuestionOption, leads: str, parties: Sequence[Party], entailment: Entailment
) -> QuestionOption:
    """`leads` are the documents' headlines and opening sentences, which say what is at issue."""
    language = detect_language(option.name)
    grammar = grammar_of(language)
    subject = option.undoes or option_for(option.name, grammar).subject
    is_reversed = subject != option.name
    for _ in range(MOST_LAYERS if entailment.reads(language) else 0):
        if not (undone := _undone_by(subject, leads, language, entailment)):
            break
        subject, is_reversed = undone, not is_reversed
    if subject == option.subject:
        return with_parties(option, grammar, parties)
    # Twice reversed, as in “not dropping the levy”, it is the thing itself.
    read = (
        QuestionOption(name=option.name, undoes=subject)
        if is_reversed
        else QuestionOption(name=subject)
    )
    return with_parties(read, grammar, parties)


def _undone_by(phrase: str, leads: str, language: str, entailment: Entailment) -> str:
    told = set(keywords(leads, language))
    for pattern in grammar_of(language)["objects"]:
        if not (found := re.search(pattern, phrase, re.I)):
            continue
        thing = found["thing"]
        action = set(keywords(phrase, language)) - set(keywords(thing, language))
        if not action or action <= told:
            return ""  # The story is about this very action, so its sides can be read directly.
        pairs = [(phrase, UNDOING.format(thing=thing)), (leads, HAPPENING.format(thing=phrase))]
        undoes, is_the_story = entailment.entails(pairs, language, "Reading the question")
        if undoes > LIKELY > is_the_story:
            return thing
    return ""
