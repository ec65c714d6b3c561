"""A device whose storage goes wrong at a chosen call."""

from app.device import StorageError
from tests.app.player import FakeDevice


class FaultyDevice(FakeDevice):
    """Once `calls` is a counter, one call fails, before or after it takes effect.

    If the page `is_cut` there, nothing after that call takes effect either.
    """

    def __init__(self, failing_call, takes_effect, is_cut=False):
        super().__init__()
        self.calls, self.has_failed = None, False
        self._failing_call, self._takes_effect, self._is_cut = failing_call, takes_effect, is_cut
        for name in ("keys", "get", "add", "remove"):
            setattr(self.archive, name, self._faulty_async(getattr(self.archive, name)))
        store_set, store_remove = self.store.set, self.store.remove
        self.store.set = lambda *given: self._fail() if self._is_due() else store_set(*given)
        self.store.remove = lambda key: (is_cut and self._is_due()) or store_remove(key)

    def _faulty_async(self, method):
        async def call(*given):
            is_first = not self.has_failed
            if not self._is_due():
                return await method(*given)
            if self._takes_effect and is_first:
                await method(*given)
            return self._fail()

        return call

    def _is_due(self):
        if self.calls is None:
            return False
        is_due = next(self.calls) == self._failing_call or (self._is_cut and self.has_failed)
        self.has_failed |= is_due
        return is_due

    def _fail(self):
        raise StorageError
