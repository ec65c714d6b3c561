import pytest

from tests.tools.project import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
