"""Whether a sentence still makes sense with nothing around it."""

import re

from mirofish_core.documents.lines import ends_sentence
from mirofish_core.world.offline.senses import capitalised, grammar, is_worded

LONGEST_BYTES = 330
PAIRED = ["“”", "‘’", "()", "[]", "（）", "「」", "«»"]

_CLUTTER = re.compile(r"https?:|www\.|[|§•*]|: .*; .*: |\b[A-Z]{3,}:|\(\w\)|\[sic\]| / ")


def standalone(text: str, language: str) -> str | None:
    """The text as a whole sentence, or None if it is a fragment or leans on what came before."""
    rules = grammar(language)
    text = capitalised(opened(text, language).rstrip(" ,;，；、"))
    length = len(text) if language == "zh" else len(text.split())
    if length < rules["shortest"] or len(text.encode()) > LONGEST_BYTES or _is_clutter(text):
        return None
    if is_worded(language) and _dangles(text, language):
        return None
    return text if ends_sentence(text) else text + rules["full_stop"]


def opened(text: str, language: str) -> str:
    """Without the words that tie it to the sentence before."""
    return re.sub(grammar(language)["connectives"], "", text.strip(), flags=re.I)


def _dangles(text: str, language: str) -> bool:
    rules = grammar(language)
    for pronouns, antecedent in rules.get("antecedents", {}).items():
        found = re.search(pronouns, text)
        if found and not re.search(antecedent, text[: found.start()]):
            return True
    return bool(re.search(rules["dangling"], text, re.I))


def _is_clutter(text: str) -> bool:
    """Table rows, addresses, citations and halves of quotations."""
    letters = sum(character.isalpha() or character in " ，" for character in text)
    bare = re.sub(r"(?<=\w)’", "", text) if "‘" not in text else re.sub(r"’(?=\w)", "", text)
    unbalanced = text.count('"') % 2 or any(
        bare.count(pair[0]) != bare.count(pair[1]) for pair in PAIRED
    )
    return (
        letters < 0.75 * len(text) or text[-1] in ":：" or bool(unbalanced or _CLUTTER.search(text))
    )
