"""All that can be said. Ids travel between releases, so none may change."""

from app.text.language import N_

FACES = {
    "thumbs-up": N_("Thumbs up"),
    "face-with-tears-of-joy": N_("Laughing"),
    "face-with-open-mouth": N_("Amazed"),
    "thinking-face": N_("Thinking"),
    "loudly-crying-face": N_("Crying"),
    "red-heart": N_("Heart"),
}
"""Each one's id is the name of its picture."""
PHRASES = {
    "hello": N_("Hello!"),
    "well-played": N_("Well played"),
    "lucky": N_("What luck!"),
    "oops": N_("Oops"),
    "back-soon": N_("Back in a minute"),
    "again": N_("One more?"),
}
