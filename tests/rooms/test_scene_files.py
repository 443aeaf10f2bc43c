import re
import sys

import pytest

from mirofish_core.rooms.library import read_scene
from mirofish_core.rules.registry import load_plugins
from mirofish_core.workspace.errors import UserError
from tests.support.rooms import played
from tests.support.screens import ROOT

CLASS = b"""
prompts:
  lead: &lead "Use Speak, CallOn or GroupDiscuss. ${role_description}"
name: Botany
environment:
  env_type: sim-basic
  max_turns: 14
  rule:
    order: {type: classroom}
    visibility: {type: classroom, student_per_group: 2, num_discussion_turn: 2}
    selector: {type: classroom}
    updater: {type: classroom}
    describer: {type: classroom, start_prompt: "With ${receiver_name}.", end_prompt: Over.}
agents:
  - {name: Professor's pet, role_description: You are keen. You grow ferns. You like moss.}
  - {name: Kit, role_description: You are shy. You have an allotment. You dislike weeds.}
  - name: Sam
    prompt_template: *lead
    role_description: "You teach botany.\\n1. Discuss roots in groups.\\n2. Explain leaves."
  - {name: Lee, role_description: You are late. You keep bees.}
  - {name: Max, role_description: You are tired. You sell flowers.}
tools:
"""
CELLS = b"""
environment:
  env_type: prisoner_dilemma
  max_turns: 4
  rule: {order: {type: prisoner}, visibility: {type: prisoner}, describer: {type: prisoner}}
agents:
  - {agent_type: prisoner, name: One, mood: You are calm., role_description: "${mood}"}
  - {agent_type: police, name: Officer, role_description: You want the truth. You can wait.}
  - {agent_type: prisoner, name: Two, role_description: You are afraid.}
"""
VILLAGE = b"""
environment:
  env_type: pokemon
  max_turns: 10000000
  locations: [{name: Mill, init_agents: [Ann, Bo]}, {name: Pond, init_agents: [Cy]}]
  rule:
    visibility: {type: pokemon}
    selector: {type: pokemon}
    updater: {type: pokemon}
    describer: {type: pokemon}
agents:
  - {name: Ann, agent_type: reflection, role_description: Ann grinds corn.}
  - {name: Bo, role_description: You bake.}
  - {name: Cy, role_description: You fish.}
tools: ~
"""


def test_an_agentverse_task_with_places_and_reflecting_agents_plays():
    room = played(read_scene(VILLAGE, "config.yaml"))
    assert (room.lines[0].text, room.lines[0].heard_by) == ("Ann grinds corn.", [0, 1])


def test_an_agentverse_grouped_classroom_plays():
    room = played(read_scene(CLASS, "config.yaml"))
    assert room.people[room.chair].name == "Sam"
    assert {len(line.heard_by) for line in room.lines if line.is_speech} == {2, 5}


def test_an_agentverse_prisoners_dilemma_plays():
    room = played(read_scene(CELLS, "config.yaml"))
    assert [line.speaker for line in room.lines] == ["Officer", "One", "Officer", "Two"]
    assert (room.lines[1].text, room.lines[1].heard_by) == ("I am calm.", [0, 1])


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("rule: {order: {type: chaos}}", "a.yaml, rule: .*order.*“chaos”.*concurrent.*sequential"),
        ("rule: {visibility: {type: groups, sise: 2}}", "sise.*size, turns, grouping"),
        ("rule: {ordr: {type: random}}", "a.yaml: rule › ordr.*'order', 'describer'"),
        ("rule: {order: {type: moderated}}", "role: chair"),
        ("max_turn: 3", "max_turn.*max_turns"),
        ("max_turns: 100000", "max_turns.*200"),
        ("rule: [", "a.yaml, line 3"),
    ],
)
def test_a_wrong_file_names_the_place_the_cause_and_the_choices(extra, message):
    with pytest.raises(UserError, match=message):
        read_scene(f"title: A\npeople: [{{name: Ann}}]\n{extra}".encode(), "a.yaml")


def test_the_manuals_component_registers_through_an_entry_point(tmp_path, monkeypatch):
    manual = (ROOT / "docs" / "rooms.md").read_text("utf-8").partition("## A new component")[2]
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", manual, re.DOTALL))
    (tmp_path / "quiet_first.py").write_text(blocks["python"])
    package = tmp_path / "quiet_first-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: quiet-first\nVersion: 1\n")
    entry_points = re.sub(r'project\.entry-points\.|"', "", blocks["toml"])
    (package / "entry_points.txt").write_text(entry_points)
    monkeypatch.syspath_prepend(tmp_path)
    load_plugins.cache_clear()
    room = played(read_scene(blocks["yaml"].encode(), "scene.yaml"))
    assert "quiet_first" in sys.modules
    assert [line.speaker for line in room.lines][:3] == ["Ana", "Ben", "Ben"]


@pytest.mark.parametrize("said", ["Is #SaveTheQuay right?", "First: who pays for the café?"])
def test_a_scene_is_read_as_people_type_and_save_it(said):
    typed = (
        f"```yaml\r\ntitle:\xa0A\r\npeople:\r\n\t- name: Ann\r\nagenda:\r\n  - say: {said}\r\n"
        "    choices: [“Yes, now”, “No”]\r\n```\r\n"
    )
    [step] = read_scene(typed.encode("cp1252"), "a.yaml").agenda
    assert (step.say, step.choices) == (said, ["Yes, now", "No"])
