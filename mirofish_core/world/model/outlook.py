"""What a language model adds to the documents: the publics, and what may be said and done."""

from collections.abc import Callable, Sequence

from mirofish_core.question.schema import Question
from mirofish_core.world.author import MOST_SEGMENTS
from mirofish_core.world.material import ActorRecord
from mirofish_core.world.model.answers import Group, Outlook, clamped
from mirofish_core.world.model.cast import side_fields
from mirofish_core.world.publics import MARGINS
from mirofish_core.world.schema import Argument, CastMember, Development, Segment, Story

Checked = Callable[[str], str]
YOUNGEST, OLDEST = 13, 95


def segments_in(outlook: Outlook, checked: Checked) -> list[Segment]:
    """Their starting opinion is left to the audience's judge."""
    *named, last = outlook.groups or [Group(name="", share=0)]
    groups = [group for group in [*named[: MOST_SEGMENTS - 1], last] if checked(group.name)]
    distinct = {"".join(group.name.casefold().split()): group for group in groups}
    return [_segment(group, checked) for group in distinct.values()]


def anticipated_in(outlook: Outlook, question: Question, checked: Checked) -> list[Argument]:
    return [
        Argument(text=a.text, origin="anticipated", **side_fields(question, a.side, a.option))
        for a in outlook.anticipated
        if checked(a.text)
    ]


def proposals_in(
    outlook: Outlook, actors: Sequence[ActorRecord], cast: Sequence[CastMember], checked: Checked
) -> list[Development]:
    """They have no chance of happening until the referee has given them one."""
    ids = {member.entity: member.id for member in cast}
    numbered = {n: ids[a.entity.id] for n, a in enumerate(actors, 1) if a.entity.id in ids}
    return [
        Development(
            actor=numbered[proposal.actor],
            text=proposal.text,
            chance=0,
            sign=checked(proposal.sign),
            pressed_by="support" if proposal.pressed_by == "support" else "oppose",
        )
        for proposal in outlook.developments
        if proposal.actor in numbered and checked(proposal.text)
    ]


def story_in(outlook: Outlook, checked: Checked) -> Story:
    if outlook.reach is None:
        return Story()
    reach = clamped(outlook.reach / 100, 0.01, 1)
    return Story(reach=reach, origin="model", reason=checked(outlook.reach_why))


def phrases(written: Sequence[str], most: int, checked: Checked) -> list[str]:
    return [phrase for phrase in dict.fromkeys(written) if checked(phrase)][:most]


def _segment(group: Group, checked: Checked) -> Segment:
    ages = sorted(int(clamped(age, YOUNGEST, OLDEST)) for age in group.ages)
    return Segment(
        name=group.name,
        share=clamped(group.share / 100, 0.01, 1),
        concerns=phrases(group.concerns, 3, checked),
        margin=MARGINS["assumed"],
        openness=clamped(group.openness / 10, 0.1, 0.9),
        activity=clamped(group.activity / 10, 0.3, 3),
        ages=(ages[0], ages[-1]) if len(ages) > 1 else None,
        situations=phrases(group.lives, 3, checked),
    )
