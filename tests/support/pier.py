"""The smallest world that a judge can be asked about."""

from mirofish_core.world.schema import CastMember, Crowd, Event, Segment, Story, World


def pier_world(**changes):
    groups = [Segment(name="Fishermen", share=1), Segment(name="Tourists", share=1)]
    fields = {
        "proposition": "closing the pier",
        "cast": [CastMember(id=0, name="Harbour Board", aliases=["the Board"], stance=0.8)],
        "crowd": Crowd(segments=groups),
        "story": Story(text="The harbour board has closed the old pier."),
    }
    return World(**fields | changes)


def said_by_the_board(text, hour=1):
    return Event(hour=hour, agent="Harbour Board", text=text)
