"""From a question in the analyst's words to what it asks, and about whom or what."""

import re
from dataclasses import dataclass
from functools import cached_property

from mirofish_core.documents.words import terms
from mirofish_core.interview.memories import all_memories, relevance
from mirofish_core.interview.offline.examples import Examples, examples_in
from mirofish_core.interview.offline.intents import Classifier
from mirofish_core.interview.offline.names import by_title, names_in, whole
from mirofish_core.interview.offline.proposition import head_of, names_proposition
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Subject
from mirofish_core.models.embedding import Embedder
from mirofish_core.world.schema import World

MOST_PARTS = 3
UNSURE, SURE = 0.15, 0.75
MOST_WORDS = 0.6
# These kinds also fit questions on something particular, as in "Why did the school close?".
BROAD = ("stance", "why", "happened", "future", "concerns")
# In any other kind of question, "they" is whoever is in charge, and not someone just named.
OF_SOMEONE = ("what_about", "stance", "why", "influence", "saw", "identity", "trusted", "allies")


@dataclass(frozen=True)
class Reader:
    """Reads questions in the documents' language or in English."""

    world: World
    embedder: Embedder

    def parts(self, question: str) -> list[str]:
        """The separate questions in it. A remark before a question only leads up to it."""
        pieces = [
            p.strip()
            for p in re.split(self._examples.pattern("breaks"), question)
            if p and p.strip()
        ]
        return pieces[:MOST_PARTS] or [question]

    def read(self, question: str, recall: Recall, before: Subject | None) -> Subject:
        """`before` is what the last answer was about."""
        if not terms(question):
            return Subject(intent="greeting")
        text, person = self._without_name(self._without_proposition(question), recall)
        text, owned = re.subn(self._examples.pattern("their_plan"), self._examples.the_plan, text)
        person = None if owned else person
        text, topic = self._without_topic(text)
        if person is None and re.search(self._examples.pattern("title"), topic):
            titled = by_title(recall, self._examples.telling(topic))
            person, topic = (None, topic) if titled in (None, recall.agent.id) else (titled, "")
        intent, score = self._classifier.kind_of(text)
        if (
            person is None
            and intent in OF_SOMEONE
            and re.search(self._examples.pattern("them"), text)
        ):
            if before:
                person = before.named if before.person is None else before.person
            if person is None and intent == "what_about":
                return Subject(intent="whom")
        detail = topic or " ".join(filter(self._examples.telling, terms(text)))
        if not detail:
            intent = "stance" if intent == "topic" else intent
        elif score < UNSURE or (
            score < SURE and intent in BROAD and self._remembers(recall, detail)
        ):
            intent = "topic"
        return Subject(intent=intent, wording=question, person=person, topic=topic, detail=detail)

    def warm_up(self, question: str) -> None:
        self._classifier.kind_of(question)

    def _without_proposition(self, question: str) -> str:
        """The proposition in full, or by its main word, as in "the charge"."""
        proposition, article = self.world.proposition, self._examples.pattern("any_article")
        full = whole(re.sub(self._examples.pattern("article"), "", proposition)).pattern
        short = whole(head_of(proposition, self.world.language)).pattern
        pattern = f"{article}?{full}|{article}{short}"
        return re.sub(pattern, self._examples.the_plan, question, flags=re.IGNORECASE)

    def _without_name(self, text: str, recall: Recall) -> tuple[str, int | None]:
        """The first other agent named. The agent's own name is only a way to address it."""
        for name, agent in names_in(text, recall).items():
            # "Will" and "Hope" are names only with their capital letter.
            pattern = whole(name, any_case=bool(self._examples.telling(name)))
            if pattern.search(text):
                if agent != recall.agent.id:
                    return pattern.sub(self._examples.someone, text), agent
                text = pattern.sub("", text)
        return text, None

    def _without_topic(self, text: str) -> tuple[str, str]:
        """The thing asked about, unless it is the proposition."""
        found = re.search(self._examples.pattern("topic"), text)
        topic = next(filter(None, found.groups()), "").strip() if found else ""
        if not (words := self._examples.telling(topic)):
            return text, ""
        same = names_proposition(words, self.world)
        return text.replace(topic, self._examples.the_plan), "" if same else topic

    def _remembers(self, recall: Recall, words: str) -> bool:
        texts = [memory.text for memory in all_memories(recall)]
        return max(relevance(texts, words, self.world.language), default=0) > MOST_WORDS

    @property
    def _examples(self) -> Examples:
        return examples_in(self.world.language)

    @cached_property
    def _classifier(self) -> Classifier:
        return Classifier(self._examples, self.embedder)
