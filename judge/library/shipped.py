"""Where the files that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout keeps them beside it.
ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped" / "rulings").is_dir() else _PACKAGE.parent

RULINGS = ROOT / "rulings"
SCHEMA = ROOT / "schema"
TEMPLATES = ROOT / "templates"
