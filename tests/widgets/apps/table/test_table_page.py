import json
from pathlib import Path
from random import Random

import pytest

from tests.games.pyramid.table.players import played, sat
from tests.language.pseudo import bypassing_html
from tests.serving import wait_for
from tests.widgets.screens import Viewer, arriving
from tutor import games
from tutor.games.pyramid.formats.deck_file import changed, standard, write_deck
from tutor.store.people import documents
from widgets import AtTheTable, Lab, Play, Replay
from widgets.shared import person, saved_decks

SAMPLES = Path(__file__).parents[3] / "samples"
NAMES = {"name-0": "Ana", "name-1": "<b>Ben"}


def begun(game, keys=(), **form):
    page = Viewer(AtTheTable(game))
    page.do("begin:", form=form)
    for key in keys:
        page.do(f"press:{key}")
    return page


def keys_of(game, way="follow"):
    return (
        [*"25A<2", "crashed"]
        if game == "prometheus"
        else [*sat(way, played(2)).table.answers.values()]
    )


def test_each_tap_is_saved_and_can_be_undone_after_coming_back():
    begun("prometheus", "25A", **NAMES)
    page = Viewer(AtTheTable("prometheus"))
    assert "Step 3: the A is on a trap" in page.html
    page.do("press:<")
    assert "That earns Ana 1 point" in page.html
    assert "&lt;b&gt;Ben" in page.html
    assert "<b>Ben" not in page.html
    for _ in range(3):
        page.do("undo:")
    assert AtTheTable("prometheus").root.timeline.state.chain() == "2"


def test_a_tile_on_the_board_is_corrected_and_the_rest_follows():
    page = begun("prometheus", "555")
    page.do("click:step:2")
    page.do("correct:")
    assert page.root.timeline.state.chain() == "555"
    page.do("open_dialog:entries")
    page.do("correct:tile:1")
    page.do("press:4")
    assert page.root.timeline.state.chain() == "545"


def rulebook_page():
    chain = games.kit("prometheus").example().timeline.state.chain()
    page = Viewer(AtTheTable("prometheus"))
    page.do("resize:", value="3")
    page.do("begin:", form={})
    for key in chain.replace("*", "").rstrip("X"):
        page.do(f"press:{key}")
    return page, chain


def test_a_correction_says_what_it_asks_and_is_undone_after_a_reload():
    page, chain = rulebook_page()
    name = page.root.autosave.name
    page.do("open_dialog:entries")
    page.do("correct:tile:7")
    assert "Step 8: which tile" in page.html and "tiles after this one are kept" in page.html
    page.do("press:4")
    assert page.root.timeline.state.chain() != chain and page.root.sitting.set_aside in page.html
    page = Viewer(AtTheTable("prometheus"))
    assert page.root.autosave.name == name
    page.do("undo:")
    assert page.root.timeline.state.chain() == chain


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_undo_takes_back_any_series_of_acts_one_by_one_across_reloads(game):
    rng, page, earlier = Random(1), begun(game, way="follow"), []
    for _ in range(40):
        sitting = page.root.sitting
        if sitting.entries and (sitting.question is None or rng.random() < 0.3):
            with page.root.changing():
                page.root.correct(rng.choice(sitting.entries).slot)
        keys = [key.value for key in page.root.sitting.question.keys if key.live]
        page.do(f"press:{rng.choice(keys)}")
        if page.root.table.answers != sitting.table.answers:
            earlier.append(sitting.table.answers)
    for answers in reversed(earlier):
        page = Viewer(AtTheTable(game))
        if page.root.form:
            page.do("close_form:")
        page.do("undo:")
        assert page.root.table.answers == answers


def test_a_name_that_is_too_long_is_refused_and_not_cut():
    page = Viewer(AtTheTable("prometheus"))
    assert "maxlength" not in page.html
    page.do("begin:", form={"name-0": "María del Carmen Ruiz"})
    assert "A name can have at most 16 characters." in page.html


@pytest.mark.parametrize(("way", "is_known"), [("follow", True), ("score", False)])
def test_nobody_is_said_to_lead_while_finished_pyramids_are_entered(way, is_known):
    page = begun("pyramid", keys_of("pyramid", way)[:6], way=way)
    assert ("won the last trick" in page.html) == is_known


def test_the_picture_stays_turned_when_the_game_ends():
    page = begun("prometheus", "5")
    page.do("turn_picture:")
    page.do("press:crashed")
    assert (page.root.stepper.view.heading, page.root.timeline.state.heading) == ((0, 1), (1, 0))


def test_the_traps_are_shown_only_when_asked_for():
    page = begun("prometheus", "5")
    assert "is a trap worth" not in page.html
    page.do("toggle_hints:")
    assert "Step 6 is a trap worth" in page.html


