"""The sentences of questions, hints and diagnoses."""

from collections.abc import Callable, Collection
from pathlib import Path

from tutor.engine.narration import Sentences
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.state import State

say = Sentences(Path(__file__).with_name("sentences.toml"))


def nudge(state: State, right: Collection[str]) -> Callable[[Collection[str]], str]:
    """What to say about a wrong choice of regions, short of the right one."""

    def why_not(chosen: Collection[str]) -> str:
        for kind, which in map(regions.split, sorted(set(chosen) - set(right))):
            if kind == "card":
                return say("extra-card", card=state.deck[which].name)
            return say(f"extra-{kind}")
        return say("missed", count=len(right) - len(chosen))

    return why_not
