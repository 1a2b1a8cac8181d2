"""Finds text that bypasses the catalogue. In the pseudo-language, no word has a plain vowel.

with language.speaking(language.PSEUDO):      or the `pseudo` fixture, for threads too
    assert not bypassing(narrator.tell(event, view))
    assert not bypassing_html(page.html, allowed=["Ana Gil"])
"""

import re
from html.parser import HTMLParser

from tutor.pictures.shapes import Text, leaves

_SPOKEN = {"aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"}
_VOID = {"input", "br", "img", "meta", "link", "hr", "col"}


def bypassing(*texts, allowed=()):
    """The English words in these texts. `allowed` is what a user typed, such as a name."""
    text = "\n".join(map(str, texts))
    for words in sorted(allowed, key=len, reverse=True):
        text = text.replace(words, " ")
    words = re.findall(r"[^\W\d_]{2,}", text)
    return sorted({word for word in words if re.search("[aeiouy]|^[AEIOUY][a-z]", word)})


def bypassing_html(html, allowed=()):
    """Looks at text and spoken attributes, but not inside translate="no", code or a textarea."""
    reader = _Reader()
    reader.feed(html)
    return bypassing(*reader.texts, allowed=allowed)


def bypassing_picture(picture, allowed=()):
    texts = [shape.text for shape in leaves(picture.shapes) if isinstance(shape, Text)]
    return bypassing(*texts, *(region.label for region in picture.regions), allowed=allowed)


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.open = [], []

    def handle_starttag(self, tag, attributes):
        literal = (
            tag in ("script", "style", "code", "textarea") or ("translate", "no") in attributes
        )
        if not (literal or any(self.open)):
            self.texts += [value or "" for name, value in attributes if name in _SPOKEN]
        if tag not in _VOID:
            self.open.append(literal)

    def handle_endtag(self, tag):
        if tag not in _VOID and self.open:
            self.open.pop()

    def handle_data(self, data):
        if not any(self.open):
            self.texts.append(data)
