"""Translation. The source is in English; a gettext catalogue holds each other language."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TypeVar, cast

SOURCE_LANGUAGE = "en"

FunctionT = TypeVar("FunctionT", bound=Callable[..., object])
Message = Callable[[], str]
"""Text that is worded when it is shown, so it follows a change of language."""


class Translator:
    def __init__(self) -> None:
        self.language = SOURCE_LANGUAGE
        self.catalogues: dict[str, bytes] = {}
        """The compiled catalogue of each language."""
        self.on_change: list[Callable[[], None]] = []
        self.format_date: Callable[[datetime, dict[str, str]], str]
        """It takes `Intl.DateTimeFormat`'s options. Whoever starts the game provides it."""
        self._words = NullTranslations()

    def speak(self, language: str) -> None:
        if language != self.language:
            compiled = self.catalogues.get(language)
            self._words = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
            self.language = language
            for listener in self.on_change:
                listener()

    def gettext(self, message: str) -> str:
        return self._words.gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """The form that suits the count, with `{n}` still to be filled in."""
        return self._words.ngettext(singular, plural, count)


translator = Translator()
_ = translator.gettext
ngettext = translator.ngettext


def cached_words(function: FunctionT) -> FunctionT:
    """Remember a function's latest results, for as long as the language stays the same."""
    cached = lru_cache(maxsize=256)(function)
    translator.on_change.append(cached.cache_clear)
    return cast(FunctionT, cached)


def N_(message: str) -> str:
    """Mark a constant for the catalogue. Whoever shows it passes it through `_`."""
    return message


def deferred(message: str) -> Message:
    """A constant that translates itself each time that it is called."""
    return lambda: _(message)
