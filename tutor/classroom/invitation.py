"""Inviting a class: QR codes that take a device in, or to its homework, and how many may come."""

from functools import lru_cache
from io import BytesIO
from urllib.parse import urlencode

EXPECTED = "application/vnd.olympus.expected+json"
"""The type of the output by which a teacher's kernel tells our server how large their class is."""
_USUAL_CLASS = 30


def expected(listed: int, is_open: bool) -> int:
    """A class that takes newcomers may have more pupils than it lists."""
    return max(listed, _USUAL_CLASS * is_open)


@lru_cache(maxsize=8)
def qr_code(join_url: str, code: str) -> str:
    """An image's address, for a class's code or a pupil's own."""
    import segno  # Late, as only a teacher's pages need it.

    link = f"{join_url}?{urlencode({'code': code})}"
    return segno.make_qr(link, error="m").svg_data_uri(border=4, light="#fff", omitsize=True)


def qr_picture(link: str) -> bytes:
    """A PNG file, which any chat or school platform takes."""
    import segno

    picture = BytesIO()
    segno.make_qr(link).save(picture, kind="png", scale=8, border=4)
    return picture.getvalue()
