"""The page, in real Chromium."""

import csv
import io
import shutil
from pathlib import Path
from urllib.parse import urlencode

import pytest

import webacro
from tests.service.helpers import MARKUP, PASSAGE, in_process
from webacro.server import Settings
from webacro.spreadsheet import write_csv

playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")
expect = playwright.expect
expect.set_options(timeout=30_000)

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def page(browser):
    """Fails the test on a script error, a dialog, a blocked load or a load from elsewhere."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent))
        yield page
    assert not faults


def read(page, service, text):
    page.goto(f"{service.url}/#read")
    expect(page.locator("mark").first).to_be_visible()
    page.fill("#text", text)
    page.get_by_role("button", name="Read").click()
    expect(page.locator("#marked")).to_have_text(text)


def answer_with(page, mentions):
    """The service finds no such long forms by itself, so its reply is stood in for."""
    page.route("**/api/expand", lambda route: route.fulfill(json={"id": "", "mentions": mentions}))


def mention(long_form, start=0, **fields):
    plain = {"acronym": "AB", "source": "inferred", "confidence": 0.75, "alternatives": []}
    return plain | {"start": start, "end": start + 2, "long_form": long_form} | fields


def test_it_opens_with_an_example_and_shows_the_working(page, service):
    page.goto(service.url)
    expect(page.locator("#answer h2")).to_have_text("polycystic kidney disease", ignore_case=True)
    page.get_by_role("button", name="iadef-dice-and, polycystic").click()
    expect(page.locator(".formula")).to_have_text("2 · nb(a AND P) / (nb(a) + nb(P)) = 1")
    expect(page.locator("dialog td:last-child")).to_have_text(["9", "9", "9"])
    page.keyboard.press("Escape")
    page.check("#every-method")
    score = service.ask("/api/score?acronym=PKD&context=kidney").json
    available = len(score["winners"]) - len(score["unavailable"])
    expect(page.locator("#scores thead th")).to_have_count(1 + available)


def test_disagreements_are_marked(page, service):
    # AcroDef ignores the acronym, so it falls for the two reports on the enzyme in the kidney.
    page.goto(service.url)
    expect(page.locator("thead .disagrees").first).to_have_text("acrodef-dice≠ disagrees")
    marked = page.locator("tbody tr:has(.disagrees) th")
    expect(marked).to_contain_text("protein kinase D", ignore_case=True)


def test_by_keyboard_alone_and_the_address_can_be_shared(page, service):
    page.goto(service.url)
    expect(page.locator("#answer")).to_be_visible()
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("enzyme\n")
    expect(page.locator("#answer h2")).to_have_text("protein kinase D", ignore_case=True)
    for key in [*["Tab"] * 5, "ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#scores tbody tr:nth-child(2) td:nth-child(3) button")).to_be_focused()

    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#answer h2")).to_have_text("protein kinase D", ignore_case=True)
    page.go_back()
    expect(page.locator("#context")).to_have_value("kidney")


def test_a_passage_is_a_context(page, service):
    text = "Red cells break down in this anaemia, an anaemia of children."
    page.goto(f"{service.url}/#{urlencode({'acronym': 'PKD', 'text': text})}")
    expect(page.locator("#answer")).to_contain_text("PKD in this passage")
    expect(page.locator("#answer h2")).to_have_text("pyruvate kinase deficiency", ignore_case=True)


def test_a_failure_replaces_the_last_answer(page, service):
    page.goto(service.url)
    expect(page.locator("#answer")).to_be_visible()
    page.fill("#acronym", "QZXV")
    page.press("#acronym", "Enter")
    expect(page.get_by_role("alert")).to_contain_text("No sense of 'QZXV'")
    expect(page.locator("#answer")).to_be_hidden()


def test_marks_follow_code_points_and_explain_themselves(page, service, collection):
    read(page, service, PASSAGE)
    mentions = webacro.expand(PASSAGE, collection=collection).mentions
    expect(page.locator("mark")).to_have_text([found.acronym for found in mentions])
    expect(page.locator("mark")).to_have_class([found.source for found in mentions])
    page.locator("mark").nth(1).focus()
    expect(page.get_by_role("tooltip")).to_contain_text("necrosis factor")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()
    page.locator("mark").last.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Unknown")


def test_markup_stays_text(page, service):
    address = urlencode({"acronym": MARKUP, "text": MARKUP, "candidate": MARKUP})
    page.goto(f"{service.url}/#{address}")
    expect(page.locator("#answer")).to_contain_text(MARKUP)
    expect(page.locator("#scores tbody th")).to_contain_text(MARKUP)
    page.locator("#scores button").first.click()
    expect(page.locator("dialog h2")).to_contain_text(MARKUP)
    page.keyboard.press("Escape")

    answer_with(page, [mention(MARKUP, alternatives=[{"long_form": MARKUP, "confidence": 0.2}])])
    read(page, service, f"AB {MARKUP} <script>alert(2)</script>")
    page.locator("mark").hover()
    tip = f"{MARKUP}inferred 75% confidenceRunners-up{MARKUP}20%"
    expect(page.get_by_role("tooltip")).to_have_text(tip)
    expect(page.locator("#glossary")).to_contain_text(MARKUP)
    assert page.locator("img[onerror], body script, b:text-is('bold')").count() == 0


def test_the_glossary_file_is_as_safe_as_the_command_lines(page, service):
    long_forms = ["=1+1", " @SUM(A1)", "-2", "+3", "\tx", "＝4", 'a "β", b;=5\nc']
    answer_with(page, [mention(form, 3 * place) for place, form in enumerate(long_forms)])
    read(page, service, "AB " * len(long_forms))
    with page.expect_download() as download:
        page.click("#download")
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    expected = io.StringIO()
    write_csv((["AB", form, "inferred", 0.75, 1] for form in long_forms), expected)
    assert header == ["acronym", "long_form", "source", "confidence", "mentions"]
    assert rows == list(csv.reader(io.StringIO(expected.getvalue(), newline="")))
    assert rows[0][1] == "'=1+1"


def test_it_fits_a_phone_and_follows_the_colour_scheme(page, service):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(service.url)
    page.check("#every-method")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    read(page, service, f"{PASSAGE} {'x' * 200}")
    for mark in page.locator("mark").all():
        mark.focus()
        assert page.evaluate("document.documentElement.scrollWidth") == 320

    def brightness(scheme):
        page.emulate_media(color_scheme=scheme)
        return int(
            page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
        )

    assert brightness("dark") < 50 < 200 < brightness("light")


def test_it_asks_for_the_token(page, collection):
    with in_process(Settings(collection, token="secret")) as service:
        page.goto(f"{service.url}/#acronym=PKD&context=enzyme")
        page.fill("#token", "wrong")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That is not the token.")
        page.fill("#token", "secret")
        page.keyboard.press("Enter")
        expect(page.locator("#answer h2")).to_have_text("protein kinase D", ignore_case=True)
        page.reload()
        expect(page.locator("#answer")).to_be_visible()
        assert "secret" not in page.url
