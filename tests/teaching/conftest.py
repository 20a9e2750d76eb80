import pytest

from tests.support.school import school_catalog
from tests.support.site import open_site
from tests.support.teachers import teacher


@pytest.fixture
def school(tmp_path):
    with open_site(tmp_path, catalog=school_catalog()) as opened:
        yield opened


@pytest.fixture
def first(school):
    return teacher(school, "first")


@pytest.fixture
def second(school):
    return teacher(school, "second")
