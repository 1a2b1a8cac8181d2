from itertools import combinations, pairwise
from random import Random

import pytest

from tests.pictures.fitting import SCREENS, misfits
from tutor import games, language
from tutor.course import practice
from tutor.course.tasks import Pick, PickAll
from tutor.engine.events import Onlooker
from tutor.games.prometheus.drawing import artist as picture
from tutor.games.prometheus.drawing import gestures
from tutor.games.prometheus.drawing.camera import follow
from tutor.games.prometheus.editor.draft import Draft
from tutor.games.prometheus.exercises.positions import position, wander
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import Move
from tutor.pictures import text
from tutor.pictures.changes import bounds
from tutor.pictures.motion import duration
from tutor.pictures.palette import GOLD
from tutor.pictures.scene import Lens, Scene
from tutor.pictures.shapes import Box, Circle, Text, leaves
from widgets.apps.course.cards.ask import Ask
from widgets.board.board import Board

SIZES = [(320, 440), (340, 480), (470, 420), (720, 440), (958, 614), (1880, 980)]
ODD = {"players": 6, "hand_size": 8, "letters": 9, "tiles": dict.fromkeys("123456789", 9)}


def regions(view, **scene):
    return {region.name: region.box for region in picture.draw(view, Scene(**scene)).regions}


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("options", [{}, {"players": 6, "table": [9, 9]}, ODD])
def test_every_move_can_be_clicked_and_all_text_read(size, options):
    for line in list(wander(Random(size[0]), options))[:40]:
        player = line.state.player
        event, view = line.seen(-1, player)
        moves = rules.moves(view, player)
        clicks = {click for move in moves for click in gestures.clicks(view, player, move)}
        drawn = picture.draw(view, Scene(*size, event, frozenset(clicks)))
        assert clicks <= {region.name for region in drawn.regions}
        for name, box, label, _ in drawn.regions:
            assert label
            assert min(box.width, box.height) >= 24, name
            assert min(box.x, box.y, size[0] - box.right, size[1] - box.bottom) >= -1, name
        for one, other in combinations(drawn.regions, 2):
            assert not one.box.grown(-0.5).overlaps(other.box), (one.name, other.name)
        assert min(s.size for s in leaves(drawn.shapes) if isinstance(s, Text)) >= 12


def test_a_question_shows_no_trap_but_its_steps_can_be_clicked():
    ahead = frozenset(f"step:{step}" for step in range(4, 12))
    scene = Scene(340, 480, targets=ahead, spoilers=False)
    one, other = (rules.view(position(chain).state, Onlooker.PUBLIC) for chain in ("432", "555"))
    shapes = [
        [shape for shape in leaves(picture.draw(view, scene).shapes) if not isinstance(shape, Text)]
        for view in (one, other)
    ]
    assert shapes[0] == shapes[1]
    assert ahead <= regions(one, **scene._asdict()).keys()


def test_a_hand_is_drawn_only_if_the_view_shows_it():
    state = position({"chain": "5", "hands": ["22", "34"]}).state
    assert {"hand:B:3", "hand:B:4"} < regions(rules.view(state, 1)).keys()
    held = [name for name in regions(rules.view(state, 0)) if name.startswith("hand")]
    assert held == ["hand:A:A", "hand:A:2"]


def test_the_path_is_drawn_once_unless_a_count_needs_the_strip():
    def echoes(chain, **scene):
        drawn = picture.draw(position(chain).state, Scene(**scene))
        return [region.name for region in drawn.regions if region.echo]

    ahead = frozenset(f"step:{step}" for step in range(2, 8))
    assert not echoes("4325B<***") and not echoes("4", targets=ahead, spoilers=False)
    assert not echoes("4", width=348, height=320, targets=ahead, spoilers=False)
    curled = {"chain": "11<1<", "tiles": {"1": 20}}
    assert echoes(curled, targets=frozenset({"step:4", "step:40"}), spoilers=False)


def test_a_printed_question_shows_all_of_a_path_that_has_room():
    for seed in range(12):
        for line in list(wander(Random(seed), {}))[::5]:
            view = line.state
            columns, rows = zip(view.cell, *(tile.cell for tile in view.path), strict=True)
            if max(columns) - min(columns) < 20 and max(rows) - min(rows) < 9:
                drawn = picture.draw(
                    rules.view(view, Onlooker.PUBLIC), Scene(940, 510, spoilers=False)
                )
                assert drawn.window is None, view.chain()


