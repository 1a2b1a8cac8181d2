"""Prometheus as the rest of the tutor sees it."""

from pathlib import Path

from tutor.engine.rules import read_rules
from tutor.games.prometheus.drawing import artist, gestures
from tutor.games.prometheus.formats import disputes, examples, notation, records, sight
from tutor.games.prometheus.formats.option_fields import OPTIONS
from tutor.games.prometheus.rules import game
from tutor.games.prometheus.rules.state import Move, State
from tutor.games.prometheus.words import narration
from tutor.kit import Kit
from tutor.language import phrase

KIT: Kit[State, Move] = Kit(
    name="prometheus",
    title=phrase("Prometheus"),
    game=game,
    narrator=narration,
    artist=artist,
    gestures=gestures,
    records=records,
    rules=read_rules(Path(__file__).parent / "words" / "rules.toml"),
    summary=phrase(
        "Prometheus has stolen fire. Set traps along his path, and claim them for points."
    ),
    credit=phrase("By Marcelo Melo and Ocastudios, who gave it to the public domain."),
    options=OPTIONS,
    examples=examples.examples,
    illustration=examples.illustration,
    trial=examples.trial,
    dispute=disputes.dispute,
    read_notation=notation.read,
    write_notation=notation.write,
    in_sight=sight.in_sight,
)
