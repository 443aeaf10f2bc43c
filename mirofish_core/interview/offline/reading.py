"""From a question in the analyst's words to what it asks and about whom, where that is sure."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import keywords, terms
from mirofish_core.interview.offline.mentions import mask_mentions
from mirofish_core.interview.offline.topics import remembered_word
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Subject
from mirofish_core.models.embedding import Embedder
from mirofish_core.question.matching import OTHER, CloseMatcher
from mirofish_core.world.schema import World

WORDINGS = Path(__file__).parent / "questions"
MOST_PARTS = 3
# These kinds lean on a name, a subject or the last answer, or are no questions at all.
NOT_OFFERED = ("person", "topic", "bare_why", "more", "greeting", "thanks", OTHER)
ON_SIDES = (
    "stance", "changed", "influence", "persuadable", "wants", "confidence", "other_side", "allies",
    "opponents", "mood", "pros", "cons", "blame", "weakest", "pressure", "platforms", "action",
    "stands_by",
)  # fmt: skip
AKIN = (
    ("changed", "influence", "pressure"), ("wants", "persuadable"), ("concerns", "cons"),
    ("posted", "why_posted"), ("liked", "why_liked"), ("opponents", "distrusted"),
)  # fmt: skip
# With a name in it, such a question is about that person. The others stay what they are.
ABOUT_THE_NAMED = ("person", "trusted", "distrusted", "influence", "topic")
NAME_CHANGES_NOTHING = (
    "stance", "changed", "wants", "persuadable", "pros", "cons", "concerns", "blame", "identity",
    "action",
)  # fmt: skip


@dataclass(frozen=True)
class QuestionReading:
    """`subjects` is empty where the reader is not sure. `nearest` are questions to offer then."""

    subjects: list[Subject]
    nearest: list[str]


def answerable_questions(world: World) -> list[str]:
    """The questions that offline mode can answer, in the documents' language."""
    examples = wordings(world.language)["examples"]
    return [asked[0] for kind, asked in examples.items() if _is_offered(kind, world)]


def wordings(language: str) -> dict[str, Any]:
    return load_phrases(WORDINGS, language)


@dataclass(frozen=True)
class QuestionReader:
    """Reads questions in the documents' language or in English."""

    embedder: Embedder
    _matchers: dict[str, CloseMatcher] = field(default_factory=dict)

    def read(self, question: str, recall: Recall, named_before: int | None) -> QuestionReading:
        """Several questions in a row are answered only if each of them can be."""
        language = recall.world.language
        sentences = [question[start:end] for start, end in sentence_bounds(question, language)]
        parts = [sentence for sentence in sentences if sentence.endswith(("?", "？"))]
        if not 1 < len(parts) == len(sentences) <= MOST_PARTS or _is_example(question, language):
            parts = [question]
        readings = [self._read_one(part, recall, named_before) for part in parts]
        unsure = next((reading for reading in readings if not reading.subjects), None)
        return unsure or QuestionReading([one.subjects[0] for one in readings], [])

    def matcher(self, language: str) -> CloseMatcher:
        matcher = CloseMatcher(_examples(language), self.embedder, language, akin=AKIN)
        return self._matchers.setdefault(language, matcher)

    def _read_one(self, question: str, recall: Recall, named: int | None) -> QuestionReading:
        world = recall.world
        found = mask_mentions(question, recall, wordings(world.language), named)
        match = self.matcher(world.language).match(found.text)
        kind, person = match.kind, found.people[0] if found.people else None
        if person is not None and kind not in NAME_CHANGES_NOTHING:
            kind = "person" if kind in ABOUT_THE_NAMED else None
        usual = _usual_keywords(world.language)
        detail = " ".join(w for w in terms(found.text) if set(keywords(w, world.language)) - usual)
        if kind == "person" and person is None:
            kind = "topic" if detail else "whom"
        elif kind in ("stance", "changed") and person is not None and not found.names_proposition:
            kind = "person"
        if (
            kind is None
            or len(found.people) > 1
            or (kind == "topic" and not detail)
            or (kind in ON_SIDES and world.is_open)
        ):
            return QuestionReading([], self._offered(match.nearest, recall, person, detail))
        person = person if kind == "person" else None
        subject = Subject(intent=kind, person=person, detail=detail, option=found.option)
        return QuestionReading([subject], self._offered(match.nearest, recall, None, detail))

    def _offered(
        self, kinds: list[str], recall: Recall, person: int | None, detail: str
    ) -> list[str]:
        world = recall.world
        about = [] if person is None else [Subject(intent="person", person=person)]
        if word := remembered_word(recall, detail):
            about.append(Subject(intent="topic", detail=word))
        near = [Subject(intent=kind) for kind in kinds if _is_offered(kind, world)]
        offered = [plain_question(subject, recall) for subject in (*about, *near)]
        return offered or answerable_questions(world)[:MOST_PARTS]


def plain_question(subject: Subject, recall: Recall) -> str:
    """The question that is really answered, to show what free text was taken to mean."""
    words = wordings(recall.world.language)
    if subject.intent == "topic":
        return str(words["on_topic"]).format(words=subject.detail)
    (question, *_) = words["examples"].get(subject.intent, [""])
    name = "" if subject.person is None else recall.record.agent(subject.person).name
    return str(question).replace(words["someone"], name)


def _is_offered(kind: str, world: World) -> bool:
    return kind not in NOT_OFFERED and not (world.is_open and kind in ON_SIDES)


def _is_example(question: str, language: str) -> bool:
    return any(question in asked for asked in _examples(language).values())


@cache
def _examples(language: str) -> dict[str, list[str]]:
    own, english = (wordings(code)["examples"] for code in (language, "en"))
    return {kind: list(dict.fromkeys([*own[kind], *english[kind]])) for kind in english}


@cache
def _usual_keywords(language: str) -> set[str]:
    """The words that any question might hold, which therefore name no subject."""
    asked = (q for k, qs in _examples(language).items() if k not in ("topic", OTHER) for q in qs)
    return set(keywords(" . ".join(asked), language))
