"""Turning part of a question into a phrase that one can support, without losing a “not”."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import keywords
from mirofish_core.question.parties import Party, party_called
from mirofish_core.question.schema import QuestionOption

Grammar = dict[str, Any]


def grammar_of(language: str) -> Grammar:
    return load_phrases(Path(__file__).parent / "grammar", language) | {"language": language}


def option_for(thing: str, grammar: Grammar) -> QuestionOption:
    """The thing as it is named. If that is the absence of another thing, it undoes the other."""
    for pattern in grammar["absence"]:
        if found := re.search(pattern, thing, re.I):
            parts = found.groupdict()
            if clause := parts.get("clause"):
                return QuestionOption(
                    name=thing, undoes=option_from_clause(clause, grammar, []).name
                )
            return QuestionOption(name=thing, undoes=parts.get("before", "") + parts["thing"])
    return QuestionOption(name=thing)


def option_from_clause(clause: str, grammar: Grammar, parties: Sequence[Party]) -> QuestionOption:
    """“The school shortens the day” is kept whole unless its subject and verb are plain to see."""
    affirmed, negations = re.subn(grammar["negation"], "", clause, count=1, flags=re.I)
    verb_place, subject, phrase = _as_phrase(affirmed, grammar)
    negation = re.search(grammar["negation"], clause, re.I)
    if negation and negation.start() > verb_place:
        # It belongs to a later part of the clause, as in “fining those who do not pay”.
        affirmed, negations = clause, 0
        _, subject, phrase = _as_phrase(clause, grammar)
    party = party_called(subject, parties)
    behind = [party.name] if party else []
    whole = grammar["idea"].format
    if negations:
        name = grammar["negated"].format(thing=phrase) if phrase else whole(clause=clause)
        return QuestionOption(
            name=name, undoes=_thing_in(phrase, grammar) or whole(clause=affirmed)
        )
    return QuestionOption(name=_thing_in(phrase, grammar) or whole(clause=clause), behind=behind)


def _thing_in(phrase: str, grammar: Grammar) -> str:
    """To support bringing a thing in is to support the thing."""
    definite = re.sub(grammar["introducing"] + "an? ", "the ", phrase, flags=re.I)
    return re.sub(grammar["introducing"], "", definite, flags=re.I)


def _as_phrase(clause: str, grammar: Grammar) -> tuple[int, str, str]:
    """Where the main verb starts, its subject, and the verb phrase as a noun, or empty if unsure.

    Only a bare subject and auxiliaries may be dropped. Any other word before the verb could
    reverse the meaning, as in “the court forbids them to build it”.
    """
    language, words = grammar["language"], clause.split()
    verbs = {
        stem: forms.split("/")[0]
        for forms in grammar["verbs"].split()
        for form in forms.split("/")
        for stem in keywords(form, language)
    }
    for at, word in enumerate(words):
        verb, before = verbs.get("".join(keywords(word, language))), " ".join(words[:at])
        if not verb or re.search(grammar["before_a_noun"], before, re.I) or (at and word.istitle()):
            continue
        place, after = len(before) + bool(before), words[at + 1 :]
        subject = re.sub(grammar["auxiliaries"], "", f" {before}", count=1, flags=re.I).strip()
        is_ongoing = word.endswith("ing")
        if not is_ongoing and (passive := re.fullmatch(grammar["passive"], before, re.I)):
            return place, "", " ".join([verb, passive["thing"], *after])
        if not re.fullmatch(grammar["subject"], subject, re.I) or (
            is_ongoing and subject == before
        ):
            break
        if after:
            return place, subject, " ".join([verb, *after])
        return place, "", f"{subject} {verb}".strip()
    return len(clause), "", ""
