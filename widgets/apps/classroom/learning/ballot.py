"""A pupil's side of a poll. Nothing of the answer reaches the page before it is revealed."""

from tutor.classroom import polls
from tutor.course.exercise import Verdict
from tutor.store.classroom import rooms
from tutor.store.classroom.rooms import Room, Stage
from widgets.apps.course.cards.ask import Ask, AskStage
from widgets.apps.course.cards.card_view import CardView
from widgets.shared.person import Me
from widgets.ui.part import Part

_ASK_STAGES = {Stage.DISCUSSING: AskStage.PAUSED, Stage.REVEALED: AskStage.REVEALED}


class Ballot(Part):
    def __init__(self, me: Me, room: Room) -> None:
        self.me, self.room = me, room
        self.exercise = polls.exercise_in(room)
        self.card_view = CardView(self.exercise.kit)
        self.earlier = ""
        """This pupil's answer in the round before, in words."""
        self._shown: object = None

    def update(self, room: Room) -> None:
        self.room = room
        if self._shown == (room.round, room.stage):
            return
        votes = self._votes()
        latest = votes[max(votes)] if votes else None
        answer = votes.get(room.round) if room.stage is Stage.VOTING else latest
        card = Ask(self.exercise, self._vote, stage=_ASK_STAGES.get(room.stage, AskStage.HELD))
        if answer is not None:
            card.settle(answer)
        self.earlier = self.exercise.label(latest) if latest and answer is None else ""
        self.card_view.put(card)
        self._shown = room.round, room.stage

    def _vote(self, verdict: Verdict, hints: int) -> str:
        polls.vote(self.me.store, self.room, self.me.person.id, verdict.answer)
        return self._votes().get(self.room.round, verdict.answer)

    def _votes(self) -> dict[int, str]:
        person_id = self.me.person.id
        rounds = rooms.votes(self.me.store, self.room.class_id, person_id)
        return {number: answers[person_id] for number, answers in rounds.items()}
