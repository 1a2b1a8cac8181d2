"""What each misreading answers, worked out apart from its program. tests/course plays the rest."""

from random import Random

import pytest

from tests.games.pyramid.situations import ask
from tutor.course.checking import check_exercise
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.teaching import TEACHING
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.rules import game

FULL = {"one": "kraken siren minotaur / dryad satyr / oak-giant", "claimed": ["lagoon", ""]}
FULL["two"] = "naiad hydra sea-goat / pegasus phoenix / cerberus"
BELIEFS = [
    (
        "strength-beats-type",
        "trick",
        {"one": "oak-giant!", "two": "cerberus!"},
        {},
        "card:cerberus",
        "card:oak-giant",
        "24 against Cerberus’s 8",
    ),
    (
        "types-in-a-cycle",
        "trick",
        {"one": "kraken!", "two": "ivy!"},
        {},
        "card:kraken",
        "card:ivy",
        "Ivy, a plant, beat Kraken",
    ),
    (
        "enhancers-in-trick",
        "trick",
        {"one": "naiad!", "two": "siren!"},
        {},
        "card:siren",
        "card:naiad",
        "Naiad 9 and Siren 7",
    ),
    (
        "base-first",
        "places",
        {"one": "kraken ivy"},
        {},
        "place:0:0:-2;place:0:0:1;place:0:1:-1",
        "place:0:0:-2;place:0:0:1",
        "above Kraken and Ivy",
    ),
    (
        "burns-on-equal",
        "burnable",
        {"one": "sphinx dragon!", "two": "kraken ivy!"},
        {},
        "none",
        "card:ivy",
        "1 fire against 1 water",
    ),
    (
        "burns-only-new",
        "burnable",
        {"one": "sphinx dragon!", "two": "dryad ivy!"},
        {},
        "card:dryad;card:ivy",
        "card:ivy",
        "left out Dryad",
    ),
    ("burned-still-scores", "total", {"one": "(dryad) kraken"}, {}, "17", "29", "Dryad’s 12"),
    (
        "ignores-conditions",
        "worth",
        {"one": "dragon kraken"},
        {"card": "dragon"},
        "13",
        "33",
        "but Kraken is one",
    ),
    (
        "condition-cancels-base",
        "total",
        {"one": "dragon kraken"},
        {},
        "30",
        "17",
        "base strength of 13",
    ),
    (
        "leaves-itself-out",
        "worth",
        {"one": "naiad kraken"},
        {"card": "naiad"},
        "14",
        "9",
        "Naiad itself",
    ),
    (
        "adjacent-in-row",
        "worth",
        {"one": "ivy kraken / sphinx"},
        {"card": "ivy"},
        "34",
        "18",
        "Sphinx touches it too",
    ),
    (
        "instant-goes-to-most",
        "owner",
        FULL,
        {"environment": "lagoon"},
        "player:0",
        "player:1",
        "3 against 2",
    ),
]


@pytest.mark.parametrize(("name", "kind", "position", "args", "right", "wrong", "words"), BELIEFS)
def test_a_misreading_is_named_in_the_positions_terms(
    name, kind, position, args, right, wrong, words
):
    exercise = ask(kind, TEACHING.position(position), **args)
    verdict = exercise.judge(wrong)
    assert (exercise.solutions, verdict.misreadings) == ((right,), (name,))
    assert words in (exercise.as_believed(name) if verdict.in_doubt else verdict).says


def test_a_loser_who_takes_any_deck_is_caught_asked_or_playing():
    line = TEACHING.position({"one": "siren!", "two": "sphinx!", "decks": ["ivy kraken", "naiad"]})
    line = line.play(1, records.read_move("capture 0"))
    assert ask("decks", line).judge("deck:0;deck:1").misreadings == ("loser-takes-any",)
    assert ask("take", line).judge("capture 0").misreadings == ("loser-takes-any",)
    assert ask("take", line).solutions == ("capture 1",)


def test_a_position_fills_in_what_it_leaves_out_and_is_a_record():
    line = TEACHING.position({"one": "Kraken, (ivy) / sphinx!", "environments": "open-sea"})
    state = line.start
    sizes = [len(cards) for cards in (*state.pyramids, *state.hands, *state.decks)]
    assert sizes == [2, 2, 3, 3, 3, 3]
    assert (state.environments, line.state.committed[0]) == (("unicorn",), ("sphinx", (1, -1)))
    assert TEACHING.position(records.write(line)) == line


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ("second", "name of an example game: first"),
        ({"one": "kracken"}, 'no card "kracken"'),
        ({"one": "ivy dryad satyr naiad"}, "up to three rows"),
        ({"one": "ivy / dryad"}, "Dryad needs two cards under it"),
        ({"one": "ivy! dryad!"}, "Only one card"),
        ({"one": "sphinx", "environments": "lagoon"}, "Sphinx.*Lagoon"),
        ({"environments": "moon"}, 'no environment "moon"'),
        ({"uno": "ivy"}, "no such key"),
        ({"change": {"ivy": {"id": "dryad"}}}, "already has the id"),
    ],
)
def test_a_faulty_position_says_why(position, message):
    with pytest.raises(BadInput, match=message):
        TEACHING.position(position)


def test_any_question_about_any_moment_is_sound_or_says_why_it_does_not_fit():
    rng, sound = Random(0), set()
    whole = TEACHING.position("fire")
    keys = {"card": ("touching", "feeders", "worth"), "environment": ("owner", "claim")}
    for line in map(whole.cut, range(len(whole.plies) + 1)):
        values = {"card": rng.choice(list(line.state.deck))}
        values["environment"] = rng.choice(line.state.environments)
        for kind in TEACHING.kinds.keys() - {"puzzle", "find"}:
            args = {key: values[key] for key, kinds in keys.items() if kind in kinds}
            try:
                check_exercise(ask(kind, line, **args))
            except BadInput:
                continue
            sound.add(kind)
    assert len(sound) >= 14


@pytest.mark.parametrize("name", ["first", "fire", "copy", "race", "draw", "house"])
def test_a_referee_calls_every_trick_and_both_scores(name):
    line = TEACHING.position(name)
    calls = [
        (call.kind, ask(call.kind, call.timeline, **call.args)) for call in TEACHING.referee(line)
    ]
    for _, exercise in calls:
        check_exercise(exercise)
    assert [kind for kind, _ in calls].count("trick") == 6
    scores = [int(exercise.key.answer) for kind, exercise in calls if kind == "score"]
    assert tuple(scores) == game.scores(line.state)
