"""Replays a game under other rules, and finds where it first goes differently."""

from dataclasses import dataclass
from itertools import zip_longest

from tutor.coach.continuing import turn_to_come
from tutor.engine.events import Frame, Onlooker, Refused
from tutor.engine.timeline import Timeline
from tutor.files import Json
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _


@dataclass(frozen=True)
class Replayed:
    timeline: AnyTimeline
    """As much of the game as the new rules allow."""
    used: int
    """How many of the old moves that accounts for."""
    index: int | None = None
    """The first event of the new game that differs, if one does."""
    before: str = ""
    """What used to happen there."""
    now: str = ""
    illegal: str = ""
    """The move that could not be made, if one could not."""
    reason: str = ""
    chooser: str = ""
    """The player at whose new choice it stops, if it does."""

    @property
    def is_same(self) -> bool:
        return not (self.now or self.illegal or self.chooser)

    def sentences(self) -> list[str]:
        if self.is_same:
            return [_("This game goes just the same.")]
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
        if self.chooser:
            told.append(
                _(
                    "The new rules give {name} a choice that the old game did not.",
                    name=self.chooser,
                )
            )
        return told


def replay(kit: AnyKit, old: AnyTimeline, options: Json) -> Replayed:
    """`options` replace those of the same name. A bad one raises `BadInput`."""
    start = kit.records.with_options(old.start, {**kit.records.options(old.start), **options})
    new, waiting = Timeline.begin(kit.game, start), list(range(len(old.plies)))
    illegal = reason = chooser = ""
    while waiting:
        number, player = _next_move(kit, old, new, waiting)
        try:
            new = new.play(player, old.plies[number].move)
        except Refused as refused:
            if chooser := _with_new_choice(kit, old, new, waiting):
                break
            # To decline changed nothing, so it does not matter that it is no longer offered.
            if old.plies[number].move not in kit.declines:
                illegal = kit.narrator.label(old.cut(number).state, *old.plies[number])
                reason = kit.narrator.refusal(refused, new.state)
                break
        waiting.remove(number)
    difference = _first_difference(kit, old, new, bool(waiting))
    if chooser and not _has_other_events(kit, old, new):  # The choice is then the first real news.
        offer = new.seen(len(new.frames) - 1, Onlooker.OPEN_HANDS)
        difference = len(new.frames) - 1, _("Nothing happens here."), kit.narrator.tell(*offer)
    return Replayed(new, len(old.plies) - len(waiting), *difference, illegal, reason, chooser)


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

    # A new rule may change who chooses first within a turn. Each still keeps their own order.
    in_turn = (number for number in waiting if old.turn_of(number) == old.turn_of(waiting[0]))
    number = next((n for n in in_turn if old.plies[n].player in movers), waiting[0])
    return number, old.plies[number].player


def _with_new_choice(kit: AnyKit, old: AnyTimeline, new: AnyTimeline, waiting: list[int]) -> str:
    """The name of a player who is now offered a choice to which the old game has no answer."""
    for player in sorted(kit.game.movers(new.state)):
        offered = {type(move) for move in kit.game.moves(new.state, player) if move in kit.declines}
        turn = turn_to_come(new)
        due = (old.plies[number] for number in waiting if old.turn_of(number) == turn)
        if offered - {type(ply.move) for ply in due if ply.player == player}:
            return kit.narrator.names(new.state)[player]
    return ""


def _has_other_events(kit: AnyKit, old: AnyTimeline, new: AnyTimeline) -> bool:
    """Whether the new game differs by more than events of kinds that the old one never had."""
    kinds = {frame.event.kind for frame in old.frames}
    familiar = [frame for frame in new.frames[1:] if frame.event.kind in kinds]
    pairs = zip(old.frames[1:], familiar, strict=False)
    return any(kit.narrator.tell(*was) != kit.narrator.tell(*now) for was, now in pairs)


def _comes_later(frame: Frame[object] | None, line: AnyTimeline, index: int) -> bool:
    later = (line.seen(at, Onlooker.OPEN_HANDS) for at in range(index + 1, len(line.frames)))
    return frame is not None and any(other.event == frame.event for other in later)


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
            is_added, is_gone = _comes_later(before, new, index), _comes_later(after, old, index)
            if is_added and not is_gone:
                was = _("Nothing happens here.")
            elif is_gone and not is_added:
                now = _("Nothing happens here.")
            if was != now:
                return min(index, len(new.frames) - 1), was, now
    if not cut_short and _outcome(kit, old) != _outcome(kit, new):
        return len(new.frames) - 1, kit.standing(old.state), kit.standing(new.state)
    return None, "", ""


def _outcome(kit: AnyKit, timeline: AnyTimeline) -> object:
    return kit.game.scores(timeline.state), kit.game.result(timeline.state)
