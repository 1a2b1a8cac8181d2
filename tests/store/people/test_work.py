"""Attempts and documents."""

import pytest

from tests.store.writers import attempt
from tutor.errors import BadInput
from tutor.store.classroom import classes, members
from tutor.store.errors import Outdated, StoreError
from tutor.store.people import attempts, documents, persons

AWKWARD = "'); DROP TABLE people; -- <b>é\u0000\U0001f525"


@pytest.fixture
def ada(store):
    return persons.add_profile(store, "Ada").id


def test_an_attempt_comes_back_whole(store, ada):
    given = attempt("k", answer=AWKWARD, right=False, hints=2, misreading="m", details={"a": [1]})
    saved = attempts.record(store, ada, given)
    assert attempts.of_person(store, ada) == [saved]
    assert vars(saved) == vars(given) | {"number": 1, "at": saved.at}


def test_the_first_answer_under_a_key_counts(store, ada):
    first = attempts.record(store, ada, attempt("k", right=False))
    assert attempts.record(store, ada, attempt("k", right=True)) == first
    assert attempts.record(store, persons.add_profile(store, "Bo").id, attempt("k")).right
    assert attempts.of_person(store, ada) == [first]


def test_attempts_by_game_context_and_number(store, ada):
    for given in (attempt("a"), attempt("b", game="pyramid"), attempt("c", context="poll")):
        attempts.record(store, ada, given)
    for asked, keys in [
        ({"game": "pyramid"}, "b"),
        ({"context": "poll"}, "c"),
        ({"after": 1}, "bc"),
    ]:
        assert [each.key for each in attempts.of_person(store, ada, **asked)] == list(keys)


def test_a_class_reports_only_its_own_news(store, ada):
    room = classes.create(store, persons.teacher(store).id, "7B")
    bo, cy = (member.person_id for member in members.enrol(store, room.id, ["Bo", "Cy"]))
    for person, key in [(ada, "a"), (bo, "a"), (bo, "b"), (cy, "a")]:
        attempts.record(store, person, attempt(key))
    assert members.attempt_counts(store, room.id) == {bo: ("", 2), cy: ("", 1)}
    attempts.delete(store, bo, attempts.of_person(store, bo)[:1])
    assert (
        members.attempt_counts(store, room.id)[bo] == (attempts.epoch_of(store, bo), 2) != ("", 2)
    )


def test_nothing_is_saved_for_someone_deleted(store, ada):
    persons.delete(store, ada)
    with pytest.raises(StoreError, match="deleted"):
        attempts.record(store, ada, attempt("k"))
    with pytest.raises(StoreError, match="deleted"):
        documents.save(store, ada, "study", "Mine", {}, 0)


def test_a_document_is_its_owners_alone(store, ada):
    documents.save(store, ada, "study", " My  study ", {"text": AWKWARD}, 0)
    bo = persons.add_profile(store, "Bo").id
    documents.delete(store, bo, "study", "My study")
    assert documents.load(store, bo, "study", "My study") is None
    assert documents.load(store, ada, "study", "My study").body == {"text": AWKWARD}
    assert [entry.name for entry in documents.listing(store, ada, "study")] == ["My study"]
    assert documents.listing(store, ada, "deck") == []


@pytest.mark.parametrize("stale", [0, 1, 7])
def test_a_second_tab_cannot_overwrite(store, ada, stale):
    documents.save(store, ada, "study", "Mine", {"n": 1}, 0)
    assert documents.save(store, ada, "study", "Mine", {"n": 2}, 1) == 2
    with pytest.raises(Outdated):
        documents.save(store, ada, "study", "Mine", {"n": 3}, stale)
    assert documents.load(store, ada, "study", "Mine").body == {"n": 2}


def test_a_save_may_be_repeated_when_its_reply_was_lost(store, ada):
    assert [documents.save(store, ada, "study", "Mine", {"n": 1}, 0) for _ in "12"] == [1, 1]


def test_a_deleted_document_is_not_brought_back_by_an_old_tab(store, ada):
    documents.save(store, ada, "study", "Mine", {"n": 1}, 0)
    documents.delete(store, ada, "study", "Mine")
    with pytest.raises(Outdated):
        documents.save(store, ada, "study", "Mine", {"n": 2}, 1)


def test_documents_have_limits(store, ada, monkeypatch):
    with pytest.raises(BadInput, match="larger than 2 MB"):
        documents.save(store, ada, "study", "Big", {"text": "x" * 3_000_000}, 0)
    monkeypatch.setattr(documents, "MAX_OF_A_KIND", 1)
    documents.save(store, ada, "study", "One", {}, 0)
    with pytest.raises(BadInput, match="Delete one"):
        documents.save(store, ada, "study", "Two", {}, 0)
    assert documents.save(store, ada, "study", "One", {"n": 1}, 1) == 2
