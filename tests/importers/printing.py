"""Real PDF files, made from lines of text."""

import io

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

FONT = {
    "/Type": "/Font",
    "/Subtype": "/Type1",
    "/BaseFont": "/Helvetica",
    "/Encoding": "/WinAnsiEncoding",
}


def printed(*pages, password=None):
    """A PDF with one page for each text. A tab starts a second column, as in a table of rules."""
    writer = PdfWriter()
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in FONT.items()})
    fonts = DictionaryObject({NameObject("/F1"): font})
    for text in pages:
        page = writer.add_blank_page(612, 792)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        content = DecodedStreamObject()
        content.set_data("\n".join(_drawn(text)).encode())
        page.replace_contents(content)
        page.compress_content_streams()
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _drawn(text):
    for row, line in enumerate(text.splitlines()):
        for column, cell in enumerate(line.split("\t")):
            if cell:
                place = f"{50 + 80 * column} {750 - 14 * row}"
                yield f"BT /F1 10 Tf {place} Td <{cell.encode('cp1252').hex()}> Tj ET"
