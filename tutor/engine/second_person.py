"""How the shared sentences read when their player is "you".

Each is found by the value that names the player, and then by its usual English.
"""

from tutor.language import SecondPerson, phrase

SENTENCES: SecondPerson = {
    "name": {
        "{name} has {points}": phrase("you have {points}"),
        "It is not {name}'s move.": phrase("It is not your move."),
        "The coach cannot see {name}'s hand, so it has no move to rank.": phrase(
            "The coach cannot see your hand, so it has no move to rank."
        ),
        "{when}: the coach chose “{move}” for {name}.": phrase(
            "{when}: the coach chose “{move}” for you."
        ),
        "{name} would have won on the tie-break": phrase("You would have won on the tie-break"),
        "{name} would have lost on the tie-break": phrase("You would have lost on the tie-break"),
        "{name} would have won by {margin}": phrase("You would have won by {margin}"),
        "{name} would have lost by {margin}": phrase("You would have lost by {margin}"),
    },
}
