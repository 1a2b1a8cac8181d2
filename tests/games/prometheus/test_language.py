"""In the pseudo-language, any text that bypasses the catalogue shows."""

import pytest

from tests.games.prometheus.situations import OPTIONS, exercises, lines
from tests.language.pseudo import bypassing, bypassing_picture
from tutor import games, language
from tutor.coach.budget import Budget
from tutor.engine.events import Onlooker, Refused
from tutor.errors import BadInput
from tutor.games.prometheus.editor.editor import EDITOR
from tutor.games.prometheus.exercises.positions import position
from tutor.games.prometheus.exercises.teaching import TEACHING
from tutor.games.prometheus.kit import KIT
from tutor.games.prometheus.rules.state import Move
from tutor.pictures.scene import Scene

pytestmark = pytest.mark.usefixtures("pseudo")
KEYS = ["players", "letters", "hand_size", "tiles", "table", "obstacles", "blocked_markers"]
KEYS += ["format", "game", "options", "start", "hands", "pile", "chain", "player", "prometheus"]


def frames():
    yield from filter(None, map(KIT.illustration, KIT.rules))
    for example in KIT.examples():
        yield from KIT.example(example.name).timeline.all_seen(0)
    for options in OPTIONS:
        *_before, last, edited = lines(options, 1)
        yield from (*last.all_seen(0), *edited.all_seen(0))


def test_events_and_the_text_twin():
    words = KIT.narrator
    for event, view in frames():
        told = words.tell(event, view), words.heading(event, view), *words.describe(view, True)
        assert not bypassing(*told)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(940, 540), (360, 500)])
def test_the_board_even_after_it_was_drawn_in_english(size):
    for event, view in list(frames())[::9]:
        scene = Scene(*size, event, targets=frozenset({"left", "right", "straight", "cells"}))
        with language.speaking("en"):
            assert bypassing_picture(KIT.artist.draw(view, scene))
        assert not bypassing_picture(KIT.artist.draw(view, scene))


def test_moves_prompts_and_every_refusal():
    kinds = set()
    for options in [*OPTIONS, {"letters": 0}]:
        for line in lines(options, 2):
            state = line.state
            said = [KIT.gestures.prompt(state, state.player, clicks) for clicks in ([], ["x"])]
            for move in (Move(face, side) for face in "1239AB*" for side in ("", "<", ">")):
                said.append(KIT.narrator.label(state, 0, move))
                try:
                    KIT.game.play(state, 0, move)
                except Refused as refused:
                    kinds.add(refused.kind)
                    said.append(KIT.narrator.refusal(refused, state))
            assert not bypassing(*said)
    assert len(kinds) == 11, sorted(kinds)


@pytest.mark.slow
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_coach(options):
    coach = games.coach(KIT)
    for line in lines(options, 1):
        if not (state := line.state).ending and state.pile:
            view = KIT.game.view(state, Onlooker.OPEN_HANDS)
            for choice in coach.advise(view, state.player, Budget(work=1)):
                assert not bypassing(choice.label, choice.why)


@pytest.mark.parametrize("options", [OPTIONS[0], OPTIONS[3], OPTIONS[6]], ids=str)
def test_exercises(options):
    for exercise in exercises(options, 1):
        task = exercise.task
        verdicts = [exercise.key, *map(exercise.judge, list(exercise.lines)[:4])]
        verdicts += [exercise.as_believed(name) for name in exercise.exposes]
        if why_not := getattr(task, "why_not", None):
            assert not bypassing(why_not(exercise.read(exercise.solutions[0])))
        said = [task.prompt, task.look.says, *getattr(task, "buttons", {}).values()]
        said += [text for v in verdicts for text in (v.says, *(mark.text for mark in v.marks))]
        assert not bypassing(*said), exercise.question.kind


def test_titles_and_the_printed_pieces():
    said = [KIT.title, KIT.summary, KIT.credit]
    for sheet in games.described(KIT.name).pieces({}).values():
        said += [sheet.title, sheet.advice]
    said += [example.title for example in KIT.examples()]
    said += [skill.title for skill in TEACHING.skills.values()]
    said += [text for found in TEACHING.misreadings for text in (found.belief, found.truth)]
    assert not bypassing(*said)


def test_the_options_form_reads_what_it_shows():
    values = KIT.records.options(KIT.example("rocks").timeline.start)
    for option in KIT.options:
        shown = option.show(values[option.name])
        assert option.parse(shown) == values[option.name]
        assert not bypassing(option.label, option.hint, *(option.choices.values() or [shown]))


def test_the_editor_and_its_reasons():
    editing = EDITOR.begin(position("4325B***").state)
    said = [item.cause for item in EDITOR.itemise(EDITOR.preview(editing))]
    for at in (editing, EDITOR.click(editing, "step:5")):
        said.append(EDITOR.prompt(at))
        said += [text for c in EDITOR.controls(at) for text in (c.label, *c.choices.values())]
    for name, value in [
        ("path", "AB9F"),
        ("path", "A2A2A2A2A2A2A"),
        ("path", "5" * 14),
        ("path", "5" * 1001),
        ("hand_a", "2222222"),
        ("hand_a", "two"),
        ("to_move", "F"),
        ("pile", "-1"),
        ("table", "big"),
        ("obstacles", "12 10 99 99 10 10"),
        ("nothing", ""),
    ]:
        try:
            said += EDITOR.check(EDITOR.change(editing, name, value))
        except BadInput as fault:
            said.append(fault)
    assert not bypassing(*said, allowed=KEYS)


BAD_CHAINS = [
    "?",
    "4<<",
    "*4",
    "4X4",
    "AB",
    "4C4C",
    "8",
    "4<",
    "4*",
    "4B*",
    "4325B****2",
    "4X",
    "4325B*X",
    "55555<5<5<5<5",
]
BAD_RECORDS = [
    *({"chain": chain} for chain in [*BAD_CHAINS, "5" * 13, "4" * 10_001]),
    *({"options": {name: value}} for name in KEYS[:7] for value in (-1, "?", [[500, 1]])),
    {"options": {"?": 1}},
    {"options": {"tiles": {"0": 1}}},
    {"options": {"tiles": {"2": 2000}}},
    {"options": {"tiles": {"2": 2}}},
    {"options": {"players": 3}, "chain": "4C"},
    {"?": 1},
    {"chain": []},
    {"hands": 1},
    {"hands": [[2], [0]]},
    {"hands": [[2], [3]]},
    {"hands": [[2] * 5] * 2, "pile": [2] * 38},
    {"pile": [None]},
    {"start": 1},
    {"start": {"player": "?"}},
    {"start": {"chain": "4*"}},
]


@pytest.mark.parametrize("record", BAD_RECORDS, ids=lambda record: str(record)[:50])
def test_a_record_that_cannot_be_read(record):
    with pytest.raises(BadInput) as caught:
        KIT.records.read(record, None)
    assert not bypassing(caught.value, allowed=[*KEYS, '"lost"', '"count"'])


def test_what_was_filled_in():
    chains = ["4325B", "4325B2", "252435552", KIT.example("last-tile").timeline.state.chain()]
    chains[-1] = chains[-1].replace("<", "").replace(">", "")
    notes = [note for chain in chains for note in KIT.read_notation(chain, None).notes]
    assert len(notes) > 4 and not bypassing(*notes)
