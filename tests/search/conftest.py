import pytest

from judge import Judge
from tests.store import samples


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    with samples.as_the_library():
        yield Judge(samples.home(tmp_path_factory))
