"""Opinion at an hour that a question names."""

import re

from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.outcome import final_shares, movement
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.standing import Population, SimulatedGroup, Standing
from mirofish_core.report.wording import Wording


def hour_in(text: str, wording: Wording) -> float | None:
    """The simulated hour in “at hour 24”, “after 6 hours” or “after day 2”."""
    for unit, hours in (("hour", 1), ("day", 24)):
        for pattern in {each(f"times.{unit}") for each in (wording, Wording("en"))}:
            if found := re.search(pattern, text, re.IGNORECASE):
                return hours * float(next(filter(None, found.groups())).replace(",", "."))
    return None


def at_hour(tell: Phraser, hour: float, group: SimulatedGroup | None = None) -> Draft:
    study = tell.study
    if not study.has_opinion:
        return []
    if hour * 60 > study.rounds[-1].minute:
        return [tell("figures.beyond", hour=tell.hour(study.rounds[-1].minute))]
    if group and group not in study.groups:
        return [tell("groups.too_small", groups=tell.group(group))]
    end = [each for each in study.rounds if each.minute <= hour * 60][-1]
    whole = group or study.public
    then = Standing.of(end.segments[group.name] if group else end.opinion)
    so_far = Population(whole.people, whole.start, then)
    who = tell.group(group) if group else tell("figures.public")
    if group.is_known if group else study.has_levels:
        shares = final_shares(tell, so_far)
        return [tell("figures.at_hour", hour=tell.hour(end.minute), group=who, shares=shares)]
    unknown = tell("figures.at_hour_unknown", hour=tell.hour(end.minute), group=who)
    return [tell.paragraph(unknown, movement(tell, so_far))]
