import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def reference():
    folder = os.environ.get("WORDLE_REFERENCE_DIR")
    if not folder:
        pytest.skip("WORDLE_REFERENCE_DIR is not set")
    return Path(folder)
