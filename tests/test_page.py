"""The live page, in a real browser against a real server."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from nlu.data.reading import read
from nlu.folder import ModelFolder
from tests.support.doors import OverHttp
from tests.support.processes import Server, free_port, run_nlu

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")

BOT = Path(__file__).parents[1] / "clients/examples/rasa"
TOKEN = "t" * 20
QUESTION = "Which city are you leaving from?"
# Chromium's own recognizer would send the sound to a service, so a test plays its part.
RECOGNIZER = """
window.SpeechRecognition = class {
  start() { window.dictate = (transcript, isFinal) =>
    this.onresult({ results: [Object.assign([{ transcript }], { isFinal })] }); }
};
"""
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens a server's page. It may raise no error, and may request nothing from elsewhere."""
    context, errors, requested, servers = browser.new_context(), [], [], []
    context.on("weberror", lambda event: errors.append(event.error))
    context.on("request", lambda request: requested.append(request.url))

    def open_page(server, script=""):
        servers.append(server.url)
        page = context.new_page()
        page.add_init_script(script)
        page.goto(server.url)
        return page

    yield open_page
    context.close()
    assert not errors
    assert all(url.startswith(tuple(servers)) for url in requested)


@pytest.fixture
def page(visit, server):
    return visit(server)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """It needs a token, and loses its sessions when it stops."""
    tokens = tmp_path_factory.mktemp("page") / "tokens"
    tokens.write_text(TOKEN)
    with Server("--http-port", free_port(), "--token-file", tokens) as server:
        yield server


def text_box(page):
    return page.get_by_role("textbox", name="Turn", exact=True)


def turns(page):
    return page.get_by_role("list", name="Dialog").get_by_role("article")


def say(page, text, speaker="User"):
    before = turns(page).count()
    page.get_by_role("radio", name=speaker).check()
    text_box(page).fill(text)
    text_box(page).press("Enter")
    expect(turns(page)).to_have_count(before + 1)
    return turns(page).nth(before)


def sign_in(page, token):
    page.get_by_label("Token").fill(token)
    page.get_by_label("Token").press("Enter")


def download(page, path):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    started.value.save_as(path)
    return json.loads(path.read_text())


def answer_to(model, question, answer):
    session = model.session()
    session.system(question)
    (slot,) = session.user(answer).slots
    return slot


def test_a_bare_answer_is_understood_in_context(page, model):
    slot = answer_to(model, QUESTION, "Portland")
    say(page, QUESTION, "Bot")
    expect(page.get_by_role("status")).to_contain_text(f"Expecting {slot.name}")
    answer = say(page, "Portland")
    expect(answer.locator("mark")).to_have_attribute("data-slot", slot.name)
    expect(answer.locator(".chip.slot")).to_contain_text(f"{slot.confidence:.2f}")
    expect(answer).to_contain_text(re.compile(r"\d ms in the server"))
    expect(page.get_by_role("status")).to_be_empty()


def test_a_question_is_one_click_and_its_answer_is_resolved(page, model):
    slots = model.manifest.schema.slots
    name = next(name for name, slot in slots.items() if slot.type == "date" and slot.ask)
    page.get_by_role("button", name=f"{slots[name].ask[0]} {name}", exact=True).click()
    expect(page.get_by_role("status")).to_have_text(f"Expecting {name}")
    answer = say(page, "the 3rd of March, 2031")
    expect(answer.locator(".chip.slot")).to_contain_text("→ 2031-03-03")


def test_the_frame_follows_the_keys_and_nothing_is_stored(page, server):
    draft = page.get_by_role("region", name="The turn so far")
    with page.expect_request("**/turns") as partial:
        text_box(page).press_sequentially("weather in Reno")
    expect(draft.locator("mark")).to_have_text("Reno")
    text_box(page).fill("weather in Boston")
    expect(draft.locator("mark")).to_have_text("Boston")
    assert OverHttp(server).texts(partial.value.url.split("/")[-2]) == []
    text_box(page).fill("")
    expect(draft).to_be_hidden()


def test_markup_stays_text_and_emoji_do_not_shift_spans(page, model):
    text = "😀👨‍👩‍👧 <img src=x> <b>hi</b> &amp; what is the weather in Reno"
    frame = model.session().user(text)
    spans = [
        slot.text for slot in sorted(frame.slots, key=lambda slot: slot.start or 0) if slot.span
    ]
    assert spans
    turn = say(page, text)
    expect(turn.locator(".said")).to_have_text(text)
    expect(turn.locator("mark")).to_have_text(spans)
    expect(turn.locator("img, .said b")).to_have_count(0)


