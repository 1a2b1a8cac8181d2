"""QR codes that take a device into a class, or to its homework."""

from functools import lru_cache
from io import BytesIO
from urllib.parse import urlencode


@lru_cache(maxsize=8)
def qr_code(join_url: str, code: str, then: str = "") -> str:
    """Makes an image's address, for any code. After joining, a device goes to `then`."""
    import segno  # Late, as only a teacher's pages need it.

    query = {"code": code, "next": then} if then else {"code": code}
    link = f"{join_url}?{urlencode(query)}"
    return segno.make_qr(link, error="m").svg_data_uri(border=4, light="#fff", omitsize=True)


def qr_picture(link: str) -> bytes:
    """Makes a PNG file, which any chat or school platform takes."""
    import segno

    picture = BytesIO()
    segno.make_qr(link).save(picture, kind="png", scale=8, border=4)
    return picture.getvalue()
