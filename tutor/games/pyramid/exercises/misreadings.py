"""The likely misreadings: each is one mistake, made in one kind of working."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from tutor.course.tasks import WorkedAnswer, WorkedAnswers
from tutor.course.teaching import Misreading, Question
from tutor.games.pyramid.exercises import believers, mistakes
from tutor.language import phrase

Mistake = TypeVar("Mistake")


@dataclass(frozen=True)
class Believer(Generic[Mistake]):
    working: Callable[[Mistake, Question], Iterable[WorkedAnswer]]
    mistake: Mistake

    def __call__(self, question: Question) -> WorkedAnswers:
        """None where the mistake plays no part."""
        answers = list(self.working(self.mistake, question))
        return answers if any(answer.says for answer in answers) else None


MISREADINGS = (
    Misreading(
        "strength-beats-type",
        "trick",
        phrase("The higher strength wins the trick, whatever the types."),
        phrase("Type comes first. Strength decides only between equal types."),
        Believer(believers.in_tricks, mistakes.strength_beats_type),
    ),
    Misreading(
        "types-in-a-cycle",
        "hierarchy",
        phrase("The types go round in a circle, so plant beats water."),
        phrase("The types are a ladder: magic, water, fire, plant. Plant beats no other type."),
        Believer(believers.in_tricks, mistakes.types_in_a_cycle),
    ),
    Misreading(
        "enhancers-in-trick",
        "trick",
        phrase("Enhancers count in the trick."),
        phrase("A trick uses base strength only. Enhancers are for the score."),
        Believer(believers.in_tricks, mistakes.enhancers_in_trick),
    ),
    Misreading(
        "loser-takes-any",
        "capture",
        phrase("The trick’s loser may take from either deck."),
        phrase("The loser takes from the other deck, unless they played a plant."),
        Believer(believers.in_captures, mistakes.loser_takes_any),
    ),
    Misreading(
        "base-first",
        "place",
        phrase("The base must be complete before building up."),
        phrase("A card may go on any two cards that lie side by side."),
        Believer(believers.in_places, mistakes.base_first),
    ),
    Misreading(
        "burns-on-equal",
        "burn",
        phrase("Fire burns when fire and water are equal."),
        phrase("Fire burns only with more fire than the other player has water."),
        Believer(believers.in_burning, mistakes.burns_on_equal),
    ),
    Misreading(
        "burns-only-new",
        "burn",
        phrase("Fire burns only a plant played this round."),
        phrase("Fire may burn any face-up plant of the other player, old or new."),
        Believer(believers.in_burning, mistakes.burns_only_new),
    ),
    Misreading(
        "burned-still-scores",
        "burned",
        phrase("A burned card still scores its base strength."),
        phrase("A burned card scores nothing."),
        Believer(believers.in_sums, mistakes.burned_still_scores),
    ),
    Misreading(
        "ignores-conditions",
        "condition",
        phrase("Enhancers count though a condition is broken."),
        phrase("A broken condition switches the card’s enhancers off."),
        Believer(believers.in_sums, mistakes.ignores_conditions),
    ),
    Misreading(
        "condition-cancels-base",
        "condition",
        phrase("A broken condition cancels the base strength too."),
        phrase("A face-up card always scores its base strength."),
        Believer(believers.in_sums, mistakes.condition_cancels_base),
    ),
    Misreading(
        "leaves-itself-out",
        "self-count",
        phrase("A card does not count itself for its own enhancer."),
        phrase("A card counts itself, if it fits."),
        Believer(believers.in_looking, mistakes.leaves_itself_out),
    ),
    Misreading(
        "adjacent-in-row",
        "adjacent",
        phrase("Only cards in the same row are adjacent."),
        phrase("Cards also touch when one rests on the other."),
        Believer(believers.in_looking, mistakes.adjacent_in_row),
    ),
    Misreading(
        "instant-goes-to-most",
        "environment-claim",
        phrase("Every environment goes to whoever has the most at the end."),
        phrase("Without a crown, an environment goes to the first player who meets it."),
        Believer(believers.in_environments, mistakes.instant_goes_to_most),
    ),
    Misreading(
        "counts-the-rivals",
        "condition",
        phrase("A card counts the creatures in the other pyramid too."),
        phrase("Conditions and enhancers look only at the card’s own pyramid."),
        Believer(believers.in_looking, mistakes.counts_the_rivals),
        steers_practice=False,
    ),
)
