"""The ideas behind puzzles, each read from what a solution has and the best wrong move lacks."""

from tutor.course.puzzles.puzzling import Solution, Theme
from tutor.games.pyramid.exercises.moments import laid_down
from tutor.games.pyramid.rules import tricks
from tutor.games.pyramid.rules.scoring import points_of
from tutor.games.pyramid.rules.state import ROUNDS, Line, State
from tutor.language import phrase


def _only_here(solution: Solution, fact: str, *kinds: str) -> bool:
    """Whether the solver has an event of these kinds that the wrong move does not bring."""
    right, wrong = (
        {event.facts[fact] for event in solution.own(line, *kinds)}
        for line in (solution.line, solution.failure)
    )
    return bool(right - wrong)


def _last_card(solution: Solution, line: Line) -> str:
    return line.state.pyramids[solution.player][-1].card


def _has_two_rounds(solution: Solution) -> bool:
    start: State = solution.start.state
    return start.round < ROUNDS


def _saves_the_best(solution: Solution) -> bool:
    """The card that would score the most now is kept, and scores still more at the top."""
    start: State = solution.start.state
    player, top = solution.player, _last_card(solution, solution.line)
    now = {
        play.card: points_of(laid_down(start, player, play), play.card)
        for play in tricks.plays(start, player)
    }
    if not _has_two_rounds(solution) or top not in now:
        return False
    on_top = points_of(solution.line.state, top)
    return on_top > now[top] and on_top >= max(now.values())


def _takes_first_pick(solution: Solution) -> bool:
    """The solver wins the trick, and plays the card that they then capture."""
    captured = [event.facts["card"] for event in solution.own(solution.line, "capture-winner")]
    top = _last_card(solution, solution.line)
    return top in captured and not solution.own(solution.failure, "capture-winner")


def _helps_the_others(solution: Solution) -> bool:
    """The cards that are already there end up worth more."""
    cards = [placed.card for placed in solution.start.state.pyramids[solution.player]]
    before, right, wrong = (
        sum(points_of(line.state, card) for card in cards)
        for line in (solution.start, solution.line, solution.failure)
    )
    return right > max(before, wrong)


THEMES = {
    "burn-the-key-card": Theme(
        phrase("Burn the key card"),
        "burn",
        phrase("You need not score more, if your rival scores less."),
        phrase("Count your fire and your rival’s water. Which plant matters most?"),
        lambda solution: _only_here(solution, "plants", "burn"),
    ),
    "bring-it-back": Theme(
        phrase("Bring it back"),
        "restore",
        phrase("A burned plant is not lost for good."),
        phrase("Look at your water cards. What would your plant be worth again?"),
        lambda solution: _only_here(solution, "plants", "restore"),
    ),
    "grab-the-prize": Theme(
        phrase("Grab the prize"),
        "environment-claim",
        phrase("An environment can be worth more than a big card."),
        phrase("Read the environments without a crown. Which one are you close to?"),
        lambda solution: _only_here(solution, "environment", "claim", "claim-both"),
    ),
    "steal-the-crown": Theme(
        phrase("Steal the crown"),
        "environment-most",
        phrase("A crown that you win is also a crown that your rival loses."),
        phrase("For each crown, count both pyramids. Where is it close?"),
        lambda solution: _only_here(solution, "environment", "most", "most-last-trick"),
    ),
    "save-for-the-top": Theme(
        phrase("Save the best for the top"),
        "place",
        phrase("One of your cards is worth more if it waits."),
        phrase("Think of both rounds. Which card should be the last one?"),
        _saves_the_best,
    ),
    "first-pick": Theme(
        phrase("Win the first pick"),
        "capture",
        phrase("The card that you need is not in your hand yet."),
        phrase("Look at the two decks. Which of your cards wins the trick?"),
        _takes_first_pick,
    ),
    "help-your-friends": Theme(
        phrase("Help your friends"),
        "enhancer-each",
        phrase("A card can add points to the cards that are already there."),
        phrase("Read the enhancers and conditions in your pyramid. What are they missing?"),
        _helps_the_others,
    ),
}
