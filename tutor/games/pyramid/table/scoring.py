"""Scores two finished pyramids, asking only what their cards do not tell."""

from tutor.engine.timeline import Timeline
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.rules import game, places, regions
from tutor.games.pyramid.rules.scoring import before_copying, meets
from tutor.games.pyramid.rules.state import PLAYERS, Line, Placed
from tutor.games.pyramid.rules.tricks import trick
from tutor.games.pyramid.table import asking
from tutor.games.pyramid.words.twin import SPOTS
from tutor.games.pyramid.words.wording import card_name, name_of, player_name
from tutor.games.refereeing import Key, Question, Sitting
from tutor.language import _

_PLACES = dict(zip(places.outline(()), SPOTS.values(), strict=True))
_NONE = "-"


def score(sitting: Sitting) -> None:
    draft = _show(sitting, Draft(*game.read_rules(sitting.table.options)))
    for player in PLAYERS:
        for at in _PLACES:
            card = _ask_card(sitting, draft, player, at)
            draft = _show(sitting, draft.put(card, regions.place(player, at)))
    draft = draft._replace(leader=_ask_last_trick(sitting, draft))
    for card in asking.ask_environments(sitting, draft.deck, draft.used):
        draft = _show(sitting, draft.put(card, regions.environment("")))
    draft = _ask_burns(sitting, draft)
    for card in draft.environments:
        draft = _show(sitting, draft.give(card, _ask_owner(sitting, draft, card)))
    line: Line = Timeline.begin(game, draft.check())
    while line.state.waiting:
        line = asking.ask_choice(sitting, line)
    sitting.timeline, sitting.view = line, line.state


def _ask_last_trick(sitting: Sitting, draft: Draft) -> int:
    """Who won the last trick. The top cards tell, unless magic may have moved them."""
    options = draft.options
    if options.magic in ("swap", "unsettle") and options.most_tie == "last_trick":
        keys = [Key(str(player), player_name(player, options.names)) for player in PLAYERS]
        prompt = _("Who won the last trick?")
        return int(sitting.ask(Question("last-trick", prompt, keys, topic=_("Won the last trick"))))
    one, other = (draft.deck[pyramid[-1].card] for pyramid in draft.pyramids)
    return trick(one, other, options.hierarchy, 0)[0]


def _slot(player: int, at: places.Spot) -> str:
    return f"card:{player}:{list(_PLACES).index(at) + 1}"


def _ask_card(sitting: Sitting, draft: Draft, player: int, at: places.Spot) -> str:
    words = {"player": player_name(player, draft.options.names), "where": _PLACES[at]}
    prompt, topic = _("Tap {player}’s card: {where}.", **words), _("{player}, {where}", **words)
    keys = asking.creature_keys(draft.deck, draft.used)
    return sitting.ask(Question(_slot(player, at), prompt, keys, "grid", player, topic))


def _may_be_burned(draft: Draft, player: int) -> list[str]:
    """A player's face-up plants, if the other has played a fire creature that burned none yet."""
    own, deck = draft.pyramids[player], draft.deck
    fires = sum(deck[placed.card].type == "fire" for placed in draft.pyramids[1 - player])
    fires_used = sum(bool(placed.burned) for placed in own) if draft.options.burn == "one" else 0
    plants = [
        placed.card for placed in own if deck[placed.card].type == "plant" and not placed.burned
    ]
    return plants if fires > fires_used else []


def _ask_burns(sitting: Sitting, draft: Draft) -> Draft:
    burned = 0
    while plants := [card for player in PLAYERS for card in _may_be_burned(draft, player)]:
        keys = [Key(card, card_name(draft.deck, card)) for card in plants]
        keys.append(Key(_NONE, _("No more") if burned else _("None is burned")))
        prompt = _("Is another plant burned?") if burned else _("Is a plant burned? Tap it.")
        card = sitting.ask(Question(f"burned:{burned}", prompt, keys, topic=_("Burned")))
        if card == _NONE:
            break
        draft, burned = _show(sitting, draft.flip(card)), burned + 1
    return draft


def _ask_owner(sitting: Sitting, draft: Draft, card: str) -> int | None:
    """Who has an instant environment. Burned plants count: they may have claimed it before."""
    deck, environment = draft.deck, draft.deck[card].environment
    unburned = [
        tuple(Placed(placed.card, placed.at) for placed in pyramid) for pyramid in draft.pyramids
    ]
    owners: list[int | None] = [
        player for player in PLAYERS if meets(environment, before_copying(deck, unburned[player]))
    ]
    if not any(meets(environment, before_copying(deck, pyramid)) for pyramid in draft.pyramids):
        owners.append(None)
    if len(owners) == 1:
        return owners[0]
    keys = [
        Key(_NONE, _("Nobody"))
        if owner is None
        else Key(str(owner), player_name(owner, draft.options.names))
        for owner in owners
    ]
    name = name_of(environment)
    prompt = _("Who claimed {place}?", place=name)
    owner = sitting.ask(Question(f"owner:{card}", prompt, keys, topic=name))
    return None if owner == _NONE else int(owner)


def _show(sitting: Sitting, draft: Draft) -> Draft:
    sitting.view = view = draft.preview()
    sitting.plans = [asking.plan(view, p, {at: _slot(p, at) for at in _PLACES}) for p in PLAYERS]
    return draft
