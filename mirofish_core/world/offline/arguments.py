"""The bank of arguments: the sources' own sentences, made to stand alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Statement
from mirofish_core.world.material import Material
from mirofish_core.world.offline.issues import stake_names
from mirofish_core.world.offline.parties import find_parties
from mirofish_core.world.offline.senses import Scores, Senses, cue, grammar, takes_a_side
from mirofish_core.world.offline.speaking import Mouthpiece
from mirofish_core.world.offline.standalone import standalone
from mirofish_core.world.schema import Argument, CastMember

MOST_SPOKEN, MOST_EACH = 36, 5
MOST_TOLD = 10  # Each of these costs entailment calls, having no speaker to tell its side.
MOST_CANDIDATES = 80
SAME_POINT = 0.85
ON_THE_STORY = 0.12


def collect_arguments(
    material: Material, proposition: str, cast: Sequence[CastMember], senses: Senses
) -> list[Argument]:
    spoken = list(islice(_spoken(material, proposition, cast), MOST_CANDIDATES))
    taken = {argument.source for argument in spoken}
    told = list(islice(_told(material, taken), MOST_CANDIDATES))
    worth = _worth([a.text for a in spoken + told], proposition, material, senses)
    spoken = [a for a, value in zip(spoken, worth, strict=False) if value >= ON_THE_STORY]
    told = [told[n] for n in np.argsort(-worth[len(worth) - len(told) :], kind="stable")]
    found = _distinct(spoken + told, material.language, senses)
    with_speaker = [argument for argument in found if argument.speaker is not None]
    return with_speaker[:MOST_SPOKEN] + [a for a in found if a.speaker is None][:MOST_TOLD]


def as_told(sentence: str, language: str) -> str | None:
    """A sentence that anyone could repeat, so not one in somebody's first person."""
    text = standalone(sentence, language)
    return None if not text or re.search(grammar(language)["first_person"], text) else text


def _spoken(material: Material, proposition: str, cast: Sequence[CastMember]) -> Iterator[Argument]:
    language = material.language
    ids = {member.entity: member.id for member in cast}
    authors = find_parties(material, proposition).authors
    accused = next(
        (
            a.entity.name
            for a in material.actors
            if a.entity.name in proposition and a.entity.id in authors
        ),
        "",
    )
    everyone = {word for actor in material.actors for name in actor.names for word in name.split()}
    mouths = {}
    for actor in material.actors:
        own = {word for word in actor.entity.name.split() if actor.entity.kind != "person"}
        strangers = {word for word in everyone - own if word[0].isupper() and word != "The"}
        mouths[actor.entity.id] = Mouthpiece(actor, strangers, proposition, language)
    made = dict.fromkeys(ids, 0)
    for passage in material.passages():
        if (
            passage.entity not in ids
            or passage.entity not in mouths
            or made[passage.entity] >= MOST_EACH
        ):
            continue
        if passage.entity in authors and _is_charge(passage, language):
            continue
        for text in mouths[passage.entity].posts(passage)[:2]:
            if accused and passage.entity not in authors and accused not in text:
                text = re.sub(grammar(language)["the_company"], lambda _: accused, text, count=1)
            made[passage.entity] += 1
            yield Argument(text=text, speaker=ids[passage.entity], source=passage.span)


def _is_charge(passage: Statement, language: str) -> bool:
    """What a party is reported to have done may be the case against it, and not its own."""
    owned = any(cue(name, language).search(passage.words) for name in ("for", "authoring"))
    return passage.kind == "did" and not owned


def _told(material: Material, taken: set[Span | None]) -> Iterator[Argument]:
    spans = (p.span for p in material.passages() if p.kind != "said" or not p.quoted)
    for span in dict.fromkeys([*material.leads[:3], *spans]):
        if span not in taken and (text := as_told(span.text, material.language)):
            yield Argument(text=text, source=span)


def _worth(texts: Sequence[str], proposition: str, material: Material, senses: Senses) -> Scores:
    """How much each bears on the story, and touches something that people have at stake."""
    language = material.language
    story = [proposition, *(lead.text for lead in material.leads[:2])]
    bearing = senses.closeness(texts, story, language).max(1)
    stakes = senses.closeness(texts, stake_names(language), language).max(1)
    telling = [takes_a_side(text, language) for text in texts]
    worth: Scores = (bearing + stakes) / 2 + 0.1 * np.array(telling)
    return worth


def _distinct(found: Sequence[Argument], language: str, senses: Senses) -> list[Argument]:
    """Two speakers may make the same point, but neither makes it twice."""
    texts = [argument.text for argument in found]
    alike = senses.closeness(texts, texts, language) > SAME_POINT
    kept: list[int] = []
    for n, argument in enumerate(found):
        if not any(alike[n, k] and argument.speaker in (None, found[k].speaker) for k in kept):
            kept.append(n)
    return [found[n] for n in kept]
