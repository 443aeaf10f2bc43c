"""The answer to the question, said no more surely than the starting figures allow."""

from mirofish_core.analysis.metrics import net_support, side_favoured
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.standing import NOTABLE, UNDECIDED, Population, starting_margin
from mirofish_core.report.study import Study

MOST_OF_IT = 0.75
Z_95 = 1.96


def outcome(tell: Phraser) -> str:
    study = tell.study
    if not study.has_crowd:
        return tell("outcome.no_crowd")
    if not study.has_opinion:
        return tell("outcome.too_few", people=tell.number(study.public.people))
    if not study.has_levels:
        standing = tell("outcome.unknown_choice" if study.world.is_choice else "outcome.unknown")
    else:
        standing = _among_options(tell) if study.world.is_choice else _for_or_against(tell)
    withdrawals = [
        tell("outcome.withdrawn", option=tell.name(option), hour=tell.hour(minute))
        for option, minute in study.withdrawn.items()
    ]
    assumed = [
        tell("outcome.second_assumed", option=tell.name(option))
        for option in study.withdrawn
        if not study.world.crowd.second_choices.get(option)
    ]
    return tell.paragraph(standing, movement(tell, study.public), *withdrawals, *assumed)


def movement(tell: Phraser, population: Population) -> str:
    """Changes in points, which hold whatever the starting shares were."""
    changes = {p: change for p in population.end.ranked if (change := population.change(p))}
    if not changes:
        return tell("outcome.steady", points=tell.number(population.smallest_change))
    told = [
        tell(
            "outcome.gained" if change > 0 else "outcome.lost",
            side=tell.position(position),
            points=tell.number(abs(change)),
        )
        for position, change in sorted(changes.items(), key=lambda pair: -pair[1])
    ]
    return tell("outcome.moved", changes=tell.wording.listing(told))


def shares(tell: Phraser, points: dict[str, float]) -> str:
    """Such as “41% in favour and 35% against”, or each option's share."""
    key = "outcome.share_option" if tell.study.world.is_choice else ""
    return tell.wording.listing(
        [
            tell(
                key if key and position != UNDECIDED else f"outcome.share_{position}",
                option=tell.position(position),
                share=tell.percent(share),
            )
            for position, share in points.items()
        ]
    )


def final_shares(tell: Phraser, population: Population) -> str:
    end = population.end
    standing = [p for p in end.ranked if end[p] or p not in tell.study.withdrawn]
    return shares(tell, {position: end[position] for position in (*standing, UNDECIDED)})


def margin(study: Study) -> float:
    """How far a share may be off: by its starting figure, and by the luck of a small crowd."""
    sampling = 100 * Z_95 * (0.25 / max(study.public.people, 1)) ** 0.5
    return float((starting_margin(study.all_groups) ** 2 + sampling**2) ** 0.5)


def firmness(study: Study) -> str:
    """One side's error is often the other's gain, so a gap can be off by twice the margin."""
    gap, error = study.public.end.gap, margin(study)
    return "close" if gap < max(NOTABLE, error) else "leans" if gap <= 2 * error else "clear"


def settled_by(study: Study) -> int:
    """The minute from which most of the final swing stayed in place."""
    start, end = (net_support(study.rounds[at].opinion) for at in (0, -1))
    short = [
        r for r in study.rounds if (net_support(r.opinion) - start) / (end - start) < MOST_OF_IT
    ]
    return study.rounds[study.rounds.index(short[-1]) + 1].minute


def _for_or_against(tell: Phraser) -> str:
    public, firm = tell.study.public, firmness(tell.study)
    key = firm if firm == "close" else f"{firm}_{side_favoured(public.end.balance)}"
    return tell(f"outcome.{key}", shares=final_shares(tell, public))


def _among_options(tell: Phraser) -> str:
    public = tell.study.public
    first, second, *_ = map(tell.position, public.end.ranked)
    key = f"outcome.choice_{firmness(tell.study)}"
    return tell(key, first=first, second=second, shares=final_shares(tell, public))
