"""Small, fully appraised worlds: a town argues about a congestion charge, or picks a plan."""

from mirofish_core.documents.schema import Span
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.world.schema import (
    Appraisal,
    Argument,
    CastMember,
    Clock,
    Crowd,
    Development,
    Event,
    Secret,
    Segment,
    World,
)

DOCUMENT = "harwick_charge.txt"

# Activity, active hours, reply delay and influence.
ROLES = {
    "institution": (0.2, [*range(9, 18)], (60, 240), 3.0),
    "media": (0.5, [*range(7, 24)], (5, 30), 2.5),
    "person": (0.8, [*range(8, 13), *range(18, 24)], (1, 15), 0.8),
    "expert": (0.4, [*range(8, 22)], (15, 90), 2.0),
}

# fmt: off
# Name, aliases, type, role, is a person, stance, follows, bio.
CAST = [
    ("Elena Ruiz", ["Mayor Ruiz", "Ruiz"], "Official", "institution", True, 0.9, [1, 2, 4],
     "Mayor of Harwick, who proposed the congestion charge."),
    ("Harwick Traders Association", ["HTA"], "Association", "institution", False, -0.8, [2, 3],
     "Speaks for 340 shops in the town centre."),
    ("Harwick Courier", ["the Courier"], "Newspaper", "media", False, 0.0, [0, 1, 4, 6],
     "The town's daily newspaper."),
    ("Tom Becker", ["Becker"], "ShopOwner", "person", True, -0.9, [0, 1, 2],
     "Runs a hardware shop on Mill Street."),
    ("Priya Nair", ["Dr Nair", "Nair"], "Researcher", "expert", True, 0.6, [0, 2, 5],
     "Transport researcher at Harwick University."),
    ("Clean Air Harwick", [], "CampaignGroup", "person", False, 0.9, [0, 2, 4],
     "A parents' campaign against traffic fumes."),
    ("Marcus Webb", ["Councillor Webb", "Webb"], "Official", "expert", True, -0.6, [0, 1, 2, 7],
     "Opposition councillor for the outer villages."),
    ("Aisha Khan", ["Khan"], "Nurse", "person", True, -0.4, [2, 6],
     "Night-shift nurse at Harwick General Hospital."),
]

# Name, share, support, oppose, openness, activity, concerns.
SEGMENTS = [
    ("Car commuters", 0.30, 0.15, 0.55, 0.45, 1.1, ["the daily cost", "no bus from the villages"]),
    ("Shop owners", 0.10, 0.12, 0.62, 0.40, 1.3, ["lost customers", "delivery costs"]),
    ("Bus riders", 0.20, 0.55, 0.15, 0.50, 1.0, ["slow buses", "fares"]),
    ("Parents", 0.15, 0.42, 0.25, 0.55, 1.0, ["air near schools", "safe streets"]),
    ("General public", 0.25, 0.30, 0.30, 0.60, 0.8, ["the cost of living", "trust in the council"]),
]

# Speaker, stance, emotion, persuasiveness and interest by segment, text, the crowd's wording.
ARGUMENTS = [
    (0, 0.8, 0.3, [0.2, 0.1, 0.8, 0.5, 0.5], [0.5, 0.3, 0.9, 0.5, 0.5],
     "Every pound raised by the charge will go into more frequent buses.",
     "the money goes straight into more buses"),
    (0, 0.7, 0.3, [0.5, 0.3, 0.6, 0.4, 0.4], [0.8, 0.5, 0.7, 0.4, 0.5],
     "Traffic in the centre now moves at seven miles an hour, and doing nothing is not an option.",
     "traffic in the centre is down to seven miles an hour"),
    (0, 0.6, 0.2, [0.3, 0.2, 0.4, 0.4, 0.5], [0.5, 0.3, 0.3, 0.4, 0.5],
     "Blue badge holders and carers will not pay the charge.",
     "disabled drivers and carers will not pay a penny"),
    (1, -0.8, 0.6, [0.5, 0.9, 0.2, 0.3, 0.5], [0.5, 1.0, 0.3, 0.3, 0.5],
     "One shop in five could close if customers drive to the retail park instead.",
     "one shop in five could close"),
    (1, -0.6, 0.4, [0.4, 0.7, 0.2, 0.3, 0.5], [0.4, 0.8, 0.2, 0.3, 0.5],
     "Traders were given only three weeks to respond to the plan.",
     "three weeks is no real consultation"),
    (2, 0.0, 0.2, [0.2, 0.2, 0.2, 0.2, 0.2], [0.8, 0.8, 0.6, 0.5, 0.6],
     "The council votes on the £6 daily charge on 14 March.",
     "the council votes on 14 March"),
    (3, -0.9, 0.8, [0.5, 0.8, 0.1, 0.2, 0.4], [0.5, 0.9, 0.2, 0.2, 0.4],
     "Nobody carries a ladder home on the bus, so my customers will simply go elsewhere.",
     "people with heavy shopping will just go elsewhere"),
    (4, 0.7, 0.1, [0.4, 0.3, 0.6, 0.5, 0.6], [0.6, 0.4, 0.6, 0.5, 0.5],
     "Similar charges cut traffic by about a fifth within a year.",
     "charges like this cut traffic by a fifth elsewhere"),
    (4, 0.5, 0.1, [0.2, 0.5, 0.4, 0.3, 0.4], [0.3, 0.8, 0.4, 0.3, 0.3],
     "Seven in ten town-centre shoppers already arrive on foot or by bus.",
     "most shoppers already walk or take the bus"),
    (5, 0.9, 0.7, [0.3, 0.2, 0.5, 0.9, 0.5], [0.3, 0.2, 0.5, 1.0, 0.5],
     "The air outside three primary schools breaks the legal limit every weekday.",
     "the air outside three primary schools is over the legal limit"),
    (6, -0.8, 0.6, [0.9, 0.5, 0.2, 0.4, 0.6], [1.0, 0.5, 0.3, 0.5, 0.7],
     "The charge will cost a daily commuter nearly £1,400 a year.",
     "it comes to nearly £1,400 a year for a commuter"),
    (6, -0.7, 0.5, [0.8, 0.3, 0.4, 0.3, 0.4], [0.9, 0.3, 0.6, 0.4, 0.4],
     "The outer villages have no bus before eight in the morning.",
     "the villages have no bus before eight"),
    (7, -0.6, 0.7, [0.6, 0.3, 0.4, 0.5, 0.6], [0.7, 0.3, 0.4, 0.5, 0.6],
     "Hospital staff on night shifts have no way to get to work except by car.",
     "night-shift staff have no choice but to drive"),
    (None, 0.6, 0.4, [0.2, 0.1, 0.8, 0.4, 0.4], [0.3, 0.2, 0.9, 0.4, 0.4],
     "One bus in three runs late because it is stuck in traffic.",
     "one bus in three is late because of the traffic"),
]
# fmt: on

