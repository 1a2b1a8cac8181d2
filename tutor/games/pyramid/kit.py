"""The pyramid game, as the rest of the tutor sees it."""

from pathlib import Path

from tutor.engine.rules import read_rules
from tutor.games.pyramid.drawing import artist, gestures
from tutor.games.pyramid.formats import records, sight
from tutor.games.pyramid.formats.examples import examples, illustration, trial
from tutor.games.pyramid.formats.option_fields import OPTIONS
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import Burn, Magic, Move, Restore, State
from tutor.games.pyramid.words import narration
from tutor.kit import Kit
from tutor.language import phrase

KIT: Kit[State, Move] = Kit(
    name="pyramid",
    title=phrase("The pyramid game"),
    game=game,
    narrator=narration,
    artist=artist,
    gestures=gestures,
    records=records,
    rules=read_rules(Path(__file__).parent / "words" / "rules.toml"),
    summary=phrase(
        "Build a pyramid of six mythical creatures that make each other stronger. "
        "Win tricks to get the cards you need."
    ),
    credit=phrase(
        "An unofficial tutor, based on Land of Gods by Caravan Games. "
        "The practice deck and all the art are our own."
    ),
    options=OPTIONS,
    examples=examples,
    illustration=illustration,
    trial=trial,
    in_sight=sight.in_sight,
    declines=(Magic(), Burn(), Restore()),
)
