"""`python run.py bench [ROW...]` measures speed, and `bench strength ...` measures the coach."""

import sys

if sys.argv[1:2] == ["strength"]:
    from tests.benchmarks.strength import main

    del sys.argv[1]
else:
    from tests.benchmarks.speed import main

main()
