"""Which old code page a spreadsheet program used, judged by whether the words look like words.

General detectors need running prose, and misjudge a short list of names in Latin letters.
"""

import re

_WEST = ("àâæçéèêëîïôœùûüÿ", "äöüß", "áéíñóúü", "áàâãçéêíóôõú", "åæøé", "åäöéšž", "àçèéíïòóúü")
_ALPHABETS = {
    "cp1252": (*_WEST, "àèéìòù"),
    "cp1254": ("çğıİöşüâ",),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľĺňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "mac_roman": _WEST,
    "cp850": _WEST,
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
"""The languages that each page is used for, as their extra letters. The likeliest page is first."""
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "euc_kr", "cp950"]
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile("[\xa0‘’“”„«»–—…•´]")
_SAMPLE = 20_000


def guess(data: bytes) -> str:
    """The code page of text that is not Unicode."""
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    foreign = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", sample)))
    if foreign * 3 > len(re.findall(rb"[\x80-\xff]", sample)):
        return _other_script(data)
    return min(_ALPHABETS, key=lambda page: _odd_words(sample, page))


def _odd_words(sample: bytes, page: str) -> int:
    words = _WORD.findall(_PUNCTUATION.sub(" ", sample.decode(page, "replace")))
    return sum(not _is_word(word, page) for word in words if not word.isascii())


def _is_word(word: str, page: str) -> bool:
    extra = [letter for letter in word if not letter.isascii()]
    if len(word) == 1 and page == "cp1252" and word != "\ufffd":
        return True  # A sign that stands alone, such as × or £, tells nothing.
    capital_inside = any(not c.isascii() and c.isupper() for c in word[1:]) and not word.isupper()
    return not capital_inside and any(
        all(letter in alphabet or letter.lower() in alphabet for letter in extra)
        for alphabet in _ALPHABETS[page]
    )


def _other_script(data: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_OTHER_SCRIPTS, threshold=0.5).best()
    return best.encoding if best else "cp1252"
