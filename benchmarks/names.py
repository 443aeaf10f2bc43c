"""How well people and organisations are found: `python -m benchmarks.names DATA_DIR`.

DATA_DIR holds `extraction/redocred_en.jsonl`, `wikineural_es.jsonl` and `uner_zh.jsonl`.

An entity matches a labelled one if it has its kind and, exactly, one of its names. Precision is the
share of entities with a match, and recall the share of labelled ones. The `one to one` figure also
uses each only once, so that a person found twice, or two found as one, counts as an error.
Rules were developed on the even-numbered records; the odd-numbered ones are held out.
With LLM_MODEL_NAME set, the model path is scored. `--plain` scores a bare library call: the
English name model, or jieba for Chinese.
"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

import jieba.posseg

from mirofish_core.documents.schema import Document
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.names import LocalNames
from mirofish_core.ontology.rules import normalised
from mirofish_core.ontology.schema import Ontology
from mirofish_core.pipeline.extraction import extractor
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import Project

SETS = {"en": "redocred_en", "es": "wikineural_es", "zh": "uner_zh"}
KINDS = {"PER": "person", "ORG": "organization"}
JIEBA_KINDS = {"nr": "person", "nt": "organization"}
FALLBACKS_ONLY = normalised(Ontology(entity_types=[], relation_types=[]))


def compare(found, record):
    """`found` holds a kind and a set of names for each entity."""
    labelled = [
        (KINDS[e["type"]], set(e["names"])) for e in record["entities"] if e["type"] in KINDS
    ]
    matches = [
        [index for index, (kind, names) in enumerate(labelled) if kind == own and names & written]
        for own, written in found
    ]
    claimed = set()
    for options in matches:
        claimed.update([index for index in options if index not in claimed][:1])
    return Counter(
        found=len(found),
        labelled=len(labelled),
        right=sum(map(bool, matches)),
        recalled=len({index for options in matches for index in options}),
        paired=len(claimed),
    )


def describe(counts):
    precision = counts["right"] / max(1, counts["found"])
    recall = counts["recalled"] / counts["labelled"]
    strict = 2 * counts["paired"] / (counts["found"] + counts["labelled"])
    return (
        f"F1 {2 * precision * recall / (precision + recall or 1):.3f} "
        f"(precision {precision:.2f}, recall {recall:.2f}; one to one {strict:.3f})"
    )


def extracted(kit, text, language):
    document = Document(name="record", text=text, language=language)
    entities = extractor(kit).extract([document], FALLBACKS_ONLY, [], kit.progress).entities
    return [(each.kind, {each.name, *each.aliases}) for each in entities if each.kind != "group"]


def plain(kit, text, language):
    if language == "zh":
        tagged = [(JIEBA_KINDS.get(word.flag[:2]), word.word) for word in jieba.posseg.cut(text)]
    else:
        [tags] = LocalNames(kit.local).tags([text], "en")
        tagged = [(tag.label, text[tag.start : tag.end]) for tag in tags]
    return [(kind, {name}) for kind, name in dict.fromkeys(tagged) if kind in KINDS.values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--languages", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the models' answers")
    parser.add_argument("--plain", action="store_true")
    options = parser.parse_args()
    read = plain if options.plain else extracted
    with (
        tempfile.TemporaryDirectory() as scratch,
        Toolkit(Project(options.keep or Path(scratch)), Unwatched(), "Benchmark") as kit,
    ):
        print(f"Reader: {kit.settings.llm_model_name or 'offline'}")
        for language in options.languages:
            lines = (options.data / "extraction" / f"{SETS[language]}.jsonl").read_text("utf-8")
            records = [json.loads(line) for line in lines.splitlines()]
            counts = [compare(read(kit, each["text"], language), each) for each in records]
            print(f"{language}  held out  {describe(sum(counts[1::2], Counter()))}")
            print(f"{language}  all       {describe(sum(counts, Counter()))}")


if __name__ == "__main__":
    main()
