import base64
import json
import tracemalloc
import zlib

import pytest

from tests.store import writers
from tutor.errors import BadInput
from tutor.store.people import attempts, documents, persons, progress_file


def packed(work):
    text = base64.b64encode(zlib.compress(work)).decode()
    return json.dumps({"olympus": "progress", "format": 1, "work": text}).encode()


@pytest.mark.slow
@pytest.mark.parametrize("end", ["\r", "\n", "\x0b", "\x1c", "\u2028", ","])
def test_millions_of_tiny_lines_are_refused_in_little_memory(store, end):
    data, person = packed(f"{{}}{end}".encode() * 4_000_000), persons.profiles(store)[0]
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match=r"at most|more than"):
            progress_file.load(store, person.id, data)
        assert tracemalloc.get_traced_memory()[1] < 60 * 2**20
    finally:
        tracemalloc.stop()


def test_a_file_carries_every_kind_of_work_and_drops_none_that_is_there(store):
    ann, bob = (persons.add_profile(store, name).id for name in ("Ann", "Bob"))
    for person in (ann, bob):
        for number in range(25):
            body = {"whose": person, "number": number}
            documents.save(store, person, "play/pyramid", f"game {number}", body, 0)
    documents.save(store, ann, "a-later-kind", "mine", {"kept": True}, 0)
    documents.save(store, ann, "teaching", "site", {"address": "school.example"}, 0)
    attempts.record(store, ann, writers.attempt("k", details={"later": 1}))
    assert progress_file.load(store, bob, progress_file.write(store, ann))[:2] == (1, 26)
    assert len(documents.listing(store, bob, "play/pyramid")) == 50
    assert documents.kinds(store, bob) == ["a-later-kind", "play/pyramid"]
    assert attempts.of_person(store, bob)[0].details["later"] == 1
