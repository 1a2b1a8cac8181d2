"""Sorts a test's parameters into tiers. tests/conftest.py sorts whole tests."""

import pytest


def rest_thorough(first, *rest):
    """Parameters of which only the first is in the everyday tests."""
    return [first, *(pytest.param(value, marks=pytest.mark.thorough) for value in rest)]
