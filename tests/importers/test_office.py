from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest

from judge.importers.sources import UnknownFormat
from tests.importers.office_files import docx, ods, xlsx, zipped

ROWS = [
    ["Club rulings"],
    ["Question", "Ruling"],
    ["Does it stack?", "It does ~not ~stack."],
    ["~Is it old?~", "~Very.~"],
    ["Can it move?", "~No. ~Yes."],
]
PAIRS = [("Does it stack?", "It does stack."), ("Can it move?", "Yes.")]
TEXT = "Q: Does it stack?\nA: It does {}not{} stack.\n\nQ: Can it move?\nA: {}No.{} Yes.\n"
FAQ = "# FAQ\n\n" + TEXT.replace("Q:", "##").replace("A: ", "")
PAGE = "<html><style>p{{margin:0}}.c1{{text-decoration:line-through}}</style><p>" + TEXT.replace(
    "\n", "<p>"
)


def edited(data, old, new):
    with ZipFile(BytesIO(data)) as book:
        return zipped({name: book.read(name).replace(old, new) for name in book.namelist()})


@pytest.mark.parametrize(
    "saved",
    [
        xlsx(One=ROWS),
        ods(ROWS),
        docx(table=ROWS),
        docx(*TEXT.format(*"~" * 4).split("\n")),
        docx(*TEXT.format(*"~" * 4).split("\n"), strike="dstrike"),
        docx("Club FAQ", *(cell for row in ROWS[2:] for cell in row)),
        TEXT.format(*["~~"] * 4),
        FAQ.format(*["~~"] * 4),
        FAQ.format(*["<del>", "</del>"] * 2),
        PAGE.format(*['<span class="c1">', "</span>"] * 2),
        PAGE.format(*['<span style="text-decoration: line-through">', "</span>"] * 2),
        "\n".join(",".join(row) for row in ROWS).replace(" ~s", "~ s").replace("~", "~~"),
        [{"q": PAIRS[0][0], "a": "It does n̶o̶t̶ stack."}, {"q": PAIRS[1][0], "a": "~~No.~~ Yes."}],
    ],
    ids=range(13),
)
def test_every_file_type_gives_the_rulings_without_what_is_struck_out(read, saved):
    assert [(one.question, one.answer) for one in read(saved).records] == PAIRS


def test_every_visible_sheet_is_read_with_its_dates(read):
    head = ["Question", "Answer", "Date"]
    book = xlsx(A=[head, ["A?", "No.", 46111]], B=[head, ["B?", "So."]], Rota=[["Mon"]], _C=ROWS)
    reading = read(book)
    assert [one.source.date for one in reading.records] == [date(2026, 3, 30), None]
    assert "Rota" in reading.notes[0]


def test_rulings_beside_a_table_are_kept(read):
    rulings = read(docx("Q: Why?", "A: So.", table=ROWS)).records
    assert [one.question for one in rulings] == [*dict(PAIRS), "Why?"]


def test_a_merged_cell_holds_for_each_of_its_rows(read):
    merged = b'</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    book = edited(xlsx(A=[["Q", "A"], ["One?", "No."], ["Two?"]]), b"</sheetData>", merged)
    assert [one.answer for one in read(book).records] == ["No.", "No."]


def test_a_fault_names_its_sheet_and_row(refusal):
    assert 'file:3: In sheet "B": The question' in refusal(xlsx(A=ROWS, B=[*ROWS[:2], ["Why?"]]))


def test_a_damaged_or_vast_file_is_refused(read, refusal):
    assert "damaged" in refusal(xlsx(One=ROWS)[:-40])
    assert "cells" in refusal(edited(xlsx(One=ROWS), b'"B5"', b'"XFD999999"'))
    with pytest.raises(UnknownFormat, match="Unzip"):
        read(zipped({"a.csv": "q,a"}))
