"""Prometheus as the rest of the tutor sees it."""

from pathlib import Path

from tutor.engine.rules import read_rules
from tutor.kit import Kit
from tutor.prometheus import examples, gestures, narration, notation, picture, records, rules
from tutor.prometheus.options import OPTIONS
from tutor.prometheus.state import Move, State

KIT: Kit[State, Move] = Kit(
    name="prometheus",
    title="Prometheus",
    game=rules,
    narrator=narration,
    artist=picture,
    gestures=gestures,
    records=records,
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    summary="Prometheus has stolen fire. Set traps along his path, and claim them for points.",
    credit="By Marcelo Melo and Ocastudios, who gave it to the public domain.",
    options=OPTIONS,
    examples=examples.examples,
    illustration=examples.illustration,
    read_notation=notation.read,
    write_notation=notation.write,
)
