"""Working a question out by the true rules, from facts that one mistake may have bent.

A mistake holds no rule. It only says how its believer sees the facts, or None if they see them
truly, and the functions here hand those facts to the engine. So with a mistake that always gives
None, each gives the right answers.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from tutor.course.tasks import WorkedAnswer
from tutor.course.teaching import Question
from tutor.games.pyramid.exercises.goals import nearest_best, strongest_captures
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
from tutor.games.pyramid.words.wording import figure, name_of, signed
from tutor.language import _, listed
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
        yield _worth(mistake, state, question.args["card"])
    elif question.kind in ("total", "score"):
        won = scoring.owned(state, player) if question.kind == "score" else []
        yield _total(mistake, state, player, won)
    elif question.kind == "best-play":
        yield from _best_plays(mistake, state)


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
        yield WorkedAnswer(regions.cards(broken), " ".join(misjudged))
    else:
        yield from in_sums(tallied, question)


def _is_misjudged(state: State, seen: Tally) -> bool:
    true = scoring.tally_of(state, seen.card.id)
    return true is not None and true.enhanced != seen.enhanced


Misscored = dict[str, Seen[Tally]]
"""The cards whose points a believer gets wrong."""


def _misscored(mistake: TallyMistake, state: State, cards: Iterable[str]) -> Misscored:
    believed = ((card, mistake(state, card)) for card in cards)
    return {card: seen for card, seen in believed if seen and _error(state, seen)}


def _error(state: State, seen: Seen[Tally]) -> int:
    return seen.facts.points - scoring.points_of(state, seen.facts.card.id)


def _worked(points: int, wrong: Misscored, working: str) -> WorkedAnswer:
    """Every mistake, and then the working. It says nothing if every card comes out right."""
    says = " ".join([*(seen.says for seen in wrong.values()), working]) if wrong else ""
    marks = [Mark(regions.card(card), figure(seen.facts.points)) for card, seen in wrong.items()]
    return WorkedAnswer(points, says, marks)


def _worth(mistake: TallyMistake, state: State, card: str) -> WorkedAnswer:
    wrong = _misscored(mistake, state, [card])
    if not wrong:
        return WorkedAnswer(scoring.points_of(state, card), "")
    seen = wrong[card].facts
    if seen.bonus:
        working = _(
            "Your way gives a base strength of {base}, and then {bonus}. That makes {points}.",
            base=seen.card.strength,
            bonus=signed(seen.bonus),
            points=figure(seen.points),
        )
    else:
        working = _("Your way gives just {points}.", points=figure(seen.points))
    return _worked(seen.points, wrong, working)


def _total(mistake: TallyMistake, state: State, player: int, won: list[str]) -> WorkedAnswer:
    cards = [placed.card for placed in sorted(state.pyramids[player], key=lambda lying: lying.at)]
    wrong = _misscored(mistake, state, cards)
    worths = {card: scoring.points_of(state, card) for card in cards}
    worths |= {card: seen.facts.points for card, seen in wrong.items()}
    parts = [(name_of(state.deck[card]), worth) for card, worth in worths.items()]
    prizes = (state.deck[card].environment for card in won)
    parts += [(name_of(prize), prize.points) for prize in prizes]
    points = sum(part for _name, part in parts)
    working = _(
        "Your way gives {parts}. That makes {points}.",
        parts=listed(f"{name} {figure(part)}" for name, part in parts),
        points=figure(points),
    )
    return _worked(points, wrong, working)


def _best_plays(mistake: TallyMistake, state: State) -> Iterator[WorkedAnswer]:
    """Each is told only through the cards that make it look better than a right move."""
    player = min(game.movers(state))
    after = {play: laid_down(state, player, play) for play in tricks.plays(state, player)}
    true = {}
    wrong = {}
    errors = {}
    for play, table in after.items():
        true[play] = scoring.total(scoring.creatures(table.deck, table.pyramids[player]))
        wrong[play] = _misscored(mistake, table, (placed.card for placed in table.pyramids[player]))
        errors[play] = {card: _error(table, seen) for card, seen in wrong[play].items()}
    believed = {play: true[play] + sum(errors[play].values()) for play in after}
    best = max(believed.values())
    # The mistake may lie in a place that they turned down, and not in the one that they chose.
    other = next((seen.says for found in wrong.values() for seen in found.values()), "")
    for play in after:
        if believed[play] == best:
            anyway = errors[nearest_best(play, true)]
            says = " ".join(
                wrong[play][card].says
                for card, error in errors[play].items()
                if error > anyway.get(card, 0)
            )
            yield WorkedAnswer([play], says or other, is_visible=bool(says))


def surroundings(state: State, card: str) -> tuple[Creatures, places.Spot]:
    player, placed = lying(state, card)
    return scoring.creatures(state.deck, state.pyramids[player]), placed.at
