"""The answers of someone who knows the rules, but drops or doubles one item of the working.

An item is a step in a count, a number, a marker, a claim, a hand or a turn.
"""

from collections.abc import Iterator
from functools import partial

from tutor.course.tasks import Answer, each
from tutor.course.teaching import Question
from tutor.games.prometheus.exercises.counting import numbers_near
from tutor.games.prometheus.exercises.end_questions import markers, seat, verdict_on
from tutor.games.prometheus.exercises.misreadings.counts import Faces, Miscount
from tutor.games.prometheus.exercises.misreadings.points import claiming
from tutor.games.prometheus.exercises.order_questions import layers
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import State


def slips(question: Question) -> Iterator[Answer]:
    state: State = question.timeline.state
    yield from _in_counts(question)
    match question.kind:
        case "claim" | "hits" if not state.ending:
            worth = len(state.feeders(state.step))
            answers = (claiming(question, count) for count in (worth - 1, worth + 1) if worth)
            yield from (answer for answer in answers if answer is not None)
        case "score":
            claims = [tile.step for tile in state.path if tile.face == question.args["player"]]
            yield from _in_sum([len(state.feeders(step)) for step in claims])
        case "numbers-left":
            hands = [len(hand) for hand in state.hands]
            yield from _in_sum([*hands, len(state.pile)])
            yield from _in_sum([sum(hands), len(state.pile)])
        case "who":
            yield from _in_turns(question)
        case "winner" if state.ending:
            yield from _in_markers(state)


def _in_sum(items: list[int]) -> Iterator[int]:
    for item in items:
        yield sum(items) - item
        yield sum(items) + item


def _in_counts(question: Question) -> Iterator[Answer]:
    """One number is overlooked, or its count has a step too few or too many."""
    state: State = question.timeline.state
    steps = [tile.step for tile in state.path if tile.trap] + [state.step]
    if question.kind not in ("trap", "feeders"):
        steps = [tile.step for tile in numbers_near(state, state.step)] + [state.step]
    for step in steps:
        for change in (-1, 1, None):
            miscount = Miscount(question, partial(_walk, step, change), lambda *numbers: "")
            yield from (way.answer for way in each(miscount.answer()))


def _walk(slipped: int, change: int | None, faces: Faces, step: int, number: int) -> list[int]:
    """Counts truly, except from the step `slipped`. With no change, that count is not made."""
    if step != slipped:
        return [step + number]
    return [step if change is None else step + number + change]


def _in_turns(question: Question) -> Iterator[Answer]:
    state: State = question.timeline.state
    step = question.args["step"]
    right = layers(question.timeline, step, bool(question.args.get("letter")))[0][step]
    for player in range(state.options.players):
        if right == rules.next_player(state.hands, player):
            yield seat(player)
    yield seat(rules.next_player(state.hands, right))


def _in_markers(state: State) -> Iterator[Answer]:
    for player, points in enumerate(state.scores):
        for change in (-1, 1) if markers(state, player) else ():
            scores = (*state.scores[:player], points + change, *state.scores[player + 1 :])
            yield verdict_on(state._replace(scores=scores))
