"""Answers to the ontology and extraction prompts, worked out from the text in the request."""

import re
from bisect import bisect

from mirofish_core.documents.language import detect_language
from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.offline.extractor import OfflineExtractor
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.names import Tag
from mirofish_core.ontology.offline import OfflineDesigner
from mirofish_core.reading.lexicon import READ_LANGUAGES, lexicon

CAPITALS = re.compile(r"(?:[A-ZÀ-Þ][\w-]+ ?)+")


class GuessedNames:
    """Two or three capitalised words are a person, unless one of them says otherwise."""

    def reads(self, language):
        return language != "zh"

    def tags(self, texts, language):
        return [list(self._guess(text, lexicon(language))) for text in texts]

    def _guess(self, text, words):
        skipped = ("function_words", "roles", "honorifics", "calendar")
        for run in CAPITALS.finditer(text):
            kept = [w for w in run[0].split() if not any(words.has(each, w) for each in skipped)]
            name = " ".join(kept[-2:])
            if len(kept) > 1 and name in run[0] and not _by_head(" ".join(kept), words):
                start = run.start() + run[0].rindex(name)
                yield Tag(start, start + len(name), "person")


class NoEntailment:
    def reads(self, language):
        return False


def _by_head(name, words):
    return words.finds("body_name", name) or words.finds("thing_name", name)


def _document(text):
    language = detect_language(text)
    return Document(
        name="asked", text=text, language=language if language in READ_LANGUAGES else "en"
    )


def design(asked):
    ontology = OfflineDesigner().design([_document(asked.user)], "").model_dump()
    return ontology | {"entity_types": ontology["entity_types"][:-2]}


def extraction(asked):
    passage = re.search(r"<passage>\n(.*)\n</passage>", asked.user, re.DOTALL)[1]
    lines = re.findall(r"^(\n?)\d+\| (.*)$", passage, re.MULTILINE)
    text, ends = "", []
    for gap, sentence in lines:
        text += ("\n\n" if gap else " " * bool(text)) + sentence
        ends.append(len(text))
    document = _document(text)
    ontology = OfflineDesigner().design([document], "")
    reader = OfflineExtractor(GuessedNames(), NoEntailment())
    found = reader.extract([document], ontology, [], Unwatched())
    names = {entity.id: entity.name for entity in found.entities}

    def numbers(span):
        return range(bisect(ends, span.start) + 1, bisect(ends, span.end - 1) + 2)

    def credited(entity, kind):
        own = [each for each in found.statements if (each.entity, each.kind) == (entity.id, kind)]
        return [number for each in own for number in numbers(each.span)]

    return {
        "actors": [
            each.model_dump(include={"name", "aliases", "kind", "type"})
            | {"title": each.attributes.get("title", "")}
            | {kind: credited(each, kind) for kind in ("said", "did")}
            for each in found.entities
        ],
        "facts": [
            {
                "source": names[each.source],
                "relation": each.relation,
                "target": names[each.target],
                "sentence": numbers(each.span)[0],
            }
            for each in found.facts
        ],
    }


def contradiction(asked):
    turns = re.compile(r"no longer|withdr|resign|replac|critici|oppos")
    pairs = re.findall(r"(\d+)\. Earlier: (.*)\n +Later: (.*)", asked.user)
    return {
        "answers": [
            {"n": int(n), "overturns": bool(turns.search(later)) and not turns.search(earlier)}
            for n, earlier, later in pairs
        ]
    }


ANSWERS = {
    "ontology_design": design,
    "graph_extraction": extraction,
    "graph_contradiction": contradiction,
}
