"""The two kinds of question that a puzzle is: `win` and `lead`."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from tutor.course import goals
from tutor.course.puzzles.proving import Node, Prover
from tutor.course.puzzles.puzzling import LEAD, Puzzling
from tutor.course.tasks import MakeMoves, WhereToLook
from tutor.course.tasks.moves import in_sequence
from tutor.course.teaching import Kind
from tutor.engine.events import Onlooker
from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _, ngettext

Seat = Literal[0, 1] | None


def kinds(puzzling: Puzzling) -> dict[str, Kind]:
    def win(
        timeline: AnyTimeline,
        *,
        turns: Annotated[int, Field(ge=1, le=3)] = 1,
        theme: str = "",
        seat: Seat = None,
    ) -> MakeMoves:
        return _Puzzle(puzzling, timeline, turns, seat).task(theme)

    def lead(timeline: AnyTimeline, *, theme: str = "", seat: Seat = None) -> MakeMoves:
        return _Puzzle(puzzling, timeline, LEAD, seat).task(theme)

    return {"win": win, "lead": lead}


def onward(
    puzzling: Puzzling, start: AnyTimeline, line: AnyTimeline, player: int, turns: int
) -> tuple[AnyTimeline, int] | None:
    """After a right answer and the best defence: the solver's next real choice, and the turns left.

    None if nothing is left to choose.
    """
    prover = Prover(puzzling, player, turns)

    def is_choice(node: Node) -> bool:
        if prover.mover(node) != player:
            return False
        moves = prover.game.moves(node.state, player)
        can_fail = not all(prover.wins(prover.child(node, player, move)) for move in moves)
        return can_fail or puzzling.starts_turn(node.state, player)

    if turns == LEAD:
        return None
    reached = prover.played_on(start, line, is_choice)
    node = prover.node_at(start, reached)
    # Within the last turn none is left to begin, but then the game ends before another can.
    return None if prover.mover(node) is None else (reached, max(node.turns_left, 1))


def reply_in_words(puzzling: Puzzling, answered: AnyTimeline, line: AnyTimeline, rival: int) -> str:
    """The rival's first turn after the solver's answer, or "" if there is none."""
    kit = puzzling.kit
    labels = [_label(kit, line, index) for index in _reply(puzzling, answered, line, rival)]
    if not labels:
        return ""
    name = kit.narrator.names(line.state)[rival]
    return _("{rival}’s best answer: {moves}.", rival=name, moves=in_sequence(labels))


def _reply(puzzling: Puzzling, answered: AnyTimeline, line: AnyTimeline, rival: int) -> list[int]:
    """Which of the line's moves are the rival's first turn after the solver's answer."""
    made = len(answered.plies)
    later = [index for index in range(made, len(line.plies)) if line.plies[index].player == rival]
    # Their first turn lasts as long as their moves follow one another.
    turn = [index for place, index in enumerate(later) if index == later[0] + place]
    return turn[: puzzling.moves_asked]


