"""The bank of arguments: the sources' own sentences, made to stand alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from mirofish_core.graph.schema import Statement
from mirofish_core.world.material import Material
from mirofish_core.world.offline.senses import Senses, grammar
from mirofish_core.world.offline.speaking import in_own_words, standalone
from mirofish_core.world.schema import Argument, CastMember

MOST_ARGUMENTS = 40
MOST_CANDIDATES = 160
SAME_POINT = 0.88


def collect_arguments(
    material: Material, proposition: str, cast: Sequence[CastMember], senses: Senses
) -> list[Argument]:
    found = list(islice(_candidates(material, proposition, cast), MOST_CANDIDATES))
    texts = [argument.text for argument in found]
    alike = senses.closeness(texts, texts, material.language)
    kept: list[int] = []
    for index in range(len(found)):
        if not (alike[index, kept] > SAME_POINT).any():
            kept.append(index)
    return [found[index] for index in kept[:MOST_ARGUMENTS]]


def _candidates(
    material: Material, proposition: str, cast: Sequence[CastMember]
) -> Iterator[Argument]:
    ids = {member.entity: member.id for member in cast}
    actors = {a.entity.id: a for a in material.actors if a.entity.id in ids}
    for passage in material.passages():
        if actor := actors.get(passage.entity):
            for text in in_own_words(passage, actor, proposition, material.language):
                yield Argument(text=text, speaker=ids[passage.entity], source=passage.span)
        elif told := _as_told(passage, material.language):
            yield Argument(text=told, source=passage.span)


def _as_told(passage: Statement, language: str) -> str | None:
    """A sentence that anyone could repeat, so not one in somebody's first person."""
    text = standalone(passage.span.text, language)
    return None if not text or re.search(grammar(language)["first_person"], text) else text
