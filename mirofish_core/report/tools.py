"""The report's five tools. Each enters what it finds in the ledger and returns it as a draft."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from mirofish_core.graph.findings import Findings
from mirofish_core.graph.retrieval import Retriever
from mirofish_core.graph.schema import Fact
from mirofish_core.graph.wording import link_words, period_words
from mirofish_core.interview.finding import Wanted, find_agents
from mirofish_core.interview.schema import Answer
from mirofish_core.jobs.progress import Progress
from mirofish_core.models.errors import Unusable
from mirofish_core.models.together import together
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft, excerpt
from mirofish_core.report.findings.actors import actor_posts, one_actor
from mirofish_core.report.findings.arguments import arguments
from mirofish_core.report.findings.developments import next_steps
from mirofish_core.report.findings.figures import at_hour, hour_in
from mirofish_core.report.findings.groups import groups, one_group, switches
from mirofish_core.report.findings.hearings import hearings
from mirofish_core.report.findings.limits import limits
from mirofish_core.report.findings.observed import observed
from mirofish_core.report.findings.options import options
from mirofish_core.report.findings.overview import overview
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.findings.platforms import platforms, platforms_in_full
from mirofish_core.report.findings.risks import risks
from mirofish_core.report.findings.secrets import secrets
from mirofish_core.report.findings.timeline import timeline
from mirofish_core.report.schema import CitedPassage, Step, Tool, Topic
from mirofish_core.report.study import Study
from mirofish_core.simulation.schema import Action, Post
from mirofish_core.workspace.wording import counted

Ask = Callable[[int, str], list[Answer]]

# In the order of the report's sections.
TOPICS: dict[Topic, Callable[[Phraser], Draft]] = {
    "overview": overview,
    "observed": observed,
    "options": options,
    "next": next_steps,
    "groups": groups,
    "arguments": arguments,
    "risks": risks,
    "private": secrets,
    "timeline": timeline,
    "platforms": platforms,
    "hearings": hearings,
    "limits": limits,
}
MOST_PASSAGES = 8
MOST_POSTS = 4
MOST_CHAINS = 3
MOST_NAMED = 2


@dataclass(frozen=True)
class Sources:
    study: Study
    retriever: Retriever
    ask: Ask


@dataclass(frozen=True)
class ToolResult:
    """What a search or an interview gave. `notes` add what the passages do not say."""

    passages: list[CitedPassage]
    notes: list[str]

    def public_only(self) -> "ToolResult":
        """Notes come from the whole graph, so they go too."""
        return ToolResult([passage for passage in self.passages if not passage.private], [])


class Tools:
    """For one report or one answer."""

    def __init__(self, sources: Sources, progress: Progress) -> None:
        self.study = sources.study
        self.ledger = sources.study.new_ledger()
        self.tell = Phraser(self.study, self.ledger)
        self.trace: list[Step] = []
        self._sources = sources
        self._progress = progress

    def measure(self, subject: str, findings: Callable[[Phraser], Draft]) -> Draft:
        lines = list(filter(None, findings(self.tell)))
        self._log("Metrics", subject, counted(len(lines), "finding"))
        return lines

    def metrics(self, subject: str) -> Draft:
        """The figures on a topic, or on the actors, groups and hour that `subject` names."""
        named: dict[str, Callable[[Phraser], Draft]] = {str(t): f for t, f in TOPICS.items()}
        named["platforms"] = platforms_in_full
        if self.study.has_opinion:
            named["switches"] = switches
        findings = named.get(subject.strip().casefold(), lambda tell: self._about(subject))
        return self.measure(subject, findings)

    def search(self, tool: Tool, query: str) -> ToolResult:
        retriever = self._sources.retriever
        searches: dict[Tool, Callable[[str], Findings]] = {
            "QuickSearch": retriever.quick_search,
            "PanoramaSearch": retriever.panorama_search,
            "InsightForge": retriever.insight_forge,
        }
        found = self._quotable(searches[tool](query))
        self._log(tool, query, counted(len(found.passages), "passage"))
        return found

    def interview(self, questions: Sequence[tuple[Wanted | str, str]]) -> ToolResult:
        """Puts each question, all at once, to the agent who best fits its description."""
        record = self.study.record
        asked = [(a, text) for who, text in questions for a in find_agents(record, who, limit=1)]
        replies = together(*(partial(self._ask, agent.id, text) for agent, text in asked))
        said = []
        for (agent, question), answers in zip(asked, replies, strict=True):
            said += [passages.from_answer(self.study, a, question) for a in answers if a.text]
            found = f"{counted(len(answers), 'answer')} from {agent.name}"
            self._log("InterviewAgents", question, found)
        return ToolResult(said, [])

    def _ask(self, agent: int, question: str) -> list[Answer]:
        try:
            return self._sources.ask(agent, question)
        except Unusable:
            return []

    def _about(self, subject: str) -> Draft:
        tell, hour = self.tell, hour_in(subject, self.study.wording)
        named = self.study.groups_in(subject)[:MOST_NAMED]
        lines = [] if hour is None else at_hour(tell, hour, next(iter(named), None))
        for member in self.study.actors_in(subject)[:MOST_NAMED]:
            lines += [*one_actor(tell, member), *actor_posts(tell, member)]
        return lines + [line for group in named for line in one_group(tell, group)]

    def _quotable(self, findings: Findings) -> ToolResult:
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
        return ToolResult(list(found.values()), notes)

    def _post_behind(self, fact: Fact, actor: str) -> Post | None:
        """The graph only retells a run: quotes come from the posts, and figures from Metrics."""
        record = self.study.record
        if (agent := record.agent_named(actor)) is None:
            return None
        own = (
            post for p in record.platforms for post in record.posts(p, author=agent.id, limit=500)
        )
        retold = (p for p in own if p.minute == fact.minute and p.action != Action.REPOST)
        return next((post for post in retold if post.content[:30] in fact.text), None)

    def _log(self, tool: Tool, asked: str, found: str) -> None:
        self.trace.append(Step(tool=tool, asked=excerpt(asked, 200), found=found))
        self._progress.update(f"{tool}: {self.trace[-1].asked}")