FRAMES = {
    1: ["I'm for the charge: {}.", "Worth remembering that {}.", "{} need to hear this: {}."],
    0: ["For anyone following this, {}.", "Still undecided, but {}.", "{} should know that {}."],
    -1: ["I'm against the charge: {}.", "Has the council noticed that {}?", "{} know it: {}."],
}
SOURCE_TEXT = " ".join(argument[5] for argument in ARGUMENTS)


def appraisal(stance, persuasiveness=0.6, interest=0.7, emotion=0.4):
    """An appraisal that is the same for every segment of the sample world."""
    return Appraisal(
        stance=stance,
        emotion=emotion,
        persuasiveness=[persuasiveness] * len(SEGMENTS),
        interest=[interest] * len(SEGMENTS),
    )


def statement(hour=2, agent="Elena Ruiz", stance=0.8, persuasiveness=0.7, **fields):
    """An appraised event: by default, a concession by the mayor."""
    fields.setdefault("text", "We have listened: night workers and village residents will not pay.")
    return Event(hour=hour, agent=agent, appraisal=appraisal(stance, persuasiveness), **fields)


def sample_world(crowd=2_000, hours=24, *, voiced=0, minutes_per_round=60, **changes):
    """Eight cast, five segments, fourteen arguments and three opening posts."""
    segments = [
        Segment(name=n, share=w, support=s, oppose=o, openness=p, activity=a, concerns=c)
        for n, w, s, o, p, a, c in SEGMENTS
    ]
    fields = {
        "proposition": "the congestion charge",
        "cast": [_member(number, *row) for number, row in enumerate(CAST)],
        "crowd": Crowd(size=crowd, voiced=voiced, segments=segments),
        "arguments": [_argument(*row) for row in ARGUMENTS],
        "clock": Clock(hours=hours, minutes_per_round=minutes_per_round),
        "events": _opening_posts(),
        "hot_topics": ["buses", "£1,400"],
    }
    return World(**fields | changes)


def judged(shift, stance=None, **fields):
    """An appraisal that moves every segment of the sample world by `shift` points."""
    usual = {"emotion": 0.4, "interest": [0.7] * len(SEGMENTS), "shifts": [shift] * len(SEGMENTS)}
    side = 0.7 * ((shift > 0) - (shift < 0)) if stance is None else stance
    return Appraisal(stance=side, **usual | fields)


MEMO = "cabinet_memo.txt"
# No word in PLANTED occurs anywhere else in the sample world.
PLANTED = ("Zorbex", "quarantined")
SECRET_FACTS = [
    "The camera contract went to Zorbex without a tender.",
    "A report that doubts the clean-air forecast has been quarantined.",
]


def secret_world(crowd=2_000, hours=24, **changes):
    """The sample world, with a private memo that the mayor knows of, and two developments."""
    facts = [Argument(text=text, appraisal=judged(-9)) for text in SECRET_FACTS]
    developments = [
        Development(
            actor=1,
            text="The traders have asked a court to review the charge.",
            chance=0.6,
            sign="The traders hire a solicitor.",
            appraisal=judged(-3),
        ),
        Development(
            actor=0,
            text="The mayor has put the charge off by a year.",
            chance=0.15,
            sign="The vote is taken off the agenda.",
            appraisal=judged(2),
        ),
    ]
    secrets = [Secret(document=MEMO, insiders=[0], facts=facts)]
    return sample_world(
        crowd, hours, **{"secrets": secrets, "developments": developments} | changes
    )


