import pytest

import damas


@pytest.fixture(autouse=True)
def in_english():
    damas.set_language("en")
