"""Short stories taken through the offline reading, with no project on disk."""

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.offline.extractor import OfflineExtractor
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.ontology.offline import OfflineDesigner
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.world.material import Material
from mirofish_core.world.offline.author import OfflineAuthor
from mirofish_core.world.schema import Crowd, World
from tests.support.local import WordEntailment


def material_of(text, tagger, asked="", language="en"):
    documents = [Document(name="a.txt", text=text, language=language)]
    ontology = OfflineDesigner().design(documents, "")
    extractor = OfflineExtractor(tagger, WordEntailment(()))
    found = extractor.extract(documents, ontology, [], Unwatched())
    return Material(asked, language, documents, found.entities, found.facts, found.statements)


def authored(material, options, readers):
    """The world before any appraisal. `options` is one name or Option, or a list of them."""
    listed = options if isinstance(options, list) else [options]
    question = Question(
        kind="choice" if len(listed) > 1 else "for_or_against",
        options=[QuestionOption(name=each) if isinstance(each, str) else each for each in listed],
    )
    author = OfflineAuthor(material, question, readers)
    cast = author.cast(question)
    opening = author.opening(question, cast)
    world = World(
        proposition=question.proposition,
        question=question,
        language=material.language,
        cast=cast,
        crowd=Crowd(segments=author.segments(question, cast)),
        arguments=author.arguments(question, cast),
        hot_topics=opening.hot_topics,
        events=opening.events,
    )
    for argument, lines in zip(world.arguments, author.lines(world), strict=True):
        argument.lines = lines
    return world
