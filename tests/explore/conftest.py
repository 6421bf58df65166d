import pytest

from linclass import explore
from tests.explore.looking import REFERENCE


@pytest.fixture(scope="session")
def reference():
    """The right answers, as a notebook would hold them."""
    return REFERENCE


@pytest.fixture(autouse=True)
def explorers_on(monkeypatch):
    monkeypatch.delenv("LINCLASS_EXPLORERS", raising=False)


@pytest.fixture
def opened(reference):
    """Open an explorer on the reference, and set some of its controls."""

    def open_with(name, **settings):
        explorer = getattr(explore, name)(**reference)
        for control, value in settings.items():
            getattr(explorer.scene, control).value = value
        return explorer

    return open_with
