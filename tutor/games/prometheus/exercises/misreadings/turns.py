"""Wrong rules on turning, on whose turn it is, and on the end."""

from collections.abc import Sequence

from tutor.course.tasks import WorkedAnswer, WorkedAnswers
from tutor.course.teaching import Question
from tutor.games.prometheus.exercises.counting import (
    regions,
)
from tutor.games.prometheus.exercises.end_questions import markers, seat, verdict_on
from tutor.games.prometheus.exercises.order_questions import initials, layers
from tutor.games.prometheus.exercises.trap_questions import steps_ahead
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import (
    Ending,
    State,
    step_region,
)
from tutor.language import _, listed, ngettext, pgettext
from tutor.pictures.scene import Mark


def only_letters_turn(question: Question, *, errs: bool = True) -> WorkedAnswers:
    state: State = question.timeline.state

    def turning(steps: Sequence[int]) -> list[int]:
        """The steps among these on which a number would turn."""
        return [] if errs else [step for step in steps if state.feeders(step)]

    def tell(*steps: int) -> str:
        if len(steps) > 1:
            return _(
                "You let the numbers go straight over the traps on steps {steps}, as if only "
                "letters turned.",
                steps=listed(steps),
            )
        return _(
            "You let the number go straight over the trap on step {step}, as if only letters "
            "turned.",
            step=steps[0],
        )

    match question.kind:
        case "way" if question.args.get("tile") != "letter":
            sides = ("left", "right") if turning([state.step]) else ("straight",)
            return [WorkedAnswer(side, tell(state.step)) for side in sides]
        case "turns":
            ahead = steps_ahead(state)
            traps = [step for step in ahead if state.feeders(step)]
            return WorkedAnswer(regions(turning(ahead)), tell(*traps or [state.step]))
        case "swerves":
            last = _after_claim(state)[-1]
            marks = [Mark(step_region(last), pgettext("a tag on the board", "no turn"))]
            return WorkedAnswer(regions([state.step, *turning([last])]), tell(last), marks)
    return None


def markers_turn(question: Question, *, errs: bool = True) -> WorkedAnswers:
    if question.kind != "swerves":
        return None
    state: State = question.timeline.state
    *covered, last = _after_claim(state)
    bent = [step for step in covered if errs and state.feeders(step)]
    turns = [state.step, *bent, *([last] if state.feeders(last) else [])]
    marks = [Mark(step_region(step), pgettext("a tag on the board", "turn")) for step in bent]
    says = ngettext(
        "You turned the marker on step {steps} because a trap is under it.",
        "You turned the markers on steps {steps} because traps are under them.",
        len(bent),
        steps=listed(bent),
    )
    return WorkedAnswer(regions(turns), says, marks)


def letter_ends_turn(question: Question, *, errs: bool = True) -> WorkedAnswers:
    state: State = question.timeline.state
    letter = bool(question.args.get("letter"))
    if question.kind != "who" or not (letter or state.lettered):
        return None
    found = layers(question.timeline, question.args["step"], letter)[0]
    if errs:
        found = {step: rules.next_player(state.hands, player) for step, player in found.items()}
    first = min(found)
    says = _(
        "You ended {name}'s turn after the letter, and gave step {step} to {rival}.",
        name=NAMES[state.player],
        step=first,
        rival=NAMES[found[first]],
    )
    return WorkedAnswer(seat(found[question.args["step"]]), says, initials(found))


def ends_with_pile(question: Question, *, errs: bool = True) -> WorkedAnswers:
    state: State = question.timeline.state
    pile = len(state.pile)
    left = pile if errs else pile + sum(map(len, state.hands))
    if question.kind == "numbers-left":
        answer: int | str = left
    elif question.kind == "winner" and not state.ending and not pile:
        answer = verdict_on(state if left else state._replace(ending=Ending.TILES))
    else:
        return None
    says = (
        ngettext(
            "You counted only the {count} in the pile, as if the game ended when it ran out.",
            "You counted only the {count} in the pile, as if the game ended when it ran out.",
            pile,
        )
        if pile
        else _(
            "You stopped the game because the pile is empty, but there are still numbers in hands."
        )
    )
    return WorkedAnswer(answer, says, [Mark("pile", str(pile))])


def tie_to_first(question: Question, *, errs: bool = True) -> WorkedAnswers:
    state: State = question.timeline.state
    if question.kind != "winner" or not state.ending:
        return None
    players = range(state.options.players)
    firsts = [min(markers(state, player), default=state.step) for player in players]
    if errs:
        # The rules give a tie to the latest point, so for them the steps run backwards.
        state = state._replace(scored_at=tuple(-step for step in firsts))
    result = rules.result(state)
    if result is None or result.winner is None:
        return None
    step = firsts[result.winner]
    says = _(
        "You gave the tie to {name}, who scored first, on step {step}.",
        name=NAMES[result.winner],
        step=step,
    )
    tag = Mark(step_region(step), pgettext("a tag on the board", "first"))
    return WorkedAnswer(seat(result.winner), says, [tag])


def _after_claim(state: State) -> range:
    """The steps of a claim's markers, and of the number that follows them."""
    return range(state.step + 1, state.step + len(state.feeders(state.step)) + 2)
