"""Stances in a room move by the same equations as opinion on the platforms."""

from statistics import fmean

from mirofish_core.rooms.transcript import Person
from mirofish_core.simulation.cast import cast_member
from mirofish_core.simulation.platforms.updaters import Anchored
from mirofish_core.simulation.state.people import CAST_OPENNESS
from mirofish_core.world.schema import Appraisal, World


def persuade(listener: Person, heard: Appraisal, world: World) -> None:
    if not listener.from_project:
        return
    if member := cast_member(world, listener.agent):
        appeal, openness = fmean(heard.persuasiveness), CAST_OPENNESS[member.role]
    else:
        index = [segment.name for segment in world.crowd.segments].index(
            listener.agent.segment or ""
        )
        appeal, openness = heard.persuasiveness[index], world.crowd.segments[index].openness
    model = Anchored()
    listener.pressure += float(model.force(heard.stance, appeal, listener.opinion))
    start = listener.agent.start_opinion
    listener.opinion = round(float(model.opinion(start, openness, listener.pressure)), 3)
