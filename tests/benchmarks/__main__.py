"""`python run.py bench [ROW...]` measures speed, and `bench strength` and the like the coach."""

import runpy
import sys

OF_THE_COACH = ("strength", "calibration", "exactness", "tuning")

if sys.argv[1:2] and sys.argv[1] in OF_THE_COACH:
    runpy.run_module(f"tests.benchmarks.{sys.argv.pop(1)}", run_name="__main__")
else:
    from tests.benchmarks.speed import main

    main()