def test_the_camera_moves_seldom():
    moved = steps = 0
    for seed in range(10):
        states = [line.state for line in wander(Random(seed), {})]
        cameras = [follow(state, Box(0, 0, 722, 506), (), 0) for state in states]
        moved += sum(one != other for one, other in pairwise(cameras))
        steps += len(states)
    assert moved < steps / 5


def test_a_long_game_draws_only_what_is_in_sight():
    options = {"tiles": {"1": 400}, "table": [101, 101]}
    state = position({"chain": "1" + "1<1>" * 45, **options}).state
    assert len(picture.draw(state, Scene()).shapes) < 120


def test_any_draft_can_be_drawn_with_its_free_cells():
    rng, base = Random(1), Draft.of(position({"table": [5, 5], "obstacles": [[0, 0]]}).state)
    assert {"cell:0:0", "cell:4:4"} < regions(base.preview(), targets=frozenset({"cells"})).keys()
    for _ in range(150):
        tiles = [Move(rng.choice("12259ABF"), rng.choice(["", "<", ">"])) for _ in range(14)]
        hands = [rng.choices(range(10), k=rng.randrange(12)) for _ in range(rng.randrange(4))]
        draft = base._replace(tiles=tuple(tiles), hands=tuple(hands), player=rng.randrange(3))
        assert "pile" in regions(draft.preview(), targets=frozenset({"cells"}))


def test_a_wrong_click_means_a_move_that_the_rules_can_refuse():
    view = position("325").state
    assert gestures.attempt(view, 1, ["hand:B:B", "step:4"]) == Move("B")
    assert gestures.attempt(view, 1, ["pile"]) == Move("*")


def test_a_seat_s_words_fit_on_a_phone():
    view = rules.view(position({"players": 6}).state, Onlooker.OPEN_HANDS)
    drawn = picture.draw(view, Scene(320, 440))
    words = [shape for shape in leaves(drawn.shapes) if isinstance(shape, Text)]
    for name, box, *_ in drawn.regions:
        inside = [w for w in words if w.align == "left" and box.overlaps(Box(w.x, w.y, 1, 1))]
        if name.startswith(("player", "pile")):
            assert bool(inside) == (name == "pile"), "A number beside a name reads as a score."
            assert all(w.x + text.width(w.text, w.size, w.bold) <= box.right for w in inside)


def told(seed, options):
    """Each frame of a game in which traps are mostly claimed."""
    rng, state = Random(seed), rules.deal(seed, options)
    yield from rules.opening(state)
    while not state.ending:
        moves = rules.moves(state, state.player)
        letters = [move for move in moves if not move.face.isdigit()]
        claims = letters and state.feeders(state.step) and rng.random() < 0.7
        frames = rules.play(state, state.player, rng.choice(letters if claims else moves))
        yield from frames
        state = frames[-1].state


SHORT = {"players": 3, "tiles": {"2": 9, "3": 8}}
GAMES = [(1, {}), (2, {}), (3, {"players": 6}), (4, {"table": [7, 7]}), (5, SHORT), (6, SHORT)]


@pytest.mark.parametrize("spoken", [*language.languages(), language.PSEUDO])
@pytest.mark.parametrize(("seed", "options"), GAMES)
@pytest.mark.thorough
def test_every_event_and_every_turn_fits_every_screen(seed, options, spoken):
    with language.speaking(spoken):
        for event, state in told(seed, options):
            view = rules.view(state, state.player)
            scenes = [Scene(event=event)]
            if event.kind in ("start", "draw", "no-draw", "skip"):
                ways = [
                    gestures.clicks(view, view.player, m) for m in rules.moves(view, view.player)
                ]
                scenes.append(Scene(targets=frozenset(way[0] for way in ways)))
                sides = frozenset(way[1] for way in ways if way[1:])
                scenes.append(Scene(targets=sides, picked=ways[0][:1]))
            faults = [
                fault
                for scene in scenes
                for screen in SCREENS
                for fault in misfits(picture, view, scene, screen)
            ]
            assert not faults, (state.chain(), event.kind)


def test_every_kind_of_event_moves_briefly_and_only_when_asked():
    kinds = set()
    for seed, options in [*GAMES, *((seed, {"table": [5, 5]}) for seed in range(12))]:
        for event, state in told(seed, options):
            view = rules.view(state, 0)
            still, moving = (picture.draw(view, Scene(event=event, moving=flag)) for flag in (0, 1))
            assert not still.sprites
            assert moving.shapes == still.shapes
            assert duration(moving) <= 1
            kinds |= {event.kind} if moving.sprites else set()
    assert kinds >= {"start", "trap", "turn", "claim", "block", "marker", "lost-trap", "crash"}
    assert kinds >= {"blocked", "draw", "no-draw", "last-tile", "winner", "no-score"}


