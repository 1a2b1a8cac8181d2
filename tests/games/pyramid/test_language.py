"""All that the pyramid game says goes through the catalogue."""

from random import Random

import pytest

from tests.games.pyramid.situations import OPTIONS, exercises, random_game
from tests.language.pseudo import bypassing, bypassing_picture
from tutor import games, language
from tutor.engine.events import Onlooker, Refused
from tutor.errors import BadInput
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.editor.editor import EDITOR, HeldDraft
from tutor.games.pyramid.exercises.teaching import TEACHING
from tutor.games.pyramid.formats import deck_file
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import cards, game
from tutor.games.pyramid.rules.state import PLAYERS, Burn, Capture, Copy, Magic, Play, Restore
from tutor.games.pyramid.words import refusals
from tutor.pictures.scene import Scene

pytestmark = pytest.mark.usefixtures("pseudo")
NARRATOR = KIT.narrator


def gloomy_deck():
    """The practice deck with each enhancer's sign turned round, and a condition on every card."""
    deck = deck_file.write_deck(deck_file.standard())
    conditions = [{"kind": kind, "of": "night"} for kind in ("none", "none_adjacent")]
    conditions += [{"kind": "at_least", "of": "day", "count": count} for count in (1, 3)]
    for card, condition in zip(deck["card"], conditions * 5, strict=True):
        card["conditions"] = [condition]
        for enhancer in card.get("enhancers", []):
            if "points" in enhancer:
                enhancer["points"] *= -1
    return deck


LINES = [KIT.example(example.name).timeline for example in KIT.examples()]
LINES += [random_game(seed, {**OPTIONS[seed], "deck": gloomy_deck()}) for seed in range(12)]
MAGICAL = [random_game(2, {"magic": rule}) for rule in ("swap", "unsettle", "trade")]
LINES += MAGICAL


def test_narration_and_the_board_in_words():
    for line in LINES:
        for event, view in (*line.all_seen(0), *line.all_seen(Onlooker.OPEN_HANDS)):
            assert not bypassing(NARRATOR.tell(event, view), NARRATOR.heading(event, view))
    for _event, view in LINES[1].all_seen(0):
        assert not bypassing(*NARRATOR.describe(view, True), *NARRATOR.names(view))


def test_the_picture_even_after_it_was_drawn_in_english():
    for event, view in (*LINES[2].all_seen(0), *LINES[4].all_seen(1)):
        scene = Scene(940, 560, event)
        with language.speaking("en"):
            KIT.artist.draw(view, scene)
        assert not bypassing_picture(KIT.artist.draw(view, scene))
    _title, advice, [pieces] = games.described("pyramid").pieces({})["cards"]
    for name, picture in pieces:
        assert not bypassing(advice, name) + bypassing_picture(picture)


def test_every_move_prompt_and_refusal():
    refused = set()
    for line in (
        *LINES[:6],
        *MAGICAL,
        TEACHING.position({"one": "(ivy) dryad kraken!", "two": "phoenix cerberus dragon!"}),
    ):
        for state in (line.cut(made).state for made in range(len(line.plies) + 1)):
            lying = [placed.card for placed in sum(state.pyramids, ())]
            choices = [(), *zip(lying), tuple(lying[:2])]
            for player in PLAYERS:
                tried = [*map(Burn, choices), *map(Restore, choices), *map(Capture, range(3))]
                held = [*lying[:1], *lying[-1:], *state.hands[player][:1]]
                tried += [Magic(card, other) for card in held for other in (0, *lying[:2])]
                tried += [
                    Copy(copier, card) for copier in ("shapeshifter", "ivy") for card in lying
                ]
                tried += [
                    Play(card, (row, column))
                    for card in (*state.hands[player][:1], "sphinx")
                    for row in (0, 1)
                    for column in (0, 1, 2)
                ]
                for move in tried:
                    try:
                        game.after(state, player, move)
                    except Refused as refusal:
                        if refusal.kind not in refused:
                            assert not bypassing(NARRATOR.refusal(refusal, state))
                        refused.add(refusal.kind)
                    else:
                        clicks = KIT.gestures.clicks(state, player, move)[:-1]
                        prompt = KIT.gestures.prompt(state, player, clicks)
                        assert not bypassing(prompt, NARRATOR.label(state, player, move))
    assert len(refused) >= len(refusals._REFUSALS) - 5


