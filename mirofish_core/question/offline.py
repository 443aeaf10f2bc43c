"""Reading a question by its grammar. What does not fit is put back, never guessed."""

import re
from collections import defaultdict
from collections.abc import Sequence

from mirofish_core.documents.language import detect_language
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import is_named
from mirofish_core.question.parties import Party, party_called, with_parties
from mirofish_core.question.phrases import Grammar, grammar_of, option_for, option_from_clause
from mirofish_core.question.schema import MOST_OPTIONS, Question, QuestionOption, Understanding

LONGEST_NAME = 160
LONGEST_SEARCHED = 30_000
MOST_SUGGESTIONS = 3


def read_offline(
    asked: str, documents: Sequence[Document], parties: Sequence[Party]
) -> Understanding:
    """`parties` come most central first, and may be missing if there is no graph yet."""
    grammar = grammar_of(detect_language(asked))
    text = " ".join(asked.replace("’", "'").split())
    for short, long in grammar["spelled_out"].items():
        text = re.sub(re.escape(short), long, text, flags=re.I)
    sentences = re.findall(r"(?:[^?？!！。.]|\.(?!\s+[A-Z¿]|$)|(?<=\bvs)\.)+[?？]?", text)
    for sentence in sorted(sentences, key=lambda each: each[-1] not in "?？"):
        bare = re.sub(grammar["trailers"], "", sentence.strip(" ¿¡?？"), flags=re.I)
        if question := _read(bare, grammar, documents, parties):
            question.asked = asked
            return Understanding(asked=asked, by="offline", question=question)
    near = _suggestions(asked, grammar, documents, parties)
    return Understanding(asked=asked, by="offline", suggestions=near)


def _suggestions(
    asked: str, grammar: Grammar, documents: Sequence[Document], parties: Sequence[Party]
) -> list[str]:
    """Questions that can be read: on what this one mentions, then on the story's main parties."""
    text = " ".join(document.text[:LONGEST_SEARCHED] for document in documents).casefold()
    things = []
    for words in map(str.split, re.findall(grammar["mentioned"], asked, re.I)):
        phrases = (" ".join(words[:n]) for n in range(len(words), min(1, len(words) - 1), -1))
        things += [phrase for phrase in phrases if is_named(phrase.casefold(), text)][:1]
    for party in sorted(parties[: 2 * MOST_SUGGESTIONS], key=lambda party: not party.is_body):
        things.append(grammar["handling"].format(party=party.name, matter=grammar["matter"]))
    return [grammar["reacting"].format(thing=thing) for thing in things][:MOST_SUGGESTIONS]


def _read(
    asked: str, grammar: Grammar, documents: Sequence[Document], parties: Sequence[Party]
) -> Question | None:
    if responding := re.search(grammar["responding"], asked, re.I):
        option = _conduct(responding, grammar, parties)
    elif listed := _listed(asked, grammar):
        return _choice(listed, parties)
    elif re.search(grammar["choosing"], asked, re.I):
        return _choice(_set_out(documents), parties)
    elif re.search(grammar["open"], asked, re.I):
        return Question(kind="open")
    else:
        option = _thing(asked, grammar, parties)
    if option is None or len(option.name) > LONGEST_NAME:
        return None
    return Question(options=[with_parties(option, grammar, parties)])


def _conduct(
    found: re.Match[str], grammar: Grammar, parties: Sequence[Party]
) -> QuestionOption | None:
    """“Should we apologise?” is about how a party is judged, not about apologies."""
    opening = found.string[: found.end("verb")]
    named = [party for party in parties if party.is_named_in(opening)]
    for party in named or [party for party in parties if party.is_body]:
        matter = found["matter"] or grammar["matter"]
        return QuestionOption(name=grammar["handling"].format(party=party.name, matter=matter))
    return None


def _thing(asked: str, grammar: Grammar, parties: Sequence[Party]) -> QuestionOption | None:
    for pattern in grammar["patterns"]:
        if not (found := re.search(pattern, asked, re.I)):
            continue
        parts = found.groupdict()
        if parts.get("condition"):
            return None  # “React to the plan if it is dropped” could be about either.
        if clause := parts.get("clause"):
            if re.search(grammar["unclear"], clause, re.I):
                return None
            return option_from_clause(clause.strip(" ,，:;"), grammar, parties)
        thing = grammar["contractions"].get(parts.get("link") or "", "") + parts["thing"]
        thing = thing.strip(" ,，:;")
        if thing and not re.fullmatch(grammar["vague"], thing, re.I):
            negated = grammar["negated"].format(thing=thing)
            return option_for(negated if parts.get("negated") else thing, grammar)
    return None


def _listed(asked: str, grammar: Grammar) -> list[str]:
    for pattern in grammar["choices"]:
        if found := re.search(pattern, asked, re.I):
            # “Between” also joins the parties to a single thing, as in “a merger between A and B”.
            if not re.search(grammar["between_options"], found["list"]) and not re.search(
                grammar["choosing"], asked, re.I
            ):
                continue
            *others, last = re.split(grammar["between_options"], found["list"])
            has_or = re.search(rf"(?:{grammar['between_options']})(?<![,;、，] )(?<![、，])", asked)
            names = [*others, *([last] if has_or else re.split(grammar["between_two"], last))]
            if len(names) > 1:
                return [name.strip(" ,，") for name in names]
    return []


def _set_out(documents: Sequence[Document]) -> list[str]:
    """The options that the documents letter or number, if they hold just one such series."""
    series: dict[str, dict[str, str]] = defaultdict(dict)
    for document in documents:
        pattern, text = grammar_of(document.language)["labelled"], document.text[:LONGEST_SEARCHED]
        for start, end in sentence_bounds(text, document.language):
            if found := re.search(pattern, text[start:end]):
                what = re.split(r"[,;，；]\s", found["what"])[0]
                name = f"{found['label']} ({what})" if len(what) < 80 else found["label"]
                series[found["kind"].casefold()].setdefault(found["label"], name)
    several = [list(names.values()) for names in series.values() if len(names) > 1]
    return several[0] if len(several) == 1 else []


def _choice(names: Sequence[str], parties: Sequence[Party]) -> Question | None:
    options = {}
    for name in filter(None, names):
        party = party_called(name, parties)
        option = (
            QuestionOption(name=party.name, behind=[party.name])
            if party
            else QuestionOption(name=name)
        )
        options[option.name.casefold()] = option
    if not 2 <= len(options) <= MOST_OPTIONS:
        return None
    return Question(kind="choice", options=list(options.values()))
