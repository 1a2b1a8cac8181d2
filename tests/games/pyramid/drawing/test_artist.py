from itertools import combinations, pairwise

import pytest

from tutor.engine.events import Onlooker
from tutor.games.pyramid.drawing import gestures
from tutor.games.pyramid.drawing.large_card import card_picture
from tutor.games.pyramid.drawing.pen import figures
from tutor.games.pyramid.exercises.positions import read_position
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import Burn, Capture, Play
from tutor.pictures import text
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Text, leaves
from tutor.pictures.svg import to_svg

LINES = [records.read(example.record, None).timeline for example in KIT.examples()]
FIRST = LINES[0]
SIZES = [(328, 460), (344, 460), (470, 420), (660, 480), (840, 470), (940, 560), (1900, 1000)]


def texts(picture):
    return [shape for shape in leaves(picture.shapes) if isinstance(shape, Text)]


def words(view, **scene):
    return [shape.text for shape in texts(KIT.artist.draw(view, Scene(940, 560, **scene)))]


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_everything_is_legible_whole_and_within_reach(width, height):
    for event, view in (*FIRST.all_seen(0), *LINES[2].all_seen(Onlooker.OPEN_HANDS)):
        picture = KIT.artist.draw(view, Scene(width, height, event))
        assert picture[:2] == (width, height)
        for shape in texts(picture):
            assert shape.size >= 12
            assert "…" not in shape.text
        boxes = [region.box for region in picture.regions]
        for box in boxes:
            assert min(box.width, box.height) >= 24
            assert min(box.x, box.y, picture.width - box.right, picture.height - box.bottom) >= 0
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_card_can_be_read_in_full_when_inspected(width, height):
    view = FIRST.state
    for card in standard().values():
        scene = Scene(width, height, inspected=f"card:{card.id}")
        panel = KIT.artist.draw(view, scene).shapes[-1]
        said = " ".join(shape.text for shape in leaves([panel]) if isinstance(shape, Text))
        assert "…" not in said
        assert said.count(".") == len(card.conditions + card.enhancers), said
        assert ("Worth now" in said) == bool(view.find(card.id))


@pytest.mark.parametrize("size", [(378, 390), (900, 560)])
@pytest.mark.parametrize("built", [False, True])
def test_a_step_changes_few_groups_and_cards_keep_their_places(size, built):
    """They move once, when the pyramids are built and the hands are put away."""
    frames = list(FIRST.all_seen(0))
    end = [frame.event.kind for frame in frames].index("built")
    frames = frames[end:] if built else [frame for frame in frames[:end] if frame.event.turn >= 4]
    pictures = [KIT.artist.draw(view, Scene(*size, event)) for event, view in frames]
    changes = [len(set(b.shapes) - set(a.shapes)) for a, b in pairwise(pictures)]
    assert sum(changes) / len(changes) < 6
    for name in ("card:cerberus", "card:hydra", "environment:ivy"):
        regions = (region for picture in pictures for region in picture.regions)
        assert len({region.box for region in regions if region.name == name}) == 1


def test_a_line_joins_an_enhancer_to_each_card_that_feeds_it():
    plain, inspected = (words(FIRST.state, inspected=name) for name in (None, "card:dryad"))
    assert inspected.count("+7") - plain.count("+7") == 3
    assert inspected[-2:] == ["33", "Worth now"]


def test_without_spoilers_nothing_worked_out_shows():
    said = words(FIRST.state, spoilers=False, inspected="card:dryad")
    assert not {"+21", "Worth now", "P1", "Player 1 wins"} & set(said)
    assert "+7 for each water creature in the pyramid." in " ".join(said)
    assert {"+21", "P1", "Player 1 wins"} <= set(words(FIRST.state))


def test_each_creature_has_its_own_emblem():
    assert len({tuple(figures()[f"creature-{card}"]) for card in standard()}) == 20


def test_a_crowded_custom_card_stays_on_its_card_and_its_name_stays_text():
    crowded = {
        "name": "<b>Ægir & the very long name of a sea giant</b>",
        "conditions": [{"kind": "at_least", "count": 3, "of": "twilight"}] * 4,
        "enhancers": [{"kind": "each_adjacent", "of": "twilight", "points": -999}] * 4,
    }
    deck = read_position({"change": {"kraken": crowded}}).state.deck
    picture = card_picture(deck["kraken"], deck)
    assert sum("999" in shape.text for shape in texts(picture)) == 4
    for shape in texts(picture):
        assert shape.y < picture.height
        assert shape.align != "left" or shape.x + text.width(shape.text, shape.size) < picture.width
    assert "<b>" not in to_svg(picture, "A card")


def test_every_legal_move_can_be_clicked():
    for line in LINES:
        for number, (player, _) in enumerate(line.plies):
            view = game.view(line.cut(number).state, player)
            for move in game.moves(view, player):
                clicks = gestures.clicks(view, player, move)
                picture = KIT.artist.draw(view, Scene(targets=frozenset(clicks)))
                shown = {region.name for region in picture.regions}
                assert shown.issuperset(clicks)
                assert not clicks or gestures.attempt(view, player, clicks) == move


@pytest.mark.parametrize(
    ("position", "clicks", "move"),
    [
        ({"one": "kraken", "hands": ["ivy", ""]}, ["card:ivy", "place:0:1:0"], Play("ivy", (1, 0))),
        ({"one": "kraken", "hands": ["ivy", ""]}, ["card:ivy", "card:kraken"], Play("ivy", (0, 0))),
        ({"one": "kraken", "hands": ["ivy", ""]}, ["card:ivy", "place:1:0:1"], None),
        ({"one": "kraken"}, ["card:kraken"], None),
        ({"one": "ivy dragon!", "two": "dryad sphinx!"}, ["card:sphinx"], Burn(("sphinx",))),
        ({"one": "kraken!", "two": "ivy!"}, ["deck:1"], Capture(1)),
        ({"one": "kraken!", "two": "ivy!"}, ["card:ivy"], None),
    ],
)
def test_a_wrong_click_means_a_move_to_refuse_and_a_look_means_none(position, clicks, move):
    assert gestures.attempt(read_position(position).state, 0, clicks) == move
