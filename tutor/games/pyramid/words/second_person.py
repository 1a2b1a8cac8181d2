"""How the pyramid game's sentences read when their player is "you".

Each is found by the value that names the player, and then by its usual English.
"""

from tutor.language import SecondPerson, ngettext, phrase

SENTENCES: SecondPerson = {
    "player": {
        "{player}’s {card}": phrase("Your {card}"),
        "{player} gets {points} from {cards}, in place of {instead} from {others}.": phrase(
            "You get {points} from {cards}, in place of {instead} from {others}."
        ),
        "{player} misses {place}, worth {points}.": phrase("You miss {place}, worth {points}."),
        "{player} gets {place}, worth {points}.": phrase("You get {place}, worth {points}."),
        "{place}, worth {points}, goes to {player} and not to {rival}.": phrase(
            "{place}, worth {points}, goes to you and not to {rival}."
        ),
        "{player}, choose a card from your hand to trade, or keep them all.": phrase(
            "Choose a card from your hand to trade, or keep them all."
        ),
        "{player}, choose two of your creatures to swap, or leave them be.": phrase(
            "Choose two of your creatures to swap, or leave them be."
        ),
        "{player}, choose two of your rival’s creatures to swap, or leave them be.": phrase(
            "Choose two of your rival’s creatures to swap, or leave them be."
        ),
        "{player}, burn all the plants, or leave them be.": phrase(
            "Burn all the plants, or leave them be."
        ),
        "{player}, choose a plant to burn, or leave them be.": phrase(
            "Choose a plant to burn, or leave them be."
        ),
        "{player}, restore all your burned plants, or leave them be.": phrase(
            "Restore all your burned plants, or leave them be."
        ),
        "{player}, choose a burned plant to restore, or leave it be.": phrase(
            "Choose a burned plant to restore, or leave it be."
        ),
        "{player}, take the top card of a deck.": phrase("Take the top card of a deck."),
        "{player}, choose a creature for {card} to copy.": phrase(
            "Choose a creature for {card} to copy."
        ),
        "{player}, choose a card from your hand.": phrase("Choose a card from your hand."),
        "It belongs to {player}.": phrase("It belongs to you."),
        "{player} has {count}.": phrase("You have {count}."),
        "{player} wins": phrase("You win"),
        "{player}’s hand": phrase("Your hand"),
        "{player}’s creatures scored {points}. No other order beats that.": phrase(
            "Your creatures scored {points}. No other order beats that."
        ),
        "{player}’s creatures scored {points}. Built like this, they would score {best}.": phrase(
            "Your creatures scored {points}. Built like this, they would score {best}."
        ),
        "{card} is magic. By our house rule, {player} may swap two of their own creatures.": phrase(
            "{card} is magic. By our house rule, you may swap two of your own creatures."
        ),
        "{card} is magic. By our house rule, {player} may swap two of {rival}’s creatures.": phrase(
            "{card} is magic. By our house rule, you may swap two of {rival}’s creatures."
        ),
        "{card} is magic. By our house rule, {player} may trade a card from the hand for "
        "the top card of a deck.": phrase(
            "{card} is magic. By our house rule, you may trade a card from the hand for the "
            "top card of a deck."
        ),
        "{player} uses magic: {one} and {other} change places.": phrase(
            "You use magic: {one} and {other} change places."
        ),
        "{player} uses magic to take {taken} from deck {deck}, and leaves {given} face up"
        " in its place.": phrase(
            "You use magic to take {taken} from deck {deck}, and leave {given} face up in its"
            " place."
        ),
        "{player} chooses not to use magic.": phrase("You choose not to use magic."),
        "{player} puts {card} face down, in the base.": phrase(
            "You put {card} face down, in the base."
        ),
        "{player} puts {card} face down, in the middle row.": phrase(
            "You put {card} face down, in the middle row."
        ),
        "{player} puts {card} face down, at the top.": phrase(
            "You put {card} face down, at the top."
        ),
        "{player} puts a card face down, in the base.": phrase(
            "You put a card face down, in the base."
        ),
        "{player} puts a card face down, in the middle row.": phrase(
            "You put a card face down, in the middle row."
        ),
        "{player} puts a card face down, at the top.": phrase(
            "You put a card face down, at the top."
        ),
        "The cards turn over. {player} has {one} ({one_type}, {one_strength}) and {rival}"
        " has {other} ({other_type}, {other_strength}).": phrase(
            "The cards turn over. You have {one} ({one_type}, {one_strength}) and {rival} has"
            " {other} ({other_type}, {other_strength})."
        ),
        "{player} wins the trick: {won} is {won_type}, and {won_type} beats {lost_type}. "
        "{lost}’s higher strength does not matter.": phrase(
            "You win the trick: {won} is {won_type}, and {won_type} beats {lost_type}. "
            "{lost}’s higher strength does not matter."
        ),
        "{player} wins the trick: {won} is {won_type}, and {won_type} beats {lost_type}.": phrase(
            "You win the trick: {won} is {won_type}, and {won_type} beats {lost_type}."
        ),
        "Both are {of} creatures, so strength decides. {won}’s {won_strength} beats "
        "{lost}’s {lost_strength}, and {player} wins the trick.": phrase(
            "Both are {of} creatures, so strength decides. {won}’s {won_strength} beats "
            "{lost}’s {lost_strength}, and you win the trick."
        ),
        "Both are {of} creatures with strength {won_strength}. In round 1, such a tie "
        "goes to {player}.": phrase(
            "Both are {of} creatures with strength {won_strength}. In round 1, such a tie "
            "goes to you."
        ),
        "Both are {of} creatures with strength {won_strength}. {player} won the last "
        "trick, and so wins this one too.": phrase(
            "Both are {of} creatures with strength {won_strength}. You won the last trick, "
            "and so win this one too."
        ),
        "{card} is fire. {player} has {fire} fire against {rival}’s {water} water. That "
        "is more, so {player} may burn {plants}.": phrase(
            "{card} is fire. You have {fire} fire against {rival}’s {water} water. That is "
            "more, so you may burn {plants}."
        ),
        "{card} is fire, but nothing burns. {player} has {fire} fire against {rival}’s "
        "{water} water, and needs more fire than water.": phrase(
            "{card} is fire, but nothing burns. You have {fire} fire against {rival}’s "
            "{water} water, and need more fire than water."
        ),
        "{player} chooses not to burn anything.": phrase("You choose not to burn anything."),
        "{card} is water, but {player} has no burned plant to restore.": phrase(
            "{card} is water, but you have no burned plant to restore."
        ),
        "{card} is water, so {player} may restore {plants}.": phrase(
            "{card} is water, so you may restore {plants}."
        ),
        "{player} chooses not to restore anything.": phrase("You choose not to restore anything."),
        "{player} won the trick and chooses first, taking {card} from deck {deck}.": phrase(
            "You won the trick and choose first, taking {card} from deck {deck}."
        ),
        "{player} lost the trick, and must take from the other deck: {card}, from deck "
        "{deck}.": phrase(
            "You lost the trick, and must take from the other deck: {card}, from deck {deck}."
        ),
        "{player} lost with a plant, {played}, and so may choose either deck. {player} "
        "takes {card} from deck {deck}.": phrase(
            "You lost with a plant, {played}, and so may choose either deck. You take {card} "
            "from deck {deck}."
        ),
        "Only deck {deck} has a card to take, so {player} takes {card}.": phrase(
            "Only deck {deck} has a card to take, so you take {card}."
        ),
        "{player} is the first with {demand} ({cards}), and claims {place}, worth "
        "{points}.": phrase(
            "You are the first with {demand} ({cards}), and claim {place}, worth {points}."
        ),
        "Both players now have {demand}. {player} won the trick, and so claims {place}, "
        "worth {points}.": phrase(
            "Both players now have {demand}. You won the trick, and so claim {place}, worth "
            "{points}."
        ),
        "{player} has more {of} creatures, {more} against {fewer}, and takes {place}, "
        "worth {points}.": phrase(
            "You have more {of} creatures, {more} against {fewer}, and take {place}, worth "
            "{points}."
        ),
        "The players tie on {of} creatures, {more} each. {player} won the last trick, and"
        " so takes {place}, worth {points}.": phrase(
            "The players tie on {of} creatures, {more} each. You won the last trick, and so "
            "take {place}, worth {points}."
        ),
        "{card} must now copy another face-up creature of {player}’s pyramid.": phrase(
            "{card} must now copy another face-up creature of your pyramid."
        ),
        "{card} scores {points} for {player}: the base strength that it copied from "
        "{model}.": phrase(
            "{card} scores {points} for you: the base strength that it copied from {model}."
        ),
        "{card} scores its base strength of {points} for {player}.": phrase(
            "{card} scores its base strength of {points} for you."
        ),
        "{card} is burned, so it scores nothing for {player}.": phrase(
            "{card} is burned, so it scores nothing for you."
        ),
        "{place} adds {points} for {player}.": phrase("{place} adds {points} for you."),
        "{place} adds {points} for {player}. A claimed environment is kept, though the "
        "pyramid no longer meets it.": phrase(
            "{place} adds {points} for you. A claimed environment is kept, though the pyramid"
            " no longer meets it."
        ),
        "{player} wins, {more} to {fewer}.": phrase("You win, {more} to {fewer}."),
        "{card} is not in {player}’s hand. Play a card from the hand.": phrase(
            "{card} is not in your hand. Play a card from the hand."
        ),
        "{card} is not in {player}’s own pyramid. Choose two that are.": phrase(
            "{card} is not in your own pyramid. Choose two that are."
        ),
        "{card} is not in {player}’s hand. Trade a card from the hand.": phrase(
            "{card} is not in your hand. Trade a card from the hand."
        ),
        "{card} is not in {player}’s own pyramid. Water can restore {choices}.": phrase(
            "{card} is not in your own pyramid. Water can restore {choices}."
        ),
        "The trick’s winner took from deck {deck}, and {card} is not a plant. {player} "
        "must take from the other deck.": phrase(
            "The trick’s winner took from deck {deck}, and {card} is not a plant. You must "
            "take from the other deck."
        ),
        "{card} is not in {player}’s pyramid. {copier} can copy only a creature of its "
        "own pyramid.": phrase(
            "{card} is not in your pyramid. {copier} can copy only a creature of its own pyramid."
        ),
        "{player} won the last trick.": phrase("You won the last trick."),
        "{player}’s pyramid is empty.": phrase("Your pyramid is empty."),
        "In {player}’s hand.": phrase("In your hand."),
        "{player}’s hand is empty.": phrase("Your hand is empty."),
        "{player} holds one hidden card.": lambda count, **values: ngettext(
            "You hold one hidden card.", "You hold {count} hidden cards.", count, **values
        ),
        "Room in {player}’s hand.": phrase("Room in your hand."),
        "Everyone saw {player} take {cards}.": phrase("Everyone saw you take {cards}."),
        "{card} ({card_type} {card_strength}, in {player}’s hand)": phrase(
            "{card} ({card_type} {card_strength}, in your hand)"
        ),
        "{place} ({player}’s environment, {place_points} points)": phrase(
            "{place} (your environment, {place_points} points)"
        ),
    },
    "rival": {
        "{place}, worth {points}, goes to {player} and not to {rival}.": phrase(
            "{place}, worth {points}, goes to {player} and not to you."
        ),
        "{card} is magic. By our house rule, {player} may swap two of {rival}’s creatures.": phrase(
            "{card} is magic. By our house rule, {player} may swap two of your creatures."
        ),
        "The cards turn over. {player} has {one} ({one_type}, {one_strength}) and {rival}"
        " has {other} ({other_type}, {other_strength}).": phrase(
            "The cards turn over. {player} has {one} ({one_type}, {one_strength}) and you "
            "have {other} ({other_type}, {other_strength})."
        ),
        "{card} is fire, but {rival} has no face-up plant to burn.": phrase(
            "{card} is fire, but you have no face-up plant to burn."
        ),
        "{card} is fire. {player} has {fire} fire against {rival}’s {water} water. That "
        "is more, so {player} may burn {plants}.": phrase(
            "{card} is fire. {player} has {fire} fire against your {water} water. That is "
            "more, so {player} may burn {plants}."
        ),
        "{card} is fire, but nothing burns. {player} has {fire} fire against {rival}’s "
        "{water} water, and needs more fire than water.": phrase(
            "{card} is fire, but nothing burns. {player} has {fire} fire against your {water}"
            " water, and needs more fire than water."
        ),
    },
    "name": {
        "It wins the trick against {wins} of the {count} cards that {name} may play.": phrase(
            "It wins the trick against {wins} of the {count} cards that you may play."
        ),
        "{name}'s score goes from {before} to {after}.": phrase(
            "Your score goes from {before} to {after}."
        ),
        "It leaves {card} for {name}.": phrase("It leaves {card} for you."),
    },
    "mover": {
        "First, {mover} must choose whether to use magic.": phrase(
            "First, you must choose whether to use magic."
        ),
        "First, {mover} must choose whether to burn.": phrase(
            "First, you must choose whether to burn."
        ),
        "First, {mover} must choose whether to restore.": phrase(
            "First, you must choose whether to restore."
        ),
        "First, {mover} must take a card from a deck.": phrase(
            "First, you must take a card from a deck."
        ),
        "First, {mover} must choose what {card} copies.": phrase(
            "First, you must choose what {card} copies."
        ),
        "It is {mover} who may use magic now.": phrase("It is your turn to use magic now."),
        "It is {mover} who may burn now.": phrase("It is your turn to burn now."),
        "It is {mover} who may restore now.": phrase("It is your turn to restore now."),
        "It is {mover} who takes a card now.": phrase("It is your turn to take a card now."),
        "It is {mover} who copies now.": phrase("It is your turn to copy now."),
    },
}
