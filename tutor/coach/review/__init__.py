"""A game as one player could see it: how their chance moved, and what moved it.

Before each of the player's choices, the chart shows the chance of the coach's best turn. After it,
it shows that of the turn played. So a choice can only keep or lower the chart, and every other
change is the rival's or luck's.
"""

from tutor.coach.review.findings import Cause, Point, Review, TurningPoint
from tutor.coach.review.reviewer import Open, review

__all__ = ["Cause", "Open", "Point", "Review", "TurningPoint", "review"]
