"""Stances in a room move by the same equations as opinion on the platforms."""

from statistics import fmean

from mirofish_core.rooms.transcript import Person
from mirofish_core.simulation.cast import cast_member
from mirofish_core.simulation.persuasion import moved_view, push
from mirofish_core.simulation.state.people import CAST_OPENNESS
from mirofish_core.world.schema import Appraisal, World


def persuade(listener: Person, heard: Appraisal, world: World) -> None:
    if not listener.from_project:
        return
    if member := cast_member(world, listener.agent):
        points, openness = fmean(heard.shifts), CAST_OPENNESS[member.role]
    else:
        index = [segment.name for segment in world.crowd.segments].index(
            listener.agent.segment or ""
        )
        points, openness = heard.shifts[index], world.crowd.segments[index].openness
    listener.pressure += float(push(points))
    start = listener.agent.start_opinion
    listener.opinion = round(float(moved_view(start, openness, listener.pressure)), 3)
