"""Tasks that are answered with a move. Each is a kind that a lesson can `ask`."""

from collections.abc import Iterator, Mapping

from tutor.course import tasks
from tutor.course.tasks import WhereToLook
from tutor.engine.events import Onlooker
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.moments import laid_down, mover, revealed, round_over, this_round
from tutor.games.pyramid.exercises.round_questions import laid
from tutor.games.pyramid.exercises.score_questions import explain
from tutor.games.pyramid.rules import captures, game, regions, tricks
from tutor.games.pyramid.rules.clauses import looks_near
from tutor.games.pyramid.rules.environments import rivals
from tutor.games.pyramid.rules.scoring import creatures, owned, points_of, scores, tally_of, total
from tutor.games.pyramid.rules.state import Capture, Line, Phase, Play, State
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.cards import demand
from tutor.games.pyramid.words.wording import card_name, figure, mark_name, name_of, player_name
from tutor.language import _, ngettext


def win_trick(timeline: Line) -> tasks.MakeMoves:
    state = timeline.state
    player = mover(state, Phase.PLAY)
    reply = state.committed[1 - player]
    if reply is None:
        raise BadInput(_("This question needs the other player’s card face down. Mark it with !."))
    card = state.deck[reply.card]
    return tasks.MakeMoves(
        prompt=_(
            "{rival} has played {card} ({card_type}, {card_strength}). "
            "Play a card that wins the trick.",
            rival=player_name(1 - player),
            card=name_of(card),
            card_type=mark_name(card.type),
            card_strength=card.strength,
        ),
        look=WhereToLook(
            _(
                "Is one of your types stronger than {type}? Or do you have a stronger {type} card?",
                type=mark_name(card.type),
            )
        ),
        viewer=Onlooker.OPEN_HANDS,
        player=player,
        moves=1,
        goal=lambda line: line.state.leader == player,
        says=lambda line: narration.tell(*list(this_round(line))[1]),
    )


def take(timeline: Line) -> tasks.MakeMoves:
    state = timeline.state
    player = mover(state, Phase.CAPTURE)
    best = state.deck[state.decks[strongest_captures(state, player)[0].deck][0]].strength
    card = name_of(state.deck[state.todo[0].card])
    if state.taken is None:
        prompt = _(
            "{player} won the trick. "
            "Capture the card with the highest strength that {player} may take.",
            player=player_name(player),
        )
    else:
        prompt = _(
            "The winner took from deck {deck}. {player} lost with {card}. "
            "Capture the card with the highest strength that {player} may take.",
            player=player_name(player),
            card=card,
            deck=state.taken + 1,
        )
    return tasks.MakeMoves(
        prompt=prompt,
        look=WhereToLook(
            _(
                "Did {player} win the trick? If not, what type is {card}?",
                player=player_name(player),
                card=card,
            )
        ),
        player=player,
        moves=1,
        goal=lambda line: state.deck[line.state.hands[player][-1]].strength == best,
        says=lambda line: " ".join(_taken(line, len(timeline.frames), best)),
    )


def strongest_captures(state: State, player: int) -> list[Capture]:
    allowed = captures.captures(state, player)
    strengths = {move: state.deck[state.decks[move.deck][0]].strength for move in allowed}
    return [move for move in allowed if strengths[move] == max(strengths.values())]


def _taken(line: Line, index: int, best: int) -> Iterator[str]:
    event, state = line.frames[index]
    yield narration.tell(event, state)
    if state.deck[event.facts["card"]].strength < best:
        yield _("But the other deck was allowed too, and has a stronger card.")


