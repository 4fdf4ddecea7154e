"""The page's own words, in each language and in a made-up one."""

import re

import pytest
from playwright.sync_api import expect

from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import Settings
from pocketfleet_tools.languages.catalogues import PAGE
from pocketfleet_tools.languages.for_page import page_words
from pocketfleet_tools.web import site
from support.browser import PHONE, check_fit, started
from support.game import nearly_won
from support.made_up import made_up_catalogue

pytestmark = pytest.mark.browser
EVERY_TEXT = """() => [
    ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel),
    document.querySelector("meta[name=description]").content,
    document.body.textContent,
].join(" ")"""
COMMENT_OR_LITERAL = r'//[^\n]*|/\*.*?\*/|(["`])([^\n]*?)\1'
WORDS = r"^[A-Z][a-z]*[ …]|[a-z] [a-z]{3}"
SPOKEN = """globalThis.spoken = [];
    new MutationObserver(() => spoken.push(document.documentElement.lang))
        .observe(document, { subtree: true, attributeFilter: ["lang"] });"""


def fetched(bench):
    return set(re.findall(r"words-(\w+)\.bin", " ".join(bench.requests)))


def in_language(code):
    nvm = bytearray(nearly_won(("Anna", "Cadet")))
    Settings(open_save(nvm)).keep_language(code)
    return bytes(nvm)


def test_it_starts_in_the_browsers_language_and_keeps_only_that_for_offline(new_bench, host):
    bench = new_bench(locale="de-AT", service_workers="allow")
    tab = bench.open_tab(SPOKEN)
    bench.wait(500)
    expect(tab.page.get_by_role("heading", name="Dein Spielstand")).to_be_visible()
    assert tab.page.evaluate("spoken") == ["de"]
    while not tab.page.evaluate("caches.match('words-de.bin').then(Boolean)"):
        assert bench.now_ms < 30_000
        bench.wait(80)
    assert fetched(bench) == {"de"}
    host.stop()
    bench.context.set_offline(True)
    tab.power_cycle()
    expect(tab.page.get_by_role("link", name="ein zweites")).to_have_attribute("href", "index.html")


def test_it_follows_the_games_setting_and_fits_in_every_language(new_bench, host):
    site.write(site.build(relay=""), host.folder)
    bench = new_bench(**PHONE, locale="ja")
    tab = bench.open_tab()
    page, pilot = tab.page, started(tab)
    pilot.choose("@")
    assert fetched(bench) == set()
    for code in ("de", "es", "fr", "ru"):
        pilot.press("A")
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.evaluate("document.getElementById('type').hidden = false")
        for window in ((320, 568), (360, 640), (460, 800), (568, 270), (900, 560)):
            check_fit(page, *window)
    page.on("dialog", lambda question: question.accept())
    tab.choose_file("<b>.nvm", b"x" * 22)
    expect(page.get_by_role("alert")).to_contain_text("Файл <b>.nvm не загружен: в нём 22 байта,")
    tab.choose_file("english.nvm", nearly_won())
    expect(page.get_by_role("alert")).to_contain_text("загружен.")
    bench.wait(500)
    expect(page.locator("#replaced")).to_contain_text("Bring back an earlier save")


def test_the_sites_own_language_comes_before_the_browsers_and_after_the_saves(new_bench, host):
    site.write(site.build(language="fr"), host.folder)
    bench = new_bench(locale="de")
    bench.store({1: in_language("ru"), 2: nearly_won()})
    tab = bench.visit(SPOKEN)
    assert "Continuer en tant que Anna" in tab.await_question()
    tab.answer("Anna")
    bench.wait(500)
    expect(tab.page.locator("html")).to_have_attribute("lang", "ru")
    tab.power_cycle()
    bench.wait(500)
    assert (tab.page.evaluate("spoken"), fetched(bench)) == (["ru"], {"fr", "ru"})


def test_a_made_up_language_finds_no_english_on_the_page(new_bench, host):
    (host.folder / "words-de.bin").write_bytes(page_words(made_up_catalogue()))
    bench = new_bench(locale="de")
    bench.store({1: nearly_won(("Я", "Cadet")), 2: b"x" * 4096})
    tab = bench.visit()
    tab.await_question()
    left = set(re.findall(r"[A-Za-z]{3,}", tab.page.evaluate(EVERY_TEXT)))
    assert left == {"Pocket", "Fleet"}


def test_every_sentence_in_the_scripts_is_known_to_the_translators():
    """Most are shown only when something goes wrong, so they are looked for in the source."""
    known = [each.id for each in made_up_catalogue() if each.context == PAGE]
    known = {form for each in known for form in ([each] if isinstance(each, str) else each)}
    source = "".join(path.read_text("utf-8") for path in site.PAGE.glob("*.js"))
    tokens = re.findall(COMMENT_OR_LITERAL, re.sub(r'" \+\s+"', "", source), re.DOTALL)
    unknown = {text for _, text in tokens if re.search(WORDS, text) and text not in known}
    assert unknown == {
        "Pocket Fleet ${number}",
        # For the browser's console, or for whoever hosts the site.
        "${name} is missing (${response.status}).",
        "No copy is kept for playing offline: ${error.message}",
        "The page keeps its language: ${error.message}",
    }
