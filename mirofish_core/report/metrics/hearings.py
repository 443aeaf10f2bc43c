"""The run's surveys, and the rooms held with its people."""

from mirofish_core.interview.schema import Survey
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.telling import Cell, Teller
from mirofish_core.report.schema import Passage
from mirofish_core.rooms.transcript import Transcript

MOST_LINES = 3


def hearings(tell: Teller) -> Draft:
    lines = [line for survey in tell.study.surveys for line in _survey(tell, survey)]
    lines += [line for transcript in tell.study.transcripts for line in _room(tell, transcript)]
    return lines or [tell("hearings.none")]


def _survey(tell: Teller, survey: Survey) -> Draft:
    everyone = [tally for tally in survey.tallies if tally.segment is None]
    top = max(everyone, key=lambda tally: tally.after)
    found = tell(
        "hearings.survey",
        about=top.choice,
        question=tell.titled(survey.question),
        people=tell.number(top.asked),
        choice=tell.titled(top.choice),
        share=tell.percent(100 * top.after),
    )
    clear = [each for each in everyone if abs(each.after - each.before) > each.change_margin]
    change = tell("hearings.unchanged")
    for most in sorted(clear, key=lambda each: -abs(each.after - each.before))[:1]:
        change = tell(
            "hearings.changed",
            about=most.choice,
            choice=tell.titled(most.choice),
            before=tell.percent(100 * most.before),
            after=tell.percent(100 * most.after),
        )
    rows: list[list[Cell]] = [
        [
            tally.choice,
            tell.percent(100 * tally.before),
            tell.percent(100 * tally.after),
            tell.number(100 * tally.after_margin),
        ]
        for tally in everyone
    ]
    return [tell.paragraph(found, change), tell.table("survey", rows, question=survey.question)]


def _room(tell: Teller, transcript: Transcript) -> Draft:
    """The fullest contribution of each of those who said most, in the order they spoke."""
    speech = [line for line in transcript.lines if line.is_speech and not line.by_analyst]
    fullest = {line.speaker: line for line in sorted(speech, key=lambda line: len(line.text))}
    chosen = sorted(fullest.values(), key=lambda line: -len(line.text))[:MOST_LINES]
    opening = tell(
        "hearings.room",
        about=transcript.title,
        title=tell.titled(transcript.title),
        speakers=tell.number(len(fullest)),
        contributions=tell.number(len(speech)),
    )
    said = [
        Passage(
            origin="room",
            text=line.text,
            place=transcript.title,
            locator=tell.wording("places.turn", turn=line.turn),
            speaker=line.speaker,
        )
        for line in sorted(chosen, key=lambda line: line.turn)
    ]
    return [opening, *map(tell.quotation, said)]
