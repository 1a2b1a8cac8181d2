"""Replays a game under other rules, and finds where it first goes differently."""

from dataclasses import dataclass

from tutor.engine.events import Onlooker, Refused
from tutor.engine.timeline import Timeline
from tutor.files import Json
from tutor.kit import AnyKit, AnyTimeline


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
        told = [f"Before: {self.before}", f"Now: {self.now}"] if self.now else []
        if self.illegal:
            told.append(f"The move “{self.illegal}” is no longer legal. {self.reason}")
        return told or ["This game goes just the same."]


def replay(kit: AnyKit, old: AnyTimeline, options: Json) -> Replayed:
    """`options` replace those of the same name. A bad one raises `BadInput`."""
    start = kit.records.with_options(old.start, {**kit.records.options(old.start), **options})
    new, waiting = Timeline.begin(kit.game, start), list(range(len(old.plies)))
    illegal = reason = ""
    while waiting:
        # A new rule may change who chooses first. Each player still makes their own moves in order.
        movers = kit.game.movers(new.state)
        number = next((n for n in waiting if old.plies[n].player in movers), waiting[0])
        try:
            new = new.play(*old.plies[number])
        except Refused as refused:
            illegal = kit.narrator.label(old.cut(number).state, *old.plies[number])
            reason = kit.narrator.refusal(refused, new.state)
            break
        waiting.remove(number)
    return Replayed(new, *_first_difference(kit, old, new), illegal, reason)


def changes(kit: AnyKit, old: AnyTimeline, new: AnyTimeline) -> list[str]:
    """Each option that differs, with its new value, in words."""
    before, after = kit.records.options(old.start), kit.records.options(new.start)
    shown = [(o, o.show(after[o.name])) for o in kit.options if before[o.name] != after[o.name]]
    return [f"{option.label}: {option.choices.get(text, text) or 'none'}" for option, text in shown]


def _first_difference(
    kit: AnyKit, old: AnyTimeline, new: AnyTimeline
) -> tuple[int | None, str, str]:
    # The opening only restates the set-up, so it is no news that it differs.
    places = (range(len(t.cut(0).frames), len(t.frames)) for t in (old, new))
    for was, now in zip(*places, strict=False):
        before, after = old.seen(was, Onlooker.OPEN_HANDS), new.seen(now, Onlooker.OPEN_HANDS)
        if before.event != after.event:
            told = kit.narrator.tell(*before), kit.narrator.tell(*after)
            if told[0] != told[1]:
                return now, *told
    return None, "", ""
