"""How Prometheus' sentences read when their player is "you".

Each is found by the value that names the player, and then by its usual English.
"""

from tutor.language import SecondPerson, ngettext, phrase

SENTENCES: SecondPerson = {
    "name": {
        "{name} keeps a letter for a later trap, and scores no less.": phrase(
            "You keep a letter for a later trap, and score no less."
        ),
        "{name} does not get the point on step {step}.": lambda count, **values: ngettext(
            "You do not get the point on step {step}.",
            "You do not get the {count} points on step {step}.",
            count,
            **values,
        ),
        "{name} scores {points} on step {step}, not {instead}.": phrase(
            "You score {points} on step {step}, not {instead}."
        ),
        "{name} claims a point on step {step}.": lambda count, **values: ngettext(
            "You claim a point on step {step}.",
            "You claim {count} points on step {step}.",
            count,
            **values,
        ),
        "The chase ends on step {step}, with {name} ahead.": phrase(
            "The chase ends on step {step}, with you ahead."
        ),
        "The chase does not end on step {step}, with {name} ahead.": phrase(
            "The chase does not end on step {step}, with you ahead."
        ),
        "It leaves {name} no trap to claim.": phrase("It leaves you no trap to claim."),
        "It leaves {name} a trap worth {count}.": phrase("It leaves you a trap worth {count}."),
        "{name} has no letter left to claim with.": phrase(
            "You have no letter left to claim with."
        ),
        "{name}: now choose a number, to finish your turn.": phrase(
            "Now choose a number, to finish your turn."
        ),
        "{name}: choose a number, or lay your letter first.": phrase(
            "Choose a number, or lay your letter first."
        ),
        "{name}: choose a number.": phrase("Choose a number."),
        "{name} wins!": phrase("You win!"),
        "It is {name}'s turn.": phrase("It is your turn."),
        "{feeders} points here. That earns {name} {count} point, to "
        "be laid as a marker.": lambda count, **values: ngettext(
            "{feeders} points here. That earns you {count} point, to be laid as a marker.",
            "{feeders} point here. That earns you {count} points, to be laid as markers.",
            count,
            **values,
        ),
        "{name} now has {count} point.": lambda count, **values: ngettext(
            "You now have {count} point.", "You now have {count} points.", count, **values
        ),
        "There is no room for {count} marker that {name} earned. In this game, it counts "
        "anyway.": lambda count, **values: ngettext(
            "There is no room for {count} marker that you earned. In this game, it counts anyway.",
            "There is no room for {count} markers that you earned. In this game, they count "
            "anyway.",
            count,
            **values,
        ),
        "There is no room for {count} marker that {name} earned, "
        "so that point is lost.": lambda count, **values: ngettext(
            "There is no room for {count} marker that you earned, so that point is lost.",
            "There is no room for {count} markers that you earned, so those points are lost.",
            count,
            **values,
        ),
        "The pile is empty, so {name} plays on with {count} number.": lambda count, **values: (
            ngettext(
                "The pile is empty, so you play on with {count} number.",
                "The pile is empty, so you play on with {count} numbers.",
                count,
                **values,
            )
        ),
        "The pile is empty, and {name} has no numbers left.": phrase(
            "The pile is empty, and you have no numbers left."
        ),
        "{name} has no number to lay, and is skipped.": phrase(
            "You have no number to lay, and are skipped."
        ),
        "{name} has laid the very last number, so the game is over.": phrase(
            "You have laid the very last number, so the game is over."
        ),
        "{name} lays the first tile.": phrase("You lay the first tile."),
        "Step {step}: {name} lays {a_number}. It sets a trap {word} step on, at step "
        "{trap}.": lambda count, **values: ngettext(
            "Step {step}: you lay {a_number}. It sets a trap {word} step on, at step {trap}.",
            "Step {step}: you lay {a_number}. It sets a trap {word} steps on, at step {trap}.",
            count,
            **values,
        ),
        "Step {step}: {name}'s letter lands on a trap, so Prometheus turns left.": phrase(
            "Step {step}: your letter lands on a trap, so Prometheus turns left."
        ),
        "Step {step}: {name}'s letter lands on a trap, so Prometheus turns right.": phrase(
            "Step {step}: your letter lands on a trap, so Prometheus turns right."
        ),
        "Step {step}: {name}'s {face} lands on the trap set by {feeders}, so Prometheus "
        "turns left.": phrase(
            "Step {step}: your {face} lands on the trap set by {feeders}, so Prometheus turns left."
        ),
        "Step {step}: {name}'s {face} lands on the trap set by {feeders}, so Prometheus "
        "turns right.": phrase(
            "Step {step}: your {face} lands on the trap set by {feeders}, so Prometheus turns"
            " right."
        ),
        "Step {step}: {name} lays a letter where there is no trap, so it earns nothing.": phrase(
            "Step {step}: you lay a letter where there is no trap, so it earns nothing."
        ),
        "Now {name}'s own number must take the trap on step {trap}, so nobody can claim "
        "it.": lambda count, **values: ngettext(
            "Now your own number must take the trap on step {trap}, so nobody can claim it.",
            "Now your own number must take the {count}-point trap on step {trap}, so nobody "
            "can claim it.",
            count,
            **values,
        ),
        "Step {step}: the pile is empty, so {name}'s marker is a spare tile.": phrase(
            "Step {step}: the pile is empty, so your marker is a spare tile."
        ),
        "Step {step}: the pile is empty, so {name}'s marker {which} of {of} is a spare "
        "tile.": phrase(
            "Step {step}: the pile is empty, so your marker {which} of {of} is a spare tile."
        ),
        "Step {step}: {name}'s marker comes off the pile and goes face down.": phrase(
            "Step {step}: your marker comes off the pile and goes face down."
        ),
        "Step {step}: {name}'s marker {which} of {of} comes off the pile and goes face "
        "down.": phrase(
            "Step {step}: your marker {which} of {of} comes off the pile and goes face down."
        ),
        "{name} draws a number.": lambda count, **values: ngettext(
            "You draw a number.", "You draw {count} numbers.", count, **values
        ),
        "{name} draws {drawn}.": phrase("You draw {drawn}."),
        "{tied} are tied on {count} point. {name} scored last, on step {step}, so {name} "
        "wins.": lambda count, **values: ngettext(
            "You are tied on {count} point. You scored last, on step {step}, so you win.",
            "You are tied on {count} points. You scored last, on step {step}, so you win.",
            count,
            **values,
        ),
        "{name} wins with {count} point. {others}.": lambda count, **values: ngettext(
            "You win with {count} point. {others}.",
            "You win with {count} points. {others}.",
            count,
            **values,
        ),
        "{name} has no {face} in hand. Choose a number that {name} holds.": phrase(
            "You have no {face} in hand. Choose a number that you hold."
        ),
        "Choose a tile from {name}'s hand. Markers and new numbers come by themselves.": phrase(
            "Choose a tile from your hand. Markers and new numbers come by themselves."
        ),
        "{name} has already laid a letter this turn. A number must come next.": phrase(
            "You have already laid a letter this turn. A number must come next."
        ),
        "That letter is {face}'s, and it is {name}'s turn. {name} may lay only their own "
        "letter.": phrase("That letter is {face}'s. You may lay only your own letter."),
        "{name} has no letters left, and a laid letter never comes back. Lay a number.": phrase(
            "You have no letters left, and a laid letter never comes back. Lay a number."
        ),
        "Step {step}: {name}'s marker": phrase("Step {step}: your marker"),
        "Player {name}: holds no numbers.": phrase("You hold no numbers."),
        "Player {name}: holds {count} hidden number.": lambda count, **values: ngettext(
            "You hold {count} hidden number.", "You hold {count} hidden numbers.", count, **values
        ),
        "Player {name}: holds {hand}.": phrase("You hold {hand}."),
        "{name} has {count} letter left.": lambda count, **values: ngettext(
            "You have {count} letter left.", "You have {count} letters left.", count, **values
        ),
        "It is {name}'s turn, and the next tile is step {step}.": phrase(
            "It is your turn, and the next tile is step {step}."
        ),
    },
}
