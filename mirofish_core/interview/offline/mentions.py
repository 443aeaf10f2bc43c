"""Spotting who and what is meant in a question or a post."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from mirofish_core.agents.persona import member_with_id
from mirofish_core.documents.words import keywords
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.roles import with_title
from mirofish_core.question.matching import masked, whole_words
from mirofish_core.world.schema import OUTSIDER, World

SHORTEST_PART = 3
LONGEST_TITLE = 2
LONGEST_REWORDING = 3
# Characters that no question holds. They stand for a mention until all of them have been found.
PLAN, SOMEONE = "\ue000", "\ue001"


@dataclass(frozen=True)
class MaskedQuestion:
    """`text` has the examples' stand-ins in place of the proposition and of other `people`."""

    text: str
    people: list[int]
    names_proposition: bool
    option: str


def mask_mentions(
    question: str, recall: Recall, words: dict[str, Any], named_before: int | None
) -> MaskedQuestion:
    """`words` is the language's file of wordings. A pronoun means whoever was `named_before`."""
    world, articles = recall.world, words["articles"]
    text, _ = masked(question, [] if world.is_choice else [world.proposition], PLAN)
    names = _names(recall, question)
    titled = [f"{article} {name}" for name in names for article in articles]
    names |= {phrase: names[phrase.partition(" ")[2]] for phrase in titled}
    # The agent's own name is only a way to address it.
    text, _ = masked(text, [n for n, agent in names.items() if agent == recall.agent.id], "")
    text, found = masked(text, names, SOMEONE)
    people = [names[name] for name in found]
    parts = _parts_of_options(world, text, articles)
    text, options = masked(text, parts, PLAN)
    titles = _titles(text, recall, articles)
    if named_before is not None and not people:
        titles |= dict.fromkeys(words["pronouns"], named_before)
    text, found = masked(text, titles, SOMEONE)
    return MaskedQuestion(
        text.replace(PLAN, words["the_plan"]).replace(SOMEONE, words["someone"]).strip(" ,"),
        list(dict.fromkeys([*people, *(titles[title] for title in found)])),
        PLAN in text,
        parts[options[0]] if options and world.is_choice else "",
    )


def mentions(world: World, agent: int, text: str) -> bool:
    if (member := member_with_id(world, agent)) is None:
        return False
    surname = member.name.split()[-1:] if member.is_person else []
    names = (member.name, *member.aliases, *surname)
    return any(name and name in text and whole_words(name).search(text) for name in names)


def _names(recall: Recall, question: str) -> dict[str, int]:
    """Names of the cast, or of authors that the agent has read, which the question may hold."""
    cast = recall.world.cast
    # People also go by a first or last name, where nobody else in the cast has that word. "Will"
    # and "May" are names only with their capital, and not as the first word.
    shared = Counter(word for member in cast for word in set(member.name.split()))
    names = {
        word: member.id
        for member in cast
        if member.is_person
        for word in member.name.split()
        if shared[word] == 1 and len(word) >= SHORTEST_PART and word.istitle()
        if keywords(word, recall.world.language) or word in question[1:]
    }
    names |= {m.post.author: m.post.author_id for m in recall.seen if m.post.author_id != OUTSIDER}
    names |= {name: member.id for member in cast for name in (*member.aliases, member.name)}
    return {name: agent for name, agent in names.items() if name.casefold() in question.casefold()}


def _parts_of_options(world: World, text: str, articles: list[str]) -> dict[str, str]:
    """Each option by its name, and by any of its words, in any order, that only it has.

    "The sale of the stadium" is also "the sale" and "the stadium sale".
    """
    meanings: dict[str, set[str]] = {}
    runs = _runs(text, world.language, LONGEST_REWORDING)
    asked = {run: set(keywords(run, world.language)) for run in runs}
    for option in world.options:
        own = set(keywords(option, world.language))
        reworded = [run for run, words in asked.items() if words <= own]
        for part in (*_runs(option, world.language, len(option)), *reworded):
            for article in articles:
                meanings.setdefault(f"{article} {part}".casefold(), set()).add(option)
    parts = {part: options.pop() for part, options in meanings.items() if len(options) == 1}
    return parts | {option: option for option in world.options}


def _titles(text: str, recall: Recall, articles: list[str]) -> dict[str, int]:
    """Phrases such as "the mayor" that describe exactly one other member of the cast."""
    titles = {}
    for title in _runs(text, recall.world.language, LONGEST_TITLE):
        for phrase in (f"{article} {title}" for article in articles):
            fitting = with_title(recall.world, title) if phrase in text.casefold() else []
            if len(fitting) == 1 and fitting[0].id != recall.agent.id:
                titles[phrase] = fitting[0].id
    return titles


def _runs(text: str, language: str, longest: int) -> list[str]:
    """Its runs of words that begin and end with a word that carries meaning."""
    words = [
        w.strip("?¿.,!:;").removesuffix("'s").removesuffix("’s") for w in text.casefold().split()
    ]
    telling = [place for place, word in enumerate(words) if keywords(word, language)]
    bounds = [*zip(telling, telling, strict=True), *combinations(telling, 2)]
    return [" ".join(words[first : last + 1]) for first, last in bounds if last - first < longest]
