"""Endless practice: questions about moments of games that are dealt and played at random."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from tutor.course.teaching import Question, Skill
from tutor.engine.timeline import Timeline
from tutor.games.pyramid.exercises import mistakes
from tutor.games.pyramid.exercises.believers import trick_winner
from tutor.games.pyramid.exercises.moments import laid_down
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.rules import captures, game, tricks
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.clauses import Where, looks_near, where_of
from tutor.games.pyramid.rules.options import Options
from tutor.games.pyramid.rules.scoring import tally_of
from tutor.games.pyramid.rules.state import PLAYERS, Burn, Line, Move, Phase, Play, State
from tutor.language import Words, phrase

TRICK_MISTAKES = (
    mistakes.strength_beats_type,
    mistakes.types_in_a_cycle,
    mistakes.enhancers_in_trick,
)
_LAST_ROUND = {1: 3, 2: 5, 3: 6}
"""How far a game goes at each level: the more cards, the more there is to overlook."""


def random_game(rng: Random, rounds: int = 6, likes: str = "") -> Iterator[Line]:
    """A game after each move. Its players burn when they can, and prefer the types they like."""
    line: Line = Timeline.begin(game, game.deal_from(standard(), Options(), rng))

    def keen(move: Move) -> float:
        if isinstance(move, Play):
            liking = 0.6 if standard()[move.card].type in likes else 0
        else:
            liking = 1 if isinstance(move, Burn) and move.cards else 0
        return rng.random() + liking

    yield line
    while game.movers(line.state) and line.state.round <= rounds:
        player = min(game.movers(line.state))
        line = line.play(player, max(game.moves(line.state, player), key=keen))
        yield line


def _after(rng: Random, rounds: int, likes: str = "") -> Line:
    *_earlier, line = random_game(rng, rounds, likes)
    return line


def _lying(rng: Random, state: State, fits: Callable[[Card], bool]) -> str | None:
    """A face-up card of either pyramid."""
    placed = (placed.card for pyramid in state.pyramids for placed in pyramid if not placed.burned)
    cards = [card for card in placed if fits(state.deck[card])]
    return rng.choice(cards) if cards else None


def _place(rng: Random, level: int) -> Question:
    rounds = rng.choice(((1, 2), (2, 3, 3), (2, 3, 4, 4))[level - 1])
    line = _after(rng, rounds)
    if rng.random() < 0.5:
        line = line.play(0, rng.choice(game.moves(line.state, 0)))
    return Question("places", line)


def _trick(rng: Random, level: int) -> Question | None:
    """A trick that one wrong rule alone gets wrong or, now and then, that none does."""
    wanted = [[mistake] for mistake in TRICK_MISTAKES] + [[]]
    fooled = rng.choice(wanted)
    for line in random_game(rng, min(_LAST_ROUND[level], 4)):
        state = line.state
        if game.movers(state) != set(PLAYERS) or state.round < level:
            continue
        mine, theirs = (
            [*{play.card: play for play in _shuffled(rng, state, p)}.values()] for p in PLAYERS
        )
        for one, other in product(mine, theirs):
            table = laid_down(laid_down(state, 0, one), 1, other)
            cards = state.deck[one.card], state.deck[other.card]
            true = tricks.trick(*cards, state.options.hierarchy, state.leader)[0]
            if [
                mistake for mistake in TRICK_MISTAKES if trick_winner(mistake, table).facts != true
            ] == fooled:
                if level == 3 and rng.random() < 0.4:
                    return Question("win-trick", line.play(1, other))
                return Question("trick", line.play(0, one).play(1, other))
    return None


def _shuffled(rng: Random, state: State, player: int) -> list[Play]:
    plays = tricks.plays(state, player)
    return rng.sample(plays, len(plays))


def _capture(rng: Random, level: int) -> Question | None:
    """Each reason for being free, or not, to choose a deck comes up as often as any other."""
    lines = (
        moment
        for moment in random_game(rng, 2 * level - 1, "plant")
        if moment.state.phase is Phase.CAPTURE
    )
    grounds = {
        captures.ground(moment.state, moment.state.todo[0].player): moment for moment in lines
    }
    line = rng.choice(
        [moment for ground, moment in grounds.items() if ground != "winner" or level == 1]
    )
    return Question(rng.choice(("decks", "take")[:level]), line)


def _burn(rng: Random, level: int) -> Question | None:
    questions = []
    for line in random_game(rng, min(_LAST_ROUND[level], 5), "fire plant"):
        events = [frame.event for frame in line.frames[line.firsts[-1] :]] if line.plies else []
        for event in events:
            if event.kind in ("may-burn", "fire-too-weak"):
                questions.append(Question("burnable", line, {"player": event.player}))
            elif event.kind in ("may-restore", "burned-just-now") and level > 1:
                questions.append(Question("restorable", line, {"player": event.player}, "restore"))
    return rng.choice(questions[-2:]) if questions else None


def _environment(rng: Random, level: int) -> Question | None:
    lines = list(random_game(rng, 2 + level if level < 3 else 6))
    end = lines[-1].state
    index = rng.randrange(len(end.environments))
    args = {"environment": end.environments[index]}
    if level < 3:
        unclaimed = (moment for moment in lines[::-1] if moment.state.owners[index] is None)
        return Question(
            "owner", next(moment for moment in unclaimed if moment.state.taken is not None), args
        )
    crowned = end.deck[end.environments[index]].environment.crowned
    return Question("owner", lines[-1], args, "environment-most" if crowned else "")


def _card_skill(
    fits: Callable[[Card], bool], *kinds: str
) -> Callable[[Random, int], Question | None]:
    """Questions about a card that fits: one kind for each level, or else what it is worth."""

    def draw(rng: Random, level: int) -> Question | None:
        kind = rng.choice((kinds[level - 1], kinds[level - 1], "worth"))
        line = _after(rng, rng.randint(3, 4 if kind == "best-play" else 3 + level))
        state = line.state
        if kind == "best-play":
            return (
                Question(kind, line) if any(fits(state.deck[c]) for c in state.hands[0]) else None
            )
        card = _lying(rng, state, fits)
        found = state.find(card) if card else None
        if found is None:
            return None
        return Question(
            kind, line, {"player": found[0]} if kind in ("broken", "total") else {"card": card}
        )

    return draw


def _score(rng: Random, level: int) -> Question:
    line = _after(rng, (rng.randint(2, 3), 4, 6)[level - 1], "fire plant")
    pyramids = line.state.pyramids
    hurt = [
        p for p in PLAYERS if not all(tally_of(line.state, placed.card) for placed in pyramids[p])
    ]
    return Question(
        "score" if level == 3 else "total", line, {"player": rng.choice(hurt or PLAYERS)}
    )


def _counts(card: Card) -> bool:
    return any(where_of(enhancer) in (Where.PYRAMID, Where.OTHERS) for enhancer in card.enhancers)


def _looks_near(card: Card) -> bool:
    return any(looks_near(enhancer) for enhancer in card.enhancers)


def _skill(title: Words, draw: Callable[[Random, int], Question | None], covers: str) -> Skill:
    return Skill(title, draw, covers.split())


SKILLS = {
    "place": _skill(phrase("Placing cards"), _place, "play"),
    "trick": _skill(phrase("Winning tricks"), _trick, "hierarchy trick-tie"),
    "capture": _skill(phrase("Capturing"), _capture, "plant-capture empty-deck"),
    "enhancer-each": _skill(
        phrase("Enhancers"),
        _card_skill(_counts, "feeders", "worth", "total"),
        "self-count enhancer-flat enhancer-at-least enhancer-on-top enhancer-with",
    ),
    "adjacent": _skill(
        phrase("Cards that touch"),
        _card_skill(_looks_near, "touching", "feeders", "best-play"),
        "enhancer-each-adjacent enhancer-adjacent-strength",
    ),
    "condition": _skill(
        phrase("Conditions"),
        _card_skill(lambda card: bool(card.conditions), "worth", "broken", "best-play"),
        "condition-at-least condition-none condition-none-adjacent",
    ),
    "burn": _skill(phrase("Fire and water"), _burn, "restore powers choice-order"),
    "environment-claim": _skill(
        phrase("Environments"),
        _environment,
        "environment-kept environment-at-least environment-one-of-each-type "
        "environment-most most-tie",
    ),
    "score": _skill(phrase("Adding up"), _score, "burned enhancer-copy copy-details end score-tie"),
}
