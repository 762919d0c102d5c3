import pytest


def briefly_or_at_length(few, many):
    """How often to repeat a fault: `few` times in CI, and `many` under `pytest -m long`."""
    return [pytest.param(few, marks=pytest.mark.slow), pytest.param(many, marks=pytest.mark.long)]
