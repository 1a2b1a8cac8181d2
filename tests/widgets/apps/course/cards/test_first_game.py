"""The first game stops at an oversight, gives a claim before it can end, and earns its stars."""

from tests.widgets.apps.course.tab import TEACHING, opened
from tutor.course import catalog, goals
from tutor.games.prometheus.rules.state import is_letter

STEP = catalog.built_in(TEACHING).lessons["first-game"].steps[0]
COACHING = STEP.coaching


def play(tab, choose):
    """Plays until the game stops or ends. `choose` picks one of the legal moves."""
    guide = tab.card
    while not (guide.is_over or guide.stop):
        state = guide.stepper.timeline.state
        with guide.changing():
            if guide.is_mine:
                guide.stepper.mover.on_move(0, choose(state, TEACHING.kit.game.moves(state, 0)))
            else:
                guide.advance()


def careful(state, moves):
    return [move for move in moves if not COACHING.oversight(state, 0, move)][-1]


def never_claiming(state, moves):
    numbers = [move for move in moves if not is_letter(move.face)]
    return max(numbers, key=lambda move: state.room(move.side)[0])


def stars(tab):
    tab.do("go_on:")
    return tab.card.stars


def test_a_game_with_no_oversight_earns_three_stars(monkeypatch):
    tab = opened("prometheus", "lesson:first-game", monkeypatch)
    play(tab, careful)
    assert tab.card.stepper.timeline.state.scores[0] > 0
    assert stars(tab) == 3


def test_a_missed_claim_is_shown_and_offered_back_and_a_reload_does_not_forget_it(monkeypatch):
    tab = opened("prometheus", "lesson:first-game", monkeypatch)
    play(tab, never_claiming)
    before = tab.card.stop.before
    assert "Your letter would have earned" in tab.html and tab.card.stepper.board.scene.marks
    tab.do("take_back:")
    assert tab.card.is_mine and tab.card.stepper.timeline == before
    tab = opened("prometheus", "lesson:first-game", monkeypatch)
    play(tab, careful)
    assert stars(tab) == 2


def test_walking_past_every_claim_earns_one_star(monkeypatch):
    tab = opened("prometheus", "lesson:first-game", monkeypatch)
    play(tab, never_claiming)
    while tab.card.stop:
        tab.do("keep_move:")
        play(tab, never_claiming)
    assert stars(tab) == 1 and "For three stars" in tab.html


def test_whatever_either_side_does_the_game_cannot_end_before_a_claim_is_on_offer():
    def follow(line):
        if COACHING.has_had_chance(line, 0):
            return 1
        assert not line.state.ending, line.state.chain()
        if line.state.player == 1:
            return sum(map(follow, COACHING.gentle(line, goals.turns(line, 1), 0)))
        moves = TEACHING.kit.game.moves(line.state, 0)
        allowed = [move for move in moves if not COACHING.oversight(line.state, 0, move)]
        return sum(follow(line.play(0, move)) for move in allowed)

    assert follow(STEP.timeline) > 10


def test_a_turn_opens_on_what_to_do(monkeypatch):
    tab = opened("prometheus", "lesson:first-game", monkeypatch)
    guide = tab.card
    with guide.changing():
        state = guide.stepper.timeline.state
        guide.stepper.mover.on_move(0, careful(state, TEACHING.kit.game.moves(state, 0)))
    while not guide.is_mine:
        tab.do("advance:")
    side = tab.html[tab.html.index("lesson-side") :]
    assert side.index("Your turn") < side.index("B draws a number")


def test_the_count_can_be_skipped_by_a_worded_button(monkeypatch):
    tab = opened("pyramid", "lesson:first-game", monkeypatch)
    guide = tab.card
    while not guide.is_decided:
        assert "See the result" not in tab.html
        with guide.changing():
            guide.stepper.mover.choose(0) if guide.is_mine else guide.advance()
    assert "See the result" in tab.html
    tab.do("finish:")
    assert guide.is_over


def test_the_first_lesson_does_not_speak_of_letters(monkeypatch):
    tab = opened("prometheus", "lesson:stolen-fire", monkeypatch)
    tab.do("go:3")
    assert "sets a trap on step 7" in tab.html and "your letter" not in tab.html
