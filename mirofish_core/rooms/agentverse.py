"""Reads AgentVerse's conversation-only task files as scenes."""

import re
from string import Template
from typing import Any

from pydantic import BaseModel, ConfigDict, JsonValue

from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.rooms.scene import MAX_TURNS, AgendaStep, Character, Scene
from mirofish_core.rooms.transcript import SeatRole
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Slot

TYPES: dict[Slot, dict[str, str]] = {
    "order": {"classroom": "moderated", "prisoner": "interrogation"},
    "visibility": {
        "classroom": "groups",
        "prisoner": "pairs",
        "base": "all",
        "pokemon": "location",
    },
    "selector": {"classroom": "moderated", "pokemon": "basic"},
    "updater": {"classroom": "basic", "pokemon": "basic"},
    "describer": {"classroom": "group_work", "prisoner": "interrogation", "pokemon": "location"},
}
OPTIONS = {
    "student_per_group": "size",
    "num_discussion_turn": "turns",
    "start_prompt": "during",
    "end_prompt": "after",
}
CONVERSING = ("conversation", "police", "prisoner", "reflection")
FIRST_PERSON = [("[Yy]ou are", "I am"), ("Your", "My"), ("your", "my"), ("[Yy]ou", "I")]


class TaskAgent(BaseModel):
    model_config = ConfigDict(extra="allow")

    name: str
    agent_type: str = "conversation"
    role_description: str = ""
    prompt_template: str = ""
    role: str = ""


class TaskLocation(BaseModel):
    name: str
    init_agents: list[str] | None = None


class TaskEnvironment(BaseModel):
    max_turns: int = 30
    locations: list[TaskLocation] = []
    rule: dict[Slot, dict[str, JsonValue]] = {}


class TaskFile(BaseModel):
    name: str = "AgentVerse task"
    environment: TaskEnvironment
    agents: list[TaskAgent]


def from_agentverse(content: Any, place: str) -> Scene:
    task = TaskFile.model_validate(content)
    for agent in task.agents:
        if agent.agent_type not in CONVERSING:
            raise UserError(
                f"{place}, agents › {agent.name}: “{agent.agent_type}” agents use tools or code, "
                f"which rooms do not run. Choose from: {', '.join(CONVERSING)}."
            )
    places = {who: at.name for at in task.environment.locations for who in at.init_agents or []}
    people = [_character(agent, places.get(agent.name, "")) for agent in task.agents]
    rule = {slot: _component(slot, spec, task) for slot, spec in task.environment.rule.items()}
    outline = [
        item
        for person in people
        if person.role == "chair"
        for item in re.findall(r"^\s*(?:\d+\.|-) +(.+)", person.brief, re.MULTILINE)
    ]
    agenda = [
        AgendaStep(say=f"Next on my list: “{item}”", groups="group" in item) for item in outline
    ]
    return Scene(
        title=task.name,
        topic=task.name,
        max_turns=min(task.environment.max_turns, MAX_TURNS),  # Some are set never to end.
        rule=rule,
        people=people,
        agenda=agenda,
    )


def _character(agent: TaskAgent, location: str) -> Character:
    """The chair is whoever the file declares to be one, or gives the power to call on people."""
    chairs = (
        agent.role == "chair" or agent.agent_type == "police" or "CallOn" in agent.prompt_template
    )
    brief = Template(agent.role_description).safe_substitute(agent.model_extra or {})
    prose = [line for line in brief.splitlines() if line.startswith(("You", agent.name))]
    points = [line[a:b] for line in prose for a, b in sentence_bounds(line, "en")]
    for second, first in FIRST_PERSON:
        points = [re.sub(rf"\b{second}\b", first, point) for point in points]
    role: SeatRole = "chair" if chairs else "member"
    return Character(name=agent.name, role=role, brief=brief, points=points, location=location)


def _component(slot: Slot, spec: dict[str, JsonValue], task: TaskFile) -> dict[str, JsonValue]:
    kind = str(spec.get("type", ""))
    component = {OPTIONS.get(name, name): value for name, value in spec.items()}
    component["type"] = TYPES[slot].get(kind, kind)
    if component["type"] == "moderated" and slot == "order":
        component["chair_continues"] = True
    if isinstance(during := component.get("during"), str):
        component["during"] = Template(during).safe_substitute(receiver_name="{company}")
    if isinstance(groups := component.get("grouping"), list):
        names = {str(number): agent.name for number, agent in enumerate(task.agents)}
        lists = [group for group in groups if isinstance(group, list)]
        component["grouping"] = [[names.get(str(who), who) for who in group] for group in lists]
    return component
