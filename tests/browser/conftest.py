import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import browser_page, running_app, settle

LONG_WORK = 240_000


class Analyst:
    """Uses the app by what its screens say. MIROFISH_TEST_SHOTS names a folder for screenshots."""

    def __init__(self, page, address):
        self.page, self.address = page, address
        self.main = page.get_by_test_id("stMain")

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).last.click()
        settle(self.page)

    def open(self, screen):
        self.page.get_by_test_id("stSidebarNav").get_by_role("link", name=screen).click()
        settle(self.page)

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label)
        field.fill(text)
        field.blur()
        settle(self.page)

    def choose(self, label, option, in_dialog=False):
        box = self.page.get_by_role("combobox", name=label)
        box.click()
        box.fill(option)
        self.page.get_by_role("option", name=option).first.click()
        if not in_dialog:  # There, Escape would close the dialog too.
            self.page.keyboard.press("Escape")
        settle(self.page)

    def upload(self, *files):
        self.page.locator("input[type=file]").last.set_input_files(files)
        settle(self.page)

    def say(self, text):
        self.page.get_by_test_id("stChatInputTextArea").fill(text)
        self.page.keyboard.press("Enter")

    def sees(self, text):
        expect(self.main.get_by_text(text).first).to_be_visible(timeout=LONG_WORK)
        settle(self.page)
        expect(self.page.get_by_test_id("stException")).to_have_count(0)

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).first.click()
        return Path(started.value.path()).read_bytes()

    def start_project(self, name, question, *files):
        self.type("Name a new project", name)
        self.click("New project")
        self.upload(*files)
        self.sees(re.compile(r"· [\d,]+ characters"))
        self.type("What do you want to know?", question)

    def shot(self, name):
        if folder := os.environ.get("MIROFISH_TEST_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")


@pytest.fixture
def analyst(request):
    """List `model` before it to have the app use the scripted model."""
    with running_app() as address, browser_page() as page:
        page.goto(address)
        settle(page)
        person = Analyst(page, address)
        yield person
        person.shot(f"{request.node.name}-end")
