"""Replays a game under other rules, and finds where it first goes differently."""

from dataclasses import dataclass
from itertools import zip_longest

from tutor.engine.events import Onlooker, Refused
from tutor.engine.timeline import Timeline
from tutor.files import Json
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _


@dataclass(frozen=True)
class Replayed:
    timeline: AnyTimeline
    """As much of the game as the new rules allow."""
    index: int | None = None
    """The first event of the new game that differs, if one does."""
    before: str = ""
    """What used to happen there."""
    now: str = ""
    illegal: str = ""
    """The move that could not be made, if one could not."""
    reason: str = ""

    def sentences(self) -> list[str]:
        told = (
            [_("Before: {event}", event=self.before), _("Now: {event}", event=self.now)]
            if self.now
            else []
        )
        if self.illegal:
            told.append(
                _(
                    "The move “{move}” is no longer legal. {reason}",
                    move=self.illegal,
                    reason=self.reason,
                )
            )
        return told or [_("This game goes just the same.")]


def replay(kit: AnyKit, old: AnyTimeline, options: Json) -> Replayed:
    """`options` replace those of the same name. A bad one raises `BadInput`."""
    start = kit.records.with_options(old.start, {**kit.records.options(old.start), **options})
    new, waiting = Timeline.begin(kit.game, start), list(range(len(old.plies)))
    illegal = reason = ""
    while waiting:
        number, player = _next_move(kit, old, new, waiting)
        try:
            new = new.play(player, old.plies[number].move)
        except Refused as refused:
            illegal = kit.narrator.label(old.cut(number).state, *old.plies[number])
            reason = kit.narrator.refusal(refused, new.state)
            break
        waiting.remove(number)
    return Replayed(new, *_first_difference(kit, old, new, bool(illegal)), illegal, reason)


def changes(kit: AnyKit, old: AnyTimeline, new: AnyTimeline) -> list[str]:
    """Each option that differs, with its new value, in words."""
    before, after = kit.records.options(old.start), kit.records.options(new.start)
    return [
        _("{option}: {value}", option=option.label, value=option.in_words(after[option.name]))
        for option in kit.options
        if before[option.name] != after[option.name]
    ]


def _next_move(
    kit: AnyKit, old: AnyTimeline, new: AnyTimeline, waiting: list[int]
) -> tuple[int, int]:
    """Which of the old moves comes next, and who makes it. None is ever passed over for good."""
    movers = kit.game.movers(new.state)
    if movers and len(kit.game.scores(new.state)) != len(kit.game.scores(old.state)):
        return waiting[0], min(movers)  # With other players, the same moves fall to other people.

    def turn(number: int) -> int:
        return old.frames[old.firsts[number]].event.turn

    # A new rule may change who chooses first within a turn. Each still keeps their own order.
    in_turn = (number for number in waiting if turn(number) == turn(waiting[0]))
    number = next((n for n in in_turn if old.plies[n].player in movers), waiting[0])
    return number, old.plies[number].player


def _first_difference(
    kit: AnyKit, old: AnyTimeline, new: AnyTimeline, cut_short: bool
) -> tuple[int | None, str, str]:
    pairs = zip_longest(old.all_seen(Onlooker.OPEN_HANDS), new.all_seen(Onlooker.OPEN_HANDS))
    next(pairs)  # The first event only restates the set-up, so it is no news that it differs.
    for index, (before, after) in enumerate(pairs, 1):
        if after is None and cut_short:
            break
        if before is None or after is None or before.event != after.event:
            was, now = (
                kit.narrator.tell(*frame) if frame else _("Nothing more happens.")
                for frame in (before, after)
            )
            if was != now:
                return min(index, len(new.frames) - 1), was, now
    if not cut_short and _outcome(kit, old) != _outcome(kit, new):
        return len(new.frames) - 1, kit.standing(old.state), kit.standing(new.state)
    return None, "", ""


def _outcome(kit: AnyKit, timeline: AnyTimeline) -> object:
    return kit.game.scores(timeline.state), kit.game.result(timeline.state)
