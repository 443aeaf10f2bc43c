"""How well real documents are read: `python -m benchmarks.reading ARTICLES_DIR`.

The folder holds the documents and a `gold.json` that gives, by file name, the `question`, the
`actors` (`name`, `aliases`, `side`), other names that are `mentioned`, and some `claims` (`text`,
`side`). Each document goes through the real steps, from its question to the world. An actor who
is missed, undecided or unsure is not right. With LLM_MODEL_NAME set, the model is scored.
"""

import argparse
import json
import re
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from mirofish_core.documents.reading import read_document
from mirofish_core.documents.sources import save_document
from mirofish_core.documents.words import unaccented
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_model
from mirofish_core.workspace.project import Project, ProjectInfo
from mirofish_core.world.files import load_world
from mirofish_core.world.schema import side_of

SIGNS = {"support": 1, "neutral": 0, "oppose": -1}


def labelled_articles(folder, only=()):
    gold = json.loads((folder / "gold.json").read_text("utf-8"))
    return {name: gold[name] for name in gold if not only or any(part in name for part in only)}


def new_project(article, question, folder):
    """Of an earlier project in the folder, only the models' answers are kept."""
    project = Project(folder / article.stem)
    for file in project.answers_path.parent.glob("*"):
        if file.is_file() and not file.name.startswith(project.answers_path.name):
            file.unlink()
    write_model(project.info_path, ProjectInfo(name=article.stem, question=question))
    save_document(project, read_document(article.name, article.read_bytes()))
    return project


def build(project, tasks):
    for task in tasks:
        with Toolkit(project, Unwatched()) as kit:
            task.run(kit)


def _plain(name):
    return " ".join(re.findall(r"\w+", unaccented(name).casefold().replace(".", "")))


def likeness(names, others):
    """1 if they share a name. If one's main name holds the other's, the share that it fills."""
    if set(map(_plain, names)) & set(map(_plain, others)):
        return 1
    short, long = sorted((_plain(names[0]), _plain(others[0])), key=len)
    holds = f" {short} " in f" {long} " if long.isascii() else short in long
    return holds * len(short) / len(long)


def identified(cast, labels):
    """For each member, the labelled actor that it is, a name that is only mentioned, or None."""
    known = [(actor, [actor["name"], *actor["aliases"]]) for actor in labels["actors"]]
    known += [(name, [name]) for name in labels["mentioned"]]
    for member in cast:
        scores = [likeness([member.name, *member.aliases], names) for _, names in known]
        yield known[scores.index(max(scores))][0] if max(scores) else None


def is_from(argument, claim):
    source = argument.source.text if argument.source else ""
    return bool(source) and (claim["text"] in source or source in claim["text"])


def _outcome(truth, sides):
    """Of several readings of one thing, one on the opposite side is enough to count against it."""
    return "opposite" if -truth in sides else "right" if truth in sides else "undecided"


def outcomes(cast, arguments, labels):
    """`(what, outcome, name or text)` for everything that is scored."""
    who = list(zip(cast, identified(cast, labels), strict=True))
    for member, actor in who:
        yield "cast", "junk" if actor is None else "fits", member.name
        if not isinstance(actor, dict) or actor["side"] == 0:
            yield (
                "bystanders",
                "given a side" if SIGNS[side_of(member.stance)] else "right",
                member.name,
            )
    for actor in labels["actors"]:
        members = [member for member, found in who if found is actor]
        sides = [SIGNS[side_of(member.stance)] for member in members]
        yield "actors", "found" if members else "missed", actor["name"]
        yield from (("repeats", "twice", member.name) for member in members[1:])
        if actor["side"]:
            yield "sides", _outcome(actor["side"], sides), actor["name"]
    for claim in labels["claims"]:
        sides = [SIGNS[each.side] for each in arguments if is_from(each, claim)]
        yield "claims", "taken up" if sides else "left out", claim["text"]
        if sides and claim["side"]:
            yield "arguments", _outcome(claim["side"], sides), claim["text"]


def describe(found):
    counts = defaultdict(Counter)
    for what, outcome, _ in found:
        counts[what][outcome] += 1

    def share(what, outcome, of=None):
        return f"{counts[what][outcome] / max(1, counts[of or what].total()):.1%} {outcome}"

    return "\n".join(
        [
            f"  Actors with a side ({counts['sides'].total()}): {share('sides', 'right')}, "
            f"{share('sides', 'opposite')}",
            f"  Members who are not labelled with one ({counts['bystanders'].total()}): "
            f"{share('bystanders', 'given a side')}",
            f"  Arguments ({counts['arguments'].total()} of {counts['claims'].total()} labelled "
            f"claims): {share('arguments', 'right')}, {share('arguments', 'opposite')}",
            f"  Actors ({counts['actors'].total()}): {share('actors', 'found')}. Cast "
            f"({counts['cast'].total()}): {share('cast', 'junk')}, "
            f"{share('repeats', 'twice', of='cast')}",
        ]
    )


def report(found, gold, faults):
    """`found` has each document's outcomes, by its name."""
    by_language = defaultdict(list)
    for name, own in found.items():
        by_language[gold[name]["language"]] += own
        for what, outcome, text in own if faults else []:
            if outcome not in ("right", "fits", "found", "taken up"):
                print(f"{name}: {what}, {outcome}: {text}")
    for language, own in by_language.items():
        print(f"{language}\n{describe(own)}")
    print(f"all\n{describe(each for own in found.values() for each in own)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path, metavar="ARTICLES_DIR")
    parser.add_argument("--only", nargs="*", default=[], help="parts of the files' names")
    parser.add_argument("--keep", type=Path, help="a folder for the projects and models' answers")
    parser.add_argument("--faults", action="store_true", help="list what was misread")
    options = parser.parse_args()
    gold, found = labelled_articles(options.articles, options.only), {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, labels in gold.items():
            folder = options.keep or Path(scratch)
            project = new_project(options.articles / name, labels["question"], folder)
            try:
                build(project, [MakeOntology(), BuildGraph(), BuildWorld()])
                world = load_world(project)
                found[name] = list(outcomes(world.cast, world.arguments, labels))
            except UserError as error:
                print(f"{name}: {error}", flush=True)
                found[name] = list(outcomes([], [], labels))
    report(found, gold, options.faults)


if __name__ == "__main__":
    main()
