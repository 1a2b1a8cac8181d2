import pytest

from tests.widgets.apps.classroom.school import School


@pytest.fixture
def school(monkeypatch):
    return School(monkeypatch)
