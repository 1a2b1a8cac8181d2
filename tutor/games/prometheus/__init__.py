"""Prometheus: lay traps along the Titan's path, and claim them with your letter."""

from typing import TYPE_CHECKING

from tutor.games.description import GameDescription

if TYPE_CHECKING:
    from tutor.coach.strategy import AnyStrategy
    from tutor.course.teaching import Teaching
    from tutor.files import Json
    from tutor.games.description import Pieces
    from tutor.games.refereeing import Referee
    from tutor.kit import AnyKit
    from tutor.lab.editing import AnyEditor


def _kit() -> "AnyKit":
    from tutor.games.prometheus.kit import KIT

    return KIT


def _strategy() -> "AnyStrategy":
    from tutor.games.prometheus.coach.strategy import STRATEGY

    return STRATEGY


def _editor() -> "AnyEditor":
    from tutor.games.prometheus.editor.editor import EDITOR

    return EDITOR


def _teaching() -> "Teaching":
    from tutor.games.prometheus.exercises.teaching import TEACHING

    return TEACHING


def _referee() -> "Referee":
    from tutor.games.prometheus.table.referee import PathReferee

    return PathReferee()


def _pieces(options: "Json") -> "Pieces":
    from tutor.games.prometheus.drawing.pieces import pieces

    return pieces(options)


GAME = GameDescription("prometheus", _kit, _strategy, _editor, _teaching, _pieces, _referee)
