"""The Python in a real browser, on one phone that has saved the site and then lost its signal."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from judge import Judge
from judge.games import GAMES
from tests.search.test_recall import QUESTIONS, read
from tests.site.support import PATIENCE, call, hits_in, hits_of, hosting, search, visiting

AWKWARD = (
    *(
        "Kai'Sa",
        "kaisa",
        "Fox-Fire",
        "foxfire",
        '"unclosed',
        "(",
        "AND",
        "*",
        "",
        "   ",
    ),
    *("\\", "💥", "<b>", "%s", "a" * 2000, "buff " * 200, "((((", "- -", "card:", '""'),
    *("“ignoring its cost”", "Emperor’s Dais", "layers", "+1 might", "-1 might", "deflect", "when"),
    *(
        "355.1",
        "355.10",
        "355.1.",
        "355,10",
        "rule 809",
        "702.2",
        "SFD-020a",
        "Ahri, Nine-Tailed Fox",
    ),
    *("hourglas heals", "zhonyas hourglsas", "warcamp", "green lee", "ttw", "zhonya rebuke"),
    *("zhonya NOT buff", "stun AND combat", '("same time" OR trigger) zhonya', "NOT", "a OR"),
    *("card:zhonya buff", 'card:"Ride the Wind"', "card:nobody", "verdict:outdated showdown"),
    *("game:magic trample", "kind:penalty late", "authority:community hidden", "my card: dies?"),
    *("hourglass-keeps-buffs", "drew an extra card", "first strike", "constructor", "__proto__"),
    *("opponent lied to the judge", "opponent forgot to untap", "player was using their phone"),
    *("heal NOT verdict:confirmed", "card:zhonya OR card:gust"),
)
LOOK_UP = """async (questions) => {
    const main = document.querySelector("[type=module]").src;
    const { lookUp } = await import(new URL("word-index.js", main));
    return Promise.all(questions.map((one) => lookUp({ limit: 10, ...one })));
}"""


def generated(judge, count):
    """Real questions, cut short, mistyped, and with other cards, operators and filters in them."""
    chance, questions = Random(16), [one["query"] for one in read(QUESTIONS)]
    names = [one.name for one in judge.cards()]
    for _ in range(count):
        words = chance.choice(questions).split()
        for _ in range(chance.randrange(4)):
            name, other = chance.choice(names), chance.choice(chance.choice(questions).split())
            put = chance.choice((name, name.split()[0].lower(), other, other[:2] + other[3:], "OR"))
            words.insert(chance.randrange(len(words) + 1), put)
        text = " ".join(words[chance.randrange(len(words)) :])
        yield {
            "text": text[: chance.randint(2, 2 * len(text))],
            "game": chance.choice((None, None, None, *GAMES)),
            "kind": chance.choice((None,) * 8 + ("ruling", "card", "rule", "penalty")),
        }


@pytest.fixture(scope="module")
def phone(with_engine, browser):
    with hosting(with_engine.folder) as host, visiting(browser) as visit:
        page = visit(f"{host.url}#/?q=hourglass+buff", saving=True)
        expect(page.locator("#provisional")).to_contain_text("Related ruling")
        # The first start is by far the longest wait of any test.
        expect(page.locator("html")).to_have_attribute("data-engine", "ready", timeout=3 * PATIENCE)
        expect(page.locator("#provisional")).to_be_hidden()
        expect(page.locator("#offline")).to_have_text("Saved for offline use")
        host.spoil = lambda name, content: None
        page.context.set_offline(True)
        asked = []
        page.on("request", lambda one: asked.append(one.url))
        page.reload()
        expect(page.locator("#hits .row").first).to_be_visible()
        expect(page.locator("html")).to_have_attribute("data-engine", "ready")
        # Both workers woke from the memory that they had kept, and unpacked no bundle.
        assert {one.rpartition(".")[2] for one in asked} & {"wasm", "bin"} == {"wasm"}
        yield page


@pytest.fixture
def page(phone):
    phone.evaluate("location.hash = '#/about'")
    expect(phone).to_have_title(re.compile("About"))
    return phone


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def test_every_hit_is_the_commands_and_in_its_order(shipped, page):
    typed = [*AWKWARD, "ban list", *(one["query"] for one in read(QUESTIONS)[::2])]
    asked = [*({"text": one} for one in typed), *generated(shipped.judge, 80)]
    for values, reply in zip(asked, call(page, "search", asked), strict=True):
        ours = shipped.judge.search(values.pop("text"), **values)
        assert (hits_in(reply["hits"]), reply["covered"]) == (hits_of(ours), ours.covered), (
            ours.query
        )


def test_typing_leaves_the_commands_hits_on_the_page_after_a_word_a_space_and_a_slip(shipped, page):
    search(page, "does zhonya", "#results")
    for keys, text in ((" keep", "keep"), (" ", "keep "), ("buffz", "keep buffz")):
        page.keyboard.type(keys)
        ours = hits_of(shipped.judge.search(f"does zhonya {text}"))
        expect(page.locator("#results")).to_have_attribute("data-query", f"does zhonya {text}")
        expect(rows := page.locator("#hits .row")).to_have_count(len(ours))
        assert rows.evaluate_all("(rows) => rows.map((one) => one.dataset.hit)") == ours


def test_the_word_index_names_only_what_the_command_puts_first(shipped, page):
    judge = shipped.judge
    names = [one.name for one in judge.cards()[::20]]
    names += ["KAI’SA, SURVIVOR", "fox-fire", "355.10", "809", "702.2"]
    asked = [*({"text": one} for one in (*names, *AWKWARD)), *generated(judge, 1000)]
    found = page.evaluate(LOOK_UP, asked)
    assert all(one["named"] for one in found[: len(names)])
    for values, rows in zip(asked, found, strict=True):
        if rows["named"]:
            ours = judge.search(values.pop("text"), **values)
            assert hits_in(rows["named"])[0] == hits_of(ours)[0], ours.query


def test_the_word_index_knows_slang_and_half_typed_words_and_gives_no_answer(page):
    texts = ("zhonyas keep buffs", "hourgl keep buf", "bf", "zhonya", "💥", "zzzz")
    found = page.evaluate(LOOK_UP, [{"text": one} for one in texts])
    *asked, slang, nickname, emoji, nonsense = ("".join(one["others"]) for one in found)
    for rows in asked:
        assert "ruling/hourglass-keeps-buffs" in rows
        assert not re.search(r'class="text">(Yes|No)\b', rows)
    assert "battlefield" in slang
    assert "card/zhonyas-hourglass" in nickname
    assert emoji == nonsense == ""


def test_the_browser_plays_the_whole_library_to_the_verdicts_of_check(shipped, page):
    rulings = list(map(shipped.judge.show, shipped.judge.ruling_ids()))
    ours = {one.id: [claim.verdict for claim in (one, *one.nuances)] for one in rulings}
    assert call(page, "check", [{"rulings": list(ours)}]) == [ours]


def test_a_question_is_answered_replayed_and_changed_at_the_table(shipped, page):
    ours = shipped.judge.ask(question := "can Defy counter Time Warp")
    search(page, question, "#results")
    answer = page.locator("#answer .asked")
    expect(answer).to_contain_text(ours.understood)
    expect(answer.locator(".says")).to_have_text(ours.answer)
    answer.locator("summary").click()
    tap(page, "Next")
    expect(answer.locator(".frame.current .log")).to_contain_text("B plays Time Warp")

    tap(page, "Try it at the table", "link")
    tap(page, "Next: B plays Time Warp")
    tap(page, "A plays Defy")
    expect(page.locator("#outcome")).to_contain_text("Not allowed")
    page.get_by_label("Where to add a card").select_option("B left")
    tap(page, "Add a card")
    page.get_by_label("Card name").fill("shipyard sk")
    tap(page, "Shipyard Skulker")
    (tile := page.locator("#table .tile", has_text="Shipyard Skulker")).click()
    page.locator(".piece[open]").get_by_role("button", name="More damage").click()
    expect(tile).to_contain_text("1 damage")
    tap(page, "QR code")
    expect(page.locator("svg.code")).to_be_visible()

    link = page.url
    tap(page, "Close")
    tap(page, "Undo")
    expect(tile.locator(":not(del)", has_text="damage")).to_have_count(0)
    page.goto(link)
    expect(tile.locator(":not(del)", has_text="1 damage")).to_have_count(1)


def test_cards_picked_by_tap_are_played_together(page):
    page.get_by_role("link", name="Judge: home").click()
    for card in ("Gust", "Zhonya's Hourglass"):
        tap(page, "Card")
        page.get_by_label("Card name").fill(card[:4])
        tap(page, card)
    expect(page.locator("#situations[open]")).to_contain_text("how they meet")


def test_going_back_finds_the_results_as_they_were_left(page):
    rows = search(page, "hidden showdown", "#results")
    expect(page.locator("#answer")).to_have_attribute("data-query", "hidden showdown")
    rows.nth(7).scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    rows.nth(7).click()
    expect(page.get_by_role("searchbox")).to_have_value("")
    page.go_back()
    expect(rows.nth(7).locator("a").first).to_be_focused()
    assert page.evaluate("scrollY") == top > 0


def test_a_pasted_list_is_checked(page):
    tap(page, "Tools", "link")
    page.get_by_role("link", name="Deck check").click()
    page.locator("textarea").fill("4 Gust\n3 Defy")
    tap(page, "Check it")
    expect(page.locator("#report")).to_contain_text(re.compile("Not legal in Standard.*Gust"))


def test_a_floor_ruling_is_found_at_once_and_handed_over_for_import(shipped, page, tmp_path):
    page.evaluate("location.hash = '#/floor'")
    page.get_by_label("Question").fill("May a quince be a token?")
    page.get_by_label("What you ruled").fill("Only if it is <b>ripe</b>.")
    tap(page, "Record it")
    expect(page.locator("#kept")).to_contain_text("1 not yet handed over")
    search(page, "quinces", "#results")
    expect(page.locator("#found .row").first).to_contain_text("it is <b>ripe</b>.")

    tap(page, "Hand over", "link")
    with page.expect_download() as download:
        tap(page, "Hand them over")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    tap(page, "Library", "link")
    expect(page).to_have_title("Library · Judge")
    expect(page.locator("#unsent")).to_be_hidden()
    page.evaluate("localStorage.clear()")

    head_judge = Judge(tmp_path / "home", today=shipped.judge.today)
    # A phone's share sheet gets it as text.
    head_judge.import_files(file.rename(file.with_suffix(".txt")))
    assert head_judge.search("quince").results[0].text == "Only if it is <b>ripe</b>."
