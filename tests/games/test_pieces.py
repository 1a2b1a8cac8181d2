from tutor import games
from tutor.games.pyramid.formats.deck_file import changed, standard, write_deck
from tutor.pictures.palette import ORANGE, PLAYERS
from tutor.pictures.shapes import Poly, Text


def test_each_back_lies_behind_its_own_tile():
    [(_, fronts)], [(_, backs)] = games.described("prometheus").pieces({})["backs"].pages
    faces = [shape for shape in fronts.shapes if isinstance(shape, Text)]
    rosettes = [
        shape for shape in backs.shapes if isinstance(shape, Poly) and len(shape.points) > 3
    ]
    assert len(faces) == 78
    for face, rosette in zip(faces, rosettes, strict=True):
        assert round(backs.width - rosette.points[0][0]) == round(face.x)
        assert round(rosette.points[4][1]) == round(face.y)
        assert rosette.fill == (
            ORANGE if face.text.isdigit() else PLAYERS["ABCDEF".index(face.text)]
        )


def test_any_deck_is_printed_with_two_reference_cards():
    deck = write_deck(changed(standard(), {"ivy": {"name": "Bindweed"}}))
    [cards] = games.described("pyramid").pieces({"deck": deck})["cards"].pages
    names = [name for name, _ in cards]
    assert (len(names), "Bindweed" in names, names[-2:]) == (22, True, ["Reference card"] * 2)
