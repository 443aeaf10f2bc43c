"""Conversations and surveys as tables. Each says in its headings that it is simulated."""

from collections.abc import Callable, Sequence

import pandas as pd

from mirofish_core.documents.sheets import to_csv, to_xlsx
from mirofish_core.interview.schema import Conversation, Survey
from mirofish_core.workspace.wording import hour_text

EVERYONE = "Everyone"
ANSWER_COLUMNS = [
    "run", "agent_id", "agent", "platform", "hour", "opinion", "question", "simulated_answer",
    "rests_on", "position", "taken_as",
]  # fmt: skip


def conversations_table(conversations: Sequence[Conversation]) -> pd.DataFrame:
    rows = [
        (
            conversation.run,
            answer.agent_id,
            answer.agent,
            answer.platform,
            answer.minute / 60,
            round(answer.opinion, 3),
            exchange.question,
            answer.text,
            "\n".join(f"{memory.occasion}: {memory.text}" for memory in answer.memories),
            answer.position,
            answer.taken_as,
        )
        for conversation in conversations
        for exchange in conversation.exchanges
        for answer in exchange.answers
    ]
    return pd.DataFrame(rows, columns=ANSWER_COLUMNS)


def everyone_asked(survey: Survey) -> str:
    return f"{EVERYONE} asked" if survey.groups else EVERYONE


def survey_table(survey: Survey) -> pd.DataFrame:
    """Shares in percent. Changes, and the margins (95%), are in points."""
    rows = [
        {
            "question": survey.question,
            "segment": tally.segment or everyone_asked(survey),
            "simulated_answer": tally.choice,
            "asked": tally.asked,
            "before": 100 * tally.before,
            "before_margin": 100 * tally.before_margin,
            "after": 100 * tally.after,
            "after_margin": 100 * tally.after_margin,
            "change": 100 * (tally.after - tally.before),
            "change_margin": 100 * tally.change_margin,
        }
        for tally in survey.tallies
    ]
    return pd.DataFrame(rows).round(1)


def responses_table(survey: Survey) -> pd.DataFrame:
    table = pd.DataFrame([response.model_dump() for response in survey.responses]).round(3)
    return table.rename(columns={c: f"simulated_{c}" for c in ("before", "after", "reason")})


def survey_summary(survey: Survey) -> pd.DataFrame:
    """For reading: a row for each segment, a column for each choice, and a scale's mean."""
    rows: dict[str | None, dict[str, object]] = {}
    for tally in survey.tallies:
        asked = {"Asked": tally.asked} if survey.responses else {}
        row = rows.setdefault(tally.segment, {"": tally.segment or everyone_asked(survey), **asked})
        before, after, margin = (100 * x for x in (tally.before, tally.after, tally.after_margin))
        row[f"“{tally.choice}”"] = f"{before:.0f} → {after:.0f}% ±{margin:.0f}"
    if survey.scale:
        for segment, row in rows.items():
            row["Mean"] = " → ".join(_mean(survey, segment, wave) for wave in ("before", "after"))
    return pd.DataFrame(list(rows.values()))


def survey_notes(survey: Survey) -> str:
    place = survey.platform.title() if survey.platform else "both platforms"
    who = f"{len(survey.responses):,} simulated people" if survey.responses else "Simulated groups"
    only = f" ({', '.join(survey.groups)} only)" if survey.groups else ""
    covered = "sampling only" if survey.responses else "the judge's error on polls"
    return (
        f"{survey.method} {who}{only} on {place}, weighted by segment, asked at the start → at "
        f"{hour_text(survey.minute / 60)}. Margins are 95% and cover {covered}."
    )


def reasons_table(survey: Survey) -> pd.DataFrame:
    return pd.DataFrame(survey.reasons.items(), columns=["segment", "simulated_reason"])


def survey_text(survey: Survey) -> str:
    table = survey_summary(survey).to_string(index=False)
    reasons = "\n".join(f"{group}: {reason}" for group, reason in survey.reasons.items())
    return "\n\n".join(filter(None, [survey.question, table, reasons, survey_notes(survey)]))


def survey_workbook(survey: Survey) -> bytes:
    about = pd.DataFrame({"question": [survey.question], "notes": [survey_notes(survey)]})
    answers = responses_table(survey) if survey.responses else reasons_table(survey)
    return to_xlsx({"Tallies": survey_table(survey), "Responses": answers, "About": about})


SURVEY_FILES: dict[str, Callable[[Survey], bytes]] = {
    ".csv": lambda survey: to_csv(survey_table(survey)),
    ".xlsx": survey_workbook,
}


def _mean(survey: Survey, segment: str | None, wave: str) -> str:
    points = [t for t in survey.tallies if t.segment == segment and t.choice.isdigit()]
    answered = sum(getattr(tally, wave) for tally in points)
    total = sum(int(tally.choice) * getattr(tally, wave) for tally in points)
    return f"{total / answered:.1f}" if answered else "–"
