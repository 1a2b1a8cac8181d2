"""The Tournament tab, the projector, and what a pupil or a colleague can see of them."""

import json
import re
import subprocess
import sys

import pytest

from tests.language.pseudo import bypassing_html
from tests.widgets.apps.classroom.school import RISKY
from tutor import games
from tutor.classroom import activities, pairing
from tutor.errors import BadInput
from tutor.files import sheets
from tutor.store.classroom import classes, members, paired_games, tournaments
from tutor.store.people import documents, persons
from widgets.shared import saved_decks


def begin(school, game="prometheus", **form):
    school.pupils += [
        member.person_id for member in members.enrol(school.store, school.id, ["Ümit"])
    ]
    tab = school.teacher(f"tab=tournament&game={game}")
    tab.do("create:", form={"name": RISKY, **form})
    tab.do("tick_all:True")
    tab.do("start:1")
    return tab, *tab.root.panel.results.tables


def test_the_projector_shows_names_only_when_asked_and_then_only_the_top(school):
    tab, table, bye = begin(school, where="real")
    projector = school.teacher("tab=projector")
    assert "Zoë" not in projector.html and not paired_games.of_class(school.store, school.id)
    tab.do("project:True")
    projector.tick()
    assert "data-seating" in projector.html and "tie-break adds up" in projector.html
    tab.do("type_result:1,1")
    tab.do("enter_result:", form={"seat-1": "on"})
    tab.do("set_top:", value="3")
    projector.tick()
    shown = projector.root.panel.panel.results.leaders
    assert {row.pupil.person_id for row in shown} == {table.people[1], *bye.people}
    assert projector.html.count("<tr><td>") == 2 and "data-seating" not in projector.html
    assert "<img src=x" not in tab.html + projector.html
    rows = sheets.read(sheets.write_csv(tab.root.panel.results.sheets()["Standings"]))[0].rows
    assert [row.cell(0) for row in rows] == ["Place", "1", "2", "3"]
    activities.present(school.store, school.id, "prometheus/lesson/count-steps", 0)
    projector.tick()
    assert "data-scoreboard" not in projector.html


def test_a_pupil_sees_only_their_own_round(school):
    _tab, table, bye = begin(school, where="real")
    resting, seated = (
        school.pupil(school.pupils.index(paired.people[0])) for paired in (bye, table)
    )
    assert "sit this round out" in resting.html and "Table 1" in seated.html
    for tab in (resting, seated):
        assert all(name == tab.root.name for name in ("Zoë", "Ümit") if name in tab.html)
        tab.forge("type_result:1,1", "enter_result:", form={"seat-0": "on"})
    (cup,) = tournaments.of_class(school.store, school.id)
    assert tournaments.tables(school.store, cup)[0].winners is None


def test_a_new_round_replaces_the_last_game_on_every_screen(school):
    tab, _table, _bye = begin(school)
    pupils = [school.pupil(number) for number in range(3)]
    for call in ("type_result:1,1", "enter_result:", "start:2"):
        tab.do(call, form={"seat-0": "on"})
    table, bye = tab.root.panel.results.round(2)
    for person, pupil in zip(school.pupils, pupils, strict=True):
        pupil.tick()
        if person in bye.people:
            assert "sit this round out" in pupil.html
        else:
            assert pupil.root.game.table.match.id == table.match_id


def test_a_result_is_typed_beside_the_scores_and_an_absent_pupil_is_told(school):
    tab, table, bye = begin(school, "pyramid")
    seen = pairing.ReplayedMatch(paired_games.get(school.store, table.match_id))
    while not all(seen.scores):
        seat = min(seen.kit.game.movers(seen.timeline.state))
        move = seen.kit.game.moves(seen.timeline.state, seat)[0]
        pairing.play(school.store, seen, table.people[seat], move)
        seen.update(paired_games.get(school.store, table.match_id))
    tab.do("type_result:1,1")
    assert re.findall(r"Score: (\d+)", tab.html) == [str(score) for score in seen.scores]
    tab.do("enter_result:", form={"seat-0": "on"})
    tab.do("tick_all:True")
    tab.do(f"tick:{bye.people[0]}", value="")
    tab.do("start:2")
    assert "not in this round" in school.pupil(school.pupils.index(bye.people[0])).html


def test_a_colleague_reaches_neither_the_tournament_nor_its_games(school):
    tab, table, _bye = begin(school)
    cup = tab.root.panel.results.tournament
    classes.create(school.store, persons.hub_user(school.store, "fox").id, "7A")
    fox = school.teacher(f"class={school.id}&tab=tournament&tournament={cup.id}", "fox")
    fox.do("create:", form={"name": "Mine"})
    fox.do("choose:", value=cup.id)
    fox.forge(f"watch:{table.match_id}")
    assert fox.root.panel.results.tournament.name == "Mine"
    assert "Zoë" not in json.dumps(fox.sent, ensure_ascii=False)
    with pytest.raises(BadInput):
        fox.root.panel.watch(table.match_id)


