"""A second, plain search for checking puzzles. It knows only the public API and the printed item.

It shares no code with the solver: no pruning by bounds, no values, and no shortcuts in the rules.

python -m tests.course.puzzles.plain_search COUNT    checks so many of each game
"""

import json
import subprocess
import sys

import tutor


def agrees(game, item):
    """Whether the item lists just the turns that keep its goal, and most turns fail."""
    kept, turns = check(game, item)
    return sorted(kept) == sorted(map(tuple, item["solutions"])) and 0 < 2 * len(kept) < turns


def check(game, item):
    """The first turns that keep an item's goal, and how many first turns there are."""
    match, me = tutor.load(item["record"]), item["player"]
    if game == "pyramid":
        firsts = {(move,): match.play(move, player=me) for move in match.moves(me)}
        kept = [turn for turn, after in firsts.items() if wins_pyramid(after, me)]
        return kept, len(firsts)
    firsts = dict(turns_of(match, me))
    if item["goal"] == "win":
        kept = [turn for turn, after in firsts.items() if wins_path(after, me, item["turns"] - 1)]
    else:
        leads = {turn: worst_lead(after, me) for turn, after in firsts.items()}
        kept = [turn for turn, lead in leads.items() if lead == max(leads.values())]
    return kept, len(firsts)


def wins_pyramid(match, me):
    """The solver's card always goes down first, so the rival has seen it."""
    if not match.to_move:
        return match.winner == me
    mover = me if me in match.to_move else match.to_move[0]
    outcomes = (wins_pyramid(match.play(move, player=mover), me) for move in match.moves(mover))
    return any(outcomes) if mover == me else all(outcomes)


def turns_of(match, player):
    """A number, or a letter and then a number, unless the letter ends the game."""
    for move in match.moves(player):
        after = match.play(move)
        if move[0].isdigit() or not after.to_move:
            yield (move,), after
        else:
            yield from (((move, number), after.play(number)) for number in after.moves(player))


def wins_path(match, me, turns_left):
    if not match.to_move:
        return match.winner == me
    (mover,) = match.to_move
    if mover != me:
        return all(wins_path(after, me, turns_left) for _, after in turns_of(match, mover))
    afters = (after for _, after in turns_of(match, me))
    return turns_left > 0 and any(wins_path(after, me, turns_left - 1) for after in afters)


def worst_lead(match, me):
    ends = [after for _, after in turns_of(match, match.to_move[0])] if match.to_move else [match]
    return min(2 * end.scores[me] - sum(end.scores.values()) for end in ends)


if __name__ == "__main__":
    for name in sys.argv[2:] or ("prometheus", "pyramid"):
        flags = ["--json", "--seed", "0", "--count", sys.argv[1]]
        printed = subprocess.check_output([sys.executable, "-m", "tutor", "puzzles", name, *flags])
        verdicts = [agrees(name, item) for item in json.loads(printed)]
        print(f"{name}: {sum(verdicts)} of {len(verdicts)} confirmed")
