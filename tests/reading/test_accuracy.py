"""Floors for the real local models. The texts are invented, so they guard, not measure."""

import pytest

from mirofish_core.models.names import LocalNames
from mirofish_core.pipeline.world import side_readers
from mirofish_core.question.schema import QuestionOption
from mirofish_core.world.schema import side_of
from tests.support.stories import authored, material_of

pytestmark = pytest.mark.local_models

REPORT = """Kestrel Water will flood Ashcombe valley for a new reservoir, the company announced.

Its chief executive, Miriam Osei, said the reservoir would end summer rationing for good.

The Ashcombe Farmers Union condemned the scheme. Its president, Tom Hallett, said forty families \
would lose their land. "This reservoir will destroy our village," he said.

Mayor Lucy Brandt welcomed the reservoir. "The city badly needs this water," she said.

Paul Nyman, an engineer at Kestrel Water, said: "The reservoir is a mistake, and I oppose it."

The Daily Courier reported that a hearing is set for May."""
SIDES = {
    "Kestrel Water": "support",
    "Miriam Osei": "support",
    "Ashcombe Farmers Union": "oppose",
    "Tom Hallett": "oppose",
    "Lucy Brandt": "support",
    "Paul Nyman": "oppose",
    "Daily Courier": "neutral",
}
TRANSCRIPT = """JO PARK: Welcome back, and thank you both for coming in today
RAJ MEHTA: I am all for the tram, because it will bring shoppers into town
EVA LUND: A tram is a waste of money, and we should build the tunnel instead"""


@pytest.fixture
def build(kit):
    def world(text, options):
        return authored(material_of(text, LocalNames(kit.local)), options, side_readers(kit))

    return world


def test_a_report_puts_nobody_and_no_argument_on_the_wrong_side(build):
    world = build(REPORT, "the new reservoir")
    read = {member.name: side_of(member.stance) for member in world.cast}
    assert set(read) == set(SIDES)
    assert all(read[name] in (side, "neutral") for name, side in SIDES.items())
    assert sum(read[name] == side for name, side in SIDES.items()) >= 6
    assert read["Paul Nyman"] == "oppose"
    spoken = [(a.side, SIDES[world.member(a.speaker).name]) for a in world.arguments if a.speaker]
    assert all(side in (truth, "neutral") for side, truth in spoken)
    assert {"support", "oppose"} <= {side for side, _ in spoken}


def test_a_transcript_gives_each_speaker_their_own_choice(build):
    world = build(TRANSCRIPT, [QuestionOption(name="the tram"), QuestionOption(name="the tunnel")])
    backed = {m.name: [name for name in m.choices if m.choices[name] > 0] for m in world.cast}
    assert backed == {"Jo Park": [], "Raj Mehta": ["the tram"], "Eva Lund": ["the tunnel"]}
