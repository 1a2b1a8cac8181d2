"""The server answers a pupil's poll by itself for as long as their class wants nothing new."""

from tests.pupil import new_class, store_of
from tutor.store.classroom import rooms

COUNTED = """
from widgets import Replay
from widgets.shared.class_call import ClassCall
def check(self, check=ClassCall.check):
    with open({file!r}, "a") as tally:
        tally.write(".")
    return check(self)
ClassCall.check = check
Replay("prometheus")
"""


def test_only_news_wakes_the_kernel_and_it_arrives_with_the_very_next_poll(trial, tmp_path):
    tally = tmp_path / "tally"
    server = trial({"app": COUNTED.format(file=str(tally))})
    room, (pupil,) = new_class(server, 1)
    pupil.open("app")
    for _ in range(100):
        pupil.poll()
    assert 1 <= len(tally.read_bytes()) < 20
    assert "showing the class something" not in pupil.html
    store = store_of(server)
    rooms.change(store, room.id, follow=True)
    store.close()
    pupil.poll()
    assert "showing the class something" in pupil.html