class _Puzzle:
    """Nothing is searched until an answer or a hint needs it, so a puzzle opens at once."""

    def __init__(self, puzzling: Puzzling, start: AnyTimeline, turns: int, seat: Seat) -> None:
        self.puzzling = puzzling
        self.kit = puzzling.kit
        self.start = start
        self.player = goals.mover(start) if seat is None else seat
        self.names = self.kit.narrator.names(start.state)
        if len(self.names) != 2 or self.player not in self.kit.game.movers(start.state):
            raise BadInput(_("A puzzle needs two players, and it must be the solver’s move."))
        if turns not in puzzling.goals(start.state) and not puzzling.is_all_open(start.state):
            raise BadInput(_("This goal depends on pieces that are hidden. Use a later position."))
        self.prover = Prover(puzzling, self.player, turns)
        self.rival = self.names[1 - self.player]
        self._value: Callable[[Node], float] = cache(self.prover.value)
        self._wins: Callable[[Node], bool] = cache(self.prover.wins)

    def task(self, theme: str) -> MakeMoves:
        themes = self.puzzling.themes
        if theme and theme not in themes:
            raise BadInput(_('There is no theme "{name}".', name=theme[:40]), place='"theme"')
        look = _("For each of your turns, work out the other player’s best reply.")
        return MakeMoves(
            prompt=self._prompt(),
            look=WhereToLook(str(themes[theme].look) if theme else look),
            closer_look=cache(self._closer_look),
            player=self.player,
            viewer=Onlooker.OPEN_HANDS,
            spoilers=True,
            moves=self.puzzling.moves_asked,
            goal=self._keeps_goal,
            shown=lambda line: self.prover.played_on(self.start, line),
            says=lambda line: " ".join(filter(None, self._explanation(line))),
        )

    def _prompt(self) -> str:
        """It gives the score, for which a small board has no room."""
        scores = self.kit.game.scores(self.start.state)
        standing = ngettext(
            "You are {name}. You have {count} point, and {rival} has {theirs}.",
            "You are {name}. You have {count} points, and {rival} has {theirs}.",
            scores[self.player],
            rival=self.rival,
            name=self.names[self.player],
            theirs=scores[1 - self.player],
        )
        return f"{standing} {self._goal_in_words()}"

    def _goal_in_words(self) -> str:
        turns = self.prover.turns
        if turns == LEAD:
            return _("Get the best lead that you can after {rival}’s next turn.", rival=self.rival)
        return self.puzzling.win_in(turns, self.start.state, self.player)

    def _closer_look(self) -> WhereToLook | None:
        """Where no deep thought is needed, a hint says so: a theme's own would only mislead."""
        answers, start = self._answers(), self.start.state
        wrong = [answer for answer in answers if not self._keeps_goal(answer)]
        if not wrong:
            return WhereToLook(_("You cannot go wrong here. Any move will do."))
        if not self.puzzling.starts_turn(start, self.player):
            return None

        def worth(answer: AnyTimeline) -> float:
            return self.puzzling.judges[0](answer.state, self.player)

        plainest = max(answers, key=worth)
        if worth(plainest) == max(map(worth, wrong)):
            return None
        says = self.puzzling.plain_look(start, plainest.state, self.player)
        return WhereToLook(says) if says else None

    def _answers(self) -> list[AnyTimeline]:
        return goals.turns(self.start, self.player, self.puzzling.moves_asked)

    def _answer_in(self, line: AnyTimeline) -> AnyTimeline:
        """The line as far as the solver's answer goes."""
        cuts = map(line.cut, range(len(self.start.plies) + 1, len(line.plies) + 1))
        asked = self.puzzling.moves_asked
        return next(cut for cut in cuts if goals.is_done(self.start, cut, self.player, asked))

    def _node(self, line: AnyTimeline) -> Node:
        return self.prover.node_at(self.start, line)

    def _best_lead(self) -> float:
        return self._value(self._node(self.start))

    def _keeps_goal(self, answer: AnyTimeline) -> bool:
        if self.prover.turns == LEAD:
            return self._value(self._node(answer)) == self._best_lead()
        return self._wins(self._node(answer))

    def _explanation(self, line: AnyTimeline) -> Iterator[str]:
        answer = self._answer_in(line)
        if not self._keeps_goal(answer):
            yield from self._refutation(answer, line)
            return
        told = self._told(line, self.player)
        if self.kit.game.result(answer.state):
            del told[1:-1]  # How the answer ends the game must not be crowded out.
        # Where a comparison follows, it takes the room of the second event.
        most_told = 1 if self.puzzling.compare else 2
        yield from told[:most_told]
        yield self._outcome(line, is_right=True)
        yield from self._against_the_rest(line)

    def _refutation(self, answer: AnyTimeline, line: AnyTimeline) -> Iterator[str]:
        """What the rival would get after the solution too is no reason, so it is left out."""
        if self.kit.game.result(answer.state):
            yield from self._told(answer, self.player)[-1:]
            yield self._outcome(answer, is_right=False)
            return
        rival = 1 - self.player
        solved = self.prover.played_on(self.start, self.start)
        anyway = self._told(solved, rival)
        reason = next((told for told in self._told(line, rival) if told not in anyway), "")
        reply = _reply(self.puzzling, answer, line, rival)
        yield reply_in_words(self.puzzling, answer, line, rival)
        if reason and reply and reason not in self._told(line.cut(reply[-1] + 1), rival):
            yield _("Later: {event}", event=reason)
        else:
            yield reason
        yield self._outcome(line, is_right=False)
        if self.puzzling.compare and not reason:
            ends = solved.state, line.state
            yield from self.puzzling.compare(self.start.state, *ends, self.player)[:1]

    def _told(self, line: AnyTimeline, side: int) -> list[str]:
        """The events that decide it for one side."""
        frames = line.frames[len(self.start.frames) :]
        told = (self.puzzling.tell(*frame) for frame in frames if frame.event.player == side)
        return list(filter(None, told))

    def _outcome(self, line: AnyTimeline, is_right: bool) -> str:
        scores, result = self.kit.game.scores(line.state), self.kit.game.result(line.state)
        score = {"mine": scores[self.player], "theirs": scores[1 - self.player]}
        if self.prover.turns == LEAD:
            if is_right:
                return _("At worst it is then {mine} to {theirs}. No turn does better.", **score)
            return ngettext(
                "It is then {mine} to {theirs}. You can do {count} point better.",
                "It is then {mine} to {theirs}. You can do {count} points better.",
                int(self._best_lead()) - self.prover.lead(line.state),
                **score,
            )
        if result is None or (result.winner == self.player and not is_right):
            return _("Your turns are used up, and you have not won.")
        if result.winner is None:
            return _("With the best play on both sides, it is a draw at {mine}.", **score)
        if score["mine"] == score["theirs"]:
            return self.kit.narrator.tell(*line.frames[-1])  # It says what broke the tie.
        if is_right:
            return _("With the best play on both sides, you win {mine} to {theirs}.", **score)
        return _("With the best play on both sides, you lose {mine} to {theirs}.", **score)

    def _against_the_rest(self, line: AnyTimeline) -> Iterator[str]:
        """What this turn has that the best of the wrong ones lacks."""
        wrong = [answer for answer in self._answers() if not self._keeps_goal(answer)]
        if not wrong:
            return
        nearest = max(wrong, key=lambda answer: self._value(self._node(answer)))
        failure = self.prover.played_on(self.start, nearest)
        if self.prover.turns == LEAD or self.kit.game.result(failure.state):
            made = range(len(self.start.plies), len(nearest.plies))
            scores = self.kit.game.scores(failure.state)
            yield _(
                "The next best move ({move}) ends {mine} to {theirs}.",
                move=in_sequence(_label(self.kit, nearest, index) for index in made),
                mine=scores[self.player],
                theirs=scores[1 - self.player],
            )
        if self.puzzling.compare:
            ends = line.state, failure.state
            yield from self.puzzling.compare(self.start.state, *ends, self.player)[:1]


def _label(kit: AnyKit, line: AnyTimeline, index: int) -> str:
    """One of a line's moves in words."""
    player, move = line.plies[index]
    return kit.narrator.label(line.cut(index).state, player, move)
