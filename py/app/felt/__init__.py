"""The felt draws a match as one seat sees it. It gets a view, so it has no hidden card to leak."""
