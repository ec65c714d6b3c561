"""A sweep tries many cases of one check. `make test` runs a few, and `make sweeps` the rest."""

import pytest


def few_of(cases, count=1):
    """Parameters for a test, of which all but the first few belong to the sweeps."""
    marks = [()] * count + [pytest.mark.sweep] * len(cases)
    values = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*each, marks=mark) for each, mark in zip(values, marks, strict=False)]
