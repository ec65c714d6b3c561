import asyncio

import pytest

from tests.app.player import FakeDevice, Player


@pytest.fixture
def visit():
    """Open the page at a link, on a new device or a given one."""
    with asyncio.Runner() as runner:
        yield lambda link="", device=None: Player(runner.get_loop(), link, device or FakeDevice())
