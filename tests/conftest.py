import pytest
from hypothesis import settings

from app.text.language import translator
from tools.build import Site
from tools.host import Host
from tools.site.catalogue import compiled_catalogue

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    translator.learn("ru", compiled_catalogue("ru"))
    translator.language = "en"


@pytest.fixture(scope="session")
def site():
    return Site()


@pytest.fixture
def host(site):
    host = Host(site.files)
    yield host
    host.stop()
