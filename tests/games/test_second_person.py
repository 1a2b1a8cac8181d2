"""Someone who plays alone is "you", in whole sentences."""

import re
from importlib import import_module

import pytest
from babel.messages.pofile import read_po

from tests.coach.test_games import random_game
from tutor import games, language
from tutor.coach.budget import Budget
from tutor.engine.events import Onlooker
from tutor.language.known import CATALOGUES

THIRD_PERSON = {
    "en": r"You['’]s|\b[Yy]ou (now )?(is|has|\w+[^s\W]s)\b|[a-z] You\b",
    "es": r"\b(de|a|para) Tú\b|\bTú (tiene|gana|pone|roba|toma|puede)\b",
    "pt": r"\b(de|a|para) Você\b",
}


def all_that_is_said(kit, line):
    narrator, coach = kit.narrator, games.coach(kit)
    for viewer in Onlooker:
        for event, view in line.all_seen(viewer):
            yield narrator.tell(event, view)
    for made, (player, _move) in enumerate(line.plies):
        view = kit.game.view(line.cut(made).state, player)
        yield kit.gestures.prompt(view, player, ())
        yield from narrator.describe(view, True)
        if made % 12 == 0:
            yield from (choice.why for choice in coach.advise(view, player, Budget(work=9)))
    yield kit.standing(line.state)


@pytest.mark.slow
@pytest.mark.parametrize("code", THIRD_PERSON)
@pytest.mark.parametrize("game", games.NAMES)
def test_no_sentence_speaks_of_you_in_the_third_person(game, code):
    kit = games.kit(game)
    for seed, names in enumerate([["You", "Ares"], ["Ares", "You"]] * (2 if code == "en" else 1)):
        house = (
            {"magic": ("swap", "trade", "unsettle", "none")[seed]} if kit.option("magic") else {}
        )
        with language.speaking(code):
            said = set(all_that_is_said(kit, random_game(kit, seed, {"names": names, **house})))
        assert not [words for words in said if re.search(THIRD_PERSON[code], words)]
        assert code != "en" or any(words.startswith("You ") for words in said)


@pytest.mark.parametrize("home", ["engine", *(f"games.{game}.words" for game in games.NAMES)])
def test_each_second_person_stands_for_a_message_that_is_still_used(home):
    with (CATALOGUES / "es/LC_MESSAGES/messages.po").open("rb") as file:
        catalogue = read_po(file)
    for name, sentences in import_module(f"tutor.{home}.second_person").SENTENCES.items():
        assert not [
            usual for usual in sentences if usual not in catalogue or f"{{{name}}}" not in usual
        ]
