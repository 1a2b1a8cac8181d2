"""The ideas behind puzzles, each read from a solution's events."""

from tutor.course.puzzles.puzzling import Solution, Theme
from tutor.games.prometheus.exercises.positions import may_letter
from tutor.games.prometheus.rules.state import State
from tutor.language import phrase


def _crashes_while_ahead(solution: Solution) -> bool:
    scores = solution.start.state.scores
    is_ahead = scores[solution.player] > scores[1 - solution.player]
    crashes = solution.own(solution.line, "crash")
    return is_ahead and bool(crashes) and not solution.own(solution.line, "claim")


def _claims_and_crashes(solution: Solution) -> bool:
    turn = solution.first_turn
    return bool(solution.own(turn, "marker") and solution.own(turn, "crash"))


def _rivals_points(solution: Solution, is_solved: bool) -> int:
    line = solution.line if is_solved else solution.failure
    points: int = line.state.scores[1 - solution.player]
    return points


def _denies_points(solution: Solution) -> bool:
    return _rivals_points(solution, is_solved=True) < _rivals_points(solution, is_solved=False)


def _spoils_a_claim(solution: Solution) -> bool:
    """A letter that scores nothing, so that the player's own number lands on the trap."""
    turn = solution.first_turn
    covers = solution.own(turn, "block") and solution.own(turn, "turn")
    return bool(covers) and not solution.own(turn, "crash") and _denies_points(solution)


def _buries_a_trap(solution: Solution) -> bool:
    return bool(solution.own(solution.first_turn, "lost-trap")) and _denies_points(solution)


def _leaves_the_point(solution: Solution) -> bool:
    state: State = solution.start.state
    could_claim = may_letter(state) and bool(state.feeders(state.step))
    return could_claim and not solution.own(solution.first_turn, "claim")


def _sets_a_double_trap(solution: Solution) -> bool:
    """The number adds to a trap or sets one beside it, and the player later claims one of them."""
    traps = solution.first_turn.state.traps()
    claimed = {event.facts["step"] for event in solution.own(solution.line, "claim")}
    for event in solution.own(solution.first_turn, "trap"):
        step = event.facts["trap"]
        near = traps.keys() & {step - 1, step, step + 1}
        return sum(len(traps[trap]) for trap in near) > 1 and not claimed.isdisjoint(near)
    return False


def _scores_last(solution: Solution) -> bool:
    return bool(solution.own(solution.line, "tie-break") and solution.own(solution.line, "marker"))


THEMES = {
    "crash-while-ahead": Theme(
        phrase("Crash while ahead"),
        "crash",
        phrase("You are ahead. The sooner the game ends, the better."),
        phrase("Look for a way to steer him into the path."),
        _crashes_while_ahead,
    ),
    "claim-and-crash": Theme(
        phrase("Claim, then crash"),
        "crash-moment",
        phrase("Take the points, and end the game before your rival can answer."),
        phrase("Lay the markers in your head, on each side. Where does he end up?"),
        _claims_and_crashes,
    ),
    "spoil-a-claim": Theme(
        phrase("Spoil a claim"),
        "letter-first",
        phrase("Your rival is about to reach a trap. Get there first."),
        phrase("A letter uses up a step, even when it scores nothing."),
        _spoils_a_claim,
    ),
    "bury-a-trap": Theme(
        phrase("Bury a trap"),
        "marker",
        phrase("A trap under a marker is gone for good."),
        phrase("Which steps would your markers cover? And where would your rival start?"),
        _buries_a_trap,
    ),
    "leave-the-point": Theme(
        phrase("Leave the point"),
        "claim",
        phrase("The claim in front of you costs more than it earns."),
        phrase("Compare where your rival starts if you claim, and if you do not."),
        _leaves_the_point,
    ),
    "double-trap": Theme(
        phrase("Set a double trap"),
        "trap",
        phrase("Add to a trap, or set another right beside it. Your rival cannot stop you."),
        phrase("Which of your numbers points at a trap, or at the step next to one?"),
        _sets_a_double_trap,
    ),
    "score-last": Theme(
        phrase("Score last"),
        "winner",
        phrase("A tie is enough, if the last point is yours."),
        phrase("Count the steps to the end. Who gets the last trap?"),
        _scores_last,
    ),
}
