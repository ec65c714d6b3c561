"""What the game needs from the device it runs on. The browser is one; the tests have another."""

from typing import Protocol

from app.scenes.page import Page


class StorageError(Exception):
    """Storage is full or blocked."""


class Store(Protocol):
    """Small texts by key, kept between visits. Only writing can fail."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Device(Protocol):
    @property
    def store(self) -> Store: ...

    @property
    def language(self) -> str: ...

    def draw(self, page: Page) -> None: ...

    async def sleep(self, seconds: float) -> None: ...

    def log(self, error: Exception) -> None:
        """Leave a fault where a developer will find it and a player won't."""
