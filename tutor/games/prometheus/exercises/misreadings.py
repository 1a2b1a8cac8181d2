"""Thirteen wrong rules. Each answers a question about a true position as its believer would."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import count, islice

from tutor.course.tasks import WorkedAnswer, WorkedAnswers
from tutor.course.teaching import Misreading, Question
from tutor.games.prometheus.exercises import counting, outcomes
from tutor.games.prometheus.exercises.counting import counted, regions
from tutor.games.prometheus.exercises.setups import say
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import MARKER, State, Tile, is_letter, step_region
from tutor.language import listed
from tutor.pictures.scene import Mark

Faces = Sequence[str]
Count = Callable[[Faces, int, int], list[int]]
"""The steps that someone touches in counting from a number on a step. The last is their trap."""


def _own_tile(faces: Faces, step: int, number: int) -> list[int]:
    return list(range(step, step + number))


def _gap(faces: Faces, step: int, number: int) -> list[int]:
    return list(range(step + 1, step + number + 2))


def _skipping(skipped: Callable[[str], bool], faces: Faces, step: int, number: int) -> list[int]:
    kept = (at for at in count(step + 1) if at > len(faces) or not skipped(faces[at - 1]))
    return list(islice(kept, number))


_no_markers = partial(_skipping, lambda face: face == MARKER)
_no_letters = partial(_skipping, is_letter)


def _moving_on(faces: Faces, step: int, number: int) -> list[int]:
    return [*range(step + 1, step + number), *_no_markers(faces, step + number - 1, 1)]


def _tags(touched: list[int]) -> list[Mark]:
    return [*counted(touched[:-1]), Mark(step_region(touched[-1]), say("tag-trap"))]


def _claiming(question: Question, points: int) -> int | str | None:
    """What someone makes of a letter laid now, if they think that it is worth these points."""
    state: State = question.timeline.state
    side = question.args.get("side")
    if question.args.get("tile", "letter" if question.kind == "claim" else "number") != "letter":
        return None
    if side is None:
        return points if question.kind == "claim" else None
    room, _ = state.room(counting.SIDES[side])
    if question.kind == "claim":
        return min(points, room)
    return outcomes.GOES_ON if room > points else outcomes.in_the_way(state, counting.SIDES[side])


def _miscount(name: str, walk: Count, question: Question) -> WorkedAnswers:
    """The answers of someone who finds traps in the wrong places, and is otherwise right."""
    state: State = question.timeline.state
    args, step = question.args, state.step
    faces = [tile.face for tile in state.path]
    if question.kind == "swerves":
        # They are told of this claim, so its letter is one that even they count.
        faces += ["claim", *MARKER * len(state.feeders(step))]

    def lands(tile: Tile) -> int:
        return walk(faces, tile.step, int(tile.face))[-1]

    def way(answer: object, steps: Collection[int], among: Sequence[Tile] = ()) -> WorkedAnswer:
        """Told through a number that they put on one of these steps, or kept off it."""
        tiles = among or counting.numbers_near(state, min(step, *steps))
        odd = [t for t in tiles if lands(t) != t.trap and (lands(t) in steps or t.trap in steps)]
        if not odd:
            return WorkedAnswer(answer, "")
        tile = max(odd, key=lambda tile: lands(tile) in steps)
        touched = walk(faces, tile.step, int(tile.face))
        says = say(name, face=tile.face, step=tile.step, trap=touched[-1], count=int(tile.face))
        return WorkedAnswer(answer, says, _tags(touched))

    def aimed_at(target: int) -> list[Tile]:
        return [tile for tile in counting.numbers_near(state, target) if lands(tile) == target]

    match question.kind:
        case "trap":
            tile = counting.number_on(state, args.get("step"))
            if lands(tile) in counting.trap_choices(state, tile):
                return way(step_region(lands(tile)), [tile.trap], [tile])
        case "traps" | "turns":
            ahead = counting.steps_ahead(state)[: -1 if question.kind == "turns" else None]
            return way(regions(at for at in ahead if aimed_at(at)), ahead)
        case "feeders":
            target = args.get("step") or step
            near = counting.numbers_near(state, target)
            return way(regions(tile.step for tile in aimed_at(target)), [target], near)
        case "claim" | "hits":
            answer = _claiming(question, len(aimed_at(step)))
            return None if answer is None else way(answer, [step])
        case "pair":
            return way(len(aimed_at(step + 1)), [step + 1])
        case "deny" if not state.feeders(step):
            letter = bool(aimed_at(step + 1))
            moves = [m for m in rules.moves(state, state.player) if is_letter(m.face) == letter]
            return [way([move], [step + 1]) for move in moves]
        case "way":
            sides = ("left", "right") if aimed_at(step) else ("straight",)
            return [way(side, [step]) for side in sides]
        case "swerves":
            last = len(faces) + 1
            near = counting.numbers_near(state, step)
            turns = [step, *[last] * any(lands(tile) == last for tile in near)]
            return way(regions(turns), [last])
        case "set-trap":
            says = partial(say, name, step=step, trap=args["step"])
            return [
                WorkedAnswer([move], says(face=move.face, count=int(move.face)), _tags(touched))
                for move in rules.moves(state, state.player)
                if not is_letter(move.face)
                and (touched := walk(faces, step, int(move.face)))[-1] == args["step"]
            ]
    return None


def _misscore(name: str, worth: Callable[[list[Tile]], int], question: Question) -> WorkedAnswers:
    """The answers of someone who gives a claim the wrong number of points."""
    state: State = question.timeline.state
    match question.kind:
        case "claim" | "hits" | "pair":
            claims = [state.step + (question.kind == "pair")]
        case "score":
            claims = [tile.step for tile in state.path if tile.face == question.args["player"]]
        case _:
            return None
    traps = [found for step in claims if (found := state.feeders(step))]
    faces = [tile.face for found in traps for tile in found]
    marks = [Mark(step_region(t.trap), f"+{worth(found)}") for found in traps for t in found[:1]]
    points = sum(map(worth, traps))
    answer = _claiming(question, points) if question.kind in ("claim", "hits") else points
    says = say(name, count=len(faces), faces=listed(faces), points=points)
    return None if answer is None else WorkedAnswer(answer, says, marks)


def _numbers_score(question: Question) -> WorkedAnswers:
    state: State = question.timeline.state
    if question.kind != "pair" and (question.kind, question.args.get("tile")) != (
        "claim",
        "number",
    ):
        return None
    points, here = len(state.feeders(state.step)), step_region(state.step)
    letter = len(state.feeders(state.step + 1)) if question.kind == "pair" else 0
    return WorkedAnswer(
        points + letter, say("numbers-score", step=state.step), [Mark(here, f"+{points}")]
    )


def _only_letters_turn(question: Question) -> WorkedAnswers:
    state: State = question.timeline.state
    if question.kind == "way" and question.args.get("tile") != "letter":
        return WorkedAnswer("straight", say("only-letters-turn", step=state.step))
    if question.kind == "turns":
        return WorkedAnswer(
            [], say("only-letters-turn", step=min(state.traps(), default=state.step))
        )
    if question.kind == "swerves":
        last = state.step + len(state.feeders(state.step)) + 1
        marks = [Mark(step_region(last), say("tag-straight"))]
        return WorkedAnswer(regions([state.step]), say("only-letters-turn", step=last), marks)
    return None


def _markers_turn(question: Question) -> WorkedAnswers:
    if question.kind != "swerves":
        return None
    state: State = question.timeline.state
    *covered, last = range(state.step + 1, state.step + len(state.feeders(state.step)) + 2)
    bent = [step for step in covered if state.feeders(step)]
    turns = [state.step, *bent, *[last] * bool(state.feeders(last))]
    marks = [Mark(step_region(step), say("tag-turn")) for step in bent]
    return WorkedAnswer(
        regions(turns), say("markers-turn", count=len(bent), steps=listed(bent)), marks
    )


def _letter_ends_turn(question: Question) -> WorkedAnswers:
    state: State = question.timeline.state
    args, name = question.args, NAMES[state.player]
    if question.kind == "who" and (args.get("letter") or state.lettered):
        found, _ = outcomes.layers(question.timeline, args["step"], bool(args.get("letter")))
        order = [player for player, hand in enumerate(state.hands) if hand]
        later = {step: order[(order.index(p) + 1) % len(order)] for step, p in found.items()}
        says = say("letter-ends-turn", name=name, rival=NAMES[later[min(later)]], step=min(later))
        return WorkedAnswer(outcomes.seat(later[args["step"]]), says, outcomes.initials(later))
    return None


def _ends_with_pile(question: Question) -> WorkedAnswers:
    state: State = question.timeline.state
    if question.kind == "numbers-left":
        left = len(state.pile)
        return WorkedAnswer(left, say("ends-with-pile", count=left), [Mark("pile", str(left))])
    if question.kind == "winner" and not state.ending and not state.pile:
        best, _, leader = max(zip(state.scores, state.scored_at, count()))
        answer = outcomes.seat(leader) if best else outcomes.DRAW
        return WorkedAnswer(answer, say("ends-with-pile", count=0), [Mark("pile", "0")])
    return None


def _tie_to_first(question: Question) -> WorkedAnswers:
    state: State = question.timeline.state
    best = max(state.scores)
    if question.kind != "winner" or not state.ending or not best:
        return None
    tied = [player for player, points in enumerate(state.scores) if points == best]
    step, first = min((min(outcomes.markers(state, p), default=state.step), p) for p in tied)
    says = say("tie-to-first", name=NAMES[first], step=step)
    return WorkedAnswer(outcomes.seat(first), says, [Mark(step_region(step), say("tag-first"))])


def _misreading(name: str, rule: str, answer: Callable[[Question], WorkedAnswers]) -> Misreading:
    return Misreading(name, rule, say(f"{name}-belief"), say(f"{name}-truth"), answer)


def _counter(name: str, rule: str, walk: Count) -> Misreading:
    return _misreading(name, rule, partial(_miscount, name, walk))


def _scorer(name: str, worth: Callable[[list[Tile]], int]) -> Misreading:
    return _misreading(name, "claim", partial(_misscore, name, worth))


MISREADINGS = (
    _counter("counts-own-tile", "trap", _own_tile),
    _counter("leaves-a-gap", "trap", _gap),
    _counter("skips-markers", "marker-step", _no_markers),
    _counter("skips-letters", "claim", _no_letters),
    _scorer("one-point-a-claim", lambda feeders: 1),
    _scorer("scores-face-values", lambda feeders: sum(int(tile.face) for tile in feeders)),
    _misreading("numbers-score", "turn", _numbers_score),
    _misreading("only-letters-turn", "turn", _only_letters_turn),
    _misreading("markers-turn", "marker", _markers_turn),
    _counter("trap-moves-on", "marker", _moving_on),
    _misreading("letter-ends-turn", "number-next", _letter_ends_turn),
    _misreading("ends-with-pile", "last-tile", _ends_with_pile),
    _misreading("tie-to-first", "winner", _tie_to_first),
)
