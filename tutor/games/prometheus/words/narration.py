"""Prometheus in words. This module is the game's `Narrator`."""

from collections.abc import Iterator
from typing import assert_never

from tutor.engine.events import Event
from tutor.engine.names import in_a_list
from tutor.games.prometheus.rules.kinds import kind_of
from tutor.games.prometheus.rules.state import LEFT, RIGHT, UNKNOWN, Ending, Move, State, is_letter
from tutor.games.prometheus.words.refusals import refusal
from tutor.games.prometheus.words.twin import describe
from tutor.games.prometheus.words.wording import a_number, name_scores, name_steps, names
from tutor.language import _, listed, ngettext, phrase

__all__ = ["describe", "heading", "label", "names", "refusal", "tell"]


def tell(event: Event, view: State, /) -> str:
    return " ".join(_sentences(event, view))


def heading(event: Event, view: State, /) -> str:
    if event.kind in ("winner", "tie-break", "no-score"):
        return _("The result")
    if event.player is None:
        return _("The start")
    return _("Turn {turn}: {name}", turn=event.turn, name=view.options.name(event.player))


def label(view: State, player: int, move: Move, /) -> str:
    face, side = move
    if is_letter(face):
        if side == LEFT:
            return _("Lay letter {face}, turn left", face=face)
        if side == RIGHT:
            return _("Lay letter {face}, turn right", face=face)
        return _("Lay letter {face}", face=face)
    if side == LEFT:
        return _("Lay the {face}, turn left", face=face)
    if side == RIGHT:
        return _("Lay the {face}, turn right", face=face)
    return _("Lay the {face}", face=face)


def _sentences(event: Event, view: State) -> Iterator[str]:
    name = view.options.name(event.player or 0)
    kind = kind_of(event)
    match kind:
        case "start" | "position":
            yield from _opening(view)
        case "trap":
            yield from _trap(event, view, name)
        case "turn":
            yield from _turn(event, view, name)
        case "claim":
            steps = event.facts["feeders"]
            yield ngettext(
                "{feeders} points here. That earns {name} {count} point, to be laid as a marker.",
                "{feeders} point here. That earns {name} {count} points, to be laid as markers.",
                len(steps),
                feeders=name_steps(view, steps, opening=True),
                name=name,
            )
        case "block":
            yield from _block(event, view, name)
        case "marker":
            yield _marker(event, name)
            yield ngettext(
                "{name} now has {count} point.",
                "{name} now has {count} points.",
                view.scores[view.player],
                name=name,
            )
        case "lost-trap":
            steps = event.facts["feeders"]
            yield _(
                "The marker covers the trap set by {feeders}. "
                "Markers never turn, so that trap is gone.",
                feeders=name_steps(view, steps),
            )
        case "crash":
            yield _crash(event, view)
        case "blocked" if event.points:
            yield ngettext(
                "There is no room for {count} marker that {name} earned. "
                "In this game, it counts anyway.",
                "There is no room for {count} markers that {name} earned. "
                "In this game, they count anyway.",
                event.facts["count"],
                name=name,
            )
        case "blocked":
            yield ngettext(
                "There is no room for {count} marker that {name} earned, so that point is lost.",
                "There is no room for {count} markers that {name} earned, so those points are "
                "lost.",
                event.facts["count"],
                name=name,
            )
        case "draw":
            yield from _draw(event, view, name)
        case "no-draw":
            held = len(view.hands[event.player or 0])
            yield (
                ngettext(
                    "The pile is empty, so {name} plays on with {count} number.",
                    "The pile is empty, so {name} plays on with {count} numbers.",
                    held,
                    name=name,
                )
                if held
                else _("The pile is empty, and {name} has no numbers left.", name=name)
            )
        case "skip":
            yield _("{name} has no number to lay, and is skipped.", name=name)
        case "last-tile":
            yield _("{name} has laid the very last number, so the game is over.", name=name)
        case "winner" | "tie-break" | "no-score":
            yield _result(event, view, name)
        case _:
            assert_never(kind)


def _opening(view: State) -> Iterator[str]:
    if view.path:
        yield ngettext(
            "The game starts from a set position, with {count} tile on the table.",
            "The game starts from a set position, with {count} tiles on the table.",
            len(view.path),
        )
    else:
        yield _(
            "Prometheus has stolen fire, and {players} are after him.",
            players=listed(map(in_a_list, names(view))),
        )
    if not view.ending:
        name = view.options.name(view.player)
        yield (
            _("It is {name}'s turn.", name=name)
            if view.path
            else _("{name} lays the first tile.", name=name)
        )


def _trap(event: Event, view: State, name: str) -> Iterator[str]:
    number, trap = event.facts["number"], event.facts["trap"]
    if event.facts["turned"]:
        yield ngettext(
            "The {count} still sets a trap of its own, {word} step on, at step {trap}.",
            "The {count} still sets a trap of its own, {word} steps on, at step {trap}.",
            number,
            word=_spelt(number),
            trap=trap,
        )
    else:
        yield ngettext(
            "Step {step}: {name} lays {a_number}. It sets a trap {word} step on, at step {trap}.",
            "Step {step}: {name} lays {a_number}. It sets a trap {word} steps on, at step {trap}.",
            number,
            step=event.facts["step"],
            name=name,
            a_number=a_number(number),
            word=_spelt(number),
            trap=trap,
        )
    count = len(view.feeders(trap))
    if count > 1:
        yield ngettext(
            "Now {count} number points there.", "Now {count} numbers point there.", count
        )


