"""Reads AgentVerse's conversation-only task files as scenes."""

import re
from string import Template
from typing import Any

from pydantic import BaseModel, ConfigDict, JsonValue

from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.rooms.scene import Character, Scene, Step
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Slot

TYPES: dict[Slot, dict[str, str]] = {
    "order": {"classroom": "moderated", "prisoner": "interrogation"},
    "visibility": {"classroom": "groups", "prisoner": "pairs", "base": "all"},
    "selector": {"classroom": "moderated"},
    "updater": {"classroom": "basic"},
    "describer": {"classroom": "group_work", "prisoner": "interrogation"},
}
OPTIONS = {
    "student_per_group": "size",
    "num_discussion_turn": "turns",
    "start_prompt": "during",
    "end_prompt": "after",
}
CONVERSING = ("conversation", "police", "prisoner")
FIRST_PERSON = [("[Yy]ou are", "I am"), ("Your", "My"), ("your", "my"), ("[Yy]ou", "I")]


class TaskAgent(BaseModel):
    model_config = ConfigDict(extra="allow")

    name: str
    agent_type: str = "conversation"
    role_description: str = ""
    prompt_template: str = ""
    role: str = ""


class Environment(BaseModel):
    max_turns: int = 30
    rule: dict[Slot, dict[str, JsonValue]] = {}


class TaskFile(BaseModel):
    name: str = "AgentVerse task"
    environment: Environment
    agents: list[TaskAgent]


def from_agentverse(content: Any, place: str) -> Scene:
    task = TaskFile.model_validate(content)
    for agent in task.agents:
        if agent.agent_type not in CONVERSING:
            raise UserError(
                f"{place}, agents › {agent.name}: “{agent.agent_type}” agents use tools or code, "
                f"which rooms do not run. Choose from: {', '.join(CONVERSING)}."
            )
    people = [_character(agent) for agent in task.agents]
    rule = {slot: _component(slot, spec, task) for slot, spec in task.environment.rule.items()}
    outline = [
        item
        for person in people
        if person.role == "chair"
        for item in re.findall(r"^\s*(?:\d+\.|-) +(.+)", person.brief, re.MULTILINE)
    ]
    agenda = [Step(say=f"Next on my list: “{item}”", groups="group" in item) for item in outline]
    return Scene(
        title=task.name,
        topic=task.name,
        max_turns=task.environment.max_turns,
        rule=rule,
        people=people,
        agenda=agenda,
    )


def _character(agent: TaskAgent) -> Character:
    """The chair is whoever the file declares to be one, or gives the power to call on people."""
    chairs = (
        agent.role == "chair" or agent.agent_type == "police" or "CallOn" in agent.prompt_template
    )
    brief = Template(agent.role_description).safe_substitute(agent.model_extra or {})
    prose = [line for line in brief.splitlines() if line.startswith("You")]
    points = [line[a:b] for line in prose for a, b in sentence_bounds(line, "en")]
    for second, first in FIRST_PERSON:
        points = [re.sub(rf"\b{second}\b", first, point) for point in points]
    return Character(
        name=agent.name, role="chair" if chairs else "member", brief=brief, points=points
    )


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
