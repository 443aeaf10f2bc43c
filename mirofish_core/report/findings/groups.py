"""Who stands where: the public by group, who switched, then the named actors."""

from mirofish_core.analysis.metrics import side_favoured
from mirofish_core.charts.curves import segments_figure
from mirofish_core.charts.why import switches_figure
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.actors import actors
from mirofish_core.report.findings.arguments import direction, leading_point
from mirofish_core.report.findings.outcome import final_shares, movement
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.standing import HANDFUL, UNDECIDED, SimulatedGroup

WORTH_DRAWING = 8  # Points. Smaller swings draw as flat lines.
MOST_SWITCHES = 6
SMALLEST_SWITCH = 0.005


def groups(tell: Phraser) -> Draft:
    study = tell.study
    if study.world.is_open:
        return []
    if not study.has_opinion:
        return [actors(tell)]
    moved = biggest_movers(tell) or (tell("groups.still") if study.groups else "")
    lines = [tell.paragraph(moved, _too_small(tell)), table(tell)]
    if _is_worth_drawing(tell):
        chart = segments_figure(study.rounds, language=tell.wording.language, as_change=True)
        lines.append(tell.chart("groups", chart))
    lines.append(_reasons(tell))
    return [*lines, *(switches(tell) if study.world.is_choice else []), actors(tell)]


def biggest_movers(tell: Phraser) -> str:
    """The group that moved furthest each way."""
    study = tell.study
    if study.world.is_choice:
        changes = [(g.change(o), o, g) for g in study.groups for o in study.world.options]
        change, option, group = max(changes, key=lambda each: each[0], default=(0, "", ""))
        fields = {"option": tell.name(option), "group": tell.group(group)} if change > 0 else {}
        return tell("groups.gain", points=tell.number(change), **fields) if fields else ""
    moved = sorted((group for group in study.groups if group.swing), key=lambda g: -abs(g.swing))
    furthest = {side_favoured(group.swing): group for group in reversed(moved)}
    return tell.paragraph(
        *(
            tell(
                f"groups.swing_{way}", group=tell.group(group), swing=tell.number(abs(group.swing))
            )
            for way, group in sorted(furthest.items(), key=lambda pair: -abs(pair[1].swing))
        )
    )


def one_group_briefly(tell: Phraser, group: SimulatedGroup) -> str:
    name = tell.group(group)
    if group not in tell.study.groups:
        return tell("groups.too_small", groups=name)
    if group.is_known:
        return tell("groups.one", group=name, shares=final_shares(tell, group))
    return tell.paragraph(tell("groups.one_unknown", group=name), movement(tell, group))


def one_group(tell: Phraser, group: SimulatedGroup) -> Draft:
    study = tell.study
    if group not in study.groups:
        return [one_group_briefly(tell, group)]
    moved = movement(tell, group) if group.is_known else ""
    lines = [tell.paragraph(one_group_briefly(tell, group), moved)]
    for point in filter(None, (leading_point(study, way, group) for way in (1, -1))):
        words = passages.from_point(study, point)
        lines.append(tell("groups.moved_by", way=direction(tell, point), words=words))
    return lines


def switches(tell: Phraser) -> Draft:
    """How many people ended in another position than they began in, and which."""
    study = tell.study
    changed = study.record.switches()
    total = sum(each.share for each in changed)
    smallest = max(SMALLEST_SWITCH, HANDFUL / study.public.people)
    shown = [each for each in changed if each.share >= smallest][:MOST_SWITCHES]
    rows: list[list[Cell]] = [
        [
            *(_heading(tell, position) for position in (each.before, each.after)),
            tell.percent(100 * each.share, 1),
        ]
        for each in shown
    ]
    count = tell(
        "groups.switched",
        share=tell.percent(100 * total, 1),
        people=tell.number(total * study.public.people),
        crowd=tell.number(study.public.people),
    )
    chart = switches_figure(study.world, shown, tell.wording.language)
    return [count, tell.chart("switches", chart) if shown else "", tell.table("switches", rows)]


def table(tell: Phraser) -> str:
    """Shares at the end where the start was known, and otherwise only the changes."""
    study = tell.study
    decided = study.world.options if study.world.is_choice else ["support", "oppose"]
    headings = [_heading(tell, position) for position in decided]

    def row(group: SimulatedGroup, *cells: Cell) -> list[Cell]:
        return [group.name, tell.percent(group.size), *cells]

    def change(group: SimulatedGroup, position: str) -> Cell:
        return tell.number(group.end[position] - group.start[position], signed=True)

    ranked = sorted(study.groups, key=lambda group: (-group.end.balance, -group.size))
    if not study.has_levels or not any(group.is_known for group in ranked):
        rows = [row(group, *(change(group, p) for p in decided)) for group in ranked]
        return tell.table("changes", rows, headings)
    positions = [*decided, UNDECIDED] if study.world.is_choice else ["support", UNDECIDED, "oppose"]
    rows = [
        row(group, *(tell.percent(group.end[p]) if group.is_known else "–" for p in positions))
        for group in ranked
    ]
    if study.world.is_choice:
        return tell.table("choices", rows, [_heading(tell, p) for p in positions])
    for cells, group in zip(rows, ranked, strict=True):
        cells.append(tell.number(group.end.balance - group.start.balance, signed=True))
    return tell.table("groups", rows)


def _reasons(tell: Phraser) -> str:
    judged = (g.segment for g in tell.study.all_groups if g.segment.origin == "model")
    return tell.table("reasons", [[each.name, each.reason] for each in judged if each.reason])


def _heading(tell: Phraser, position: str) -> str:
    return tell.capitalised(tell.position(position))


def _too_small(tell: Phraser) -> str:
    small = [group for group in tell.study.all_groups if group not in tell.study.groups]
    return tell("groups.too_small", groups=tell.groups(small)) if small else ""


def _is_worth_drawing(tell: Phraser) -> bool:
    """The chart has a line for every group, so each must be large enough."""
    study = tell.study
    sound = study.groups == study.all_groups
    moved = any(abs(group.swing) >= WORTH_DRAWING for group in study.groups)
    return sound and moved and not study.world.is_choice
