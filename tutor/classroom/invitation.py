"""The QR code that takes a device straight into a class."""

from functools import lru_cache
from urllib.parse import urlencode


@lru_cache(maxsize=8)
def qr_code(join_url: str, code: str) -> str:
    """An image's address, for a class's code or a pupil's own."""
    import segno  # Late, as only a teacher's pages need it.

    link = f"{join_url}?{urlencode({'code': code})}"
    return segno.make_qr(link, error="m").svg_data_uri(border=4, light="#fff", omitsize=True)
