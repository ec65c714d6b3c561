"""The screens that fill the page, one at a time, and the panels that every game needs."""
