"""Thirteen wrong rules. Each answers a question about a true position as its believer would.

Each makes one error, and leaves the rest to the rules. Called with `errs=False` it makes none, and
a test checks that it then gives the right answers, under every option.
"""

from tutor.course.teaching import Misreading
from tutor.games.prometheus.exercises.misreadings import counts, points, turns
from tutor.language import phrase

MISREADINGS = (
    Misreading(
        "counts-own-tile",
        "trap",
        phrase("A number's own tile is the first step in counting."),
        phrase("Counting starts on the tile after the number."),
        counts.counts_own_tile,
    ),
    Misreading(
        "leaves-a-gap",
        "trap",
        phrase("A number says how many tiles lie between it and its trap."),
        phrase("The trap is on the last tile that you count, not after it."),
        counts.leaves_a_gap,
    ),
    Misreading(
        "skips-markers",
        "marker-step",
        phrase("Markers are skipped in counting."),
        phrase("A marker is a step like any other tile."),
        counts.skips_markers,
    ),
    Misreading(
        "skips-letters",
        "claim",
        phrase("Letters are skipped in counting."),
        phrase("A letter is a step like any other tile."),
        counts.skips_letters,
    ),
    Misreading(
        "one-point-a-claim",
        "claim",
        phrase("A claim earns one point, however many numbers point there."),
        phrase("A claim earns one point for each number that points there."),
        points.one_point_a_claim,
    ),
    Misreading(
        "scores-face-values",
        "claim",
        phrase("A claim earns the values written on the numbers."),
        phrase("Each number gives one point, whatever is written on it."),
        points.scores_face_values,
    ),
    Misreading(
        "numbers-score",
        "turn",
        phrase("A number on a trap scores."),
        phrase("Only a letter scores. A number on a trap just turns."),
        points.numbers_score,
    ),
    Misreading(
        "only-letters-turn",
        "turn",
        phrase("Only letters turn on traps."),
        phrase("A number on a trap must turn too."),
        turns.only_letters_turn,
    ),
    Misreading(
        "markers-turn",
        "marker",
        phrase("A marker on a trap turns."),
        phrase("Markers always go straight, even on a trap."),
        turns.markers_turn,
    ),
    Misreading(
        "trap-moves-on",
        "marker",
        phrase("A trap under a marker moves on to the next tile."),
        phrase("A trap under a marker is gone for good."),
        counts.trap_moves_on,
    ),
    Misreading(
        "letter-ends-turn",
        "number-next",
        phrase("A letter takes the place of the number, and ends the turn."),
        phrase("After a letter, the same player must still lay a number."),
        turns.letter_ends_turn,
    ),
    Misreading(
        "ends-with-pile",
        "last-tile",
        phrase("The game ends when the pile is empty."),
        phrase("The game goes on until every hand is empty too."),
        turns.ends_with_pile,
    ),
    Misreading(
        "tie-to-first",
        "winner",
        phrase("A tie goes to whoever scored first."),
        phrase("A tie goes to whoever scored last."),
        turns.tie_to_first,
    ),
)
