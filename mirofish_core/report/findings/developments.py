"""What the actors did under pressure, what else they might do, and the early signs of each."""

from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.study import Study
from mirofish_core.world.schema import Development

MOST_ROWS = 8


def next_steps(tell: Phraser) -> Draft:
    study = tell.study
    if not study.world.developments:
        return []
    minutes, repeated = _happened(study), _repeated(study)
    rows: list[list[Cell]] = []
    for place, development in _by_chance(study)[:MOST_ROWS]:
        row: list[Cell] = [
            passages.from_development(study, development),
            tell.percent(100 * development.chance),
            tell.wording("next.at", hour=tell.wording.hours(minutes[place]))
            if place in minutes
            else tell.wording("next.not_here"),
        ]
        if repeated:
            row.append(tell.percent(100 * repeated.get(development.text, 0)))
        sign = development.sign and passages.from_development(study, development, development.sign)
        rows.append([*row, sign or "–"])
    varying = [tell.wording("next.in_repeats")] * bool(repeated)
    return [tell("next.opening"), tell.table("next", rows, varying)]


def course(tell: Phraser, most: int) -> str:
    """What happened, in order."""
    study = tell.study
    told = [
        tell(
            "next.happened",
            hour=tell.hour(minute),
            words=passages.from_development(study, study.world.developments[place]),
        )
        for place, minute in list(_happened(study).items())[:most]
    ]
    return tell.paragraph(*told)


def likeliest(tell: Phraser) -> str:
    """Of the steps that were not taken in this run."""
    study = tell.study
    told = _happened(study)
    development = next((each for place, each in _by_chance(study) if place not in told), None)
    if development is None:
        return ""
    step = tell(
        "next.likely_other" if told else "next.likely",
        chance=tell.percent(100 * development.chance),
        words=passages.from_development(study, development),
    )
    sign = passages.from_development(study, development, development.sign)
    return tell.paragraph(step, tell("next.sign", words=sign) if development.sign else "")


def _happened(study: Study) -> dict[int, int]:
    """The minute of each development that took place, by its place in the world's list."""
    return {h.development: h.minute for h in study.happenings if h.development is not None}


def _by_chance(study: Study) -> list[tuple[int, Development]]:
    return sorted(enumerate(study.world.developments), key=lambda pair: -pair[1].chance)


def _repeated(study: Study) -> dict[str, float]:
    """How often each happened in the newest comparison's baseline, unless that leaks anything."""
    texts = {development.text for development in study.world.developments}
    baselines = (comparison.options[0] for comparison in study.comparisons)
    fitting = (b.developments for b in baselines if not b.private and texts & b.developments.keys())
    return next(fitting, {})
