"""`python run.py bench [ROW...]` measures speed, `bench strength|calibration` the coach."""

import sys

if sys.argv[1:2] == ["strength"]:
    from tests.benchmarks.strength import main

    del sys.argv[1]
elif sys.argv[1:2] == ["calibration"]:
    from tests.benchmarks.calibration import main

    del sys.argv[1]
else:
    from tests.benchmarks.speed import main

main()