@pytest.mark.parametrize(
    "typed", [{"name-0": "Al", "name-1": " al"}, {"name-0": "B"}, {"name-0": "x" * 17}]
)
def test_names_that_would_confuse_are_refused(typed):
    page = begun("prometheus", **typed)
    assert page.root.sitting is None
    assert 'role="alert"' in page.html


def test_a_saved_deck_is_offered_and_kept_for_the_next_game():
    me, decks = person.at(arriving()), games.with_decks()[1]
    deck = write_deck(changed(standard(), {"ivy": {"name": "Bindweed"}}))
    sheet = decks.read(decks.write(deck, "csv"), "ours.csv").sheet
    documents.save(me.store, me.person.id, saved_decks.KIND, "ours", saved_decks.pack(sheet), 0)
    page = begun("pyramid", way="score", deck="ours")
    assert "Bindweed" in page.html
    page.do("more:")
    page.do("set_up:")
    page.do("begin:", form={"way": "score", "deck": ""})
    assert "Bindweed" in page.html


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "way"), [("prometheus", "follow"), ("pyramid", "follow"), ("pyramid", "score")]
)
def test_a_finished_game_opens_in_replay_and_the_lab_with_its_names(monkeypatch, game, way):
    page = begun(game, keys_of(game, way), way=way, **NAMES).root
    standing = page.kit.standing(page.timeline.state)
    assert standing.startswith("Final score: Ana has")
    monkeypatch.setenv("QUERY_STRING", page.address_in("replay").partition("?")[2])
    assert Viewer(Replay(game)).root.stepper.timeline == page.timeline
    lab = Viewer(Lab(game))
    assert "Ana" in lab.html
    assert not [effect for effect in lab.effects if effect["kind"] in ("notify", "fail")]


@pytest.mark.parametrize("game", games.NAMES)
def test_play_uses_the_names_and_keeps_them(game):
    page = Viewer(Play(game))
    page.do("set_up:")
    page.do("set_by_seat:True")
    page.do("deal:", form=NAMES)
    assert "It is Ana’s turn" in Viewer(Play(game)).html


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("game", games.NAMES)
def test_the_frozen_samples_open(monkeypatch, game, version):
    saved = json.loads((SAMPLES / f"saved-tables-{version}.json").read_text(encoding="utf-8"))[game]
    record = json.loads((SAMPLES / f"{game}-record-2.json").read_text(encoding="utf-8"))
    me = person.at(arriving())
    documents.save(me.store, me.person.id, f"table/{game}", "ours", saved, 0)
    monkeypatch.setenv("QUERY_STRING", "saved=ours")
    page = AtTheTable(game).root
    assert page.stepper
    assert page.timeline == page.kit.records.read(record, None).timeline


@pytest.mark.parametrize("body", [{"format": 3}, {"format": 1, "way": "follow"}])
def test_a_game_that_cannot_be_read_is_left_alone_and_another_can_begin(body):
    me = person.at(arriving())
    documents.save(me.store, me.person.id, "table/prometheus", "odd", body, 0)
    assert begun("prometheus", "5").root.timeline.state.chain() == "5"
    assert documents.load(me.store, me.person.id, "table/prometheus", "odd").body == body


@pytest.mark.slow
@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize(
    ("game", "way"), [("prometheus", "follow"), ("pyramid", "follow"), ("pyramid", "score")]
)
def test_all_its_words_come_from_the_catalogue(game, way):
    page = Viewer(AtTheTable(game))
    found = bypassing_html(page.html)
    page.do("begin:", form={"way": way})
    calls = [f"press:{key}" for key in keys_of(game, way)]
    calls[3:3] = ["more:", "open_dialog:entries"]
    for call in calls:
        page.do(call)
        found += bypassing_html(page.html)
    page.do(f"go:{page.root.stepper.last}")
    page.do("afterwards:")
    assert not found + bypassing_html(page.html)
    page.screen.close()


@pytest.mark.slow
def test_the_coach_reviews_a_followed_game_and_says_what_it_cannot_know():
    page = begun("prometheus", [*"25A<25", "crashed"], **NAMES)
    page.do(f"go:{page.root.stepper.last}")
    page.do("afterwards:")
    wait_for(lambda: page.root.reviewer.job.done)
    page.do("poll:")
    assert "never the choice of a number" in page.html
    assert page.root.reviewer.names == ["Ana", "<b>Ben"]


def test_a_game_is_deleted_only_when_that_is_asked_for_twice():
    page = begun("prometheus", "55")
    name = page.root.autosave.name
    page.do("more:")
    page.do(f"ask_to_delete:{name}")
    assert page.root.autosave.listing()
    page.do(f"delete:{name}")
    assert not page.root.autosave.listing() and page.root.form and page.root.sitting is None
