"""The language of all that the tutor says from Python."""

from tutor import language
from tutor.errors import BadInput
from tutor.language import _, listed


def set_language(code: str) -> None:
    """Speak "en", "es" or "pt" from now on."""
    known = language.first_known([code]) if isinstance(code, str) else None
    if known is None:
        codes = listed((f'"{code}"' for code in language.languages()), "or")
        raise BadInput(
            _('The language should be {choices}, not "{code}".', choices=codes, code=str(code)[:20])
        )
    language.use(known)