CHARGE, TRAM, PARKING = PLANS = ("the charge", "the tram", "park and ride")
# The starting share of each plan, by segment.
BACKING = [(0.1, 0.2, 0.45), (0.1, 0.25, 0.4), (0.4, 0.35, 0.05), (0.4, 0.2, 0.1), (0.2, 0.2, 0.2)]
# The cast's views of each plan.
PLAN_VIEWS = [
    (0.9, 0, -0.3), (-0.8, 0.1, 0.8), (0, 0, 0), (-0.9, 0, 0.7),
    (0.3, 0.7, 0), (0.9, 0.4, -0.4), (-0.6, 0.8, 0), (-0.4, 0, 0.5),
]  # fmt: skip
PLAN_ARGUMENTS = [
    (4, TRAM, 7, "A tram would carry four times as many people as the buses do."),
    (6, TRAM, 5, "The tram would reach the outer villages."),
    (0, TRAM, -6, "A tram would take nine years to build."),
    (1, PARKING, 6, "Park and ride keeps customers coming into town."),
    (5, PARKING, -4, "Park and ride would pave over the water meadows."),
]


def choice_world(crowd=2_000, hours=24, order=PLANS, **changes):
    """The same town picks among three plans, and a poll gives their starting shares."""
    world = sample_world(crowd, hours)
    for item in [*world.arguments, *world.events]:
        item.option = item.appraisal.option = CHARGE if item.appraisal.stance else ""
    for event in world.events:
        event.option = ""
    world.arguments += [
        Argument(text=text, speaker=speaker, option=plan, appraisal=judged(shift, option=plan))
        for speaker, plan, shift, text in PLAN_ARGUMENTS
    ]
    for member, views in zip(world.cast, PLAN_VIEWS, strict=True):
        member.stance, member.choices = 0, dict(zip(PLANS, views, strict=True))
    for segment, shares in zip(world.crowd.segments, BACKING, strict=True):
        segment.origin, segment.choices = "poll", dict(zip(PLANS, shares, strict=True))
    world.crowd.second_choices = {CHARGE: {TRAM: 0.7, PARKING: 0.1}, TRAM: {CHARGE: 0.5}}
    question = Question(kind="choice", options=[QuestionOption(name=plan) for plan in order])
    return World(
        **dict(world) | {"question": question, "proposition": question.proposition} | changes
    )


def _span(text):
    start = SOURCE_TEXT.index(text)
    return Span(document=DOCUMENT, start=start, end=start + len(text), text=text)


def _member(number, name, aliases, kind, role, is_person, stance, follows, bio):
    activity, hours, delay, influence = ROLES[role]
    facts = [_span(argument[5]) for argument in ARGUMENTS if argument[0] == number]
    goals = "Get the charge passed." if stance > 0 else "Stop the charge."
    return CastMember(
        id=number,
        name=name,
        aliases=aliases,
        type=kind,
        role=role,
        is_person=is_person,
        bio=bio,
        goals=goals if stance else "Report the dispute fairly.",
        voice="Direct and personal." if role == "person" else "Measured and factual.",
        stance=stance,
        stance_origin="read" if stance else "not stated",
        stance_source=facts[0] if stance else None,
        facts=facts,
        activity=activity,
        active_hours=hours,
        reply_delay=delay,
        influence=influence,
        follows=follows,
    )


def _argument(speaker, stance, emotion, persuasiveness, interest, text, wording):
    first, second, own = FRAMES[(stance > 0) - (stance < 0)]
    shared = [first.format(wording), second.format(wording)]
    return Argument(
        text=text,
        speaker=speaker,
        source=_span(text),
        lines={name: [*shared, own.format(name, wording)] for name, *_ in SEGMENTS[:-1]}
        | {SEGMENTS[-1][0]: shared},
        appraisal=Appraisal(
            stance=stance, emotion=emotion, persuasiveness=persuasiveness, interest=interest
        ),
    )


def _opening_posts():
    return [
        Event(
            agent="Harwick Courier",
            text="Harwick plans a £6 daily charge to drive into the town centre from September.",
            appraisal=appraisal(0.0, 0.2, 0.8, 0.4),
        ),
        Event(
            agent="Elena Ruiz",
            text="Today I am proposing a congestion charge, for cleaner air and faster buses.",
            appraisal=Appraisal(
                stance=0.8,
                emotion=0.3,
                persuasiveness=[0.1, 0.1, 0.6, 0.6, 0.3],
                interest=[0.8, 0.7, 0.7, 0.7, 0.5],
            ),
        ),
        Event(
            hour=1,
            agent="Harwick Traders Association",
            text="This charge is a tax on coming into town, and it will empty the high street.",
            appraisal=Appraisal(
                stance=-0.8,
                emotion=0.7,
                persuasiveness=[0.7, 0.8, 0.1, 0.2, 0.5],
                interest=[0.8, 1.0, 0.4, 0.4, 0.6],
            ),
        ),
    ]
