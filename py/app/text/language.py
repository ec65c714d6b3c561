"""Translation. The source is in English; a gettext catalogue holds each other language."""

from collections.abc import Callable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

SOURCE_LANGUAGE = "en"

Message = Callable[[], str]
"""Text that is worded when it is shown, so it follows a change of language."""


class Translator:
    def __init__(self) -> None:
        self.language = SOURCE_LANGUAGE
        self.catalogues: dict[str, bytes] = {}
        """The compiled catalogue of each language."""
        self._words = NullTranslations()

    def speak(self, language: str) -> None:
        if language != self.language:
            compiled = self.catalogues.get(language)
            self._words = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
            self.language = language

    def gettext(self, message: str) -> str:
        return self._words.gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """The form that suits the count, with `{n}` still to be filled in."""
        return self._words.ngettext(singular, plural, count)


translator = Translator()
_ = translator.gettext
ngettext = translator.ngettext


def later(message: str) -> str:
    """Mark a constant for the catalogue. Whoever shows it passes it through `_`."""
    return message
