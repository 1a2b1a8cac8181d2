"""Follows a game round by round."""

from tutor.engine.timeline import Timeline
from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.state import PLAYERS, Line, Phase, Placed, Play, State, put, spots
from tutor.games.pyramid.table import asking
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.moves import place_name
from tutor.games.pyramid.words.wording import card_name, player_name
from tutor.games.refereeing import Key, Question, Sitting
from tutor.language import _

_UNSAID = {
    "setup",
    "commit",
    "reveal",
    "nothing-to-exchange",
    "nothing-to-restore",
    "nothing-to-burn",
}
_OFFERS = {"may-exchange", "may-burn", "may-restore"}


def follow(sitting: Sitting) -> None:
    deck, options = game.read_rules(sitting.table.options)
    sitting.view = game.on_real_table(deck, options, ())
    start = game.on_real_table(deck, options, asking.ask_environments(sitting, deck, ()))
    line = _show(sitting, Timeline.begin(game, start))
    while line.state.waiting:
        if line.state.phase is Phase.PLAY:
            one = _ask_play(sitting, line.state, 0, "")
            _outline(sitting, line.state, one)
            other = _ask_play(sitting, line.state, 1, one.card)
            line = _show(sitting, line.play(0, one).play(1, other))
        else:
            line = _show(sitting, asking.ask_choice(sitting, line))


def _ask_play(sitting: Sitting, state: State, player: int, taken: str) -> Play:
    who, number = player_name(player, state.options.names), state.round
    used = {*state.environments, *(placed.card for placed in sum(state.pyramids, ())), taken}
    card = sitting.ask(
        Question(
            f"card:{player}:{number}",
            _("Round {number}: tap {player}’s card.", number=number, player=who),
            asking.creature_keys(state.deck, used),
            "grid",
            player,
            _("Round {number}, {player}", number=number, player=who),
        )
    )
    sitting.said, sitting.events = (), ()
    free = {str(at): at for at in places.open_places(spots(state.pyramids[player]))}
    if len(free) == 1:
        return Play(card, *free.values())
    name = card_name(state.deck, card)
    keys = [Key(text, place_name(state, player, at)) for text, at in free.items()]
    prompt = _(
        "Round {number}: where does {player}’s {card} lie?", number=number, player=who, card=name
    )
    asked = Question(f"place:{player}:{number}", prompt, keys, "choices", player, name)
    return Play(card, free[sitting.ask(asked)])


def _show(sitting: Sitting, line: Line) -> Line:
    """Tells the latest round, as far as it has got. An offer is left out once it is answered."""
    state = line.state
    number = len(state.pyramids[0])
    told = [f for f in line.frames if f.event.turn == number and f.event.kind not in _UNSAID]
    told = [f for f in told if f is told[-1] or f.event.kind not in _OFFERS]
    sitting.timeline, sitting.view = line, state
    sitting.events = [frame.event for frame in told]
    sitting.said = [narration.tell(*frame) for frame in told]
    _outline(sitting, state)
    return line


def _outline(sitting: Sitting, state: State, first: Play | None = None) -> None:
    """With this round's `first` card, if that has been entered."""
    if first:
        state = state._replace(
            pyramids=put(state.pyramids, 0, (*state.pyramids[0], Placed(*first)))
        )
    sitting.plans = [
        asking.plan(
            state, p, {placed.at: f"card:{p}:{n}" for n, placed in enumerate(state.pyramids[p], 1)}
        )
        for p in PLAYERS
    ]
