"""Agents by id, with the invented names of the crowd."""

import re
from collections.abc import Sequence

import numpy as np

from mirofish_core.simulation.schema import Agent, RunConfig
from mirofish_core.simulation.state.people import segment_of, starting_opinion
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, World

# A first name and an initial, so that no invented member is mistaken for a real person.
FIRST_NAMES = {
    "en": "Maya Tom Aisha Leo Nora Sam Priya Owen Grace Omar Ella Jack Mei Noah Ruth Ivan Zoe "
    "Luis Anna Kofi Lucy Ben Sara Hugo Tara Adam Nina Paul Rosa Eli Jade Max Iris Raj Beth Dan "
    "Lena Finn Amy Joel Cara",
    "es": "Lucía Mateo Carmen Diego Sofía Pablo Elena Javier Marta Andrés Inés Hugo Paula Raúl "
    "Clara Iván Rosa Tomás Alba Sergio Nuria Óscar Julia Bruno Pilar Mario Irene Jorge Noelia "
    "Rubén Laura Adrián Eva Felipe Sara Gabriel Ana Nicolás Lola Emilio Rocío",
    "zh": "小雨 子轩 晓梅 志强 雅婷 浩然 丽华 建国 欣怡 俊杰 秀英 文博 梦琪 海涛 静怡 国栋 佳慧 "
    "明辉 思琪 永康 慧敏 天宇 玉兰 家豪 诗涵 德明 春燕 宇航 美玲 立新 若曦 振华 婉婷 鹏飞 淑芬 "
    "嘉诚 雪莲 伟东 可馨 少军 月华",
}
INITIALS = "RKMBTDSHLPWGNCFAVJE"
UNSIGNED = {"en": "News report", "es": "Noticia", "zh": "新闻报道"}
CROWD_NAME = re.compile(r"(\w+) ([a-z])\.?(?: (\d{1,7}))?")


class Names:
    def __init__(self, world: World) -> None:
        language = world.language if world.language in FIRST_NAMES else "en"
        self._first = FIRST_NAMES[language].split()
        self._cast = {m.id: m.name for m in world.cast} | {OUTSIDER: UNSIGNED[language]}
        self._cycle = len(self._first) * len(INITIALS)  # The two lengths share no factor.

    def of(self, agent: int) -> str:
        if agent < FIRST_CROWD_ID:
            return self._cast[agent]
        lap, place = divmod(agent - FIRST_CROWD_ID, self._cycle)
        name = f"{self._first[place % len(self._first)]} {INITIALS[place % len(INITIALS)]}."
        return f"{name} {lap + 1}" if lap else name

    def crowd_id(self, name: str) -> int | None:
        """The id that a crowd of any size gives this name."""
        if not (match := CROWD_NAME.fullmatch(" ".join(name.casefold().split()))):
            return None
        lap = max(int(match[3] or 1) - 1, 0)
        wanted = f"{match[1]} {match[2]}."
        places = range(FIRST_CROWD_ID, FIRST_CROWD_ID + self._cycle)
        return next(
            (p + lap * self._cycle for p in places if self.of(p).casefold() == wanted), None
        )


def has_agent(world: World, agent: int) -> bool:
    return OUTSIDER <= agent < FIRST_CROWD_ID + world.crowd.size or any(
        member.id == agent for member in world.cast
    )


def agent_of(config: RunConfig, agent: int) -> Agent:
    world = config.world
    if not has_agent(world, agent):
        raise UserError(f"This run has no agent {agent}.")
    if agent == OUTSIDER:
        return Agent(agent, Names(world).of(agent), "", None, False, 0.0)
    if agent >= FIRST_CROWD_ID:
        return _members(config, [agent])[0]
    member = next(member for member in world.cast if member.id == agent)
    return Agent(agent, member.name, member.bio, None, True, member.stance)


def voiced_agents(config: RunConfig) -> list[Agent]:
    """The cast, then the crowd's voiced members."""
    crowd = config.world.crowd
    members = range(FIRST_CROWD_ID, FIRST_CROWD_ID + min(crowd.voiced, crowd.size))
    return [agent_of(config, m.id) for m in config.world.cast] + _members(config, members)


def _members(config: RunConfig, ids: Sequence[int]) -> list[Agent]:
    world, names, members = config.world, Names(config.world), np.array(ids, np.int64)
    segments = [world.crowd.segments[i] for i in segment_of(world, config.seed, members)]
    opinions = starting_opinion(world, config.seed, members).tolist()
    last_voiced = FIRST_CROWD_ID + world.crowd.voiced
    return [
        Agent(i, names.of(i), "; ".join(segment.concerns), segment.name, i < last_voiced, opinion)
        for i, segment, opinion in zip(ids, segments, opinions, strict=True)
    ]
