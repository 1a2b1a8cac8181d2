"""What-ifs from Python, and keys that have no language."""

import copy
import pickle

import pytest

import tutor
from tutor import games, language

each_game = pytest.mark.parametrize("game", games.NAMES)


def finished(game, seed=1, **options):
    return tutor.deal(game, seed, **options).finish(seed=seed)


@each_game
def test_the_same_turn_instead_gives_the_same_game(game):
    match = finished(game)
    index = next(
        index for index, move in enumerate(match.played) if index > 3 and move[0] not in "AB"
    )
    again = match.instead(index, match.played[index])
    assert (again, again.notes) == (match, ())


@each_game
def test_another_move_keeps_what_it_can_and_names_what_the_coach_chose(game):
    match, noted = finished(game), 0
    for index in (0, len(match.played) // 2):
        other = next(
            (move for move in match.at(index).moves() if move != match.played[index]), None
        )
        if other:
            changed = match.instead(index, other)
            assert changed.over and changed.played[: index + 1] == [*match.played[:index], other]
            assert changed == match.instead(index - len(match.played), other)
            assert all("the coach chose" in note for note in changed.notes)
            noted += len(changed.notes)
    assert noted


def test_an_unfinished_game_stays_unfinished_and_the_rivals_card_is_kept():
    match = tutor.example("pyramid").at(4)
    other = next(move for move in match.at(0).moves() if move != match.played[0])
    changed = match.instead(0, other)
    assert changed.played[1] == match.played[1] and changed.view().round <= 2


@pytest.mark.parametrize(
    ("arguments", "place"),
    [((99, "4"), "index"), (("x", "4"), "index"), ((0,), "moves"), ((0, "9"), 'Move "9"')],
)
def test_a_bad_what_if_names_its_fault(arguments, place):
    with pytest.raises(tutor.BadInput) as raised:
        tutor.load("4325B***").instead(*arguments)
    assert raised.value.place == place


@each_game
def test_an_imagined_match_fits_the_view_and_can_be_played_and_recorded(game):
    match = finished(game)
    for made in (*range(0, len(match.played), 3), len(match.played)):
        view = pickle.loads(pickle.dumps(copy.copy(match.at(made).view())))
        imagined = view.imagine(made)
        assert imagined.view(view.player) == view and imagined == view.imagine(made)
        ended = imagined.finish("random")
        assert ended.over and tutor.load(ended.record()).scores == ended.scores
    first = match.at(0).view()
    assert first.imagine(1) != first.imagine(2)


def test_a_bot_can_look_ahead_and_a_swap_seats_it_everywhere():
    def ahead(view):
        world = view.imagine()
        return max(view.moves, key=lambda move: world.play(move).scores[view.player])

    report = tutor.simulate("prometheus", 10, bots=[ahead, "random"], swap=True)
    rows = report.table()
    assert report.games == 10 and [row["seed"] for row in rows[::2]] == [
        row["seed"] for row in rows[1::2]
    ]
    won = [row["winner"] == "AB"[index % 2] for index, row in enumerate(rows)]
    assert report.bots[0].mean == (sum(won) + report.draws / 2) / 10 == 1 - report.bots[1].mean
    assert "Wins by bot" in report.html()


@each_game
def test_a_report_gives_back_each_game(game):
    report = pickle.loads(
        pickle.dumps(tutor.simulate(game, 4, bots=["greedy", "random"], swap=True))
    )
    for row in report.table():
        match = report.match(row["game"])
        assert match.winner == row["winner"]
        assert all(row[f"score {name}"] == points for name, points in match.scores.items())
    with pytest.raises(tutor.BadInput, match="from 1 to 4"):
        report.match(0)


def test_the_best_pyramid_takes_names():
    ids = ["dragon", "sphinx", "ivy", "sea-goat", "naiad", "siren"]
    assert tutor.best_pyramid("Dragon, SPHINX, Ivy, Sea Goat, Naiad, siren") == tutor.best_pyramid(
        ids
    )


@pytest.mark.parametrize("names", [[], ["Ana"], ["You", "Ares"]])
@each_game
def test_keys_are_the_same_in_every_language(game, names):
    def keys():
        match, report = finished(game, names=names), tutor.simulate(game, 2, names=names)
        view = match.at(5).view()
        return (
            match.scores,
            match.winner,
            match.at(5).to_move,
            view,
            [{**row, "text": ""} for row in match.table()],
            report.table(),
            report.seats,
            report.scores,
        )

    english = keys()
    assert list(english[0])[: len(names)] == names
    with language.speaking("es"):
        assert keys() == english
