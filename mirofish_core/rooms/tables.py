"""A transcript as tables."""

import pandas as pd

from mirofish_core.rooms.transcript import RoomLine, Transcript


def audience(room: Transcript, line: RoomLine) -> str:
    if len(line.heard_by) == len(room.people):
        return "everyone"
    return ", ".join(room.people[n].name for n in line.heard_by if n != line.author) or "nobody"


def lines_table(room: Transcript) -> pd.DataFrame:
    rows = [
        (line.turn, line.speaker, line.tagged, audience(room, line), not line.by_analyst)
        for line in room.lines
    ]
    return pd.DataFrame(rows, columns=["turn", "speaker", "text", "heard_by", "simulated"])


def stances_table(room: Transcript) -> pd.DataFrame:
    """From −1 to 1, for those who came from the project. A scene's own people have none.

    In a choice, each person has a row for each `option`.
    """
    rows = [
        (person.name, person.agent.segment or "Cast", option, before, after)
        for person in room.people
        if person.from_project and room.proposition
        for option, before, after in zip(
            room.options or [""],
            person.agent.start_views or [person.agent.start_opinion],
            person.views_now,
            strict=True,
        )
    ]
    table = pd.DataFrame(rows, columns=["name", "group", "option", "before", "after"])
    return table if room.options else table.drop(columns="option")
