"""Copies what happened on one OASIS platform into the run's own logs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

from mirofish_core.simulation.oasis.bridge import AgentCall
from mirofish_core.simulation.recording.external import ExternalRun
from mirofish_core.simulation.schema import Action, Agent
from mirofish_core.world.schema import OUTSIDER, Appraisal, Platform

Thing = Literal["post", "comment", "user"]
AIMS: dict[Action, Thing] = {
    Action.CREATE_COMMENT: "post",
    Action.QUOTE_POST: "post",
    Action.REPOST: "post",
    Action.LIKE_POST: "post",
    Action.DISLIKE_POST: "post",
    Action.LIKE_COMMENT: "comment",
    Action.DISLIKE_COMMENT: "comment",
    Action.FOLLOW: "user",
    Action.MUTE: "user",
}
POSTED = (Action.CREATE_POST, Action.CREATE_COMMENT, Action.QUOTE_POST)
SEARCHES = (Action.SEARCH_POSTS, Action.SEARCH_USER)


@dataclass(frozen=True)
class AnsweredCall:
    """A call that OASIS answered. `target` is in its numbering, as the model wrote it."""

    call: AgentCall
    action: Action
    target: str
    text: str

    @property
    def needs_appraisal(self) -> bool:
        return self.action in POSTED and bool(self.text and self.call.result["success"])


def deeds(calls: Sequence[AgentCall]) -> list[AnsweredCall]:
    found = []
    for call in calls:
        if action := Action.__members__.get(call.action.upper()):
            paired = isinstance(call.argument, list) and len(call.argument) == 2
            target, text = call.argument if paired else (call.argument, call.argument)
            has_text = action in POSTED + SEARCHES and isinstance(text, str)
            found.append(AnsweredCall(call, action, str(target), text.strip() if has_text else ""))
    return found


class PlatformCopy:
    """OASIS numbers users from 0, and posts and comments apart. `troubles` counts its errors."""

    def __init__(self, platform: Platform, agents: Sequence[Agent], external: ExternalRun) -> None:
        self.troubles: Counter[str] = Counter()
        self.opinions = {agent.id: agent.start_opinion for agent in agents if agent.id != OUTSIDER}
        self._platform, self._agents, self._external = platform, agents, external
        self._ids: dict[tuple[Thing, str], int] = {
            ("user", str(number)): agent.id for number, agent in enumerate(agents)
        }
        self._stances: dict[int, float] = {}
        self._posted: dict[int, list[float]] = defaultdict(list)
        self._seen: set[tuple[int, int]] = set()

    def copy(
        self, done: Sequence[AnsweredCall], appraisals: dict[str, Appraisal], minute: int
    ) -> int:
        """Record one round, and return how many acts were refused."""
        refused, shown = 0, set()
        for deed in done:
            user, result = deed.call.user, deed.call.result
            self._note_views(self._agents[user].id, result.get("posts", ()), minute)
            if deed.action == Action.REFRESH and user not in shown:
                shown.add(user)  # Each turn opens with a refresh that the agent did not choose.
                if "error" in result:
                    self.troubles[f"a feed came up empty ({result['error']})"] += 1
            elif not self._record(deed, appraisals.get(deed.text), minute):
                refused += 1
        return refused

    def _note_views(self, agent: int, posts: Sequence[dict[str, Any]], minute: int) -> None:
        for post in posts:
            shown: list[tuple[Thing, int]] = [("post", post["post_id"])]
            shown += [("comment", comment["comment_id"]) for comment in post["comments"]]
            for thing, number in shown:
                ours = self._ids.get((thing, str(number)))
                if ours is not None and (agent, ours) not in self._seen:
                    self._seen.add((agent, ours))
                    self._external.saw(self._platform, agent, ours, minute)

    def _record(self, deed: AnsweredCall, appraisal: Appraisal | None, minute: int) -> bool:
        """OASIS accepts empty posts and follows of nobody, which our logs refuse."""
        agent, action, result = self._agents[deed.call.user].id, deed.action, deed.call.result
        aim = AIMS.get(action)
        target = self._ids.get((aim, deed.target)) if aim else None
        aimless = aim and (target is None or (aim == "user" and target == agent))
        if "error" in result or aimless or (action in POSTED + SEARCHES and not deed.text):
            return False
        appraisal = appraisal if action in POSTED else None
        made = self._external.act(
            self._platform,
            agent,
            action,
            minute,
            target=target,
            text=deed.text,
            appraisal=appraisal,
        )
        if made is not None:
            thing: Thing = "comment" if action == Action.CREATE_COMMENT else "post"
            self._ids[thing, str(result[f"{thing}_id"])] = made
            self._seen.add((agent, made))
            self._stances[made] = appraisal.stance if appraisal else self._stances[target or 0]
            self._read_opinion(agent, self._stances[made])
        return True

    def _read_opinion(self, agent: int, stance: float) -> None:
        if agent in self.opinions:
            self._posted[agent].append(stance)
            self.opinions[agent] = fmean(self._posted[agent])
            self._external.set_opinion(self._platform, agent, self.opinions[agent])
