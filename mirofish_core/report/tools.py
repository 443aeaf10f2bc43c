"""The report's five tools. Each enters what it finds in the ledger and returns it as a draft."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

from mirofish_core.graph.findings import Findings
from mirofish_core.graph.retrieval import Retriever
from mirofish_core.graph.schema import Fact
from mirofish_core.graph.wording import link_words, period_words
from mirofish_core.interview.finding import Wanted, find_agents
from mirofish_core.interview.schema import Answer
from mirofish_core.models.errors import Unusable
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft, excerpt
from mirofish_core.report.metrics.arguments import arguments
from mirofish_core.report.metrics.groups import groups, one_actor, one_group
from mirofish_core.report.metrics.hearings import hearings
from mirofish_core.report.metrics.limits import limits
from mirofish_core.report.metrics.options import options
from mirofish_core.report.metrics.overview import overview
from mirofish_core.report.metrics.platforms import platforms
from mirofish_core.report.metrics.risks import risks
from mirofish_core.report.metrics.telling import Teller
from mirofish_core.report.metrics.timeline import timeline
from mirofish_core.report.schema import Passage, Step, Tool
from mirofish_core.report.study import Study, is_named
from mirofish_core.simulation.schema import Action, Post
from mirofish_core.workspace.wording import counted
from mirofish_core.world.schema import PLATFORMS

Ask = Callable[[int, str], list[Answer]]

TOPICS = {
    topic.__name__: topic
    for topic in (
        overview,
        timeline,
        groups,
        arguments,
        platforms,
        risks,
        options,
        hearings,
        limits,
    )
}
MOST_PASSAGES = 8
MOST_POSTS = 4
MOST_CHAINS = 3


@dataclass(frozen=True)
class Sources:
    study: Study
    retriever: Retriever
    ask: Ask


@dataclass(frozen=True)
class Found:
    """What a search or an interview gave. `notes` add what the passages do not say."""

    passages: list[Passage]
    notes: list[str]


class Tools:
    """For one section or one answer. `on_step` gets the trace so far, after each use of a tool."""

    def __init__(
        self, sources: Sources, on_step: Callable[[list[Step]], None], quoted: Iterable[str] = ()
    ) -> None:
        self.study = sources.study
        self.ledger = sources.study.new_ledger()
        self.tell = Teller(self.study, self.ledger, quoted)
        self.trace: list[Step] = []
        self._measured: dict[str, Draft] = {}
        self._sources = sources
        self._on_step = on_step

    def metrics(self, subject: str) -> Draft:
        """The figures on a topic, or on the actors and groups that `subject` names."""
        if subject not in self._measured:
            topic = TOPICS.get(subject.strip().casefold())
            lines = list(filter(None, topic(self.tell) if topic else self._about(subject)))
            self._measured[subject] = lines
            self._log("Metrics", subject, counted(len(lines), "finding"))
        return self._measured[subject]

    def search(self, tool: Tool, query: str) -> Found:
        retriever = self._sources.retriever
        searches: dict[Tool, Callable[[str], Findings]] = {
            "QuickSearch": retriever.quick_search,
            "PanoramaSearch": retriever.panorama_search,
            "InsightForge": retriever.insight_forge,
        }
        found = self._quotable(searches[tool](query))
        self._log(tool, query, counted(len(found.passages), "passage"))
        return found

    def interview(self, who: Wanted | str, question: str, people: int = 1) -> Found:
        """Puts the question, on both platforms, to those who best fit `who`."""
        agents = find_agents(self.study.record, who, limit=people)
        try:
            answers = [each for agent in agents for each in self._sources.ask(agent.id, question)]
        except Unusable:
            self._log("InterviewAgents", question, "the model gave no usable answer")
            return Found([], [])
        said = [passages.from_answer(self.study, a, question) for a in answers if a.text]
        names = ", ".join(agent.name for agent in agents) or "nobody, as nobody fits"
        self._log("InterviewAgents", question, f"{counted(len(said), 'answer')} from {names}")
        return Found(said, [])

    def _about(self, subject: str) -> Draft:
        members = [m for m in self.study.world.cast if is_named(subject, m.name, *m.aliases)]
        named = self.study.groups_in(subject)
        return [
            *(line for member in members[:2] for line in one_actor(self.tell, member)),
            *(line for group in named[:2] for line in one_group(self.tell, group)),
        ]

    def _quotable(self, findings: Findings) -> Found:
        names, found, notes = findings.names, {}, []
        for statement in findings.statements[:MOST_PASSAGES]:
            speaker = names[statement.entity] if statement.kind == "said" else ""
            found[statement.span.text] = passages.from_span(self.study, statement.span, speaker)
        sourced = [fact for fact in findings.facts if not fact.run][:MOST_PASSAGES]
        for fact in sourced:
            passage = passages.from_fact(self.study, fact)
            passage = found.setdefault(passage.text, passage)
            if period := period_words(fact):
                notes.append(f"{self.ledger.cite(passage)} {link_words(fact, names)}: {period}")
        posts = (self._post_behind(f, names[f.source]) for f in findings.facts if f.run)
        for post in islice(filter(None, posts), MOST_POSTS):
            found.setdefault(post.content, passages.from_post(self.study, post))
        notes += [f"Connection: {chain.text}" for chain in findings.chains[:MOST_CHAINS]]
        return Found(list(found.values()), notes)

    def _post_behind(self, fact: Fact, actor: str) -> Post | None:
        """The graph only retells a run: quotes come from the posts, and figures from Metrics."""
        record = self.study.record
        if (agent := record.agent_named(actor)) is None:
            return None
        own = (post for p in PLATFORMS for post in record.posts(p, author=agent.id, limit=500))
        retold = (p for p in own if p.minute == fact.minute and p.action != Action.REPOST)
        return next((post for post in retold if post.content[:30] in fact.text), None)

    def _log(self, tool: Tool, asked: str, found: str) -> None:
        self.trace.append(Step(tool=tool, asked=excerpt(asked, 200), found=found))
        self._on_step(self.trace)
