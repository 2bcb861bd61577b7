import os
from pathlib import Path

import pytest

# Real documents are other people's text, so they are not kept here.
OUTSIDE = Path(os.environ.get("JUDGE_SAMPLES") or Path(__file__).parents[2] / "shared")


@pytest.fixture(scope="session")
def outside():
    """The folder of real documents. A test that needs it is skipped where there is none."""
    if not (OUTSIDE / "data").is_dir():
        pytest.skip("JUDGE_SAMPLES does not name a folder of real documents.")
    return OUTSIDE
