import json
from pathlib import Path

import pytest

from judge.faults import InputError
from judge.importers import detect
from judge.importers.sources import SourceFile, UnknownFormat


@pytest.fixture
def read():
    """Reads bytes, text or JSON data as a file."""

    def read(content, game=None, place="file"):
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent=1)
        data = content.encode() if isinstance(content, str) else content
        return detect.read(SourceFile(place, data), game)

    return read


@pytest.fixture
def refusal(read):
    """The faults of a file that is in a known format, but is refused."""

    def refusal(content, game=None):
        with pytest.raises(InputError) as caught:
            read(content, game)
        assert not isinstance(caught.value, UnknownFormat)
        return str(caught.value)

    return refusal


@pytest.fixture
def sample(read):
    """Reads one of the files in `samples`, which have a real file's shape and invented content."""
    return lambda name: read((Path(__file__).with_name("samples") / name).read_bytes(), place=name)
