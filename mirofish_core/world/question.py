"""Finding in a question the thing that people can support or oppose, by its grammar."""

import re
from pathlib import Path
from typing import Any

from mirofish_core.documents.language import detect_language
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import keywords
from mirofish_core.world.material import Material

QUESTIONS = Path(__file__).parent / "questions"
LONGEST = 160


def proposition_in(material: Material) -> str | None:
    """None when the question names nothing to be for or against."""
    language = detect_language(material.question)
    rules = load_phrases(QUESTIONS, language)
    parts = re.findall(
        r"(?:[^?？!！。.]|\.(?!\s+[A-Z¿]|$))+[?？]?", " ".join(material.question.split())
    )
    for part in sorted(parts, key=lambda part: part[-1] not in "?？"):
        asked = re.sub(rules["trailers"], "", part.strip(" ¿¡?？"), flags=re.I)
        if found := _conduct(asked, material, rules) or _subject(asked, language, rules):
            return found.strip(" ,，:;")[:LONGEST]
    return None


def main_position(material: Material) -> str:
    """What is left to measure when the question names nothing: support for the main actor."""
    rules = load_phrases(QUESTIONS, material.language)
    if not material.actors:
        return material.question or material.documents[0].name
    return str(rules["position"]).format(party=material.actors[0].entity.name)


def _conduct(asked: str, material: Material, rules: dict[str, Any]) -> str | None:
    """“Should we apologise?” is about how a party is judged, not about apologies."""
    found = re.search(rules["responding"], asked, re.I)
    if not found or not material.actors:
        return None
    named = [a for a in material.actors if any(n in asked[: found.end("verb")] for n in a.names)]
    bodies = [actor for actor in material.actors if actor.entity.kind == "organization"]
    party = (named or bodies or material.actors)[0].entity.name
    return str(rules["handling"]).format(party=party, matter=found["matter"] or rules["matter"])


def _subject(asked: str, language: str, rules: dict[str, Any]) -> str | None:
    for pattern in rules["patterns"]:
        if found := re.search(pattern, asked, re.I):
            parts = found.groupdict()
            if clause := parts.get("clause"):
                return _as_noun(clause, language, rules)
            thing = rules["contractions"].get(parts.get("link") or "", "") + parts["thing"]
            if not re.fullmatch(rules["vague"], thing, re.I):
                return str(thing)
    return None


def _as_noun(clause: str, language: str, rules: dict[str, Any]) -> str:
    """“The city closes the library” gives “closing the library”; “brings in a tax”, “a tax”."""
    verbs = {
        stem: forms.split("/")[0]
        for forms in rules["verbs"].split()
        for form in forms.split("/")
        for stem in keywords(form, language)
    }
    words = clause.split()
    for at, word in enumerate(words):
        verb = verbs.get("".join(keywords(word, language)))
        before = " ".join(words[:at])
        if not verb or re.search(rules["before_a_noun"], before, re.I) or (at and word.istitle()):
            continue
        after = words[at + 1 :]
        if passive := re.fullmatch(rules["passive"], before, re.I):
            after = [passive["thing"], *after]
        phrase = " ".join([verb, *after]) if after else f"{before} {verb}".strip()
        definite = re.sub(rules["introducing"] + "an? ", "the ", phrase, flags=re.I)
        return re.sub(rules["introducing"], "", definite, flags=re.I)
    return str(rules["idea"]).format(clause=clause)
