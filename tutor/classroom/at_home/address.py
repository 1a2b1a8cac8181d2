"""Where a teacher's pupils find the site."""

import re
from urllib.parse import quote, urlsplit

from tutor import files
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.database import Store
from tutor.store.people import documents

MAX_ADDRESS = 200
_DOCUMENT, _FORMAT = ("teaching", "site"), 1


def read(typed: str) -> str:
    """The site's folder, with no slash at its end, from the address of any page at its top."""
    text = typed.strip().strip("<>\"'")
    if len(text.partition("#")[0]) > MAX_ADDRESS:
        raise BadInput(_("This can have at most {max_length} characters.", max_length=MAX_ADDRESS))
    fault = BadInput(
        _("Type the site’s address, such as {example}.", example="https://school.example/olympus")
    )
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        raise fault from None
    is_host = re.fullmatch(r"([\w-]+(\.[\w-]+)*|\[[\da-fA-F:]+\])(:\d{1,5})?", parts.netloc)
    if parts.scheme not in ("http", "https") or not is_host:
        raise fault
    folder = re.sub(r"/[^/]*\.html?$", "", parts.path).rstrip("/")
    return f"{parts.scheme}://{parts.netloc.lower()}{quote(folder, safe='/%')}"


def of_teacher(store: Store, teacher_id: str) -> str:
    """Returns the site's address, which is empty until the teacher has entered it."""
    found = documents.load(store, teacher_id, *_DOCUMENT)
    body = found.body if found else {}
    files.check_format(body, _FORMAT)
    return str(body.get("address", ""))


def keep(store: Store, teacher_id: str, typed: str) -> None:
    body = {"format": _FORMAT, "address": read(typed)}
    with store.writing():
        before = documents.load(store, teacher_id, *_DOCUMENT)
        documents.save(store, teacher_id, *_DOCUMENT, body, before.revision if before else 0)