def test_a_correction_is_downloaded_and_trains(page, tmp_path):
    say(page, QUESTION, "Bot")
    turn = say(page, "🥨🥨 two rye, not two spelt")
    turn.get_by_role("button", name="Correct").click()
    editor = page.get_by_role("dialog")
    editor.get_by_label("Out of scope").uncheck()
    while (removers := editor.get_by_role("button", name="Remove")).count():
        removers.first.click()
    editor.get_by_role("button", name="Add intent").click()
    page.keyboard.type("order_<i>bread")

    # The second "two" is selected, in JavaScript's units. Then "rye" is typed, at first wrongly.
    editor.get_by_label("The turn's text").evaluate("said => said.setSelectionRange(18, 21)")
    editor.get_by_role("button", name="Add slot").click()
    page.keyboard.type("count")
    editor.get_by_label("Rejected").check()
    editor.get_by_role("button", name="Add slot").click()
    page.keyboard.type("flour")
    for words in ("wheat", "not two", "rye"):
        expect(editor).to_be_visible()
        editor.get_by_label("Words").last.fill(words)
        page.keyboard.press("Enter")
    expect(turn.locator("mark")).to_have_text(["rye", "two"])
    expect(turn.locator("mark.rejected")).to_have_text("two")
    expect(turn.locator(".chip.intent")).to_have_text("order_<i>bread")

    download(page, file := tmp_path / "dialog.jsonl")
    run_nlu("train", BOT, file, "--epochs", 1, "--out", tmp_path / "model")
    assert "order_<i>bread" in ModelFolder.open(tmp_path / "model").manifest.schema.intents
    (dialog,) = read([file], "train").dialogs
    question, order = dialog.turns
    assert (question.speaker, question.text) == ("system", QUESTION)
    assert [intent.name for intent in order.intents] == ["order_<i>bread"]
    assert [(slot.name, slot.span) for slot in order.slots] == [("flour", (7, 10))]
    assert [(slot.name, slot.span) for slot in order.rejected_slots] == [("count", (16, 19))]


def test_a_wrong_token_is_named_and_the_right_one_lets_the_turn_through(visit, guarded):
    page = visit(guarded)
    expect(page.get_by_role("alert")).to_have_text("This server needs a token.")
    sign_in(page, "wrong")
    expect(page.get_by_role("alert")).to_have_text("The server refused this token.")
    text_box(page).fill("weather in Reno")
    sign_in(page, TOKEN)
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("#draft mark")).to_have_text("Reno")


def test_a_dialog_outlives_a_restart_but_not_a_deletion(visit, guarded, model, tmp_path):
    page = visit(guarded)
    sign_in(page, TOKEN)
    say(page, QUESTION, "Bot")
    guarded.stop()
    text_box(page).fill("Portland")
    text_box(page).press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(text_box(page)).to_have_value("Portland")

    guarded.start()
    text_box(page).press("Enter")
    slot = answer_to(model, QUESTION, "Portland")
    expect(turns(page).last.locator("mark")).to_have_attribute("data-slot", slot.name)
    expect(page.get_by_role("alert")).to_be_hidden()
    door, session_id = OverHttp(guarded, TOKEN), download(page, tmp_path / "dialog.jsonl")["id"]
    assert door.texts(session_id) == [QUESTION, "Portland"]

    door.delete(session_id)
    text_box(page).fill("tomorrow")
    expect(page.get_by_role("alert")).to_contain_text("This session has ended.")
    page.get_by_role("button", name="New dialog").click()
    say(page, "hello")
    assert door.texts(session_id) == []


def test_dictation_gives_partials_and_then_a_turn(visit, server):
    page = visit(server, RECOGNIZER)
    page.get_by_role("button", name="Dictate").click()
    page.evaluate("dictate('weather in Reno', false)")
    expect(page.locator("#draft mark")).to_have_text("Reno")
    page.evaluate("dictate('weather in Boston', true)")
    expect(turns(page).locator("mark")).to_have_text("Boston")


def test_it_works_by_keyboard_at_a_phones_width_in_light_and_dark(page):
    page.set_viewport_size({"width": 320, "height": 640})
    expect(text_box(page)).to_be_focused()
    for key in ("Shift+Tab", "ArrowRight", "Tab"):
        page.keyboard.press(key)
    page.keyboard.insert_text(f"{QUESTION} {'x' * 60}")
    page.keyboard.press("Enter")
    expect(turns(page).get_by_role("heading")).to_have_text("Bot")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_be_visible()
    overflows = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
    assert page.locator("html, #scroller, dialog").evaluate_all(overflows) == 0
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Correct")).to_be_focused()

    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
