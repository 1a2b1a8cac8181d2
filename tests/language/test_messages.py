import ast
import threading
from datetime import date
from pathlib import Path

from markupsafe import Markup

from tests.language.pseudo import bypassing, bypassing_html
from tutor import language
from tutor.language import _, listed, ngettext, percent, phrase


def test_english_is_written_as_in_britain():
    assert listed("abc") == "a, b and c"
    assert listed("ab", "or") == "a or b"
    assert percent(0.256) == "26%"
    assert language.date(date(2026, 3, 2), "MMMd") == "2 Mar"
    assert [ngettext("{count} tile", "{count} tiles", n) for n in (1, 2)] == ["1 tile", "2 tiles"]


def test_a_spanish_list_changes_its_joint_before_the_same_sound():
    with language.speaking("es"):
        assert listed(["Kraken", "Sirena", "Hidra"]) == "Kraken, Sirena e Hidra"
        assert listed(["Sirena", "Hiedra"]) == "Sirena y Hiedra"
        assert listed(["Sirena", "Hidra"], "or") == "Sirena o Hidra"
        assert listed([7, 8], "or") == "7 u 8"
        assert listed(["Hidra"]) == "Hidra"


def test_the_pseudo_language_is_longer_and_keeps_its_values(pseudo):
    english = "Prometheus has stolen fire, and the hunters are after him."
    assert 1.4 <= len(language.translated(english)) / len(english) < 1.45
    assert bypassing(_("Step {step}: {name} lays a tile.", step=1, name="Ana")) == ["Ana"]
    assert not bypassing(listed("ABC"), language.date(date(2026, 3, 2)))


def test_the_search_for_english_finds_text_and_labels():
    html = '<p aria-label="Next"><b translate="no">Ana <i>Gil</i></b> wins</p>'
    assert bypassing_html(html) == ["Next", "wins"]


def test_a_phrase_and_a_cache_follow_the_language():
    title, kept = phrase("Rules"), language.cached()(lambda: _("Rules"))
    assert (str(title), kept()) == ("Rules", "Rules")
    with language.speaking(language.PSEUDO):
        assert f"{title}" == kept() == "«Rúlés»"


def test_one_requests_language_does_not_reach_another_thread():
    heard = []
    with language.speaking(language.PSEUDO):
        other = threading.Thread(target=lambda: heard.append(_("Rules")))
        other.start()
        other.join()
    assert heard == ["Rules"]


def test_text_stays_text_beside_markup():
    said = _("<{name}> chose {link}", name="<i>", link=Markup("<b>this</b>"))
    assert said == "&lt;&lt;i&gt;&gt; chose <b>this</b>"


def test_no_message_is_inside_an_f_string():
    """Before Python 3.12 the extractor cannot see one there, so it would stay in English."""
    checkout = Path(language.__file__).parents[2]
    hidden = [
        f"{path}:{inner.lineno}"
        for package in ("tutor", "widgets")
        for path in (checkout / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.JoinedStr)
        for inner in ast.walk(node)
        if isinstance(inner, ast.Name) and inner.id in ("_", "ngettext", "pgettext", "phrase")
    ]
    assert not hidden
