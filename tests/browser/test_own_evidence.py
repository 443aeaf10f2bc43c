"""An analyst with a brief, an export of posts and a cross-tab, through the screens alone."""

import re

import pytest

from mirofish_core.workspace.examples import find_example
from tests.support.posts import posts_export

pytestmark = pytest.mark.browser
CROSSTAB = """Do you support or oppose the congestion charge?
,Total,Age,,Gender,
,,18-44,45+,Men,Women
Base,1000,500,500,490,510
Support,20%,30%,10%,18%,22%
Oppose,70%,60%,80%,73%,67%
Don't know,10%,10%,10%,9%,11%
"""


def test_the_report_starts_from_the_analysts_figures(model, analyst, tmp_path):
    (tmp_path / "posts.csv").write_bytes(posts_export())
    (tmp_path / "crosstab.csv").write_text(CROSSTAB)
    brief = find_example("congestion-charge")
    analyst.start_project("Consultation", brief.question, brief.documents[0])
    analyst.click("Go step by step")
    analyst.sees("Next: the graph")
    analyst.click("Next: the graph")
    analyst.click("Build the graph")
    analyst.sees(re.compile("Next: .*world"))
    analyst.click(re.compile("Next: .*world"))
    analyst.click("Build the world")
    analyst.sees("Measured:")

    analyst.click("Real posts", "tab")
    analyst.click("Import posts")
    analyst.upload(tmp_path / "posts.csv")
    analyst.shot("evidence-1-columns")
    analyst.click("Import and read the posts")
    analyst.sees("Share of voice: 25% support, 75% oppose")
    analyst.shot("evidence-2-posts")

    analyst.click("Crowd", "tab")
    analyst.click("Import a poll")
    analyst.upload(tmp_path / "crosstab.csv")
    analyst.choose("Which breakdown?", "Age", in_dialog=True)
    analyst.shot("evidence-3-poll")
    analyst.click("Import the groups")
    analyst.sees("45+ · 50%")

    analyst.click("Next: simulate")
    analyst.click("Start the simulation")
    analyst.sees("Go on to the report")
    analyst.click("What is posted", "radio")
    analyst.sees("Observed")
    analyst.shot("evidence-4-run")
    analyst.open("Report")
    analyst.click("Write the report")
    analyst.sees("80 real posts in posts.csv")
    analyst.sees("starts from 20% in favour and 70% against, based on a poll")
    assert "kit_" not in analyst.main.inner_text()
