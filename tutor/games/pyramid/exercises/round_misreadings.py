"""Wrong rules about what happens in a round."""

from collections.abc import Callable, Iterator

from tutor.course.tasks import WorkedAnswer, WorkedAnswers
from tutor.course.teaching import Question
from tutor.games.pyramid.exercises.goals import laid_down, top_strength
from tutor.games.pyramid.exercises.moments import this_round
from tutor.games.pyramid.exercises.round_questions import NOBODY, SEATS, laid
from tutor.games.pyramid.exercises.score_misreadings import Belief, points_of
from tutor.games.pyramid.exercises.words import say
from tutor.games.pyramid.rules import captures, game, places, regions, tricks
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.environments import rivals
from tutor.games.pyramid.rules.state import PLAYERS, Capture, Phase, State, spots
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import NAMES, card_names

TrickRule = Callable[[State, Card, Card], Belief | None]
"""Given Player 1's and Player 2's card, as they lie. None where the wrong rule has no say."""


def strength_beats_type(state: State, one: Card, other: Card) -> Belief | None:
    if one.type == other.type or one.strength == other.strength:
        return None
    winner = int(other.strength > one.strength)
    return Belief(winner, say("you-strength", won=(one, other)[winner], lost=(other, one)[winner]))


def types_in_a_cycle(state: State, one: Card, other: Card) -> Belief | None:
    if {one.type, other.type} != {"plant", "water"}:
        return None
    winner = int(other.type == "plant")
    return Belief(winner, say("you-cycle", won=(one, other)[winner], lost=(other, one)[winner]))


def enhancers_in_trick(state: State, one: Card, other: Card) -> Belief | None:
    points = [points_of(state, card.id) for card in (one, other)]
    if one.type != other.type or points[0] == points[1]:
        return None
    winner = int(points[1] > points[0])
    cards = {"won": (one, other)[winner], "lost": (other, one)[winner]}
    return Belief(winner, say("you-enhancers", more=max(points), fewer=min(points), **cards))


def in_tricks(rule: TrickRule, question: Question) -> WorkedAnswers:
    if question.kind == "trick":
        event, state = next(this_round(question.timeline))
        played = event.facts["cards"]
        belief = rule(state, *(state.deck[card] for card in played))
        return belief and WorkedAnswer(regions.card(played[belief.value]), belief.says)
    if question.kind != "win-trick":
        return None
    state = question.timeline.state
    player = min(game.movers(state))
    table, ways = laid_down(state, 1 - player, state.committed[1 - player]), []
    for play in tricks.plays(state, player):
        after = laid_down(table, player, play)
        one, other = (state.deck[pyramid[-1].card] for pyramid in after.pyramids)
        true = tricks.trick(one, other, state.options.hierarchy, state.leader)[0]
        winner, says = rule(after, one, other) or Belief(true, "")
        ways += [WorkedAnswer([play], says)] if winner == player else []
    return ways


def loser_takes_any(question: Question) -> WorkedAnswers:
    state = question.timeline.state
    if question.kind not in ("decks", "take") or not all(state.decks):
        return None
    _, player, card = state.todo[0]
    if captures.ground(state, player) != "loser":
        return None
    words = {"player": NAMES[player], "deck": state.taken + 1, "card": state.deck[card].name}
    says = say("you-any-deck", **words)
    if question.kind == "decks":
        return WorkedAnswer([regions.deck(index) for index in PLAYERS], says)
    best = max(top_strength(state, index) for index in PLAYERS)
    return [WorkedAnswer([Capture(it)], says) for it in PLAYERS if top_strength(state, it) == best]


def base_first(question: Question) -> WorkedAnswers:
    if question.kind != "places":
        return None
    state = question.timeline.state
    player = min(game.movers(state))
    free = places.open_places(spots(state.pyramids[player]))
    base, higher = [at for at in free if not at[0]], [at for at in free if at[0]]
    if not (base and higher):
        return None
    says = say("you-base-first", place=narration.where(state, player, higher[0]))
    return WorkedAnswer([regions.place(player, at) for at in base], says)


def burns_on_equal(question: Question) -> WorkedAnswers:
    for facts in _burn_offer(question, "fire-too-weak"):
        if len(facts["fire"]) == len(facts["water"]):
            return WorkedAnswer(
                regions.cards(facts["plants"]), say("you-equal", count=len(facts["fire"]))
            )
    return None


def burns_only_new(question: Question) -> WorkedAnswers:
    for facts in _burn_offer(question, "may-burn"):
        played = next(this_round(question.timeline)).event.facts["cards"]
        if old := [card for card in facts["plants"] if card not in played]:
            says = say("you-only-new", cards=card_names(question.timeline.state.deck, old))
            return WorkedAnswer(
                regions.cards(card for card in facts["plants"] if card in played), says
            )
    return None


def _burn_offer(question: Question, kind: str) -> Iterator[dict[str, tuple[str, ...]]]:
    for event, _ in this_round(question.timeline) if question.kind == "burnable" else ():
        if event.kind == kind and event.player == question.args.get("player", 0):
            yield dict(event.facts)


def instant_goes_to_most(question: Question) -> WorkedAnswers:
    state = question.timeline.state
    if question.kind != "owner":
        return None
    place = state.deck[laid(state, question.args["environment"])].environment
    if place.crowned:
        return None
    if state.phase is not Phase.OVER:
        return WorkedAnswer(NOBODY, say("you-waited", place=place.name))
    one, other = map(len, rivals(state, place))
    if one == other:
        return WorkedAnswer(NOBODY, say("you-most-tied", place=place.name))
    player, counts = int(other > one), {"more": max(one, other), "fewer": min(one, other)}
    return WorkedAnswer(
        SEATS[player], say("you-most", place=place.name, player=NAMES[player], **counts)
    )
