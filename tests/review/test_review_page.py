import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from fumehood.terminal import printable
from support.chromium import PNG, scrolls_sideways, watched_page
from support.machine import FUMEHOOD
from support.run_folders import HOSTILE, answers, problem, write_run


@pytest.fixture
def run(tmp_path):
    rows = answers("a", "PFU", output=HOSTILE, figure="ab.png")
    rows = [row | {"program": f"return {row['sample']}"} for row in rows]
    run = write_run(tmp_path / "run", [problem("a", expert=True, statement=HOSTILE)], rows)
    (run.path / "figures").mkdir()
    (run.path / "figures" / "ab.png").write_bytes(PNG)
    return run


@contextmanager
def review(run):
    command = [FUMEHOOD, "review", run.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.kill()


def enter(page, link, name):
    page.goto(link)
    page.fill("#name", name)
    page.keyboard.press("Enter")
    expect(page.locator("#work")).to_be_visible()


def test_a_rater_needs_only_the_keyboard_and_can_change_their_mind(page, run):
    with review(run) as (_, link):
        enter(page, link, "Ada")
        first = page.text_content("#code")
        page.keyboard.type("h2c1 mol is 6e23")
        page.keyboard.press("Escape")
        page.keyboard.type("\ne5\nm3\n")  # with no wait for the server
        expect(page.locator("#done")).to_be_visible()
        stored = [(rating.difficulty, rating.quality, rating.comment) for rating in run.ratings()]
        assert stored == [("hard", 2, "1 mol is 6e23"), ("easy", 5, ""), ("medium", 3, "")]
        assert first == f"return {run.ratings()[0].sample}"

        page.keyboard.press("ArrowRight")
        expect(page.locator("textarea")).to_have_value("1 mol is 6e23")
        page.keyboard.press("4")
        expect(page.locator("[name=quality][value='4']")).to_be_checked()
        expect(page.locator("#saved")).to_have_text("Saved")
        assert [rating.quality for rating in run.ratings()] == [4, 5, 3]


def test_killing_the_server_loses_no_saved_rating_and_the_page_says_what_it_could_not_save(page, run):
    with review(run) as (server, link):
        enter(page, link, "Ada")
        page.keyboard.type("e5")
        expect(page.locator("#saved")).to_have_text("Saved")
        server.kill()
        server.wait()
        page.keyboard.type("1\n")
        expect(page.locator("#error")).to_contain_text("does not answer")
        expect(page.locator("#saved")).to_have_text("Not saved yet")
        expect(page.locator("#place")).to_have_text("Answer 1 of 3")
    assert [rating.quality for rating in run.ratings()] == [5]

    with review(run) as (_, link):
        page.on("dialog", lambda dialog: dialog.accept())
        enter(page, link, "ada")
        expect(page.locator("#progress")).to_have_text("1 of 3 rated")
        expect(page.locator("#place")).to_have_text("Answer 2 of 3")


def test_the_page_is_on_loopback_shows_text_as_text_and_works_by_touch_on_a_phone(browser, run):
    with review(run) as (server, link), watched_page(browser, width=360) as page:
        listening = [tuple(each.laddr) for each in psutil.Process(server.pid).net_connections()]
        assert listening == [("127.0.0.1", urlsplit(link).port)]
        enter(page, link, "<img src=x>")
        for part in ("#prompt", "#output"):
            expect(page.locator(part)).to_have_text(printable(HOSTILE))
        expect(page.locator("#figure")).to_have_js_property("naturalWidth", 1)
        assert page.locator("img[src=x]").count() == 0
        assert page.evaluate("() => window.hacked") is None
        assert not scrolls_sideways(page)

        page.get_by_label("Medium").click()
        page.get_by_label("Is far from correct").click()
        page.click("#next")
        expect(page.locator("#place")).to_have_text("Answer 2 of 3")
    assert [(rating.difficulty, rating.quality) for rating in run.ratings()] == [("medium", 1)]
