"""The Graph page at 2,000 entities, in Chromium: python -m benchmarks.graph_picture

Opening is timed from a click in the menu to a settled layout; expanding, from a click on an
entity to its neighbours standing still.
"""

import statistics
import time

from playwright.sync_api import Page

from benchmarks.graph_data import Inventor, large_project
from tests.support.browser import browser_page, running_app, settle

ENTITIES, FACTS, REPEATS = 2_000, 50_000, 5
SETTLED = ".network[data-settled=true]"
PLACE = "({drawing: {network}}) => network.canvasToDOM(network.getPositions().e5)"
EXPANDED = "root => root.drawing.picture.selected && root.dataset.settled === 'true'"


def main() -> None:
    with (
        large_project(Inventor(ENTITIES), FACTS) as project,
        running_app() as address,
        browser_page() as page,
    ):
        page.goto(f"{address}/settings?project={project.id}")
        opening, expanding = zip(*(visit(page) for _ in range(REPEATS + 1)), strict=True)
    for name, (first, *rest) in {"Open": opening, "Expand": expanding}.items():
        print(f"{name}: first {first:.2f} s, then a median of {statistics.median(rest):.2f} s")


def visit(page: Page) -> tuple[float, float]:
    page.get_by_role("link", name="Settings").click()
    settle(page)
    start = time.perf_counter()
    page.get_by_role("link", name="Graph").click()
    picture = page.wait_for_selector(SETTLED)
    opened = time.perf_counter() - start
    settle(page)
    place = picture.evaluate(PLACE)
    start = time.perf_counter()
    page.locator(".network .canvas").click(position=place)
    page.wait_for_function(EXPANDED, arg=picture)
    return opened, time.perf_counter() - start


if __name__ == "__main__":
    main()
