"""Every name, argument and result shape that the first release's `docs/api.md` offered.

A later release may add optional arguments after these, and further members.
"""

import json
from inspect import Parameter, signature
from operator import attrgetter

import pytest

import tutor
import widgets

CHAIN = "4325B***"
CARDS = ["dragon", "sphinx", "ivy", "kraken", "naiad", "siren"]

TUTOR = {
    "load": lambda source, players=None: ...,
    "deal": lambda game, seed=0, **options: ...,
    "example": lambda game, name=None: ...,
    "simulate": lambda game, /, games=400, seed=0, **options: ...,
    "best_pyramid": lambda cards, deck="standard": ...,
    "Match.explain": lambda self: ...,
    "Match.moves": lambda self, player=None: ...,
    "Match.play": lambda self, *moves, player=None: ...,
    "Match.at": lambda self, moves: ...,
    "Match.with_rules": lambda self, **options: ...,
    "Match.edit": lambda self, **changes: ...,
    "Match.compare": lambda self, other: ...,
    "Match.hint": lambda self, player=None, *, seconds=1, seed=0, open_hands=False: ...,
    "Match.record": lambda self: ...,
    "Match.save": lambda self, path: ...,
    "Match.svg": lambda self, width=940, height=540: ...,
}
WIDGETS = {
    **dict.fromkeys(["Replay", "Play", "Rules", "Lab", "BalancePage"], lambda game: ...),
    **dict.fromkeys(["CourseMap", "Practice", "CheckUp"], lambda game: ...),
    **dict.fromkeys(["DeckEditor", "Teacher", "Pupil"], lambda: ...),
    "PathBoard": lambda source=None, players=None: ...,
    "PyramidBoard": lambda source=None: ...,
    "PathBoard.show": lambda self, source: ...,
    "PyramidBoard.show": lambda self, source: ...,
    "Chapter": lambda game, chapter: ...,
    "Try": lambda game, rule, /, **step: ...,
}
BY_PLACE = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
GATHERING = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


@pytest.mark.parametrize(
    ("package", "name"),
    [*((tutor, name) for name in TUTOR), *((widgets, name) for name in WIDGETS)],
    ids=[*TUTOR, *WIDGETS],
)
def test_every_released_call_still_fits(package, name):
    assert name.partition(".")[0] in package.__all__
    released = list(signature({**TUTOR, **WIDGETS}[name]).parameters.values())
    now = dict(signature(attrgetter(name)(package)).parameters)
    order = [each.name for each in now.values() if each.kind in BY_PLACE]
    for place, old in enumerate(released):
        if old.kind in GATHERING:
            assert old.kind in {each.kind for each in now.values()}
            continue
        new = now.pop(old.name)
        assert new.kind in (old.kind, Parameter.POSITIONAL_OR_KEYWORD)
        assert old.kind not in BY_PLACE or order[place] == old.name
        assert old.default is Parameter.empty or new.default == old.default
    assert all(new.default is not Parameter.empty or new.kind in GATHERING for new in now.values())


def test_a_match_shows_where_it_stands():
    match = tutor.load(CHAIN)
    assert isinstance(match, tutor.Match)
    assert (match.game, match.over, match.winner) == ("prometheus", False, None)
    assert match.scores == {"A": 0, "B": 3, "C": 0}
    assert (match.to_move, len(match.played), match.played[0]) == (["B"], 5, "4")
    assert all(isinstance(note, str) for note in match.notes)
    assert match.svg().startswith("<svg") and match._repr_svg_().startswith("<svg")
    ended = tutor.example("pyramid")
    assert (ended.game, ended.over, ended.winner) == ("pyramid", True, "Player 1")
    assert ended.scores == {"Player 1": 143, "Player 2": 138}


def test_an_event_has_its_kind_rule_and_text():
    match = tutor.load(CHAIN)
    event = match.events[1]
    assert isinstance(event.kind, str) and event.rule == "trap"
    assert event.text and event.text in match.explain()


def test_a_hint_has_its_moves_chance_and_reason():
    match = tutor.deal("prometheus", seed=1, players=4)
    hints = match.hint(seconds=0.05)
    best = hints[0]
    assert isinstance(best.exact, bool) and isinstance(best.why, str)
    assert 0 <= best.win <= 1 and match.play(*best.moves).played == list(best.moves)


def test_a_comparison_has_an_account_for_each_player():
    match = tutor.load(CHAIN)
    _, account, _ = match.compare(match.at(-1).play("2<")).accounts
    assert (account.total.first, account.total.second, account.total.change) == (3, 0, -3)
    assert sum(row.change for row in account.rows) == -3


def test_the_best_pyramid_has_points_and_rows():
    best = tutor.best_pyramid(CARDS)
    assert isinstance(best.points, int)
    assert list(best.rows[0]) == ["sphinx"] and [len(row) for row in best.rows] == [1, 2, 3]


def test_a_balance_report_shows_itself():
    assert "<svg" in tutor.simulate("prometheus", games=4, seed=1, players=2)._repr_html_()


def test_bad_input_is_a_value_error_with_its_place_cause_and_rule():
    with pytest.raises(ValueError) as raised:
        tutor.load(CHAIN).play("C")
    fault = raised.value
    assert isinstance(fault, tutor.BadInput) and fault.place == 'Move "C"'
    assert isinstance(fault.cause, str) and isinstance(fault.rule, str)


@pytest.mark.parametrize("game", ["prometheus", "pyramid"])
def test_a_record_loads_as_a_dict_as_json_and_as_a_file(game, tmp_path):
    match, path = tutor.example(game), tmp_path / "game.json"
    match.save(path)
    for source in (match.record(), json.dumps(match.record()), path, str(path)):
        assert tutor.load(source) == match


def test_pyramid_moves_keep_their_spelling():
    match = tutor.deal("pyramid", seed=1)
    assert match.to_move == ["Player 1", "Player 2"]
    move = match.moves("Player 2")[0]
    assert match.play(move, player="Player 2").played == [move]
    verbs = {move.split()[0] for move in tutor.example("pyramid").played}
    assert {"play", "capture"} <= verbs <= {"play", "burn", "restore", "capture", "copy"}


EDITS = {
    "prometheus": "path add hand_a hand_b hand_f pile to_move players table obstacles",
    "pyramid": "swap burn arrange hand_1 hand_2 deck_1 deck_2 environments last_trick",
}


@pytest.mark.parametrize("game", EDITS)
def test_edit_knows_each_change(game):
    match = tutor.deal(game, players=6) if game == "prometheus" else tutor.example(game)

    def refusal(change):
        with pytest.raises(tutor.BadInput) as raised:
            match.edit(**{change: "?"})
        return raised.value.cause.replace(change, "")

    assert refusal("nonsense") not in map(refusal, EDITS[game].split())


def test_edits_and_other_rules_give_a_match():
    swapped = tutor.example("pyramid").edit(swap=["Kraken", "Sphinx"])
    assert swapped.scores == {"Player 1": 141, "Player 2": 138}
    assert tutor.load(CHAIN).with_rules(blocked_markers="count").scores["B"] == 3


def test_a_board_takes_whatever_load_takes():
    board = widgets.PathBoard(CHAIN)
    board.show(tutor.deal("prometheus"))
    for shown in (board, widgets.PyramidBoard(tutor.example("pyramid").record())):
        assert "application/vnd.jupyter.widget-view+json" in json.dumps(shown._repr_mimebundle_())
