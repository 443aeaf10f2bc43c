"""A private line never reaches the memory or the prompt of someone who could not hear it."""

import re

import pytest

from mirofish_core.agents.asking import ModelResponder
from tests.support.rooms import Script, played, scene_of

PAIRS = {"type": "pairs", "pairs": [["Ann", "Cy"], ["Bo", "Di"]]}
GROUPS = {"type": "groups", "grouping": [["Ann", "Cy"], ["Bo", "Di"]], "turns": 20}
IN_PAIRS = {"Ann": "Ann Cy", "Cy": "Ann Cy", "Bo": "Bo Di", "Di": "Bo Di"}
SCENES = [
    (scene_of(visibility="oneself", order="concurrent"), {name: name for name in IN_PAIRS}),
    (scene_of(visibility=PAIRS), IN_PAIRS),
    (scene_of("Ed Ann Bo Cy Di", "Ed", order="moderated", visibility=GROUPS), IN_PAIRS),
    (
        scene_of(
            "Ann Ed Bo", "Ed", order="interrogation", visibility="pairs", describer="interrogation"
        ),
        {"Ann": "Ann", "Bo": "Bo", "Ed": "Ann Bo"},
    ),
]


def line_for(name, turn):
    return f"[GroupDiscuss] Step{turn}" if name == "Ed" else f"secret-{name} number{turn}"


def secrets_in(text):
    return set(re.findall(r"secret-(\w+)", text))


def check(known, may_know):
    expected = {name: set(sources.split()) for name, sources in may_know.items()}
    assert {name: secrets for name, secrets in known.items() if name in may_know} == expected


@pytest.mark.parametrize(("scene", "may_know"), SCENES)
def test_memories(scene, may_know):
    script = Script(lambda cue: line_for(cue.person.name, cue.turn))
    played(scene, script)
    check({cue.person.name: secrets_in(repr(cue)) for cue in script.cues}, may_know)


@pytest.mark.parametrize(("scene", "may_know"), SCENES)
def test_prompts(model, gateway, scene, may_know):
    known = {}

    def answer(asked):
        turn, name = re.search(r"# Your turn \((\d+) .+\), (\w+)", asked.user).groups()
        known.setdefault(name, set()).update(secrets_in(asked.text))
        return {"move": "speak", "text": line_for(name, turn)}

    model.intercept = answer
    played(scene, ModelResponder(gateway))
    check(known, may_know)


def test_a_brief_is_shown_to_its_owner_alone(model, gateway):
    played("prisoners_dilemma", ModelResponder(gateway))
    told = [asked for asked in model.requests if "you have a child" in asked.text]
    assert told
    assert all("Name: Rhea" in asked.system for asked in told)
