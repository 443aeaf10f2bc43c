"""Whether wording matters as a reader would expect: `python -m benchmarks.wording`.

In each scenario of `articles/wording.yaml` one speaker makes a concession to a group, insults it,
and apologises. With LLM_MODEL_NAME set, the model's appraisal is scored.
"""

import tempfile
from pathlib import Path

import yaml

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.pipeline.world import appraiser
from mirofish_core.workspace.project import Project
from mirofish_core.world.appraisal import Message
from mirofish_core.world.schema import CastMember, Crowd, Segment, World

SCENARIOS = yaml.safe_load((Path(__file__).parent / "articles" / "wording.yaml").read_text("utf-8"))
POSTS = ("concession", "insult", "apology")


def checks(judge, scenario):
    """Each expectation and whether it is met. The group addressed is the scenario's first."""
    speaker = CastMember(id=0, name=scenario["speaker"], stance=0.8)
    segments = [Segment(name=n, share=1, concerns=c) for n, c in scenario["groups"].items()]
    world = World(
        proposition=scenario["proposition"],
        language=scenario.get("language", "en"),
        cast=[speaker],
        crowd=Crowd(segments=segments),
    )
    messages = [Message(scenario[post], speaker.name, speaker.stance) for post in POSTS]
    concession, insult, apology = (
        [score.stance * force for force in score.persuasiveness]
        for score in judge.appraise(world, messages)
    )
    return {
        "the concession beats the insult": concession[0] > insult[0] + 0.2,
        "the concession does best with its group": concession[0] >= max(concession),
        "the insult backfires": insult[0] < 0,
        "the insult does worst with its group": insult[0] <= min(insult),
        "the apology counts for the speaker": min(apology) > 0,
    }


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Toolkit(Project(Path(folder)), Unwatched()) as kit,
    ):
        results = [checks(appraiser(kit), scenario) for scenario in SCENARIOS]
    for expectation in results[0]:
        print(f"{expectation}: {sum(each[expectation] for each in results)} of {len(results)}")


if __name__ == "__main__":
    main()
