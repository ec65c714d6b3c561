import asyncio
import os
from random import Random

import pytest

from tests.app.player import Loop
from tests.features.live.room import Room
from tools.build import Site
from tools.relay import Relay


@pytest.fixture
def room(monkeypatch):
    """Its chance is seeded, so each run deals the same cards."""
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)
    with asyncio.Runner(loop_factory=Loop) as runner:
        yield Room(runner.get_loop())


@pytest.fixture(scope="session")
def _two_relays():
    with Relay() as one, Relay() as other:
        yield [one, other], Site(relays=[one.url, other.url])


@pytest.fixture
def relays(_two_relays, host):
    """Two empty relays, which the host's site uses. A test may stop them."""
    relays, site = _two_relays
    for relay in relays:
        relay.stop()
        relay.start()
    host.files = site.files
    return relays
