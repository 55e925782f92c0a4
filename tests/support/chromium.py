"""The machine's own Chromium, kept off the network."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from support.machine import system_program

expect.set_options(timeout=30_000)  # for busy machines

OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    "0000000c49444154789c63f8cfc0000003010100c9fe92ef0000000049454e44ae426082"
)


@contextmanager
def chromium():
    program = system_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@contextmanager
def watched_page(browser, width=1280):
    """A page in a profile of its own, on which a script error or a breach of its policy fails the test."""
    faults = []
    with browser.new_context(viewport={"width": width, "height": 900}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        yield page
    assert faults == []


def scrolls_sideways(page):
    return page.evaluate("() => document.documentElement.scrollWidth > innerWidth")
