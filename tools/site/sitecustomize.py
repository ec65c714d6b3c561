"""The first code that the page's Python runs. It is packed with the standard library."""

import gc

gc.disable()  # Starting up makes little garbage, so looking for it is a waste. main.py resumes.
