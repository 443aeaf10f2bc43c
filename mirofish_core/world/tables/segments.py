"""The crowd's segments as a table: a poll, or census shares."""

import math
import re
from statistics import fmean
from typing import Any, get_args

import pandas as pd

from mirofish_core.world.changes import with_segments
from mirofish_core.world.publics import MARGINS
from mirofish_core.world.schema import Origin, Segment, World
from mirofish_core.world.tables.numbers import bounded, fraction, weight
from mirofish_core.world.tables.sheet import Row, Sheet, read_sheet

COLUMNS = {
    "name": "Segment,Segment name,Group,Name,Subgroup,Audience,Cohort,Demographic,Category,"
    "Segmento,Grupo,Nombre,群体,人群,名称",
    "share": "Share,Population share,Share of population,Share of crowd,Weight,Proportion,"
    "Percentage,Population,Size,People,Count,Weighted base,Weighted sample,"
    "Peso,Proporción,Población,占比,比例,人口,人数",
    "support": "Support,Supports,For,In favour,In favor,Favour,Favor,Agree,Approve,Yes,"
    "A favor,Apoyo,支持,赞成",
    "oppose": "Oppose,Opposes,Opposed,Opposition,Against,Disagree,Disapprove,No,En contra,"
    "Rechazo,反对",
    "strong_support": "Strongly support,Strongly agree,Strongly approve,Strongly in favour,"
    "Strongly favor,Muy a favor,非常支持",
    "mild_support": "Somewhat support,Tend to support,Somewhat agree,Tend to agree,"
    "Somewhat approve,Somewhat in favour,Somewhat favor,Algo a favor,比较支持",
    "strong_oppose": "Strongly oppose,Strongly disagree,Strongly disapprove,Strongly against,"
    "Muy en contra,非常反对",
    "mild_oppose": "Somewhat oppose,Tend to oppose,Somewhat disagree,Tend to disagree,"
    "Somewhat disapprove,Somewhat against,Algo en contra,比较反对",
    "undecided": "Undecided,Neutral,Don't know,Unsure,Not sure,Indecisos,NS/NC,中立,未决定",
    "margin": "Margin,Margin of error,MOE,Error,Margen,Margen de error,误差",
    "respondents": "Respondents,Sample size,Sample,N,Unweighted base,Unweighted sample,Base,"
    "Muestra,样本量",
    "concerns": "Concerns,Concern,Main concerns,Main concern,Issues,Preocupaciones,关切,关注点",
    "origin": "Origin,Origen",
    "openness": "Openness,Apertura",
    "activity": "Activity,Actividad",
}
SIDES = ("support", "oppose")
OPINIONS = (*(f"{how}{side}" for how in ("", "strong_", "mild_") for side in SIDES), "undecided")
ROUNDING = 0.021  # A poll's rounded figures can add up to a little over 100%.

_EVERYONE = re.compile(r"(?i)all( adults| respondents| voters)?|overall|everyone|todos|全体|总体")


def segments_table(world: World) -> pd.DataFrame:
    total = sum(segment.share for segment in world.crowd.segments)
    return pd.DataFrame(
        {
            "Segment": segment.name,
            "Share (%)": round(100 * segment.share / total, 7),
            "Support (%)": round(100 * segment.support, 7),
            "Oppose (%)": round(100 * segment.oppose, 7),
            "Margin (%)": round(100 * segment.margin, 7),
            "Origin": segment.origin,
            "Openness": segment.openness,
            "Activity": segment.activity,
            "Concerns": "; ".join(segment.concerns),
        }
        for segment in world.crowd.segments
    )


def import_segments(world: World, name: str, content: bytes) -> World:
    """The file's segments replace the crowd's. One of the same name fills in what it leaves out."""
    sheet = read_sheet(name, content, COLUMNS)
    known = {segment.name.casefold(): segment for segment in world.crowd.segments}
    segments: dict[str, Segment] = {}
    groups = [row for row in sheet.rows if not _EVERYONE.fullmatch(row.cells.get("name", ""))]
    for row in groups or sheet.rows:
        if not (key := row.cells.get("name", "").casefold()) or key in segments:
            raise sheet.complaint(row, "name", "needs to be a name that no other row has")
        usual = fmean(segment.share for segment in known.values())
        before = known.get(key) or Segment(name=key, share=usual, margin=MARGINS["assumed"])
        fields = _description(sheet, row) | _opinion(sheet, row, before)
        segments[key] = Segment.model_validate(dict(before) | fields)
    return with_segments(world, list(segments.values()))


def split_list(cell: str) -> list[str]:
    return [item.strip() for item in re.split(r"[;；|\n]", cell) if item.strip()]


def _description(sheet: Sheet, row: Row) -> dict[str, Any]:
    fields: dict[str, Any] = {"name": row.cells["name"]}
    if size := next((f for f in ("share", "respondents") if f in sheet.headings), None):
        fields["share"] = weight(sheet, row, size)
    if "concerns" in row.cells:
        fields["concerns"] = split_list(row.cells["concerns"])
    if "openness" in row.cells:
        fields["openness"] = fraction(sheet, row, "openness")
    if "activity" in row.cells:
        fields["activity"] = bounded(sheet, row, "activity", 0, 10)
    return fields


def _answers(sheet: Sheet, row: Row) -> dict[str, float]:
    """The steps of a scale are added up. "Agree" may be one of them, or be their sum already."""
    given = {f: fraction(sheet, row, f, *OPINIONS) for f in OPINIONS if f in row.cells}
    excess = sum(given.values()) - 1
    for side in SIDES:
        steps = [given.pop(f) for f in (f"strong_{side}", f"mild_{side}") if f in given]
        if steps and side not in given:
            given[side] = sum(steps)
        elif len(steps) == 1 and excess < -ROUNDING:
            problem = "may or may not include the strong answers. Add a column for the undecided"
            raise sheet.complaint(row, side, problem)
        elif len(steps) == 1 and excess <= ROUNDING:
            given[side] += steps[0]
    return given


def _opinion(sheet: Sheet, row: Row, before: Segment) -> dict[str, Any]:
    given = _answers(sheet, row)
    if not given:
        return {}
    if len(given) == 1:
        missing = "oppose" if "support" in given else "support"
        raise sheet.complaint(row, missing, "is needed too, to tell who is undecided")
    rest = max(0, 1 - sum(given.values()))
    support, oppose = given.get("support", rest), given.get("oppose", rest)
    if support + oppose > 1 + ROUNDING:
        raise sheet.complaint(row, "oppose", "and the support add up to more than 100%")
    origin = row.cells.get("origin", "poll").casefold()
    if origin not in get_args(Origin):
        raise sheet.complaint(row, "origin", "must be poll, inferred or assumed")
    total = max(1, support + oppose)
    return {
        "support": support / total,
        "oppose": oppose / total,
        "origin": origin,
        "margin": _margin(sheet, row, origin),
        "source": before.source if origin == "inferred" else None,
    }


def _margin(sheet: Sheet, row: Row, origin: Any) -> float:
    if "margin" in row.cells:
        margin = fraction(sheet, row, "margin")
        return margin / 100 if margin == 1 else margin
    if "respondents" in row.cells:
        return round(min(0.5, 0.98 / math.sqrt(weight(sheet, row, "respondents"))), 3)
    return MARGINS[origin]
