"""The three search tools: QuickSearch, PanoramaSearch and InsightForge."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from mirofish_core.graph.chains import around, chains_between, history
from mirofish_core.graph.findings import Findings
from mirofish_core.graph.keywords import named_entities
from mirofish_core.graph.meaning import Meanings
from mirofish_core.graph.planning import Planner
from mirofish_core.graph.ranking import add_places, in_turn
from mirofish_core.graph.schema import Fact, Hits, Passage, Statement, ends_of
from mirofish_core.graph.store import GraphStore
from mirofish_core.ontology.catalogue import GENERAL_RELATION

LONGEST_QUERY = 400
CANDIDATES = 60
PANORAMA_FACTS = 40
PANORAMA_STATEMENTS = 10
INSIGHT_PASSAGES = 24
MAIN_ACTORS = 6
MOST_CHAINS = 6

# First place in a search by keyword or by meaning is worth 1.
OWN_PASSAGE_WORTH = 0.2  # First place among a named actor's own passages.
NAMED_ACTOR_WORTH = 0.5  # For each actor that both the query and the passage name.
SPEECH_WEIGHT = 1.2  # What actors said is the best evidence of how they will react.

Shares = dict[str, float]  # For each actor that a query names, the share of its name that is given.


@dataclass(frozen=True)
class _Ranking:
    named: list[str]
    passages: list[Passage]
    notices: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Retriever:
    """Searches the sources and, with `run`, that run's facts too, which carry their run."""

    store: GraphStore
    planner: Planner
    meanings: Meanings | None = None
    run: str | None = None

    def quick_search(self, query: str, limit: int = 10) -> Findings:
        """The current facts and the statements that best match."""
        [ranking] = self._rank([query], max(CANDIDATES, 3 * limit))
        return self._findings(ranking, _distinct(filter(_holds, ranking.passages))[:limit])

    def panorama_search(self, query: str) -> Findings:
        """Current and expired facts around a subject, in order of date, with what replaced them.

        An empty query takes the most central actors as its subject.
        """
        graph = self.store.local
        [ranking] = self._rank([query], 2 * CANDIDATES)
        actors = _actors(ranking) if query.strip() else graph.most_central(MAIN_ACTORS)
        nearby = [self._around(actor, CANDIDATES) for actor in actors[:MAIN_ACTORS]]
        passages = [*ranking.passages, *graph.passages(in_turn(nearby)).values()]
        facts = _unique([p for p in passages if isinstance(p, Fact)])[:PANORAMA_FACTS]
        facts = sorted(_unique([*facts, *history(graph, facts)]), key=_when)
        said = [p for p in _distinct([*facts, *passages]) if isinstance(p, Statement)]
        return self._findings(ranking, [*facts, *said[:PANORAMA_STATEMENTS]])

    def insight_forge(self, question: str) -> Findings:
        """Evidence for each part of a question, and how the actors in it are connected."""
        graph, question = self.store.local, question[:LONGEST_QUERY]
        [whole] = self._rank([question], CANDIDATES)
        actors = _Ranking([*_actors(whole), *graph.most_central(MAIN_ACTORS)], [])
        glimpse = self._findings(actors, _distinct(whole.passages)[:INSIGHT_PASSAGES])
        sub_queries = self.planner.sub_queries(question, glimpse, graph.language)
        rankings = [whole, *self._rank(sub_queries, CANDIDATES)]
        passages = _distinct(filter(_holds, in_turn([r.passages for r in rankings])))
        notices = [notice for ranking in rankings for notice in ranking.notices]
        gathered = _Ranking(whole.named, passages[:INSIGHT_PASSAGES], notices)
        chains = chains_between(graph, _actors(gathered)[:MAIN_ACTORS], MOST_CHAINS)
        links = [fact for each in chains for fact in each.facts]
        found = self._findings(gathered, gathered.passages, also_named=links)
        return found.model_copy(update={"chains": chains, "sub_queries": sub_queries})

    def _rank(self, queries: Sequence[str], depth: int) -> list[_Ranking]:
        """The parts of a question name the same actors and find many of the same passages."""
        graph = self.store.local
        tidy = [query.strip()[:LONGEST_QUERY] for query in queries]
        named = {query: named_entities(graph.db, query) for query in tidy}
        searches = self._searches(list(filter(None, tidy)), depth)
        own = {actor: self._around(actor, depth // 2) for actor in set().union(*named.values())}
        scores = [_places(searches.get(query, []), named[query], own) for query in tidy]
        passages = graph.passages(list(set().union(*scores)))
        return [
            _Ranking(
                list(named[query]),
                _best_first(places, named[query], passages),
                [notice for hits in searches.get(query, []) for notice in hits.notices],
            )
            for query, places in zip(tidy, scores, strict=True)
        ]

    def _searches(self, asked: list[str], depth: int) -> dict[str, list[Hits]]:
        searches = {q: [self.store.search(q, run, depth) for run in self._layers] for q in asked}
        if self.meanings and asked:
            for query, hits in zip(asked, self.meanings.search(asked, depth), strict=True):
                searches[query].append(hits)
        return searches

    @property
    def _layers(self) -> list[str | None]:
        return [None, self.run] if self.run else [None]

    def _around(self, entity: str, limit: int) -> list[int]:
        return in_turn([around(self.store.local, entity, run, limit) for run in self._layers])

    def _findings(
        self, ranking: _Ranking, passages: Sequence[Passage], also_named: Sequence[Fact] = ()
    ) -> Findings:
        ids = [*ranking.named, *(end for p in [*passages, *also_named] for end in ends_of(p))]
        return Findings(
            entities=list(self.store.local.entities_with(ids, self.run).values()),
            facts=[p for p in passages if isinstance(p, Fact)],
            statements=[p for p in passages if isinstance(p, Statement)],
            notices=list(dict.fromkeys(ranking.notices)),
            not_by_meaning=self.meanings.left_out if self.meanings else 0,
        )


def _places(searches: list[Hits], named: Shares, own: Mapping[str, list[int]]) -> dict[int, float]:
    scores: dict[int, float] = {}
    for hits in searches:
        add_places(scores, hits.keys)
    for actor, share in named.items():
        add_places(scores, own[actor], OWN_PASSAGE_WORTH * share**2)
    return scores


def _best_first(
    places: Mapping[int, float], named: Shares, passages: Mapping[int, Passage]
) -> list[Passage]:
    def score(key: int) -> float:
        naming = sum(named.get(actor, 0) ** 2 for actor in ends_of(passages[key]))
        weight = SPEECH_WEIGHT if _is_speech(passages[key]) else 1
        return (places[key] + NAMED_ACTOR_WORTH * naming) * weight

    found = [key for key in places if key in passages]
    return [passages[key] for key in sorted(found, key=score, reverse=True)]


def _actors(ranking: _Ranking) -> list[str]:
    """Those that the query names, then those that its best results name most."""
    best = ranking.passages[:INSIGHT_PASSAGES]
    counts = Counter(end for passage in best for end in ends_of(passage))
    return list(dict.fromkeys([*ranking.named, *(end for end, _ in counts.most_common())]))


def _holds(passage: Passage) -> bool:
    return isinstance(passage, Statement) or passage.current


def _unique(facts: Iterable[Fact]) -> list[Fact]:
    return list({(fact.run, fact.id): fact for fact in facts}.values())


def _distinct(passages: Iterable[Passage]) -> list[Passage]:
    """A sentence is kept for each definite fact in it, and for one statement at most.

    One in which actors are only mentioned is kept once, and only if nothing more was found in it.
    """
    passages = list(passages)
    telling = {p.span for p in passages if not _is_mention(p)}
    kept: dict[object, Passage] = {}
    for passage in passages:
        if isinstance(passage, Fact) and not _is_mention(passage):
            kept.setdefault((passage.run, passage.id), passage)
        elif not (_is_mention(passage) and passage.span in telling):
            kept.setdefault(passage.span, passage)
    return list(kept.values())


def _is_mention(passage: Passage) -> bool:
    if isinstance(passage, Fact):
        return passage.relation == GENERAL_RELATION and passage.span is not None
    return passage.kind == "about"


def _is_speech(passage: Passage) -> bool:
    return isinstance(passage, Statement) and passage.kind == "said"


def _when(fact: Fact) -> tuple[bool, int, date]:
    """Dated facts in order, then undated ones, then the run's by simulated time."""
    return bool(fact.run), fact.minute or 0, fact.valid_at or fact.invalid_at or date.max
