"""Every command and Python example in the manual runs, and every link leads somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from mirofish_core.api.simulation import simulate
from mirofish_core.cli import main
from mirofish_core.workspace.serving import app_folder
from mirofish_core.world.files import save_world
from tests.support.graphs import save_sample_graph
from tests.support.screens import ROOT
from tests.support.worlds import sample_world

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These start a server or install packages. Their own tests and .ci/run really run them.
ONLY_PARSED = re.compile(r"mirofish (app|oasis install)|--engine oasis")


def blocks(page, language):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [text for kind, text in found if re.fullmatch(language, kind)]


def commands(page):
    lines = (line for block in blocks(page, "sh|console|") for line in block.splitlines())
    return [
        line.removeprefix(".venv/bin/")
        for line in lines
        if re.match(r"(\.venv/bin/)?mirofish ", line)
    ]


def scripts(page):
    return [text for text in blocks(page, "python") if "register(" not in text]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [p for p in PAGES if commands(p) or scripts(p)], ids=lambda p: p.stem
)
def test_the_examples_run(page, model, project):
    for file in app_folder().glob("examples/*/*"):
        shutil.copy(file, file.name)
    Path("options.yaml").write_text(next(iter(blocks(page, "yaml")), ""), "utf-8")
    save_sample_graph(project)
    save_world(project, sample_world(crowd=300, hours=14, turn_budget=20))
    project.mark_built("world")
    ids = {"PROJECT": project.id, "RUN": simulate(project.id).run}
    for line in commands(page):
        words = [ids.get(word, word) for word in shlex.split(line, comments=True)[1:]]
        result = CliRunner().invoke(main, words + ["--help"] * bool(ONLY_PARSED.search(line)))
        assert result.exit_code == 0, f"{line}\n{result.output}\n{result.exception!r}"
    for script in scripts(page):
        exec(script, {"project": ids["PROJECT"], "run_id": ids["RUN"]})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_every_command_is_in_the_reference():
    reference = (ROOT / "docs" / "commands.md").read_text("utf-8")
    assert [name for name in main.commands if not re.search(f"`{name}[ `]", reference)] == []
