"""Turning what a source reports into a sentence that stands alone, in its speaker's own voice."""

import re
from collections.abc import Set
from dataclasses import dataclass
from typing import Any

from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.graph.schema import Statement
from mirofish_core.world.material import Actor
from mirofish_core.world.offline.senses import grammar, is_worded, listed, takes_a_side
from mirofish_core.world.offline.standalone import opened, standalone


@dataclass(frozen=True)
class Mouthpiece:
    """Speaks for one actor. `strangers` holds the words of everyone else's names."""

    actor: Actor
    strangers: Set[str]
    proposition: str
    language: str

    def posts(self, statement: Statement) -> list[str]:
        """A quotation stays whole if it can, and otherwise goes by sentences."""
        text = statement.words.strip()
        if statement.kind == "did":
            text = "" if self._is_background(statement) else self._deed(text)
        elif not statement.quoted:
            text = self._claim(opened(text, self.language))
        if not statement.quoted and (pattern := self._rules.get("stand_in")):
            text = re.sub(pattern, lambda _: self.proposition, text, flags=re.I)
        if whole := standalone(text, self.language):
            return [whole]
        parts = (text[start:end] for start, end in sentence_bounds(text, self.language))
        return [post for part in parts if (post := standalone(part, self.language))]

    @property
    def _rules(self) -> dict[str, Any]:
        return grammar(self.language)

    @property
    def _voice(self) -> dict[str, Any]:
        voice: dict[str, Any] = self._rules.get(self.actor.entity.kind, {})
        return voice if is_worded(self.language) else {}

    def _is_background(self, deed: Statement) -> bool:
        """“…, who runs a shop,” says who somebody is, and makes no point."""
        asides = re.findall(self._rules.get("aside", "(?!)"), deed.span.text)
        in_aside = any(
            f"{name} {each}" in deed.words for each in asides for name in self.actor.names
        )
        return in_aside and not takes_a_side(deed.words, self.language)

    def _claim(self, text: str) -> str:
        """“It would cost its members £900”, said by a union, is about “our members”."""
        words = self._in_first_person(text.split()) if "pronouns" in self._voice else [text]
        text = " ".join(words)
        for pattern, replacement in self._rules.get("direct_speech", {}).items():
            text = re.sub(pattern, replacement, text)
        return text

    def _in_first_person(self, words: list[str]) -> list[str]:
        voice = self._voice
        for at, word in enumerate(words):
            bare = re.sub(r"['’]s$", "", word.strip(".,;"))
            if bare in self.strangers or bare.casefold() in voice["others"].split():
                break  # From here on, a pronoun may be somebody else's.
            pronoun, after = bare.casefold(), "".join(words[at + 1 : at + 2])
            starts_clause = not at or words[at - 1] in listed(self.language, "conjunctions")
            if pronoun not in voice["pronouns"] or (pronoun == "it" and not starts_clause):
                continue
            swapped = voice["pronouns"][pronoun]
            if pronoun == "her" and (bare != word or after in listed(self.language, "after_verbs")):
                swapped = "me"
            words[at] = word.replace(bare, swapped)
            if swapped == voice["subject"] and after:
                words[at + 1] = self._agreeing(after)
        return words

    def _deed(self, text: str) -> str:
        """“The union has called a strike” gives “We have called a strike”. Empty if unsure."""
        rules, voice = self._rules, self._voice
        names = "|".join(map(re.escape, self.actor.names))
        found = re.match(rf"(?:{rules['before_a_name']})?(?:{names})(.+)", text)
        if not found or re.search(
            rules["reporting"], re.sub(rules.get("speech_cut", "$"), "", text)
        ):
            return ""
        if not voice:  # With verbs that cannot be turned, only a body can speak of itself by name.
            return text if self.actor.entity.kind == "organization" else ""
        if "agreement" not in voice:
            return str(voice["subject"] + found[1]) if takes_a_side(text, self.language) else ""
        deed = re.sub(rules["speech_cut"], "", found[1]).strip()
        if not found[1].startswith(" ") or not deed[:1].islower() or deed.startswith("and "):
            return ""
        if verdict := re.match(rules["verdict"], deed):
            return f"{verdict['thing']} is {verdict['verdict']}"
        verb, _, rest = deed.partition(" ")
        verb = rules["opinions"].get(verb) or self._agreeing(verb)
        rest = re.sub(r"(?<= and )(?:is|has)\b", lambda second: self._agreeing(second[0]), rest)
        return self._claim(f"{voice['subject']} {verb} {rest}")

    def _agreeing(self, verb: str) -> str:
        if verb in self._voice["agreement"]:
            return str(self._voice["agreement"][verb])
        plain = re.sub(r"(?<=ss|sh|ch|go)es$|(?<=[^s])s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
        return verb if verb in ("always", "sometimes") else plain
