"""Wrong rules about what cards are worth."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.course.tasks import WorkedAnswer, WorkedAnswers
from tutor.course.teaching import Question
from tutor.games.pyramid.exercises.goals import laid_down
from tutor.games.pyramid.exercises.moments import lying
from tutor.games.pyramid.exercises.score_questions import neighbours, seeking
from tutor.games.pyramid.exercises.words import say
from tutor.games.pyramid.rules import game, regions, scoring, tricks
from tutor.games.pyramid.rules.cards import Card, Condition, Enhancer
from tutor.games.pyramid.rules.scoring import Boost, Check, Tally, creatures, tally_of
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import number, signed
from tutor.language import listed
from tutor.pictures.scene import Mark


class Belief(NamedTuple):
    """What a believer makes of a trick (its winner) or of a card (its points)."""

    value: int
    says: str


CardRule = Callable[[State, str], Belief | None]
"""Given a card of a pyramid. None where the wrong rule has no say."""


def burned_still_scores(state: State, card: str) -> Belief | None:
    if tally_of(state, card):
        return None
    it = state.deck[card]
    return Belief(it.strength, say("you-burned", card=it.name, points=it.strength))


def ignores_conditions(state: State, card: str) -> Belief | None:
    worth = tally_of(state, card)
    if worth is None or worth.enhanced:
        return None
    freed = worth._replace(checks=())
    why = narration.why_broken(worth.card, next(it for it in worth.checks if not it.holds))
    says = say("you-ignored", card=worth.card.name, points=signed(freed.bonus), why=why)
    return Belief(freed.points, says)


def condition_cancels_base(state: State, card: str) -> Belief | None:
    worth = tally_of(state, card)
    if worth is None or worth.enhanced:
        return None
    return Belief(0, say("you-cancelled", card=worth.card.name, points=worth.card.strength))


def _without_itself(state: State, card: str) -> tuple[Tally, str] | None:
    worth = tally_of(state, card)
    for enhancer, _, found in worth.boosts if worth else ():
        if worth and enhancer.kind == "each" and worth.card in found:
            reread = _reread(
                state, worth, lambda clause, it: clause.kind != "each" or it.id != card
            )
            return reread, say("you-itself", card=worth.card.name, of=enhancer.of)
    return None


def _in_its_row(state: State, card: str) -> tuple[Tally, str] | None:
    worth = tally_of(state, card)
    if worth is None:
        return None
    row = lying(state, card)[1].at[0]
    far = [it for at, it in neighbours(state, card).items() if at[0] != row]
    clauses = [it for it in worth.checks + worth.boosts if "adjacent" in it[0].kind]
    if not (missed := [it.name for it in far if any(it in clause.cards for clause in clauses)]):
        return None
    reread = _reread(
        state, worth, lambda clause, it: "adjacent" not in clause.kind or it not in far
    )
    return reread, say("you-row", card=worth.card.name, cards=listed(missed), count=len(missed))


def _reread(
    state: State, worth: Tally, sees: Callable[[Condition | Enhancer, Card], bool]
) -> Tally:
    """A card's tally for someone who overlooks some of the creatures that it looks at."""
    at = lying(state, worth.card.id)[1].at
    checks = [(c, tuple(it for it in found if sees(c, it))) for c, _, found in worth.checks]
    boosts = [(e, tuple(it for it in found if sees(e, it))) for e, _, found in worth.boosts]
    return Tally(
        worth.card,
        tuple(Check(it, scoring.holds(it, found), found) for it, found in checks),
        tuple(Boost(it, scoring.adds(it, at, found), found) for it, found in boosts),
    )


def _overlooking(
    reread: Callable[[State, str], tuple[Tally, str] | None], question: Question
) -> WorkedAnswers:
    """The answers of someone who overlooks creatures: their choices of cards, and their sums."""
    state = question.timeline.state
    if question.kind == "feeders" and (found := reread(state, question.args["card"])):
        cards = regions.cards(it.id for boost in seeking(found[0]) for it in boost.cards)
        return WorkedAnswer(cards, found[1])
    if question.kind == "broken":
        pyramid = creatures(state.deck, state.pyramids[question.args.get("player", 0)])
        failed = [
            card.id for at, card in pyramid.items() if not scoring.tally(pyramid, at).enhanced
        ]
        mended = {card: it[1] for card in failed if (it := reread(state, card)) and it[0].enhanced}
        kept = regions.cards(card for card in failed if card not in mended)
        return WorkedAnswer(kept, next(iter(mended.values()))) if mended else None

    def rule(state: State, card: str) -> Belief | None:
        found = reread(state, card)
        return Belief(found[0].points, found[1]) if found else None

    return in_sums(rule, question)


def leaves_itself_out(question: Question) -> WorkedAnswers:
    return _overlooking(_without_itself, question)


def adjacent_in_row(question: Question) -> WorkedAnswers:
    if question.kind != "touching":
        return _overlooking(_in_its_row, question)
    state, card = question.timeline.state, question.args["card"]
    row, near = lying(state, card)[1].at[0], neighbours(state, card)
    far = [it.name for at, it in near.items() if at[0] != row]
    says = say("you-row", card=state.deck[card].name, cards=listed(far), count=len(far))
    return WorkedAnswer(regions.cards(it.id for at, it in near.items() if at[0] == row), says)


def points_of(state: State, card: str) -> int:
    worth = tally_of(state, card)
    return worth.points if worth else 0


def _sum(rule: CardRule, state: State, cards: list[str], extra: int = 0) -> WorkedAnswer:
    """The believer's sum of some cards. It says nothing if they get every card right."""
    true = {card: points_of(state, card) for card in cards}
    wrong = {c: it for c in cards if (it := rule(state, c)) and it.value != true[c]}
    points = extra + sum(wrong[card].value if card in wrong else true[card] for card in cards)
    marks = [Mark(regions.card(card), number(it.value)) for card, it in wrong.items()]
    return WorkedAnswer(points, next((it.says for it in wrong.values()), ""), marks)


def in_sums(rule: CardRule, question: Question) -> WorkedAnswers:
    state, player = question.timeline.state, question.args.get("player", 0)
    if question.kind == "worth":
        return _sum(rule, state, [question.args["card"]])
    if question.kind in ("total", "score"):
        won = scoring.owned(state, player) if question.kind == "score" else []
        extra = sum(state.deck[card].environment.points for card in won)
        return _sum(rule, state, [it.card for it in state.pyramids[player]], extra)
    if question.kind != "best-play":
        return None
    player = min(game.movers(state))
    cards = [it.card for it in state.pyramids[player]]
    sums = {
        play: _sum(rule, laid_down(state, player, play), [play.card, *cards])
        for play in tricks.plays(state, player)
    }
    best = max(way.answer for way in sums.values())
    # The mistake may lie in a place that they turned down, and not in the one that they chose.
    other = next((way.says for way in sums.values() if way.says), "")
    chosen = [(play, way.says or other) for play, way in sums.items() if way.answer == best]
    return [WorkedAnswer([play], says) for play, says in chosen if says]
