"""How many pupils may be about to arrive, so that the server can start their kernels early."""

EXPECTED = "application/vnd.olympus.expected+json"
"""The type of the output by which a teacher's kernel tells our server how large their class is."""
_USUAL_CLASS = 30


def expected(listed: int, is_open: bool) -> int:
    """Guesses how many will come. A class that takes newcomers may have more than it lists."""
    return max(listed, _USUAL_CLASS) if is_open else listed
