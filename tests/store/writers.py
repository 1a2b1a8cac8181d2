"""What the store's tests run in processes of their own."""

import itertools
import multiprocessing
import os
import time
from contextlib import nullcontext, suppress
from random import Random

from tutor.errors import BadInput
from tutor.store.classroom import members
from tutor.store.database import Store
from tutor.store.errors import Outdated, StoreError
from tutor.store.people import attempts, documents, persons
from tutor.store.people.attempts import Attempt

if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["pytest", "alembic.command", __name__])
else:
    PROCESSES = multiprocessing.get_context("spawn")


def attempt(key, **changes):
    usual = {"game": "prometheus", "exercise": "claims/1", "skill": "claim", "answer": "3"}
    return Attempt(**{"key": key, "right": True, **usual, **changes})


def together(work, where, arguments):
    """Run `work(where, argument)` for each argument, in processes that start at one moment."""
    start, results = PROCESSES.Barrier(len(arguments)), PROCESSES.Queue()
    workers = [
        PROCESSES.Process(target=_report, args=(start, results, work, where, argument))
        for argument in arguments
    ]
    for worker in workers:
        worker.start()
    found = [results.get(timeout=300) for _ in workers]
    for worker in workers:
        worker.join()
    faults = [result for result in found if isinstance(result, Exception)]
    assert not faults, faults[:3]
    return found


def _report(start, results, work, where, argument):
    start.wait()
    try:
        results.put(work(where, argument))
    except Exception as error:
        results.put(RuntimeError(repr(error)))


def first_visit(where, _):
    store = Store.open(where)
    return persons.teacher(store).id, persons.profiles(store)[0].id, persons.hub_user(store, "a").id


def answer_twenty(where, person_id):
    store = Store.open(where)
    mine = os.getpid()
    return [
        attempts.record(store, person_id, attempt(f"key {n}", answer=mine)).answer
        for n in range(20)
    ]


def count_ten(where, person_id):
    store, done = Store.open(where), 0
    while done < 10:
        old = documents.load(store, person_id, "study", "count")
        body = {"count": old.body["count"] + 1, "by": os.getpid()}
        try:
            documents.save(store, person_id, "study", "count", body, old.revision)
            done += 1
        except Outdated:
            pass


def join_as_ada(where, class_id):
    try:
        return members.join(Store.open(where), class_id, "Ada").name
    except BadInput as fault:
        return fault.cause


def answer_for_ever(where, person_id, first, shown):
    """Save an attempt and the place together, and only then show the feedback."""
    store = Store.open(where)
    for n in itertools.count(first):
        with store.writing():
            attempts.record(store, person_id, attempt(f"key {n}"))
            place = documents.load(store, person_id, "place", "course")
            documents.save(store, person_id, "place", "course", {"n": n}, place.revision)
        shown.send(n)


def fill_the_disk(where, person_id):
    """Answer until the system refuses to let a file grow, then again once it allows it."""
    import resource

    store = Store.open(where)
    allowed = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, allowed[1]))
    for n in range(1000):
        try:
            attempts.record(store, person_id, attempt(f"key {n}", answer="x" * 9000))
        except StoreError as fault:
            resource.setrlimit(resource.RLIMIT_FSIZE, allowed)
            attempts.record(store, person_id, attempt(f"key {n}"))
            return n + 1, str(fault)
    return None


def write_without_rights(where, scratch):
    Store.open(scratch).close()  # Import everything first: nobody may read the tutor's files.
    if os.getuid() == 0:
        os.setuid(65534)
    try:
        return persons.add_profile(Store.open(where), "Bo")
    except StoreError as fault:
        return str(fault), fault.path


def answer_and_rest(where, person_id, shown):
    store = Store.open(where)
    for n in itertools.count():
        with suppress(StoreError):
            shown.send(attempts.record(store, person_id, attempt(f"key {n}")).key)
        time.sleep(0.002)  # A pupil's pace: it waits for nothing.


def save_each_second(where, argument):
    person_id, is_locked = argument
    store, luck = Store.open(where), Random(person_id)
    if not is_locked:
        store.sole_writer = nullcontext
    times = []
    for number in range(12):
        time.sleep(luck.uniform(0.5, 1.5))
        start = time.perf_counter()
        attempts.record(store, person_id, attempt(f"key {number}"))
        times.append(1000 * (time.perf_counter() - start))
    return times[3:]  # The first ones share the processors with processes that are starting.
