"""Runs, rooms and surveys for the report's tests, and ways to read a report."""

import io
import zipfile

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.interview.saved import save_survey
from mirofish_core.interview.schema import Survey, Tally
from mirofish_core.report.exports.formats import FORMATS, ReportEdition
from mirofish_core.rooms.saved import room_path
from mirofish_core.rooms.transcript import Participant, RoomLine, Transcript
from mirofish_core.simulation.events import leak_event
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.files import write_model
from tests.support.runs import finished_run
from tests.support.worlds import DOCUMENT, MEMO, SECRET_FACTS, SOURCE_TEXT, judged, secret_world


def polled(world, margin=0.04):
    for segment in world.crowd.segments:
        segment.origin, segment.margin = "poll", margin
    return world


def secret_run(project, *events):
    save_document(project, Document(name=DOCUMENT, text=SOURCE_TEXT, language="en"))
    memo = Document(name=MEMO, text=" ".join(SECRET_FACTS), language="en", private=True)
    save_document(project, memo)
    world = polled(secret_world(600, 12))
    world.events += events
    return finished_run(project, world)


def leaked_run(project):
    leak = leak_event(secret_world(), 3, MEMO).model_copy(update={"appraisal": judged(-9)})
    return secret_run(project, leak)


def held_room(run, name="room-1", text="Who pays for my deliveries?", own=True, ending="closed"):
    with RunRecord(run) as record:
        people = [Participant(agent=record.agent(3), from_project=own)]
    lines = [RoomLine(turn=1, speaker="Tom Becker", text=text)]
    room = Transcript(
        id=name, scene="hall", title="Hall", topic="", people=people, lines=lines, ending=ending
    )
    write_model(room_path(run.project, name), room)


def held_survey(run, question="Pay £6?", name="s-1", **changes):
    margins = {"before_margin": 0.05, "after_margin": 0.05, "change_margin": 0.04}
    tallies = [
        Tally(segment=None, choice=choice, asked=300, before=before, after=after, **margins)
        for choice, before, after in (("Yes", 0.4, 0.62), ("No", 0.6, 0.38))
    ]
    fields = {"choices": ["Yes", "No"], "scale": False, "minute": 720, "method": ""}
    fields |= {"responses": [], "tallies": tallies} | changes
    save_survey(run, Survey(id=name, run=run.id, question=question, **fields))


def unpacked(content):
    """All the bytes of a file, or of the files in a zip, with their names."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    archive = zipfile.ZipFile(io.BytesIO(content))
    return b"".join(name.encode() + archive.read(name) for name in archive.namelist())


def everything_exported(run, public=False):
    edition = ReportEdition.of(run, public=public)
    return b"".join(unpacked(kind.make(edition)) for kind in FORMATS.values())


def text_of(section):
    return " ".join(section.prose())


def line_of(report, lead):
    [line] = [line for line in report.sections[0].prose() if line.startswith(lead)]
    return line


def rows_of(section, place=0):
    table = [block for block in section.blocks if block.kind == "table"][place]
    return [[cell.text for cell in row] for row in table.rows]


def faults(report):
    return [fault for section in report.sections for fault in section.tally.removed]
