"""Translation. The source is in English; a gettext catalogue holds each other language."""

from collections.abc import Callable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

Message = Callable[[], str]
"""Text that is worded when it is shown, so it follows a change of language."""


class Translator:
    def __init__(self) -> None:
        self.language = "en"
        self._catalogues: dict[str, NullTranslations] = {"en": NullTranslations()}

    def learn(self, language: str, compiled_catalogue: bytes) -> None:
        self._catalogues[language] = GNUTranslations(BytesIO(compiled_catalogue))

    def gettext(self, message: str) -> str:
        return self._catalogues[self.language].gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """The form that suits the count, with `{n}` still to be filled in."""
        return self._catalogues[self.language].ngettext(singular, plural, count)


translator = Translator()
_ = translator.gettext
ngettext = translator.ngettext


def later(message: str) -> str:
    """Mark a constant for the catalogue. Whoever shows it passes it through `_`."""
    return message
