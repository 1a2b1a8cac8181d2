"""A game, a study, a class and a history of ten times the usual size, beside the usual."""

from itertools import count
from random import Random
from statistics import median

from tests.benchmarks.rig import Result, rest, timed
from tests.pupil import CLAIMS, PRACTICE, Pupil, new_class, store_of
from tutor import games
from tutor.course import practice
from tutor.lab import links, study_file
from tutor.lab.study import Study
from tutor.store.classroom import classes, members
from tutor.store.people import attempts, documents, persons

KIT = games.kit("prometheus")
_KEYS = count()


def sizes(rig):
    kinds = {
        "a game of 400 moves": _game,
        "a study of 100 lines": _study,
        "a class of 300": _class,
        "a history of 2,000 answers": _history,
    }
    with rig.tutor() as server:
        for name, kind in kinds.items():
            usual, large = (_measure(server, *kind(server, times)) for times in (1, 10))
            yield Result(f"{name}: a step", large[1], usual[1], "ms", "a tenth of it", 1.5)
            yield Result(f"{name}: loading", large[0], usual[0], "ms", "a tenth of it", 10)


def _measure(server, pupil, page, query, step):
    loads, steps = [], []
    for _ in range(2):
        rest(server)
        loads.append(timed(pupil.open, page, **query))
        assert not pupil.notices, pupil.notices
        steps += [step(pupil) for _ in range(20)]
        kernel = server.kernel(pupil.kernel)
        pupil.close()
        kernel.kill()  # The next load should find nothing read before.
    return min(loads), median(steps)


def _forward(pupil):
    return timed(pupil.do, "step:1")


def _grown(line, plies, luck):
    """The game played on at random, taking moves back whenever the path shuts itself in."""
    fixed, setback = len(line.plies), 1
    while len(line.plies) < plies:
        (player,) = KIT.game.movers(line.state)
        moves = list(KIT.game.moves(line.state, player))
        later = (line.play(player, move) for move in luck.sample(moves, len(moves)))
        if going := next((frame for frame in later if KIT.game.movers(frame.state)), None):
            line = going
        else:
            line, setback = line.cut(max(fixed, len(line.plies) - setback)), setback % 30 + 1
    return line


def _dealt(times):
    tiles = dict.fromkeys("2345", 12 * times)
    return KIT.deal(1, {"tiles": tiles, "letters": 5 * times, "table": [101, 101]})


def end_of_game(times):
    """The query for the last 20 events of a game that is so many times the usual length."""
    line = _grown(_dealt(times), 40 * times, Random(1))
    return {"position": links.pack(KIT.records.write(line)), "event": len(line.frames) - 21}


def _game(server, times):
    return Pupil(server), "prometheus/replay", end_of_game(times), _forward


def _study(server, times):
    luck = Random(1)
    main = _grown(_dealt(1), 30, luck)
    study, start = Study(KIT.game).add(main)
    while len(study.ends()) < 10 * times:
        fork = luck.randrange(10)
        node = start + fork
        for ply in _grown(main.cut(fork), fork + 10, luck).plies[fork:]:
            study, node = study.play(node, *ply)
    store, name = store_of(server), f"times{times}"
    owner = persons.profiles(store)[0].id
    documents.save(store, owner, "study/prometheus", name, study_file.write(KIT, study), 0)
    return Pupil(server), "prometheus/lab", {"saved": name}, _forward


def _answer(store, person_id, number):
    exercise = practice.generate(games.described("prometheus").teaching(), "claim", 1, number % 20)
    attempt = attempts.Attempt(
        key=f"earlier {next(_KEYS)} 0",
        game="prometheus",
        exercise=exercise.ref,
        skill=exercise.skill,
        answer="1",
        right=number % 3 > 0,
        context="practice",
    )
    attempts.record(store, person_id, attempt)


def _class(server, times):
    store = store_of(server)
    room = classes.create(store, persons.teacher(store).id, f"Class of {30 * times}")
    with store.writing():
        pupils = members.enrol(store, room.id, [f"Pupil {n}" for n in range(30 * times)])
        for pupil in pupils:
            for number in range(10):
                _answer(store, pupil.person_id, number)
    numbers = count()

    def one_more_answer(teacher):
        number = next(numbers)
        _answer(store, pupils[number % len(pupils)].person_id, number)
        return timed(teacher.poll)

    return (
        Pupil(server).as_teacher(),
        "teacher",
        {"class": room.id, "tab": "dashboard"},
        one_more_answer,
    )


def _history(server, times):
    room, (pupil,) = new_class(server, 1)
    store, luck = store_of(server), Random(1)
    with store.writing():
        person_id = members.of_class(store, room.id)[0].person_id
        for number in range(200 * times):
            _answer(store, person_id, number)
    return pupil, PRACTICE, {"at": CLAIMS}, lambda page: timed(page.practise, luck)
