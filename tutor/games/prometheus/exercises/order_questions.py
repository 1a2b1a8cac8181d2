"""Questions on whose turn it is, and on the pile."""

from tutor.course.tasks import Number, Pick, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.counting import (
    no_such_number,
    regions,
)
from tutor.games.prometheus.exercises.end_questions import seat, seats
from tutor.games.prometheus.exercises.positions import lay
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import (
    step_region,
)
from tutor.language import _, listed, ngettext
from tutor.pictures.scene import Mark


def layers(line: Line, step: int, letter: bool) -> tuple[dict[int, int], Line]:
    """Who lays each number up to a step, if no further letter is laid, and that game."""
    if not line.state.step <= step <= line.state.step + 9:
        raise BadInput(_("This should be one of the next ten steps."), place='"step"')
    line, found = lay(line, True) if letter else line, {}
    while line.state.step <= step:
        found[line.state.step] = line.state.player
        line = lay(line, False)
    if not found:
        raise no_such_number()
    return found, line


def initials(found: dict[int, int]) -> list[Mark]:
    return [Mark(step_region(step), NAMES[player]) for step, player in found.items()]


def who(line: Line, *, step: int, letter: bool = False) -> Pick:
    state, (found, then) = line.state, layers(line, step, letter)
    name = NAMES[state.player]
    if letter:
        prompt = _(
            "{name} lays a letter now, and nobody lays another. Who lays step {step}? "
            "Pick that player.",
            name=name,
            step=step,
        )
        look = _(
            "Count the letter and any markers. Then ask: is {name}'s turn over yet?", name=name
        )
    else:
        prompt = _(
            "It is {name}'s turn. If only numbers are laid, who lays step {step}? "
            "Pick that player.",
            name=name,
            step=step,
        )
        look = _(
            "{name} lays step {first}. Go round the players from there.",
            name=name,
            first=min(found),
        )
    order = listed(
        _("{name} lays step {step}", name=NAMES[player], step=at) for at, player in found.items()
    )
    says = []
    if letter or state.lettered:
        says.append(_("After the letter, {name} must still lay a number.", name=name))
    empty = [NAMES[player] for player, hand in enumerate(state.hands) if not hand]
    if empty:
        says.append(
            ngettext(
                "{names} has no number, and is skipped.",
                "{names} have no numbers, and are skipped.",
                len(empty),
                names=listed(empty),
            )
        )
    return Pick(
        prompt=prompt,
        look=WhereToLook(look, [seat(state.player)]),
        about=regions([step]),
        regions=seats(state),
        right=WorkedAnswer(seat(found[step]), " ".join([*says, f"{order}."]), initials(found)),
        then=then,
        why_not=lambda answer: _("Name a player for each step, up to step {step}.", step=step),
    )


def pile(line: Line, *, letter: bool = False) -> Number:
    state, claimed = line.state, lay(line, True) if letter else line
    then = lay(claimed, False)
    before, between, after = (len(each.state.pile) for each in (line, claimed, then))
    spent, drawn = before - between, between - after
    says = []
    if letter:
        prompt = _(
            "{name} lays a letter and a number, and finishes the turn. "
            "How many tiles are then in the pile?",
            name=NAMES[state.player],
        )
        says.append(
            ngettext(
                "{count} marker comes off the pile.",
                "{count} markers come off the pile.",
                spent,
            )
            if spent
            else _("No marker comes off the pile.")
        )
    else:
        prompt = _(
            "{name} lays a number and finishes the turn. How many tiles are then in the pile?",
            name=NAMES[state.player],
        )
    says.append(
        ngettext(
            "{name} draws {count}, so the pile goes from {before} to {after}.",
            "{name} draws {count}, so the pile goes from {before} to {after}.",
            drawn,
            name=NAMES[state.player],
            before=before,
            after=after,
        )
        if drawn
        else _("Nothing is left for {name} to draw, so the pile has 0.", name=NAMES[state.player])
    )
    look = _("Two things take tiles from the pile: markers, and drawing at the end of a turn.")
    return Number(
        prompt=prompt,
        look=WhereToLook(look, ["pile"]),
        about=["pile"],
        right=WorkedAnswer(after, " ".join(says)),
        then=then,
        why_not=lambda answer: look,
    )


def numbers_left(line: Line) -> Number:
    state = line.state
    if state.ending:
        raise BadInput(
            _("The game is over before this question can be played out. Use an earlier position.")
        )
    held, total = sum(map(len, state.hands)), sum(map(len, (*state.hands, state.pile)))
    marks = [Mark(seat(player), str(len(hand))) for player, hand in enumerate(state.hands)]
    says = (
        ngettext(
            "The hands hold {held} and the pile has {count}. All {total} must be laid.",
            "The hands hold {held} and the pile has {count}. All {total} must be laid.",
            len(state.pile),
            held=held,
            total=total,
        )
        if state.pile
        else _(
            "The pile is empty, but the hands still hold {held}. "
            "The game ends when they are all laid.",
            held=held,
        )
    )
    look = _("Where are there still numbers? Look at the pile, and at every player.")
    return Number(
        prompt=_(
            "Suppose nobody claims or crashes. How many more numbers are laid before the game ends?"
        ),
        look=WhereToLook(look, [*seats(state), "pile"]),
        right=WorkedAnswer(total, says, [*marks, Mark("pile", str(len(state.pile)))]),
        why_not=lambda answer: look,
    )