def claim(timeline: Line, *, environment: str) -> tasks.MakeMoves:
    player, card = mover(timeline.state, Phase.PLAY), laid(timeline.state, environment)
    place = timeline.state.deck[card].environment

    def says(line: Line) -> str:
        for frame in line.frames[len(timeline.frames) :]:
            if frame.event.facts.get("environment") == card:
                return narration.tell(*frame)
        count = len(rivals(line.state, place)[player])
        return _(
            "You do not get {place} this way. It needs {demand}, and you have {count}.",
            place=name_of(place),
            demand=demand(place),
            count=count,
        )

    return tasks.MakeMoves(
        prompt=_("Play a card that wins you {place} this round.", place=name_of(place)),
        look=WhereToLook(
            _(
                "Read what {place} asks for. What is your pyramid still missing?",
                place=name_of(place),
            )
        ),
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
    worth = {
        play: total(creatures(table.deck, table.pyramids[player])) for play, table in after.items()
    }
    best, hand = max(worth.values()), state.hands[player]

    def played(line: Line) -> Play:
        move = line.plies[len(timeline.plies)].move
        assert isinstance(move, Play)
        return move

    def says(line: Line) -> str:
        play = played(line)
        if worth[play] == best:
            verdict = _(
                "Your pyramid is then worth {points}, the most it can be.", points=figure(best)
            )
            return f"{explain(after[play], play.card)} {verdict}"
        verdict = _(
            "Your pyramid is then worth {points}, and you can get {best}.",
            points=figure(worth[play]),
            best=figure(best),
        )
        better = after[nearest_best(play, worth)]
        return " ".join([*_shortfalls(after[play], better, player), verdict])

    if len(hand) == 1:
        prompt = _(
            "Put {card} where it makes your pyramid worth the most.",
            card=card_name(state.deck, hand[0]),
        )
    else:
        prompt = _("Choose the card and the place that make your pyramid worth the most.")
    return tasks.MakeMoves(
        prompt=prompt,
        look=WhereToLook(
            _(
                "Try each free place in your head. Who would touch whom? "
                "Check the conditions of the cards already there, too."
            )
        ),
        about=regions.cards(hand) if len(hand) == 1 else (),
        player=player,
        moves=1,
        then=revealed,
        goal=lambda line: worth[played(line)] == best,
        says=says,
    )


def nearest_best(play: Play, worth: Mapping[Play, int]) -> Play:
    """Of the plays that are worth the most, the one most like this."""
    return max(
        worth, key=lambda other: (worth[other], other.card == play.card, other.at == play.at)
    )


def _shortfalls(table: State, better: State, player: int) -> Iterator[str]:
    """The cards that are worth less than after a better play, which is not given away."""
    for placed, other in zip(table.pyramids[player], better.pyramids[player], strict=True):
        seen = tally_of(table, placed.card)
        if seen is None or seen.points >= points_of(better, other.card):
            continue
        if not seen.enhanced or any(map(looks_near, seen.card.enhancers)):
            yield explain(table, placed.card)
        else:
            yield _(
                "{card} is then worth only {points}.",
                card=name_of(seen.card),
                points=figure(seen.points),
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
        mine, theirs = map(figure, standing(line))
        if lead(line) == best:
            return _(
                "The score is now {mine} to {theirs}. No other choice does better.",
                mine=mine,
                theirs=theirs,
            )
        return ngettext(
            "The score is now {mine} to {theirs}. Another choice is 1 point better.",
            "The score is now {mine} to {theirs}. Another choice is {count} points better.",
            best - lead(line),
            mine=mine,
            theirs=theirs,
        )

    prompts = {
        Phase.BURN: _(
            "Burn the plant that costs {rival} the most points.", rival=player_name(1 - player)
        ),
        Phase.RESTORE: _("Restore the plant that gives you the most points."),
        Phase.COPY: _("Choose the copy that leaves you furthest ahead."),
    }

    return tasks.MakeMoves(
        prompt=prompts[state.phase],
        look=WhereToLook(
            _(
                "For each choice, count the card’s own points. "
                "Then see which other cards it feeds or spoils."
            )
        ),
        player=player,
        moves=1,
        goal=lambda line: lead(line) == best,
        says=says,
    )
