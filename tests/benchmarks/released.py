"""The hard player of the last release, run from git in a process of its own."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

COMMIT = "aebc857"


class Released:
    def __init__(self, kit):
        self.kit, self.spent = kit, 0.0
        self.folder = tempfile.TemporaryDirectory()
        archive = subprocess.run(
            ["git", "archive", COMMIT, "tutor"],
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        )
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(self.folder.name, filter="data")
        self.process = subprocess.Popen(
            [sys.executable, "-P", __file__, self.folder.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __call__(self, coach, line, seat, seconds, rng):
        asked = [self.kit.records.write(line), seat, seconds, rng.getrandbits(32)]
        print(json.dumps(asked), file=self.process.stdin, flush=True)
        moves, spent = json.loads(self.process.stdout.readline())
        self.spent += spent
        return [self.kit.records.read_move(move) for move in moves]


def serve(folder):
    """Answers each line of standard input, until that closes."""
    sys.path.insert(0, folder)
    from tutor import games
    from tutor.coach.budget import Budget
    from tutor.coach.players import Level, choose

    assert games.__file__.startswith(folder)
    for asked in sys.stdin:
        record, seat, seconds, seed = json.loads(asked)
        kit = games.kit(record["game"])
        view = kit.game.view(kit.records.read(record, None).timeline.state, seat)
        began = time.process_time()
        moves = choose(
            games.coach(kit),
            view,
            seat,
            Level.HARD,
            Budget(seconds, seed=seed, clock=time.process_time),
        )
        print(
            json.dumps([list(map(kit.records.write_move, moves)), time.process_time() - began]),
            flush=True,
        )


if __name__ == "__main__":
    serve(sys.argv[1])
