"""Working a question out by the true rules, from facts that one mistake may have bent.

A mistake holds no rule. It only says how its believer sees the facts, or None if they see them
truly, and the functions here hand those facts to the engine. So with a mistake that always gives
None, each gives the right answers.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from tutor.course.tasks import WorkedAnswer
from tutor.course.teaching import Question
from tutor.games.pyramid.exercises.goals import strongest_captures
from tutor.games.pyramid.exercises.moments import laid_down, lying, round_over, this_round
from tutor.games.pyramid.exercises.round_questions import NOBODY, SEATS, laid, power_frames
from tutor.games.pyramid.exercises.score_questions import seeking
from tutor.games.pyramid.rules import captures, game, places, powers, regions, scoring, tricks
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.clauses import AdjacentStrength, Condition, Enhancer, Environment
from tutor.games.pyramid.rules.environments import rivals, with_most
from tutor.games.pyramid.rules.options import Hierarchy
from tutor.games.pyramid.rules.scoring import Creatures, Finder, Tally
from tutor.games.pyramid.rules.state import Phase, State, spots
from tutor.games.pyramid.words.wording import figure
from tutor.pictures.scene import Mark

T = TypeVar("T")


class Seen(NamedTuple, Generic[T]):
    """Some facts as a believer sees them."""

    facts: T
    says: str = ""
    """The mistake, told to them. Empty if they made none."""


class Duel(NamedTuple):
    """All that decides a trick, but for who won the last."""

    one: Card
    other: Card
    hierarchy: Hierarchy

    def winner(self, state: State) -> int:
        return tricks.trick(*self, state.leader)[0]


TrickMistake = Callable[[State, Duel], Seen[Duel] | None]
TableMistake = Callable[[State, int], Seen[State] | None]
"""Given the player who is to choose."""
PlaceMistake = Callable[[State, int, tuple[places.Spot, ...]], Seen[list[places.Spot]] | None]
"""Given the player, and the places that are open to them."""
CrownMistake = Callable[[State, Environment], Seen[bool] | None]
"""Whether an environment has a crown."""
TallyMistake = Callable[[State, str], Seen[Tally] | None]
"""Given a card of a pyramid."""
Clauses = Sequence[Condition | Enhancer]
SightMistake = Callable[[State, str, Clauses], Seen[Finder] | None]
"""Which creatures a card of a pyramid finds for these clauses."""


def trick_winner(mistake: TrickMistake, state: State) -> Seen[int]:
    """Who wins with the card that each player laid last."""
    one, other = (state.deck[pyramid[-1].card] for pyramid in state.pyramids)
    true = Duel(one, other, state.options.hierarchy)
    duel, says = mistake(state, true) or Seen(true)
    return Seen(duel.winner(state), says)


def in_tricks(mistake: TrickMistake, question: Question) -> Iterator[WorkedAnswer]:
    if question.kind == "trick":
        event, state = next(this_round(question.timeline))
        winner, says = trick_winner(mistake, state)
        yield WorkedAnswer(regions.card(event.facts["cards"][winner]), says)
    elif question.kind == "win-trick":
        state = question.timeline.state
        player = min(game.movers(state))
        table = laid_down(state, 1 - player, state.committed[1 - player])
        for play in tricks.plays(state, player):
            winner, says = trick_winner(mistake, laid_down(table, player, play))
            if winner == player:
                yield WorkedAnswer([play], says)


def in_captures(mistake: TableMistake, question: Question) -> Iterator[WorkedAnswer]:
    if question.kind not in ("decks", "take"):
        return
    true = question.timeline.state
    player = true.todo[0].player
    state, says = mistake(true, player) or Seen(true)
    if question.kind == "decks":
        yield WorkedAnswer(
            [regions.deck(capture.deck) for capture in captures.captures(state, player)], says
        )
    else:
        yield from (WorkedAnswer([move], says) for move in strongest_captures(state, player))


def in_places(mistake: PlaceMistake, question: Question) -> Iterator[WorkedAnswer]:
    if question.kind == "places":
        state = question.timeline.state
        player = min(game.movers(state))
        true = places.open_places(spots(state.pyramids[player]))
        free, says = mistake(state, player, true) or Seen(list(true))
        yield WorkedAnswer([regions.place(player, at) for at in free], says)


def in_burning(mistake: TableMistake, question: Question) -> Iterator[WorkedAnswer]:
    player = question.args.get("player", 0)
    if question.kind == "burnable":
        for offer in power_frames(question.timeline, player, Phase.BURN)[:1]:
            state, says = mistake(offer.state, player) or Seen(offer.state)
            yield WorkedAnswer(regions.cards(powers.burnable(state, player)), says)


def in_environments(mistake: CrownMistake, question: Question) -> Iterator[WorkedAnswer]:
    if question.kind != "owner":
        return
    state = question.timeline.state
    card = laid(state, question.args["environment"])
    environment = state.deck[card].environment
    crowned, says = mistake(state, environment) or Seen(environment.crowned)
    if not says:  # Whoever makes the mistake does not play the round out.
        state = round_over(question.timeline).state
    if not crowned:
        owner = state.owners[state.environments.index(card)]
    elif state.phase is Phase.OVER:
        owner = with_most(state, *map(len, rivals(state, environment)))
    else:
        owner = None
    yield WorkedAnswer(NOBODY if owner is None else SEATS[owner], says)


def in_sums(mistake: TallyMistake, question: Question) -> Iterator[WorkedAnswer]:
    state, player = question.timeline.state, question.args.get("player", 0)
    if question.kind == "worth":
        yield WorkedAnswer(*_add_up(mistake, state, [question.args["card"]]))
    elif question.kind in ("total", "score"):
        won = scoring.owned(state, player) if question.kind == "score" else []
        points, says, marks = _add_up(
            mistake, state, [placed.card for placed in state.pyramids[player]]
        )
        yield WorkedAnswer(
            points + sum(state.deck[prize].environment.points for prize in won), says, marks
        )
    elif question.kind == "best-play":
        player = min(game.movers(state))
        cards = [placed.card for placed in state.pyramids[player]]
        sums = {
            play: _add_up(mistake, laid_down(state, player, play), [play.card, *cards])
            for play in tricks.plays(state, player)
        }
        best = max(seen.points for seen in sums.values())
        # The mistake may lie in a place that they turned down, and not in the one that they chose.
        other = next((seen.says for seen in sums.values() if seen.says), "")
        for play, found in sums.items():
            if found.points == best:
                yield WorkedAnswer([play], found.says or other, is_visible=bool(found.says))


def in_looking(mistake: SightMistake, question: Question) -> Iterator[WorkedAnswer]:
    """Questions on which creatures a card finds, and the sums that follow."""
    state = question.timeline.state

    def tallied(state: State, card: str) -> Seen[Tally] | None:
        if scoring.tally_of(state, card) is None:
            return None
        pyramid, at = surroundings(state, card)
        clauses = pyramid[at].conditions + pyramid[at].enhancers
        finds, says = mistake(state, card, clauses) or Seen[Finder](scoring.concerned)
        return Seen(scoring.tally(pyramid, at, finds), says)

    if question.kind == "touching":
        card, all_near = question.args["card"], AdjacentStrength()
        pyramid, at = surroundings(state, card)
        finds, says = mistake(state, card, [all_near]) or Seen[Finder](scoring.concerned)
        near = finds(all_near, at, pyramid)
        yield WorkedAnswer(regions.cards(creature.id for creature in near), says)
    elif question.kind == "feeders":
        seen = tallied(state, question.args["card"])
        if seen is None:
            return
        own = surroundings(state, question.args["card"])[0].values()  # No other can be picked.
        feeders = (card.id for boost in seeking(seen.facts) for card in boost.cards if card in own)
        yield WorkedAnswer(regions.cards(feeders), seen.says)
    elif question.kind == "broken":
        cards = state.pyramids[question.args.get("player", 0)]
        tallies = list(filter(None, (tallied(state, placed.card) for placed in cards)))
        broken = [seen.facts.card.id for seen in tallies if not seen.facts.enhanced]
        misjudged = (seen.says for seen in tallies if _is_misjudged(state, seen.facts))
        yield WorkedAnswer(regions.cards(broken), next(misjudged, ""))
    else:
        yield from in_sums(tallied, question)


def _is_misjudged(state: State, seen: Tally) -> bool:
    true = scoring.tally_of(state, seen.card.id)
    return true is not None and true.enhanced != seen.enhanced


class _Sum(NamedTuple):
    points: int
    says: str
    marks: list[Mark]


def _add_up(mistake: TallyMistake, state: State, cards: list[str]) -> _Sum:
    """It says nothing if every card comes out right."""
    true = {card: scoring.points_of(state, card) for card in cards}
    believed = {card: mistake(state, card) for card in cards}
    wrong = {
        card: seen for card, seen in believed.items() if seen and seen.facts.points != true[card]
    }
    points = sum(wrong[card].facts.points if card in wrong else true[card] for card in cards)
    marks = [Mark(regions.card(card), figure(seen.facts.points)) for card, seen in wrong.items()]
    return _Sum(points, next((seen.says for seen in wrong.values()), ""), marks)


def surroundings(state: State, card: str) -> tuple[Creatures, places.Spot]:
    player, placed = lying(state, card)
    return scoring.creatures(state.deck, state.pyramids[player]), placed.at
