"""Turning what a source reports into a sentence that stands alone, in its speaker's own voice."""

import re
from typing import Any

from mirofish_core.documents.lines import ends_sentence
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.graph.schema import Statement
from mirofish_core.world.material import Actor
from mirofish_core.world.offline.senses import capitalised, grammar, listed

LONGEST_BYTES = 330
PAIRED = ["“”", "()", "[]", "（）", "「」", "«»"]


def in_own_words(statement: Statement, actor: Actor, subject: str, language: str) -> list[str]:
    """What the actor could post. `subject` stands in for an “it” that points at the proposition."""
    text = statement.words.strip()
    if statement.kind == "did":
        text = _as_own_deed(text, actor, language)
    elif not statement.quoted:
        text = _as_own_claim(_opened(text, language), actor, language)
    if subject and (pattern := grammar(language).get("stand_in")):
        text = re.sub(pattern, lambda _: subject, text, flags=re.I)
    whole = [text[start:end] for start, end in sentence_bounds(text.strip('"“”«»「」'), language)]
    return (
        [
            post
            for part in _parts(text.strip('"“”«»「」'), language)
            if (post := standalone(part, language))
        ]
        if whole
        else []
    )


def standalone(text: str, language: str) -> str | None:
    """The text as a whole sentence, or None if it leans on what came before it."""
    rules = grammar(language)
    text = capitalised(_opened(text, language).rstrip(" ,;，；、"))
    length = len(text) if language == "zh" else len(text.split())
    unbalanced = text.count('"') % 2 or any(text.count(a) != text.count(b) for a, b in PAIRED)
    if length < rules["shortest"] or len(text.encode()) > LONGEST_BYTES or unbalanced:
        return None
    if re.match(rules["dangling"], text, re.I) or text[-1] in ":：" or _is_clutter(text):
        return None
    return text if ends_sentence(text) else text + rules["full_stop"]


def _parts(text: str, language: str) -> list[str]:
    """A short quotation stays whole. A long one, or one that starts badly, goes by sentences."""
    if standalone(text, language):
        return [text]
    return [text[start:end] for start, end in sentence_bounds(text, language)]


def _opened(text: str, language: str) -> str:
    return re.sub(grammar(language)["connectives"], "", text.strip(), flags=re.I)


def _is_clutter(text: str) -> bool:
    """Table rows, addresses and citations."""
    letters = sum(character.isalpha() or character == " " for character in text)
    return letters < 0.75 * len(text) or bool(re.search(r"https?:|www\.|[|§•]|: .*; .*: ", text))


def _as_own_claim(text: str, actor: Actor, language: str) -> str:
    """“It would cost its members £900”, said by a union, is about “our members”."""
    voice = grammar(language).get(actor.entity.kind, {})
    if "pronouns" not in voice:
        return text
    words = text.split()
    names = {word for name in actor.names for word in name.split()}
    for at, word in enumerate(words):
        bare = word.strip(".,;").casefold()
        if bare in voice["others"].split() or (word.istitle() and at and word not in names):
            break  # From here on, a pronoun may be somebody else's.
        if bare in voice["pronouns"] and not (bare == "it" and at):
            after = words[at + 1] if at + 1 < len(words) else ""
            swapped = voice["pronouns"][bare]
            if bare == "her" and (bare != word or after in listed(language, "after_verbs")):
                swapped = "me"
            words[at] = word.casefold().replace(bare, swapped)
            if swapped == voice["subject"] and after:
                words[at + 1] = _agreeing(after, voice)
    return " ".join(words)


def _as_own_deed(text: str, actor: Actor, language: str) -> str:
    """“The union has called a strike” gives “We have called a strike”. Empty if it cannot be."""
    rules = grammar(language)
    voice = rules.get(actor.entity.kind)
    if not voice:
        return text if actor.entity.kind == "organization" else ""
    mentions = "|".join([*map(re.escape, actor.names), *voice.get("pronouns", [])])
    found = re.match(
        rf"[^,，]{{0,50}}?\b(?:{mentions})(?:, [^,]+(?:, [^,]+)??,(?= [a-z]))?(.+)", text, re.I
    )
    if not found:
        return ""
    if "agreement" not in voice:
        return str(voice["subject"] + found[1])
    deed = re.sub(rules["speech_cut"], "", found[1]).strip()
    if not found[1].startswith(" ") or not deed[:1].islower():
        return ""
    if verdict := re.match(rules["verdict"], deed):
        return f"{verdict['thing']} is {verdict['verdict']}"
    verb, _, rest = deed.partition(" ")
    verb = rules["opinions"].get(verb) or _agreeing(verb, voice)
    return f"{voice['subject']} {verb} {_as_own_claim(rest, actor, language)}"


def _agreeing(verb: str, voice: dict[str, Any]) -> str:
    if verb in voice["agreement"]:
        return str(voice["agreement"][verb])
    plain = re.sub(r"(?<=ss|sh|ch|go)es$|(?<=[^s])s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    return verb if verb in ("always", "sometimes") else plain