def test_a_long_path_can_be_fitted_zoomed_and_panned():
    view = position({"chain": "1" + "1<1>" * 15, "tiles": {"1": 99}, "table": [61, 61]}).state

    def on_table(lens):
        drawn = picture.draw(view, Scene(348, 320, lens=lens))
        assert drawn.window
        return {
            region.name: region.box for region in drawn.regions if region.box.overlaps(drawn.window)
        }

    assert "step:1" not in on_table(Lens())
    assert on_table(Lens(fitted=True)).keys() >= {f"step:{step}" for step in range(1, 32)}
    here, dragged = on_table(Lens())["step:31"], on_table(Lens(pan=(-20, 10)))["step:31"]
    assert (dragged.x - here.x, dragged.y - here.y) == pytest.approx((-20, 10), abs=1)
    assert on_table(Lens(fitted=True, zoom=2))["step:16"].width == pytest.approx(
        2 * on_table(Lens(fitted=True))["step:16"].width
    )
    assert picture.draw(position("32").state, Scene()).window is None


@pytest.mark.slow
def test_the_windows_buttons_keep_off_the_choices():
    teaching = games.described("prometheus").teaching()
    scenes = [
        (exercise.view, Scene(348, 320, targets=frozenset(exercise.task.regions), spoilers=False))
        for skill in teaching.skills
        for exercise in (practice.generate(teaching, skill, 3, seed) for seed in range(10))
        if isinstance(exercise.task, Pick | PickAll)
    ]
    corners = set()
    for view, scene in scenes:
        drawn = picture.draw(view, scene)
        if drawn.lens:
            corners.add((drawn.lens.x, drawn.lens.y - drawn.window.y))
            under = {region.name for region in drawn.regions if region.box.overlaps(drawn.lens)}
            assert not under & scene.targets, view.chain()
    assert len(corners) > 1


@pytest.mark.parametrize(("level", "seed"), [(2, 36), (3, 108), (3, 132), (3, 148)])
def test_a_ring_of_tiles_to_choose_from_is_large_enough_for_a_finger(level, seed):
    teaching = games.described("prometheus").teaching()
    board = Board(teaching.kit)
    Ask(practice.generate(teaching, "crash", level, seed)).draw(board)
    assert len(board.scene.targets) >= 15
    assert not misfits(picture, board.view, board.scene, SCREENS[0])


def test_the_windows_buttons_never_cover_the_banner():
    met = 0
    for seed in range(12):
        *_, (event, state) = told(seed, {})
        drawn = picture.draw(state, Scene(348, 320, event, lens=Lens(zoom=1.1)))
        for shape in leaves(drawn.shapes):
            if isinstance(shape, Text) and shape.text.endswith("wins!"):
                met += 1
                assert not drawn.lens.overlaps(Box(shape.x, shape.y, 40, 1))
    assert met


@pytest.mark.parametrize(
    ("names", "start"), [([], "A: choose"), (["Ana"], "Ana: choose"), (["You"], "Choose")]
)
def test_the_prompt_calls_a_player_by_their_name(names, start):
    assert gestures.prompt(rules.deal(1, {"names": names}), 0, ()).startswith(start)


@pytest.mark.parametrize(
    ("level", "seed"),
    [(1, 184), (2, 33), (1, 197)],
    ids=["fifteen choices", "seventeen choices", "a trap past the edge"],
)
def test_a_correction_about_a_crash_fits_every_screen(level, seed):
    teaching = games.described("prometheus").teaching()
    card, board = Ask(practice.generate(teaching, "crash", level, seed)), Board(teaching.kit)
    card.settle("goes-on")
    card.draw(board)
    for screen in SCREENS:
        assert not misfits(picture, board.view, board.scene, screen)


def test_the_pips_of_the_trap_that_he_stands_on_lie_over_him():
    view = position("4 3 2 5").state
    drawn = picture.draw(view, Scene())
    cell = next(region.box for region in drawn.regions if region.name == "step:5")
    in_cell = [shape for shape in leaves(drawn.shapes) if cell.grown(-2).overlaps(bounds(shape))]
    assert [(type(shape), shape.fill) for shape in in_cell[-3:]] == [(Circle, GOLD)] * 3
