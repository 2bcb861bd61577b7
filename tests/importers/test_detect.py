import gzip
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.faults import InputError
from judge.importers import detect, limits
from judge.importers.detect import OwnFile
from judge.importers.sources import SourceFile, UnknownFormat


@pytest.mark.parametrize(
    "text",
    [
        "# Ours\nid: a\ngame: riftbound\nanswer: Yes.\n",
        "game: riftbound\nquestion: Why?\nanswer: [unclosed\n",
        "game: riftbound\nname: Errata\neffective: 2026-01-01\ncards: {}\n",
        "set: Origins\ncards:\n\tGust: {}\n",
        "{id: a, game: riftbound, answer: Yes}",
        '{"id": "a", "answer": "Yes.", "board": {"A": {}}}',
        '{"id": "a", "answer": "Yes.", "sequence": [{"do": "settle"}]}',
        '{"judge_export": 1}\n{"text": "a\u2028b\u00a0c"}\n',
        '{"judge_export": 1}\n{"damaged\n{}\n',
    ],
)
def test_our_own_files_are_handed_back(read, text):
    assert read(text) == OwnFile(text)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        "Dear all,\n\nIs it not a fine day?\n\nBring dice.",
        "[Home](index.md)",
        "# Manual\n\nEach card has its `[NEW TEXT]` and `[OLD TEXT]`.",
        "# Our rulings\n\n## Adding one\n\n```yaml\nquestion: Why?\nanswer: So.\n```\n",
        *(pytest.param("<html><p>" + tag * 50_000, id=tag) for tag in ("<a ", "</a ", "<!--")),
        "services:\n  web: {}\n",
        {"name": "a package", "version": "1"},
        [],
    ],
)
def test_anything_else_is_unknown(read, content):
    with pytest.raises(UnknownFormat, match=r"^file: "):
        read(content)


def test_content_counts_for_more_than_the_name(read):
    assert read("Ruling: Yes.", place="a.yaml").records[0].answer == "Yes."
    assert read("question,answer\nA?,No.", place="a.json").records[0].answer == "No."


def test_rules_and_errata_reach_their_readers(read):
    rules = "Riftbound Core Rules\nLast Updated: 2026-03-30\n\n100. Play\n\n100.1. Be kind.\n"
    assert read(rules).records[0].rules[-1].text == "Be kind."
    errata = {"published": "2026-01-02", "errata": [{"card": "Gust", "old": "A.", "new": "B."}]}
    assert read(errata).records[0].new == "B."


def test_control_characters_stay_and_unstorable_ones_do_not(read):
    answer = "\x1b[31mNo\x07 \x00 \ud800 \\u0000 🙂"
    (ruling,) = read(json.dumps({"answer": answer})).records
    assert ruling.answer == "\x1b[31mNo\x07 \ufffd \ufffd \\u0000 🙂"
    for text in ("Ruling: {}", "q,a\nA?,{}", "\x1b[1mRuling: {}"):
        rest = " It stays where it is, and keeps its damage." * 3
        (ruling,) = read(text.replace("{}", "\x1b[31mNo\x00." + rest.replace(",", ""))).records
        assert ruling.answer.startswith("\x1b[31mNo\ufffd. It")


def test_limits_refuse_with_their_figure(refusal, monkeypatch):
    assert "nesting" in refusal('{"a":' * 100_000)
    assert "nesting" in refusal("[" * 100_000)
    huge = "x" * (limits.MAX_FIELD + 1)
    for text in ("Ruling: {}", "q,a\nA?,{}", '{{"answer": "{}"}}', "Our FAQ\n\nWhy?\n\n{}"):
        assert "limit of 100,000 characters" in refusal(text.format(huge))
    assert "nesting limit" in refusal("<html>" + "<div>" * 3000)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_DOCUMENT", 20)
        assert "limit of 20 characters" in refusal("Riftbound Core Rules\n100. Play")
    monkeypatch.setattr(limits, "MAX_RECORDS", 2)
    assert "limit of 2 records" in refusal("Ruling: Yes.\n" * 3)
    monkeypatch.setattr(limits, "MAX_BYTES", 1000)
    assert "Once unpacked" in refusal(gzip.compress(b" " * 1001))
    assert "damaged" in refusal(b"\x1f\x8b" + b"x" * 20)


KEYS = (
    "data items cards name code domains riftbound_id rulings text question answer source date "
    "object oracle_id comment kind content title tags set classification card_faces tokens meta"
)
JSON = st.recursive(
    st.none() | st.booleans() | st.sampled_from(["", "ruling", "faq", "Gust", "2026-01-02", "?"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=6)
    ),
    max_leaves=15,
)
PIECES = ["Ruling:", "Sequence:", "Q: ", "# FAQ", "## ", "- ", "1. ", "Why?", "q,a", '"', ",", " "]
TEXT = st.lists(st.sampled_from([*PIECES, "\n", "\n\n", "<p>", '<Card name="A" />'])).map("".join)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(JSON.map(json.dumps) | TEXT)
def test_any_file_is_read_or_refused(text):
    with suppress(InputError):
        found = detect.read(SourceFile("file", text.encode()))
        assert isinstance(found, OwnFile) or found.records or found.notes


def test_a_table_of_questions_and_answers_needs_no_header(read):
    rulings = read('"So, why?";Because.;\n \nAnd?;"No; never."\n', place="a.csv").records
    assert [(one.question, one.answer, one.line) for one in rulings] == [
        ("So, why?", "Because.", 1),
        ("And?", "No; never.", 3),
    ]
