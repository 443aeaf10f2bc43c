"""How far to trust the answer: where each judgement came from, and its error."""

from collections import Counter
from statistics import fmean, median

from mirofish_core.audience.error import OFFLINE
from mirofish_core.report.findings.outcome import firmness, margin, shares
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.study import Study
from mirofish_core.workspace.settings import PASTE
from mirofish_core.world.appraisal import ANALYST
from mirofish_core.world.schema import Appraisal, Origin, Segment, World


def trust(tell: Phraser) -> str:
    study = tell.study
    if study.world.is_open:
        return tell("trust.open")
    if not study.has_opinion:
        return tell("trust.cast_only")
    verdict = tell("trust.firm" if firmness(study) == "clear" else "trust.fragile")
    return tell.paragraph(
        verdict * study.has_levels, starting_point(tell), *judges(tell)[:1], _repeats(tell)
    )


def starting_point(tell: Phraser) -> str:
    """The figures as they were given, which a small crowd reproduces only roughly."""
    study = tell.study
    if not study.world.opinion_is_known:
        return tell("trust.assumed")
    weights: Counter[Origin] = Counter()
    given: dict[str, float] = {}
    for group in study.all_groups:
        weights[group.segment.origin] += round(group.size)
        for position, share in given_shares(study.world, group.segment).items():
            given[position] = given.get(position, 0) + group.size * share
    origins = dict.fromkeys(tell(f"trust.origins.{origin}") for origin, _ in weights.most_common())
    return tell(
        "trust.start",
        shares=shares(tell, given),
        origins=tell.wording.listing(list(origins)),
        margin=tell.number(max(1, margin(study))),
    )


def given_shares(world: World, segment: Segment) -> dict[str, float]:
    if world.is_choice:
        return {option: segment.choices.get(option, 0) for option in world.options}
    return {"support": segment.support, "oppose": segment.oppose}


def judges(tell: Phraser) -> list[str]:
    """A sentence for each judge of what messages do, with the busiest first."""
    scores = _scores(tell.study)
    counts = Counter(score.judge for score in scores)
    return [
        _judge(tell, [s for s in scores if s.judge == name]) for name, _ in counts.most_common()
    ]


def _judge(tell: Phraser, scores: list[Appraisal]) -> str:
    name, error = scores[0].judge, median(score.error for score in scores)
    if not name or not error:
        return tell("trust.judge_unmeasured")
    effect = median(abs(fmean(score.shifts)) for score in scores)
    kind = {OFFLINE: "offline", ANALYST: "analyst", PASTE: "paste"}.get(name, "model")
    return tell(
        "trust.judged_roughly" if error >= effect / 2 else "trust.judged",
        judge=tell(f"trust.judges.{kind}", model=tell.name(name) if kind == "model" else ""),
        effect=tell.number(effect, 1),
        error=tell.number(error, 1),
    )


def _scores(study: Study) -> list[Appraisal]:
    found = [each.appraisal for each in study.world.arguments]
    found += [each.appraisal for each in study.world.events]
    return [score for score in found if score and any(score.shifts)]


def _repeats(tell: Phraser) -> str:
    return tell("trust.compared" if tell.study.comparisons else "trust.one_run")
