"""Tasks that are answered with a move. Each is a kind that a lesson can `ask`."""

from collections.abc import Iterator

from tutor.course import tasks
from tutor.course.tasks import WhereToLook
from tutor.engine.events import Onlooker
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.moments import mover, revealed, round_over, this_round
from tutor.games.pyramid.exercises.round_questions import laid
from tutor.games.pyramid.exercises.score_questions import explain
from tutor.games.pyramid.exercises.words import say
from tutor.games.pyramid.formats.record_reader import Line
from tutor.games.pyramid.rules import captures, game, regions, tricks
from tutor.games.pyramid.rules.environments import rivals
from tutor.games.pyramid.rules.scoring import creatures, owned, scores, total
from tutor.games.pyramid.rules.state import Phase, Placed, Play, State, put
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import NAMES, demand, number


def laid_down(state: State, player: int, play: Play) -> State:
    """The table with one more card in one pyramid, to see what it would be worth."""
    pyramid = (*state.pyramids[player], Placed(*play))
    return state._replace(pyramids=put(state.pyramids, player, pyramid))


def win_trick(timeline: Line) -> tasks.MakeMoves:
    state = timeline.state
    player = mover(state, Phase.PLAY)
    if (reply := state.committed[1 - player]) is None:
        raise BadInput(say("unfit-no-reply"))
    card = state.deck[reply.card]
    return tasks.MakeMoves(
        prompt=say("ask-win-trick", rival=NAMES[1 - player], card=card),
        look=WhereToLook(say("look-win-trick", type=card.type)),
        viewer=Onlooker.OPEN_HANDS,
        player=player,
        moves=1,
        goal=lambda line: line.state.leader == player,
        says=lambda line: narration.tell(*list(this_round(line))[1]),
    )


def take(timeline: Line) -> tasks.MakeMoves:
    state = timeline.state
    player = mover(state, Phase.CAPTURE)
    best = max(top_strength(state, move.deck) for move in captures.captures(state, player))
    card = state.deck[state.todo[0].card].name
    key = "ask-take-winner" if state.taken is None else "ask-take-loser"
    return tasks.MakeMoves(
        prompt=say(key, player=NAMES[player], card=card, deck=(state.taken or 0) + 1),
        look=WhereToLook(say("look-decks", player=NAMES[player], card=card)),
        player=player,
        moves=1,
        goal=lambda line: state.deck[line.state.hands[player][-1]].strength == best,
        says=lambda line: " ".join(_taken(line, len(timeline.frames), best)),
    )


def top_strength(state: State, deck: int) -> int:
    return state.deck[state.decks[deck][0]].strength


def _taken(line: Line, index: int, best: int) -> Iterator[str]:
    event, state = line.frames[index]
    yield narration.tell(event, state)
    if state.deck[event.facts["card"]].strength < best:
        yield say("is-take-weaker")


def claim(timeline: Line, *, environment: str) -> tasks.MakeMoves:
    player, card = mover(timeline.state, Phase.PLAY), laid(timeline.state, environment)
    place = timeline.state.deck[card].environment

    def says(line: Line) -> str:
        for frame in line.frames[len(timeline.frames) :]:
            if frame.event.facts.get("environment") == card:
                return narration.tell(*frame)
        count = len(rivals(line.state, place)[player])
        return say("is-claim-lost", place=place.name, demand=demand(place), count=count)

    return tasks.MakeMoves(
        prompt=say("ask-claim", place=place.name),
        look=WhereToLook(say("look-claim", place=place.name)),
        about=[regions.environment(card)],
        player=player,
        moves=1,
        then=round_over,
        goal=lambda line: card in owned(line.state, player),
        says=says,
    )


def best_play(timeline: Line) -> tasks.MakeMoves:
    state = timeline.state
    player = mover(state, Phase.PLAY)
    after = {play: laid_down(state, player, play) for play in tricks.plays(state, player)}
    worth = {play: total(creatures(it.deck, it.pyramids[player])) for play, it in after.items()}
    best, hand = max(worth.values()), state.hands[player]

    def played(line: Line) -> Play:
        move = line.plies[len(timeline.plies)].move
        assert isinstance(move, Play)
        return move

    def says(line: Line) -> str:
        play = played(line)
        key = "is-best-play" if worth[play] == best else "is-worse-play"
        verdict = say(key, points=number(worth[play]), best=number(best))
        return f"{explain(after[play], play.card)} {verdict}"

    key = "ask-best-place" if len(hand) == 1 else "ask-best-play"
    return tasks.MakeMoves(
        prompt=say(key, card=state.deck[hand[0]].name),
        look=WhereToLook(say("look-best-play")),
        about=regions.cards(hand) if len(hand) == 1 else (),
        player=player,
        moves=1,
        then=revealed,
        goal=lambda line: worth[played(line)] == best,
        says=says,
    )


def best_choice(timeline: Line) -> tasks.MakeMoves:
    state = timeline.state
    player = mover(state, Phase.BURN, Phase.RESTORE, Phase.COPY)

    def standing(line: Line) -> tuple[int, int]:
        """A copy is judged at the end, with the crowns that it wins. A power is judged at once."""
        frame = line.frames[-1 if state.phase is Phase.COPY else len(timeline.frames)]
        points = scores(frame.state)
        return points[player], points[1 - player]

    def lead(line: Line) -> int:
        mine, theirs = standing(line)
        return mine - theirs

    best = max(lead(timeline.play(player, move)) for move in game.moves(state, player))

    def says(line: Line) -> str:
        mine, theirs = map(number, standing(line))
        key = "is-best-choice" if lead(line) == best else "is-worse-choice"
        return say(key, mine=mine, theirs=theirs, count=best - lead(line))

    return tasks.MakeMoves(
        prompt=say(f"ask-best-{state.phase.value}", rival=NAMES[1 - player]),
        look=WhereToLook(say("look-best-choice")),
        player=player,
        moves=1,
        goal=lambda line: lead(line) == best,
        says=says,
    )
