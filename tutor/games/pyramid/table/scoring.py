"""Scores two finished pyramids, asking only what their cards do not tell."""

from itertools import count

from tutor.engine.timeline import Timeline
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.rules import game, places, regions
from tutor.games.pyramid.rules.clauses import Environment
from tutor.games.pyramid.rules.scoring import before_copying, meets
from tutor.games.pyramid.rules.state import PLAYERS, Line, Placed, Pyramid
from tutor.games.pyramid.rules.tricks import trick
from tutor.games.pyramid.table import asking
from tutor.games.pyramid.words.twin import SPOTS
from tutor.games.pyramid.words.wording import card_name, name_of, player_name
from tutor.games.refereeing import Key, Question, Sitting
from tutor.language import _

_SPOT_NAMES = dict(zip(places.outline(()), SPOTS.values(), strict=True))
"""The six places of a pyramid in words, in the order in which they are asked for."""
_NONE = "-"
"""The answer "no plant" or "nobody"."""


def score(sitting: Sitting) -> None:
    """Builds the game's last position from the answers, and lets the rules count it."""
    draft = Draft(*game.read_rules(sitting.table.options))
    _show(sitting, draft)
    draft = _ask_pyramids(sitting, draft)
    draft = draft._replace(leader=_ask_last_trick(sitting, draft))
    draft = _ask_environments(sitting, draft)
    draft = _ask_burns(sitting, draft)
    draft = _ask_owners(sitting, draft)
    line: Line = Timeline.begin(game, draft.check())
    while line.state.waiting:
        line = asking.ask_choice(sitting, line)
    sitting.timeline = line
    sitting.view = line.state


def _ask_pyramids(sitting: Sitting, draft: Draft) -> Draft:
    for player in PLAYERS:
        for at in _SPOT_NAMES:
            card = _ask_card(sitting, draft, player, at)
            draft = draft.put(card, regions.place(player, at))
            _show(sitting, draft)
    return draft


def _ask_card(sitting: Sitting, draft: Draft, player: int, at: places.Spot) -> str:
    words = {"player": player_name(player, draft.options.names), "where": _SPOT_NAMES[at]}
    question = Question(
        slot=_slot(player, at),
        prompt=_("Tap {player}’s card: {where}.", **words),
        keys=asking.creature_keys(draft.deck, draft.used),
        layout="grid",
        player=player,
        topic=_("{player}, {where}", **words),
    )
    return sitting.ask(question)


def _ask_last_trick(sitting: Sitting, draft: Draft) -> int:
    """Who won the last trick. The top cards tell, unless magic may have moved them."""
    options = draft.options
    if options.magic in ("swap", "unsettle") and options.most_tie == "last_trick":
        keys = [_player_key(draft, player) for player in PLAYERS]
        prompt = _("Who won the last trick?")
        return int(sitting.ask(Question("last-trick", prompt, keys, topic=_("Won the last trick"))))
    one, other = (draft.deck[pyramid[-1].card] for pyramid in draft.pyramids)
    return trick(one, other, options.hierarchy, 0)[0]


def _ask_environments(sitting: Sitting, draft: Draft) -> Draft:
    for card in asking.ask_environments(sitting, draft.deck, draft.used):
        draft = draft.put(card, regions.environment(""))
        _show(sitting, draft)
    return draft


def _ask_burns(sitting: Sitting, draft: Draft) -> Draft:
    """Asks for one burned plant after another, as long as any more could be."""
    for burned in count():
        plants = [card for player in PLAYERS for card in _may_be_burned(draft, player)]
        if not plants:
            break
        keys = [Key(card, card_name(draft.deck, card)) for card in plants]
        keys.append(Key(_NONE, _("No more") if burned else _("None is burned")))
        prompt = _("Is another plant burned?") if burned else _("Is a plant burned? Tap it.")
        card = sitting.ask(Question(f"burned:{burned}", prompt, keys, topic=_("Burned")))
        if card == _NONE:
            break
        draft = draft.flip(card)
        _show(sitting, draft)
    return draft


def _may_be_burned(draft: Draft, player: int) -> list[str]:
    """A player's face-up plants, if the other has played a fire creature that burned none yet."""
    own, deck = draft.pyramids[player], draft.deck
    fires = sum(deck[placed.card].type == "fire" for placed in draft.pyramids[1 - player])
    fires_used = sum(bool(placed.burned) for placed in own) if draft.options.burn == "one" else 0
    if fires <= fires_used:
        return []
    return [
        placed.card for placed in own if deck[placed.card].type == "plant" and not placed.burned
    ]


def _ask_owners(sitting: Sitting, draft: Draft) -> Draft:
    for card in draft.environments:
        draft = draft.give(card, _ask_owner(sitting, draft, card))
        _show(sitting, draft)
    return draft


def _ask_owner(sitting: Sitting, draft: Draft, card: str) -> int | None:
    """Who claimed an environment during the game. It asks only if the cards leave a doubt."""
    environment = draft.deck[card].environment
    owners = _possible_owners(draft, environment)
    if len(owners) == 1:
        return owners[0]
    keys = [_player_key(draft, owner) for owner in owners]
    name = name_of(environment)
    prompt = _("Who claimed {place}?", place=name)
    owner = sitting.ask(Question(f"owner:{card}", prompt, keys, topic=name))
    return None if owner == _NONE else int(owner)


def _possible_owners(draft: Draft, environment: Environment) -> list[int | None]:
    """Each player who may have claimed it, and None if it may be unclaimed."""

    def is_met_by(pyramid: Pyramid) -> bool:
        return meets(environment, before_copying(draft.deck, pyramid))

    # A burned plant may have helped to claim it before it burned.
    owners: list[int | None] = [
        player for player in PLAYERS if is_met_by(_all_face_up(draft.pyramids[player]))
    ]
    if not any(is_met_by(pyramid) for pyramid in draft.pyramids):
        owners.append(None)
    return owners


def _all_face_up(pyramid: Pyramid) -> Pyramid:
    return tuple(Placed(placed.card, placed.at) for placed in pyramid)


def _player_key(draft: Draft, player: int | None) -> Key:
    if player is None:
        return Key(_NONE, _("Nobody"))
    return Key(str(player), player_name(player, draft.options.names))


def _slot(player: int, at: places.Spot) -> str:
    """The name under which the card in this place is kept among the answers."""
    return f"card:{player}:{list(_SPOT_NAMES).index(at) + 1}"


def _show(sitting: Sitting, draft: Draft) -> None:
    """Puts the draft on the board, since the sitting may stop at the next question."""
    view = draft.preview()
    sitting.view = view
    sitting.plans = [
        asking.plan(view, player, {at: _slot(player, at) for at in _SPOT_NAMES})
        for player in PLAYERS
    ]