def test_the_coachs_reasons():
    strategy, line = games.coach(KIT).strategy, LINES[2]
    for made, (player, _move) in enumerate(line.plies):
        view = game.view(line.cut(made).state, player)
        for move in game.moves(view, player)[:2]:
            assert not bypassing(*strategy.reasons(view, player, [move], Random(0)))
    assert not bypassing(strategy.length_title, strategy.pieces_title)


@pytest.mark.slow
def test_every_kind_of_question_with_its_hints_and_verdicts():
    asked, rng = set(), Random(0)
    for whole in LINES[1:3]:
        for line in map(whole.cut, range(len(whole.plies) + 1)):
            for exercise in exercises(line, rng):
                asked.add(exercise.question.kind)
                believed = [answer for answers in exercise.beliefs.values() for answer in answers]
                said = [
                    exercise.judge(answer).says for answer in (*believed, *list(exercise.lines)[:2])
                ]
                assert not bypassing(exercise.prompt, exercise.hint(2).says, exercise.worked, *said)
    assert len(asked) >= len(TEACHING.kinds) - 2


def test_the_editor():
    rng, reasons = Random(0), set()
    for _round in range(60):
        draft = Draft.of(rng.choice(LINES[2].frames).state)
        card, other = rng.sample(list(draft.deck), 2)
        room = rng.choice(["hand:0", "deck:1", "environment:", "place:0:2:0", "place:1:0:3"])
        draft = draft.put(card, room).flip(other).give(draft.environments[0], 1)
        edit = HeldDraft(draft, rng.choice([None, *draft.used[:3], other]))
        reasons |= {reason.rule for reason in draft.reasons()}
        assert not bypassing(EDITOR.prompt(edit), *(reason.text for reason in draft.reasons()))
        assert not bypassing(*(item.cause for item in EDITOR.itemise(draft.preview())))
        for control in EDITOR.controls(edit):
            assert not bypassing(control.label, *control.choices.values())
    assert len(reasons) >= 5


def test_what_a_form_shows_can_be_typed_back():
    edit = EDITOR.begin(LINES[0].start)
    (hand,) = (control for control in EDITOR.controls(edit) if control.name == "hand_1")
    assert not bypassing(hand.value)
    assert EDITOR.change(edit, "hand_1", hand.value) == edit
    hierarchy = KIT.options[0]
    for options in OPTIONS:
        shown = hierarchy.show(options["hierarchy"])
        assert not bypassing(shown)
        assert hierarchy.parse(shown) == hierarchy.parse(options["hierarchy"])


def test_titles_and_options():
    assert not bypassing(
        KIT.title, KIT.summary, KIT.credit, *(example.title for example in KIT.examples())
    )
    for option in KIT.options:
        assert not bypassing(option.label, option.hint, *option.choices.values())


def test_a_faulty_decks_faults_name_only_its_own_keys_in_english():
    deck = deck_file.write_deck(deck_file.standard())
    deck["card"][0] |= {"type": "?", "strength": "?", "name": "", "id": "? ?", "enhancers": [1]}
    with pytest.raises(BadInput) as caught:
        deck_file.read_deck({**deck, "card": deck["card"][:19]})
    keys = ["type", "strength", "name", "id", "enhancers", *cards.TYPES]
    assert not bypassing(caught.value, allowed=keys)


def test_a_record_has_no_language():
    record = KIT.records.write(LINES[5])
    with language.speaking("en"):
        assert KIT.records.write(LINES[5]) == record
    assert record["deck"]["card"][0]["name"] == "Sphinx"
