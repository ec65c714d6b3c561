"""The screens that fill the page, and the panels that every game needs."""