@pytest.mark.parametrize("place", ["tournament", "pairs"])
def test_watching_hides_both_hands_keeps_up_and_leads_on(school, place):
    if place == "pairs":
        pairing.pair_up(school.store, school.id, "pyramid", school.pupils, 2)
        [match] = paired_games.of_class(school.store, school.id)
        table = tournaments.Table(1, 1, list(match.seats), match_id=match.id)
    else:
        _tab, table, _bye = begin(school, "pyramid")
    tab = school.teacher(f"tab={place}")
    tab.do(f"watch:{table.match_id}")
    seen = pairing.ReplayedMatch(paired_games.get(school.store, table.match_id))
    moves = [seen.kit.game.moves(seen.timeline.state, seat) for seat in (0, 1)]
    pairing.play(school.store, seen, table.people[0], moves[0][0])
    tab.tick()
    assert len(tab.root.panel.watching.stepper.timeline.plies) == 1
    sent = json.dumps(tab.sent)
    assert not any(f"card:{move.card}" in sent for hand in moves for move in hand)
    for call, page in (("replay:", "replay.ipynb?position="), ("make_question:", "lessons.ipynb")):
        tab.do(call)
        assert page in tab.effects[-1]["address"]
    tab.do("close:")
    assert "data-table" in tab.html


def test_each_table_has_the_teachers_deck_and_its_own_shuffle(school):
    owl, sheet = persons.hub_user(school.store, "owl"), games.with_decks()[1].model()
    body = saved_decks.pack(sheet._replace(name="Our deck"))
    documents.save(school.store, owl.id, saved_decks.KIND, "ours", body, 0)
    members.enrol(school.store, school.id, ["Al"])
    _tab, *tables = begin(school, "pyramid", deck="ours")
    deals = {json.dumps(paired_games.get(school.store, paired.match_id).start) for paired in tables}
    assert len(deals) == 2 and all("Our deck" in deal for deal in deals)


def test_the_results_export(school):
    tab, *_tables = begin(school, where="real")
    for kind in ("csv", "xlsx"):
        tab.do(f"save:{kind}")
        assert tab.effects[-1]["name"].endswith(f"standings.{kind}")
    seats = tab.root.panel.results.sheets()["Rounds"][1:]
    assert [(row[1], row[4]) for row in seats] == [(1, ""), (1, ""), ("Bye", 1)]


def test_rules_that_cannot_be_dealt_are_refused_by_their_label(school):
    tab = school.teacher("tab=tournament")
    tab.do("create:", form={"name": "Cup", "size": "6", "hand_size": "99"})
    assert "Numbers in a hand: " in tab.html
    assert not tournaments.of_class(school.store, school.id)


@pytest.mark.parametrize("game", games.NAMES)
def test_no_word_bypasses_the_catalogue(school, pseudo, game):
    tab, table, bye = begin(school, game)
    calls = ["project:True", f"watch:{table.match_id}", "close:", "open:take back", "open:new"]
    for call in [*calls, "type_result:1,1", "enter_result:", "open:delete", "delete:"]:
        tab.do(call, form={})
        others = school.teacher("tab=projector"), school.pupil(school.pupils.index(bye.people[0]))
        for each in (tab, *others):
            assert bypassing_html(each.html, [RISKY, "Zoë", "Ümit", "Olympus Tutor"]) == [], call
    assert not tournaments.of_class(school.store, school.id)


@pytest.mark.slow
def test_no_page_loads_the_matching_library():
    pages = (
        "widgets.apps.classroom.teaching.teacher_page, widgets.apps.classroom.learning.pupil_page"
    )
    program = f"import sys, {pages}; print('networkx' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_a_typed_win_is_told_and_a_missed_round_shows_no_old_game(school):
    tab, table, bye = begin(school)
    winner, loser = (school.pupil(school.pupils.index(person)) for person in table.people)
    tab.do("type_result:1,1")
    tab.do("enter_result:", form={"seat-0": "on"})
    for pupil, words in ((winner, "You win!"), (loser, " wins.")):
        pupil.tick()
        assert words in pupil.html
    for person in (table.people[0], *bye.people):
        tab.do(f"tick:{person}", value="on")
    tab.do(f"tick:{table.people[1]}", value="")
    tab.do("start:2")
    assert school.pupil(school.pupils.index(table.people[1])).root.game is None


def test_pair_up_neither_shows_nor_ends_a_tournaments_games(school):
    begin(school)
    tab = school.teacher("tab=pairs")
    assert "data-table" not in tab.html and "1 game of a tournament’s round is on" in tab.html
    assert not [offer for offer in tab.offers if offer.startswith("ask_to_end")]
