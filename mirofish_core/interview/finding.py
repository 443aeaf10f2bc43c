"""Finding agents to interview: by name, id, role, segment, stance or a change of mind."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import keywords, terms
from mirofish_core.interview.roles import with_role
from mirofish_core.simulation.positions import position_indexes, positions
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import (
    FIRST_CROWD_ID,
    Platform,
    Side,
)

SIDE_WORDS: dict[Side, str] = {
    "support": r"\b(support|favou?r|backer|apoy|partidari)\w*|支持",
    "oppose": r"\b(oppos|oppon|against|critic|contra\b|opone|oposit)\w*|反对",
    "neutral": r"\b(undecided|neutral|unsure|indecis)\w*|中立|观望",
}
CHANGE_WORDS = r"\b(changed?|switched|converted|persuaded|flipped|cambió|cambiado)\b|改变"
CROWD_WORDS = r"\b(crowd|multitud)\b|群众"
ANYONE_WORDS = (
    r"\b((some|any)(one|body)|person|people|member|agent|minds?|sides?|opinion|view|still"
    r"|alguien|persona|opinión|idea)\b|一个|某个|有?人|想法|看法|主意|立场|[了的者]"
)
NEGATION = r"\b(not?|never|nunca)\b|n['’]t\b|[不没]"


@dataclass(frozen=True)
class Wanted:
    """`crowd` is True for the crowd only, False for the cast only, and None for either.

    In a choice, `side` is the name of the option that they back, or "neutral".
    """

    segment: str | None = None
    side: str | None = None
    changed: bool = False
    crowd: bool | None = None


def find_agents(
    record: RunRecord,
    wanted: Wanted | str = Wanted(),
    *,
    platforms: Sequence[Platform] = (),
    until: int | None = None,
    limit: int = 20,
) -> list[Agent]:
    """The cast first, then the crowd, those with most to tell first.

    Text is an id, a name or part of one, a role, or a description such as "a shop owner who is
    against it" or "someone who changed their mind".
    """
    if isinstance(wanted, str):
        if named := _named(record, wanted):
            return named[:limit]
        described = _described(record, wanted)
        if described is None:
            return [record.agent(member.id) for member in with_role(record.world, wanted)][:limit]
        wanted = described
    ids, platforms = [], platforms or record.platforms
    if not wanted.crowd and wanted.segment is None:
        ids += _in_cast(record, wanted, platforms, until)
    if wanted.crowd is not False and len(ids) < limit:
        ids += _in_crowd(record, wanted, platforms, until, limit)
    return [record.agent(agent) for agent in ids[:limit]]


def find_agent(
    record: RunRecord,
    who: int | str,
    *,
    platforms: Sequence[Platform] = (),
    until: int | None = None,
) -> Agent:
    """The one agent meant. A name that fits several is refused, so the wrong one never answers."""
    named = _named(record, str(who))
    found = named or find_agents(record, str(who), platforms=platforms, until=until, limit=1)
    if not named and _described(record, str(who)) is None:
        found = find_agents(record, str(who))
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(f"{agent.name} (id {agent.id})" for agent in found)
        raise UserError(f"“{who}” fits several agents: {names}. Give the full name or the id.")
    cast = ", ".join(member.name for member in record.world.cast[:30])
    segments = ", ".join(segment.name for segment in record.world.crowd.segments)
    ways = f"one of the cast ({cast}), " * bool(cast) + f"a segment ({segments}), " * bool(segments)
    raise UserError(
        f"Nobody in this run fits “{who}”. Give an id, a role, {ways}or a description such as "
        "“someone who changed their mind”."
    )


def counterpart(record: RunRecord, agent: Agent) -> Agent:
    """The same agent in another run. The cast goes by name, since editing it can change ids."""
    found = record.agent_named(agent.name if agent.segment is None else str(agent.id))
    if found is None or found.segment != agent.segment:
        raise UserError(f"{agent.name} is not in every run chosen. Leave out the agent or the run.")
    return found


def _named(record: RunRecord, text: str) -> list[Agent]:
    if agent := record.agent_named(text):
        return [agent]
    words = set(terms(text))
    if not words or any(words == set(terms(s.name)) for s in record.world.crowd.segments):
        return []
    return [
        record.agent(member.id)
        for member in record.world.cast
        if any(words <= set(terms(name)) for name in (member.name, *member.aliases))
    ]


def _described(record: RunRecord, text: str) -> Wanted | None:
    """None unless every word is understood, so that a misspelt name never finds a stranger."""
    language = record.world.language

    def words(phrase: str) -> set[str]:
        return set(keywords(phrase, language))

    def says(pattern: str) -> bool:
        return bool(re.search(pattern, text, re.IGNORECASE))

    names = [segment.name for segment in record.world.crowd.segments]
    segment = max((n for n in names if n.casefold() in text.casefold()), key=len, default=None)
    if segment:
        text = re.sub(re.escape(segment), " ", text, flags=re.IGNORECASE)
    known = "|".join([*SIDE_WORDS.values(), CHANGE_WORDS, CROWD_WORDS, ANYONE_WORDS])
    rest = words(re.sub(known, " ", text, flags=re.IGNORECASE)) - words(record.world.proposition)
    fitting = [name for name in names if rest and rest <= words(name)]
    if not segment and fitting:
        segment, rest = fitting[0], set()
    if rest or says(NEGATION) or not (segment or says(known)):
        return None
    side = next((side for side, pattern in SIDE_WORDS.items() if says(pattern)), None)
    if record.world.is_choice and side != "neutral":
        options = [o for o in record.world.options if words(o) & words(text)]
        if side == "oppose" or len(options) > 1 or (side and not options):
            return None
        picked = next(iter(options), None)
    else:
        picked = side
    changed = says(CHANGE_WORDS)
    crowd = says(CROWD_WORDS) or not (picked or changed)
    return Wanted(segment, picked, changed, crowd or None)


def _in_cast(
    record: RunRecord, wanted: Wanted, platforms: Sequence[Platform], until: int | None
) -> list[int]:
    # Whoever asks for a candidate's supporter does not mean the candidate.
    ids = np.array([member.id for member in record.world.cast if member.name != wanted.side], int)
    if not len(ids) or (wanted.side is None and not wanted.changed):
        return [int(agent) for agent in ids]
    start = np.array([record.agent(agent).start_views for agent in ids]).T
    now = [np.array([record.agent_views(p, agent, until) for agent in ids]).T for p in platforms]
    return [int(agent) for agent in ids[_fit(record, wanted, start, now) > 0]]


def _in_crowd(
    record: RunRecord, wanted: Wanted, platforms: Sequence[Platform], until: int | None, limit: int
) -> list[int]:
    start = record.views(platforms[0], 0)
    now = [record.views(platform, until) for platform in platforms]
    fit = _fit(record, wanted, start, now)
    if wanted.segment is not None:
        names = [segment.name for segment in record.world.crowd.segments]
        fit *= record.segment_index() == names.index(wanted.segment)
    fitting = np.flatnonzero(fit)
    # Fitting on every platform counts for most; then, those who moved have more to tell.
    moved = [np.abs(views[:, fitting] - start[:, fitting]).max(axis=0) for views in now]
    interest = fit[fitting] * 10 + np.mean(moved, axis=0)
    best = fitting[np.argsort(-interest, kind="stable")[:limit]]
    return [FIRST_CROWD_ID + int(position) for position in best]


def _fit(
    record: RunRecord, wanted: Wanted, start: NDArray[Any], now: list[NDArray[Any]]
) -> NDArray[np.float64]:
    """On how many platforms each agent is as wanted. `now` holds the views on each platform."""
    places, names = np.array([position_indexes(views) for views in now]), positions(record.world)
    fits = np.ones(places.shape, bool)
    if wanted.side:
        fits &= places == (names.index(wanted.side) if wanted.side in names else -1)
    if wanted.changed:
        fits &= places != position_indexes(start)
    return np.asarray(fits.sum(axis=0), np.float64)
