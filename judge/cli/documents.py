"""A record as a Markdown or an HTML document, in which a user's text stays text."""

from __future__ import annotations

import re

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from judge.cli import briefing, data, phrases, terminal
from judge.library import shipped

SUFFIXES = {"markdown": "md", "html": "html"}
# Signs that mean something anywhere, those that make a bare link, and those that start a list.
MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=www)\.|^[-+=]")
NUMBERED = re.compile(r"^(\d+)(?=[.)])")


def document(name: str, form: str, record: object) -> str:
    """The template templates/FORM/NAME, filled in. Being ASCII, it suits any stream."""
    environment = Environment(
        loader=FileSystemLoader(shipped.TEMPLATES / form),
        undefined=StrictUndefined,
        autoescape=form == "html",
        finalize=_uncoloured if form == "html" else _markdown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    template = environment.get_template(f"{name}.{SUFFIXES[form]}")
    text = template.render(it=data.defused(record), say=phrases, brief=briefing)
    return re.sub(r"\n{3,}", "\n\n", text).strip().encode("ascii", "xmlcharrefreplace").decode()


def _uncoloured(value: object) -> str:
    return value if isinstance(value, Markup) else terminal.ESCAPE.sub("", str(value))


def _markdown(value: object) -> str:
    if isinstance(value, Markup):
        return value
    return NUMBERED.sub(r"\1\\", MARKDOWN.sub(r"\\\g<0>", _uncoloured(value).strip()))
