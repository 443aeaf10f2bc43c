"""The run's surveys, and the rooms held with its people."""

from mirofish_core.interview.schema import Survey
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.schema import CitedPassage
from mirofish_core.report.selection import chosen_rooms, chosen_surveys
from mirofish_core.rooms.transcript import Transcript

MOST_LINES = 3


def hearings(tell: Phraser) -> Draft:
    run = tell.study.run
    lines = [line for survey in chosen_surveys(run) for line in _survey(tell, survey)]
    return lines + [line for transcript in chosen_rooms(run) for line in _room(tell, transcript)]


def _survey(tell: Phraser, survey: Survey) -> Draft:
    everyone = [tally for tally in survey.tallies if tally.segment is None]
    private = tell.study.private.in_words(survey.question, *survey.choices)
    top = max(everyone, key=lambda tally: tally.after)
    found = tell(
        "hearings.survey" if survey.responses else "hearings.predicted",
        question=tell.titled(survey.question, private=private),
        people=tell.number(top.asked),
        choice=tell.titled(top.choice),
        share=tell.percent(100 * top.after),
    )
    clear = [each for each in everyone if abs(each.after - each.before) > each.change_margin]
    change = tell("hearings.unchanged")
    for most in sorted(clear, key=lambda each: -abs(each.after - each.before))[:1]:
        change = tell(
            "hearings.changed",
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
    table = tell.table("survey", rows, private=private, question=survey.question)
    asked = [tell.group(name) for name in survey.groups]
    only = tell("hearings.only", groups=tell.names(asked)) if asked else ""
    return [tell.paragraph(found, only, change), table]


def _room(tell: Phraser, transcript: Transcript) -> Draft:
    """The fullest contribution of each of those who said most, in the order they spoke."""
    speech = [line for line in transcript.lines if line.is_speech and not line.by_analyst]
    fullest = {line.speaker: line for line in sorted(speech, key=lambda line: len(line.text))}
    chosen = sorted(fullest.values(), key=lambda line: -len(line.text))[:MOST_LINES]
    heard = "\n".join(
        [transcript.title, transcript.topic, *(line.text for line in transcript.lines)]
    )
    private = tell.study.private.in_speech(heard)
    segments = {person.name: person.agent.segment or "" for person in transcript.people}
    opening = tell(
        "hearings.room",
        title=tell.titled(transcript.title, private=private),
        speakers=tell.number(len(fullest)),
        contributions=tell.number(len(speech)),
    )
    said = [
        CitedPassage(
            origin="room",
            text=line.text,
            place=transcript.title,
            locator=tell.wording("places.turn", turn=line.turn),
            speaker=line.speaker,
            group=segments.get(line.speaker, ""),
            private=private,
        )
        for line in sorted(chosen, key=lambda line: line.turn)
    ]
    return [opening, *map(tell.quotation, said)]
