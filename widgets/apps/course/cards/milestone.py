"""A card between exercises: a start, a finish or an offer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from widgets.apps.course.cards.card_view import Card


class Action(NamedTuple):
    label: str
    act: Callable[[], object]
    right: bool | None = None
    """For an answer that can be looked at again."""


class Milestone(Card):
    has_own_layout = True

    def __init__(
        self,
        title: str,
        lines: Sequence[str],
        choices: Sequence[Action],
        stars: int | None = None,
        answers: Sequence[Action] = (),
    ) -> None:
        """The first choice is the one to suggest."""
        self.title = title
        self.lines = lines
        self.stars = stars
        self.choices, self.answers = choices, answers
        self.say = " ".join([title, *lines])

    def choose(self, number: int) -> None:
        self.choices[number].act()

    def review(self, number: int) -> None:
        self.answers[number].act()
