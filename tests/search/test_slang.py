import pytest

from judge import InputError, Judge
from judge.games import GAMES
from judge.search.text.slang import SHIPPED
from tests.search.support import ids, ruling, rulings


def test_slang_depends_on_the_game(having):
    judge = having(
        ruling("rift", "May I exhaust it?"),
        ruling("magic-exhaust", "May I exhaust it?", game="magic"),
        ruling("magic-tap", "May I tap it?", game="magic"),
    )
    assert "rift" in rulings(judge, "tap", game="riftbound")
    assert rulings(judge, "tap", game="magic") == ["magic-tap"]


def test_the_word_itself_counts_for_more_than_its_slang(having):
    judge = having(ruling("slang", "Is the chain long?"), ruling("word", "Is the stack long?"))
    assert rulings(judge, "stack long")[:2] == ["word", "slang"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_judge_can_add_slang_and_nicknames(home, encoding):
    judge = Judge(home)
    assert rulings(judge, "gateau") == []
    lines = [
        "# Ours",
        "",
        "Gâteau, sticky bun > pastry  # a comment",
        "egg timer = zhonyas hourglass",
    ]
    (home / "slang.txt").write_bytes("\r\n".join(lines).encode(encoding))
    assert rulings(judge, "gateau") == rulings(judge, "sticky buns") == ["markup"]
    assert rulings(judge, "sticky") == []
    assert ids(judge, "egg timer")[0] == ids(judge, "card:egg timer")[0] == "Zhonya's Hourglass"
    assert ids(judge, "egg timer", game="magic") == []


def test_a_games_file_is_for_that_game_alone(home):
    (home / "slang-magic.txt").write_text("gateau > pastry")
    assert rulings(Judge(home), "gateau") == []
    (home / "slang-riftbound.txt").write_text("gateau > pastry")
    assert rulings(Judge(home), "gateau") == ["markup"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tap exhaust", "is given no meaning"),
        ("tap >", "A word is missing"),
        ("> exhaust", "A word is missing"),
        ("?, tap", "A word is missing"),
        ("a > b > c", "more than one"),
        ("clock = Zhonya's Hourglas", 'Did you mean "Zhonya\'s Hourglass"?'),
    ],
)
def test_a_bad_line_is_refused_with_its_place(home, line, cause):
    (home / "slang.txt").write_text(f"a, b\n{line}\n")
    with pytest.raises(InputError) as error:
        Judge(home).search("unit")
    assert str(error.value).startswith(f"{home / 'slang.txt'}:2: ")
    assert cause in str(error.value)


def test_a_file_for_an_unknown_game_is_refused(home):
    (home / "slang-riftbond.txt").write_text("a, b")
    with pytest.raises(InputError, match=r'slang-riftbond.txt: .*Did you mean "riftbound"'):
        Judge(home).search("unit")


def test_the_shipped_files_would_pass_as_a_judges_own(home):
    files = list(SHIPPED.glob("slang*"))
    assert {one.name for one in files} <= {"slang.txt", *(f"slang-{game}.txt" for game in GAMES)}
    for file in files:
        (home / file.name).write_bytes(file.read_bytes())
    assert ids(Judge(home), "stopwatch")[0] == "Zhonya's Hourglass"
