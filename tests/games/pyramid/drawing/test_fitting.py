"""Every event, turn and edit fits every screen, in English and in the longer pseudo-language."""

import pytest

from tests.pictures.fitting import SCREENS, Screen, misfits
from tutor import language
from tutor.engine.events import Onlooker
from tutor.games.pyramid.drawing import gestures
from tutor.games.pyramid.editor.editor import EDITOR
from tutor.games.pyramid.exercises.positions import read_position
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.pictures.scene import Mark, Scene, Tone, compose
from tutor.pictures.shapes import Group, Text, leaves

pytestmark = pytest.mark.thorough

LINES = [records.read(example.record, None).timeline for example in KIT.examples()]
CELLS = [Screen(room, room, touch=False) for room in [(280, 240), (420, 340), (630, 470)]]
ROOMS = [*SCREENS, *CELLS]


@pytest.fixture(params=[*language.languages(), language.PSEUDO])
def spoken(request):
    with language.speaking(request.param):
        yield


def faults(shown, screens):
    return sorted(
        {
            f"{scene.event and scene.event.kind}, {fault}"
            for screen in screens
            for view, scene in shown
            for fault in misfits(KIT.artist, view, scene, screen)
        }
    )


def events():
    viewers = (0, Onlooker.OPEN_HANDS, Onlooker.PUBLIC)
    frames = (frame for n, line in enumerate(LINES) for frame in line.all_seen(viewers[n % 3]))
    return [(view, Scene(event=event)) for event, view in frames]


def test_every_event_of_the_example_games():
    assert faults(events(), SCREENS) == []


def test_every_kind_of_event_fills_any_room_and_no_word_is_cut_short(spoken):
    shown = {scene.event.kind: (view, scene) for view, scene in events()}.values()
    for screen in ROOMS:
        assert faults(shown, [screen]) == []
        for view, scene in shown:
            picture = KIT.artist.draw(view, Scene(*screen.room, scene.event))
            assert picture[:2] == screen.room
            words = [shape.text for shape in leaves(picture.shapes) if isinstance(shape, Text)]
            assert [word for word in words if "…" in word] == [], screen


def test_every_kind_of_turn_with_its_targets_and_picks(spoken):
    shown = {}
    for line in LINES:
        for number, (player, _) in enumerate(line.plies):
            cut = line.cut(number)
            event, view = cut.seen(len(cut.frames) - 1, player)
            moves = [gestures.clicks(view, player, move) for move in game.moves(view, player)]
            first = [clicks[0] for clicks in moves if clicks]
            kind = view.phase.value, view.round, len(moves)
            shown[kind] = view, Scene(event=event, targets=frozenset(first))
            if then := frozenset(clicks[1] for clicks in moves if len(clicks) > 1):
                shown[*kind, "picked"] = view, Scene(event=event, targets=then, picked=(first[0],))
    assert {kind[0] for kind in shown} == {"play", "capture", "burn", "restore", "copy"}
    assert faults(shown.values(), ROOMS) == []


def test_the_editor_with_and_without_a_card_in_hand(spoken):
    edits = [EDITOR.begin(LINES[0].cut(number).state) for number in (0, 4, 8, 12, 99)]
    edits += [EDITOR.click(edit, min(EDITOR.scene(edit).targets)) for edit in edits]
    edits += [EDITOR.change(edit, "card", "remove") for edit in edits if edit.held]
    assert faults([(EDITOR.preview(edit), EDITOR.scene(edit)) for edit in edits], ROOMS) == []


@pytest.mark.parametrize("screen", SCREENS)
def test_both_cards_of_a_trick_can_be_tapped_where_they_are_large(screen):
    view = read_position({"one": "kraken", "two": "pegasus"}).state
    names = ("card:kraken", "card:pegasus")
    marks = (*map(Mark, names), Mark(names[0], "your answer was this one", Tone.WRONG))
    scene = Scene(*screen.room, targets=frozenset(names), marks=marks, inspected=names[0])
    picture = compose(KIT.artist, view, scene)
    assert tuple(region.name for region in picture.regions if region.echo) == names
    assert isinstance(picture.shapes[-1], Group)
    assert misfits(KIT.artist, view, scene, screen) == []


def test_an_empty_hand_or_deck_takes_no_room():
    held, built = (LINES[0].cut(number).state for number in (0, len(LINES[0].plies)))
    spent = held._replace(hands=((), ()), decks=((), ()))
    pictures = [KIT.artist.draw(view, Scene(930, 620)) for view in (held, spent, built)]
    kinds = [{region.name.split(":")[0] for region in picture.regions} for picture in pictures]
    assert ["deck" in shown for shown in kinds] == [True, False, False]
    assert "hand" not in kinds[1] | kinds[2]
    small, large = (
        next(region for region in p.regions if "place" in region.name).box for p in pictures[:2]
    )
    assert large.height > small.height
