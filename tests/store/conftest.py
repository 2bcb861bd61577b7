import pytest

from tests.store import samples


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with samples.as_the_library():
        yield samples.home(tmp_path_factory)
