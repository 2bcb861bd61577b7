"""Word documents as HTML and spreadsheets as rows, without what is struck out."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from judge.faults import InputError, fault
from judge.importers import limits
from judge.importers.containers.lines import Row

Parts = dict[str, bytes]

STRUCK_IN_ODS = re.compile(rb'text-line-through-style="(?!none)')
CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)>')


def opened(data: bytes) -> str | dict[str, list[Row]] | None:
    """A document's HTML, the rows of each visible sheet, or None for any other zip file."""
    with _damage_as_fault():
        with ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            if not {"word/document.xml", "xl/workbook.xml", "content.xml"} & set(names):
                return None
            wanted = [name for name in names if name.endswith((".xml", ".rels", "mimetype"))]
            size = sum(archive.getinfo(name).file_size for name in wanted)
            limits.check(size, limits.MAX_OFFICE_BYTES, "Once unpacked, the file", "bytes")
            parts = {name: archive.read(name) for name in wanted}
        if "word/document.xml" in parts:
            return _document(parts)
        if "xl/workbook.xml" in parts:
            _check_area(parts)
            return _sheets(_unstruck_xlsx(parts))
        return _sheets(_unstruck_ods(parts)) if b"sheet" in parts.get("mimetype", b"") else None


@contextmanager
def _damage_as_fault() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # A broken archive makes the libraries raise errors of every kind.
        raise fault("The file is damaged or incomplete.", "Save or download it again.") from error


def _zipped(parts: Parts) -> io.BytesIO:
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    file.seek(0)
    return file


def _document(parts: Parts) -> str:
    import mammoth  # type: ignore[import-untyped]

    # mammoth knows only the single line.
    body = parts["word/document.xml"].replace(b"w:dstrike", b"w:strike")
    converted = mammoth.convert_to_html(
        _zipped({**parts, "word/document.xml": body}),
        style_map="p[style-name='Title'] => h1:fresh",
        convert_image=lambda _: [],
    )
    # A fault then gives the number of its paragraph for a line.
    return "<html>" + re.sub(r"</(?:p|h\d|li)>", r"\n\g<0>", converted.value)


def _sheets(parts: Parts) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(_zipped(parts))
    is_xlsx = "xl/workbook.xml" in parts
    sheets: dict[str, list[Row]] = {}
    for about in book.sheets_metadata:
        if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=is_xlsx)
            rows = [[*map(_text, row)] for row in sheet.to_python(skip_empty_area=False)]
            # A cell that is merged down the rows holds for each of them.
            for (top, left), (bottom, _) in sheet.merged_cell_ranges if is_xlsx else ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            sheets[about.name] = list(enumerate(rows, 1))
    return sheets


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _check_area(parts: Parts) -> None:
    """calamine makes room for every cell up to the farthest, however few are filled."""
    for part in parts.values():
        if cells := CELL.findall(part):
            last = max((len(column), column) for column, _ in cells)[1]
            width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last)))
            if width * max(int(row) for _, row in cells) > limits.MAX_CELLS:
                cause = f"A sheet spans more than the limit of {limits.MAX_CELLS:,} cells."
                raise fault(cause, "Delete the cells that lie far from the table.")


def _unstruck_xlsx(parts: Parts) -> Parts:
    """calamine reads no styles, so struck cells and runs of text are emptied beforehand."""

    def strikes(font: Element | None) -> bool:
        line = None if font is None else font.find("{*}strike")
        return line is not None and line.get("val") not in ("0", "false")

    if not any(re.search(rb"<(?:\w+:)?strike(?! val=.(?:0|false))", one) for one in parts.values()):
        return parts
    styles = ElementTree.fromstring(parts.get("xl/styles.xml", b"<none/>"))
    fonts = [strikes(font) for font in styles.iterfind("{*}fonts/{*}font")]
    formats = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    struck = {str(number) for number, one in formats if fonts[int(one.get("fontId", 0))]}
    strings = ElementTree.fromstring(parts.get("xl/sharedStrings.xml", b"<none/>"))

    def is_struck(element: Element) -> bool:
        if element.tag.endswith("}r"):
            return strikes(element.find("{*}rPr"))
        if not (element.tag.endswith("}c") and element.get("s") in struck):
            return False
        # A cell's font is only that of its first words, where the others have their own.
        text = strings[int(element.findtext("{*}v", ""))] if element.get("t") == "s" else element
        if text.find(".//{*}rPr") is None:
            return True
        for run in text.iterfind(".//{*}r"):
            if run.find("{*}rPr") is None:
                run.clear()
        return False

    for name in [name for name in parts if re.fullmatch(r"xl/worksheets/[^/]+", name)]:
        parts[name] = _emptied(ElementTree.fromstring(parts[name]), is_struck)
    return {**parts, "xl/sharedStrings.xml": _emptied(strings, is_struck)}


def _unstruck_ods(parts: Parts) -> Parts:
    content = parts["content.xml"]
    if not STRUCK_IN_ODS.search(content):
        return parts
    root = ElementTree.fromstring(content)
    struck = {
        _attribute(style, "name")
        for style in root.iterfind(".//{*}style")
        if STRUCK_IN_ODS.search(ElementTree.tostring(style))
    }
    # calamine looks for the usual prefixes.
    for prefix, address in re.findall(
        r'xmlns:([a-z]+)="([^"]*)"', content[:9000].decode("latin-1")
    ):
        ElementTree.register_namespace(prefix, address)
    emptied = _emptied(root, lambda one: _attribute(one, "style-name") in struck)
    return {**parts, "content.xml": emptied}


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _emptied(root: Element, is_struck: Callable[[Element], bool]) -> bytes:
    for element in [*filter(is_struck, root.iter())]:
        del element[:]
        element.text = None
        element.attrib = {
            key: value for key, value in element.items() if key == "r" or "repeated" in key
        }
    xml: bytes = ElementTree.tostring(root, "utf-8")
    return xml
