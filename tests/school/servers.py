"""A real PostgreSQL and a real JupyterHub, on loopback."""

import json
import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from tests.school import programs
from tests.server.gate.certificates import self_signed
from tests.serving import Server, free_port, wait_for

CONFIGURATION = Path(__file__).parents[2] / "docs" / "jupyterhub_config.py"


class PostgreSQL:
    def __init__(self):
        self.password, self.port = secrets.token_hex(12), free_port()
        self.url = f"postgresql://tutor:{self.password}@127.0.0.1:{self.port}"
        self._programs = programs.postgresql()
        self._folder = Path(tempfile.mkdtemp(prefix="olympus-postgresql-"))
        (self._folder / "password").write_text(self.password, encoding="ascii")
        self._options = {"cwd": self._folder}
        if os.getuid() == 0:  # PostgreSQL refuses to run as root.
            self._options["user"] = "nobody"
            shutil.chown(self._folder, "nobody")
        flags = "-D data -U tutor --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        subprocess.check_output([self._programs / "initdb", *flags.split()], **self._options)
        self.start()

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-k", ""]
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "-p", str(self.port)], stdout=log, stderr=log, **self._options
            )
        wait_for(self._answers, "PostgreSQL to start")

    def stop(self):
        """Without warning or checkpoint, so that the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        name = f"school_{secrets.token_hex(6)}"
        self.ask(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def ask(self, query):
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            answer = connection.execute(query)
            return answer.fetchone()[0] if answer.description else None

    def _answers(self):
        assert self.process.poll() is None, (self._folder / "log").read_text(encoding="utf-8")
        with suppress(psycopg.OperationalError):
            return self.ask("SELECT true")


class Hub(Server):
    """The documented configuration, under a prefix and behind its proxy's TLS.

    Each user has a server and a home folder of their own, and all may share `services/tutor/`.
    Any name signs in with `password`.
    """

    def __init__(self, folder, database, teachers, *, manages_groups=False):
        self.password, self.certificate = secrets.token_hex(12), self_signed(folder)
        port, proxy = free_port(), programs.proxy()
        service = {
            "name": "tutor",
            "url": f"http://127.0.0.1:{free_port()}",
            "command": ["olympus-tutor", "hub"],
            "environment": {"OLYMPUS_TUTOR_DATABASE": database},
            "oauth_no_confirm": True,
            "timeout": 120,
        }
        here = {
            "JupyterHub": {
                "bind_url": f"https://127.0.0.1:{port}/school/",
                "hub_bind_url": f"http://127.0.0.1:{free_port()}",
                "ssl_cert": str(self.certificate),
                "ssl_key": str(self.certificate),
                "authenticator_class": "dummy",
                "spawner_class": "simple",
                "services": [service],
                "load_roles": [
                    {"name": "user", "scopes": ["self", "access:services!service=tutor"]}
                ],
            },
            "DummyAuthenticator": {"password": self.password, "manage_groups": manages_groups},
            "SimpleLocalProcessSpawner": {"home_dir_template": f"{folder}/homes/{{username}}"},
            "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{free_port()}"},
        }
        if not manages_groups:
            # The service knows its teachers by this group, and each user's server by their names.
            here["JupyterHub"]["load_groups"] = {"teachers": {"users": list(teachers)}}
        (folder / "jupyterhub_config.json").write_text(json.dumps(here), encoding="utf-8")
        shutil.copy(CONFIGURATION, folder)
        path = [Path(sys.executable).parent, proxy.parent, os.environ["PATH"]]
        environment = {
            "PATH": os.pathsep.join(map(str, path)),
            "OLYMPUS_TUTOR_DATABASE": database,
            "TEACHERS": " ".join(teachers),
        }
        command = [sys.executable, "-m", "jupyterhub"]
        super().__init__(command, folder, port=port, env=environment, cwd=folder)
        self.url = f"https://127.0.0.1:{port}/school/"
        wait_for(lambda: self._listening() and "is now running" in self.output(), "the hub")

    def sign_in(self, page, name, address=None):
        """Follows an address through the hub's sign-in, and waits for the user's own server."""
        page.goto(address or self.url)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill(self.password)
        page.get_by_role("button", name="Sign in").click()
        page.locator(".masthead, #app, div.error, .progress-bar.bg-danger").first.wait_for(
            state="attached", timeout=200_000
        )
        assert "/hub/" not in page.url, self.output()[-5000:]
        return page

    def stop(self):
        family = self.family()
        super().stop()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
