"""The pyramid game, as the rest of the tutor sees it."""

from pathlib import Path

from tutor.engine.rules import read_rules
from tutor.kit import Kit
from tutor.pyramid import game, gestures, narration, records
from tutor.pyramid.examples import examples, illustration
from tutor.pyramid.options import OPTIONS
from tutor.pyramid.picture import table
from tutor.pyramid.state import Move, State

KIT: Kit[State, Move] = Kit(
    name="pyramid",
    title="The pyramid game",
    game=game,
    narrator=narration,
    artist=table,
    gestures=gestures,
    records=records,
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    summary="Build a pyramid of six mythical creatures that make each other stronger. "
    "Win tricks to get the cards you need.",
    credit="An unofficial tutor, based on Land of Gods by Caravan Games. "
    "The practice deck and all the art are our own.",
    options=OPTIONS,
    examples=examples,
    illustration=illustration,
)
