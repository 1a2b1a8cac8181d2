"""A hub that serves Olympus Tutor. Add your school's authenticator and spawner: see school.md."""

import os

c = get_config()  # noqa: F821

# Every user's server is the tutor and nothing else: no JupyterLab, no terminal, no files.
c.Spawner.cmd = ["olympus-tutor", "hub", "--teachers", "teachers"]
c.Spawner.environment = {
    "OLYMPUS_TUTOR_DATABASE": os.environ["OLYMPUS_TUTOR_DATABASE"],
    "PYTHONNOUSERSITE": "1",
}
# A whole class starts its servers in the same minute.
c.Spawner.http_timeout = 180

# Whoever the authenticator knows may learn. An admin adds teachers to the group at /hub/admin.
c.Authenticator.allow_all = True
c.JupyterHub.load_groups = {"teachers": {"users": os.environ.get("TEACHERS", "").split()}}
