"""An analyst's hour, offline and through the screens alone."""

import html
import io
import re

import docx
import openpyxl
import pytest
from playwright.sync_api import expect

from mirofish_core.workspace.examples import find_example

pytestmark = [pytest.mark.browser, pytest.mark.local_models]
EXPERT = "Yuki Brandt"


def test_a_product_recall(analyst):
    recall = find_example("kettle-recall")
    analyst.start_project("Recall", recall.question, *recall.documents)
    analyst.shot("recall-1-documents")
    analyst.click("Go step by step")
    analyst.sees("Next: the graph")
    analyst.click("Next: the graph")
    analyst.click("Build the graph")
    analyst.sees(re.compile("Next: .*world"))
    analyst.shot("recall-2-graph")
    analyst.click(re.compile("Next: .*world"))
    analyst.click("Build the world")
    analyst.sees("Whether people are for or against")
    analyst.choose(f"Stance of {EXPERT}", "Firmly opposes")
    analyst.sees("Set by you.")
    analyst.shot("recall-3-cast")

    analyst.open("Compare")
    analyst.shot("recall-4-options")
    analyst.click("Compare 5 options")
    analyst.sees("of 20 repeats")
    for option in ("Apology, hour 2", "Rebuttal, hour 12"):
        expect(analyst.main.get_by_text(option).first).to_be_visible()
    analyst.shot("recall-5-verdict")

    analyst.open("Simulation")
    analyst.click("Start the simulation")
    analyst.sees("Go on to the report")
    analyst.click("What if…", "tab")
    analyst.type("The post", "We are sorry. Everyone who was hurt will have their costs paid.")
    analyst.type("Name of the branch", "Apology")
    analyst.click("Run the branch")
    expect(analyst.page.get_by_test_id("stSidebar").get_by_role("combobox")).to_have_value(
        "Run 2: Apology", timeout=120_000
    )
    analyst.sees("Go on to the report")

    analyst.open("Interview")
    analyst.click("Side by side", "radio")
    analyst.click("Clear all")
    analyst.choose("Agents", EXPERT)
    analyst.choose("also ask them in", "Run 1")
    analyst.say("What do you think of the company's response?")
    analyst.sees(f"{EXPERT} · Run 1")
    analyst.sees(f"{EXPERT} · Run 2: Apology")
    analyst.shot("recall-6-two-branches")

    analyst.open("Report")
    analyst.click("Write the report")
    analyst.sees("Export")
    analyst.shot("recall-7-report")
    analyst.click("Export")
    brief = docx.Document(io.BytesIO(analyst.download(".docx")))
    text = "\n".join(paragraph.text for paragraph in brief.paragraphs)
    assert "Apology" in text
    assert "simulated" in text


def test_a_policy_consultation(analyst, tmp_path):
    policy = find_example("congestion-charge")
    paragraphs = policy.documents[0].read_text("utf-8").lstrip("# ").split("\n\n")
    printer = analyst.page.context.browser.new_page()
    printer.set_content("".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs))
    printer.pdf(path=tmp_path / "consultation.pdf")

    analyst.start_project("Consultation", policy.question, tmp_path / "consultation.pdf")
    analyst.click("Run everything")
    analyst.sees("Read the report")

    analyst.open("World")
    analyst.click("Crowd", "tab")
    analyst.click("Import a poll")
    analyst.upload(policy.documents[0].with_name("poll.csv"))
    analyst.click("Import the groups")
    analyst.sees("From a poll")
    analyst.click("Add a group")
    analyst.type("Name of the group", "Night cleaners")
    analyst.type("What they care about", "getting to work before the buses run")
    analyst.click("Save")
    analyst.sees("Night cleaners · 10%")
    analyst.shot("policy-1-crowd")

    analyst.open("Rooms")
    analyst.click("Town hall", "radio")
    analyst.choose("What they remember", "Only the documents")
    analyst.click("Open the room")
    analyst.sees("The chair closed the scene.")
    analyst.shot("policy-2-town-hall")

    analyst.open("Simulation")
    analyst.click("New run", "tab")
    analyst.click("Start the simulation")
    analyst.sees("Go on to the report")
    analyst.shot("policy-3-simulation")

    analyst.open("Interview")
    analyst.click("Survey", "radio")
    analyst.click("Run the survey")
    analyst.sees("Each person's answer")
    analyst.shot("policy-4-survey")

    analyst.open("Report")
    analyst.click("Write the report")
    analyst.sees("Export")
    analyst.click("Export")
    tables = openpyxl.load_workbook(io.BytesIO(analyst.download(".xlsx")))
    cells = {cell for sheet in tables for row in sheet.values for cell in row}
    assert {"Night cleaners", "Bus passengers"} <= cells


def test_a_five_minute_demo(analyst):
    analyst.page.get_by_role("button", name="Run this example").first.click()
    analyst.sees("Building the graph")
    analyst.shot("demo-1-waiting")
    analyst.page.reload()
    analyst.sees("Read the report")
    analyst.click("Feed", "tab")
    analyst.shot("demo-2-feed")

    analyst.click("New run", "tab")
    analyst.main.get_by_text("Play it slowly").click()
    analyst.click("Start the simulation")
    analyst.sees("Post an event")
    analyst.page.wait_for_timeout(3_000)
    analyst.click("Pause")
    analyst.shot("demo-3-live")
    analyst.click("Interview an agent")
    analyst.say("Why do you feel that way?")
    analyst.sees("· simulated")
    analyst.shot("demo-4-interview")
    analyst.open("Simulation")
    analyst.sees("Continue")