_SPELT = (
    phrase("one"),
    phrase("two"),
    phrase("three"),
    phrase("four"),
    phrase("five"),
    phrase("six"),
    phrase("seven"),
    phrase("eight"),
    phrase("nine"),
)


def _spelt(steps: int) -> str:
    """A distance is a word, so that a child does not take it for a step's number."""
    return str(_SPELT[steps - 1])


def _turn(event: Event, view: State, name: str) -> Iterator[str]:
    step = event.facts["step"]
    face = event.facts["face"]
    left = event.facts["side"] == "left"
    if is_letter(face) and left:
        yield _(
            "Step {step}: {name}'s letter lands on a trap, so Prometheus turns left.",
            step=step,
            name=name,
        )
    elif is_letter(face):
        yield _(
            "Step {step}: {name}'s letter lands on a trap, so Prometheus turns right.",
            step=step,
            name=name,
        )
    else:
        feeders = name_steps(view, event.facts["feeders"])
        values = {"step": step, "name": name, "face": face, "feeders": feeders}
        if left:
            yield _(
                "Step {step}: {name}'s {face} lands on the trap set by {feeders}, so Prometheus "
                "turns left.",
                **values,
            )
        else:
            yield _(
                "Step {step}: {name}'s {face} lands on the trap set by {feeders}, so Prometheus "
                "turns right.",
                **values,
            )
        yield _("A number scores nothing.")


def _block(event: Event, view: State, name: str) -> Iterator[str]:
    yield _(
        "Step {step}: {name} lays a letter where there is no trap, so it earns nothing.",
        step=event.facts["step"],
        name=name,
    )
    if feeders := view.feeders(view.step):
        yield ngettext(
            "Now {name}'s own number must take the trap on step {trap}, so nobody can claim it.",
            "Now {name}'s own number must take the {count}-point trap on step {trap}, so nobody "
            "can claim it.",
            len(feeders),
            name=name,
            trap=view.step,
        )
    else:
        yield _("It uses up a step, which changes who reaches the traps ahead.")


def _marker(event: Event, name: str) -> str:
    step = event.facts["step"]
    which = event.facts["which"]
    of = event.facts["of"]
    if event.facts["spare"]:
        return (
            _(
                "Step {step}: the pile is empty, so {name}'s marker is a spare tile.",
                step=step,
                name=name,
            )
            if of == 1
            else _(
                "Step {step}: the pile is empty, so {name}'s marker {which} of {of} is a spare "
                "tile.",
                step=step,
                name=name,
                which=which,
                of=of,
            )
        )
    return (
        _(
            "Step {step}: {name}'s marker comes off the pile and goes face down.",
            step=step,
            name=name,
        )
        if of == 1
        else _(
            "Step {step}: {name}'s marker {which} of {of} comes off the pile and goes face down.",
            step=step,
            name=name,
            which=which,
            of=of,
        )
    )


def _crash(event: Event, view: State) -> str:
    step = event.facts["step"]
    ending = Ending(event.facts["ending"])
    match ending:
        case Ending.PATH:
            return _(
                "Crash! The arrow on step {step} points at step {hit}, so Prometheus runs into "
                "his own path. The game is over.",
                step=step,
                hit=event.facts["hit"],
            )
        case Ending.EDGE:
            return _(
                "Crash! The arrow on step {step} points off the edge of the table. "
                "The game is over.",
                step=step,
            )
        case Ending.OBSTACLE if view.options.real:
            return _("Crash! There is no room after step {step}. The game is over.", step=step)
        case Ending.OBSTACLE:
            return _(
                "Crash! The arrow on step {step} points at an obstacle. The game is over.",
                step=step,
            )
        case Ending.TILES:
            raise ValueError("Running out of tiles is no crash.")
        case _:
            assert_never(ending)


def _draw(event: Event, view: State, name: str) -> Iterator[str]:
    drawn = event.secret.get("drawn", (UNKNOWN,))
    if UNKNOWN in drawn:
        yield ngettext(
            "{name} draws a number.",
            "{name} draws {count} numbers.",
            event.facts["count"],
            name=name,
        )
    else:
        yield _("{name} draws {drawn}.", name=name, drawn=listed(map(a_number, drawn)))
    if view.options.real:
        return
    yield (
        ngettext("The pile has {count} left.", "The pile has {count} left.", len(view.pile))
        if view.pile
        else _("The pile is now empty, but the game goes on until every hand is too.")
    )


def _result(event: Event, view: State, name: str) -> str:
    if event.kind == "no-score":
        return _("Nobody scored, so the game is a draw.")
    points = event.facts["count"]
    if event.kind == "tie-break":
        tied = listed(view.options.name(player) for player in event.facts["tied"])
        return ngettext(
            "{tied} are tied on {count} point. {name} scored last, on step {step}, so {name} wins.",
            "{tied} are tied on {count} points. "
            "{name} scored last, on step {step}, so {name} wins.",
            points,
            tied=tied,
            name=name,
            step=event.facts["step"],
        )
    others = name_scores(
        view, [seat for seat in range(view.options.players) if seat != event.player]
    )
    return ngettext(
        "{name} wins with {count} point. {others}.",
        "{name} wins with {count} points. {others}.",
        points,
        name=name,
        others=others,
    )
