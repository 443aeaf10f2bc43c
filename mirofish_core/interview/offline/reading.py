"""From a question in the analyst's words to what it asks, and about whom or what."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import keywords
from mirofish_core.interview.offline.intents import Classifier
from mirofish_core.interview.offline.names import known_names, whole
from mirofish_core.interview.offline.proposition import QUESTIONS, names_proposition
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Subject
from mirofish_core.models.embedding import Embedder
from mirofish_core.world.schema import World

MOST_PARTS = 3
SAME_THING = 0.6
UNSURE = 0.25


@dataclass(frozen=True)
class Reader:
    """Reads questions in the documents' language or in English."""

    world: World
    embedder: Embedder

    def parts(self, question: str) -> list[str]:
        """The separate questions in it. A remark before a question only leads up to it."""
        pieces = [p.strip() for p in re.split(self._pattern("breaks"), question) if p and p.strip()]
        return pieces[:MOST_PARTS] or [question]

    def read(self, question: str, recall: Recall, before: Subject | None) -> Subject:
        """`before` is what the last answer was about."""
        text = self._without_proposition(question)
        text, person = self._without_name(text, recall)
        if person is None and before and re.search(self._pattern("them"), text):
            person = before.named if before.person is None else before.person
        text, topic = self._without_topic(text)
        intent, score = self._classifier.kind_of(text)
        detail = " ".join(w for w in re.findall(r"\w+", f"{topic} {text}") if self._telling(w))
        if score < UNSURE and detail:
            intent = "topic"
        if intent in ("topic", "unrelated") and not topic:
            detail = question if detail else ""
        return Subject(intent=intent, person=person, topic=topic, detail=topic or detail)

    def warm_up(self, question: str) -> None:
        self._classifier.kind_of(question)

    def _without_proposition(self, question: str) -> str:
        core = re.sub(self._pattern("article"), "", self.world.proposition).strip() or "\0"
        pattern = rf"(?:{self._pattern('any_article')})?{whole(core).pattern}"
        return re.sub(pattern, self._rules[0]["the_plan"], question, flags=re.IGNORECASE)

    def _without_name(self, text: str, recall: Recall) -> tuple[str, int | None]:
        """The first other agent named. The agent's own name is only a way to address it."""
        for name, agent in known_names(recall).items():
            # "Will" and "Hope" are names only with their capital letter.
            pattern = whole(name, any_case=bool(self._telling(name)))
            if pattern.search(text):
                if agent != recall.agent.id:
                    return pattern.sub(self._rules[0]["someone"], text), agent
                text = pattern.sub("", text)
        return text, None

    def _without_topic(self, text: str) -> tuple[str, str]:
        """The thing asked about, unless it is the proposition under another name."""
        found = re.search(self._pattern("topic"), text)
        topic = next(filter(None, found.groups()), "").strip() if found else ""
        if not (words := self._telling(topic)):
            return text, ""
        same = names_proposition(words, self.world) or self._means_proposition(topic)
        return text.replace(topic, self._rules[0]["the_plan"]), "" if same else topic

    def _means_proposition(self, topic: str) -> bool:
        meanings = self.embedder.embed([topic, self.world.proposition], self.world.language)
        return bool(meanings[0] @ meanings[1] >= SAME_THING)

    def _telling(self, text: str) -> set[str]:
        """Its keywords, without those of everyday questions."""
        return set(keywords(text, self.world.language)) - self._everyday

    def _pattern(self, name: str) -> str:
        return "(?i:" + "|".join(f"(?:{rules[name]})" for rules in self._rules) + ")"

    @cached_property
    def _rules(self) -> list[dict[str, Any]]:
        own, english = (load_phrases(QUESTIONS, code) for code in (self.world.language, "en"))
        return [own] if own is english or own == english else [own, english]

    @cached_property
    def _classifier(self) -> Classifier:
        examples = {
            intent: [q for rules in self._rules for q in rules["examples"][intent]]
            for intent in self._rules[0]["examples"]
        }
        return Classifier(examples, self.embedder, self.world.language)

    @cached_property
    def _everyday(self) -> set[str]:
        examples = self._classifier.examples
        asked = [q for i in examples if i not in ("topic", "unrelated") for q in examples[i]]
        common = [rules["everyday_words"] for rules in self._rules]
        text = " . ".join([*asked, *common])
        return set(keywords(text, self.world.language))
