"""How well and how fast real posts are read.

`python -m benchmarks.posts sides FILE` scores JSON lines of `text`, `target` and `label` (favor,
against or none). Only every second line is scored, as the thresholds were chosen on the others.
`points FILE --about X` prints what is made of an export, and `speed FILE` times 50,000 rows made
from the labelled lines. With LLM_MODEL_NAME set, the model reads them.
"""

import argparse
import json
import tempfile
import time
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.posts import posts_reader
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.posts.applying import with_posts
from mirofish_core.posts.importing import imported_posts
from mirofish_core.posts.names import Anonymiser
from mirofish_core.posts.schema import RealPost
from mirofish_core.posts.sides import QUICK, read_sides
from mirofish_core.posts.wording import point_heading, shares_text
from mirofish_core.question.schema import question_about
from mirofish_core.workspace.project import Project
from mirofish_core.world.publics import general_public
from mirofish_core.world.schema import Crowd, World

SIDES = {"favor": "support", "against": "oppose", "none": "neutral"}
ROWS = 50_000


def sides(reader, rows, quick=False):
    by_target, counts, errors = defaultdict(list), Counter(), []
    for row in rows[1::2]:
        by_target[row["target"]].append(row)
    for target, labelled in by_target.items():
        posts, question = [RealPost(text=r["text"]) for r in labelled], question_about([target])
        if quick:
            texts = [Anonymiser().masked(post.text) for post in posts]
            leanings = read_sides(texts, question, "en", reader.quick, QUICK)
        else:
            leanings = reader.read(posts, question, Anonymiser(), "en").leanings
        truth, read = [SIDES[r["label"]] for r in labelled], [x.side for x in leanings]
        counts.update(zip(truth, read, strict=True))
        errors += [abs(truth.count(s) - read.count(s)) / len(read) for s in ("support", "oppose")]
    sided = sum(n for (truth, _), n in counts.items() if truth != "neutral")
    right = counts["support", "support"] + counts["oppose", "oppose"]
    opposite = counts["support", "oppose"] + counts["oppose", "support"]
    print(f"{sided} posts with a side: {right / sided:.0%} right, {opposite / sided:.0%} opposite")
    unsided = counts.total() - sided
    print(f"{unsided} with none: {counts['neutral', 'neutral'] / unsided:.0%} left without one")
    print(
        f"A side's share of a target's posts is off by {100 * sum(errors) / len(errors):.0f} points"
    )


def points(reader, name, content, about):
    question = question_about(about)
    crowd = Crowd(segments=[general_public("en")])
    world = World(proposition=question.proposition, question=question, cast=[], crowd=crowd)
    seen = with_posts(world, imported_posts(name, content, {}), reader).observed
    print(f"{seen.read:,} of {seen.posts:,} read: {shares_text(seen)}")
    for point in seen.points:
        print(f"{point_heading(point)}: {point.text}", *point.examples, sep="\n    ")


def speed(reader, rows):
    """Each row differs from the others, so that none is answered from the cache."""
    made = (
        {"text": f"{rows[n % len(rows)]['text']} {n}", "created_at": 1_770_000_000 + 5 * n}
        for n in range(ROWS)
    )
    content = "\n".join(map(json.dumps, made)).encode()
    start, used = time.perf_counter(), time.process_time()
    points(reader, "posts.jsonl", content, [rows[0]["target"]])
    print(f"{time.perf_counter() - start:.0f} s, {time.process_time() - used:.0f} s of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["sides", "points", "speed"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--about", nargs="+", help="the proposition, or the options of a choice")
    parser.add_argument("--quick", action="store_true", help="read sides as in a large file")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the models' answers")
    given = parser.parse_args()
    content = given.file.read_bytes()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Toolkit(Project(given.keep or Path(scratch)), Unwatched()) as kit,
    ):
        if given.measure == "points":
            points(posts_reader(kit), given.file.name, content, given.about)
        else:
            measure = partial(sides, quick=given.quick) if given.measure == "sides" else speed
            measure(posts_reader(kit), [json.loads(line) for line in content.splitlines()])


if __name__ == "__main__":
    main()
