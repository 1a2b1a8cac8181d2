"""The pyramid game: its cards, rules, words, pictures and exercises."""

from typing import TYPE_CHECKING

from tutor.games.description import GameDescription

if TYPE_CHECKING:
    from tutor.coach.strategy import AnyStrategy
    from tutor.course.teaching import Teaching
    from tutor.files import Json
    from tutor.games.decks import Decks
    from tutor.games.description import Pieces
    from tutor.games.refereeing import Referee
    from tutor.kit import AnyKit
    from tutor.lab.editing import AnyEditor


def _kit() -> "AnyKit":
    from tutor.games.pyramid.kit import KIT

    return KIT


def _strategy() -> "AnyStrategy":
    from tutor.games.pyramid.coach.strategy import STRATEGY

    return STRATEGY


def _editor() -> "AnyEditor":
    from tutor.games.pyramid.editor.editor import EDITOR

    return EDITOR


def _teaching() -> "Teaching":
    from tutor.games.pyramid.exercises.teaching import TEACHING

    return TEACHING


def _referee() -> "Referee":
    from tutor.games.pyramid.table.referee import PyramidReferee

    return PyramidReferee()


def _pieces(options: "Json") -> "Pieces":
    from tutor.games.pyramid.drawing.pieces import pieces

    return pieces(options)


def _decks() -> "Decks":
    from tutor.games.pyramid.editor.decks import PyramidDecks

    return PyramidDecks()


GAME = GameDescription("pyramid", _kit, _strategy, _editor, _teaching, _pieces, _referee, _decks)
