"""A hub that serves Olympus Tutor. Add your school's authenticator and spawner: see school.md."""

import os

c = get_config()  # noqa: F821

# Every user's server is the tutor and nothing else: no JupyterLab, no terminal, no files.
c.Spawner.cmd = ["olympus-tutor", "hub", "--teachers", "teachers"]
# The group "teachers" may come from the authenticator, or be made at /hub/admin. These teach too.
c.Spawner.cmd += [f"--teacher={name}" for name in os.environ.get("TEACHERS", "").split()]
c.Spawner.environment = {
    "OLYMPUS_TUTOR_DATABASE": os.environ["OLYMPUS_TUTOR_DATABASE"],
    "PYTHONNOUSERSITE": "1",
}
# A whole class starts its servers in the same minute.
c.Spawner.http_timeout = 180

# Whoever the authenticator knows may learn.
c.Authenticator.allow_all = True
