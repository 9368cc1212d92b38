"""`cuttle serve`, forked from a process that has imported it, as that takes most of a start."""

import multiprocessing
import os
import subprocess
import sys

from cuttle.cli import main

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["cuttle.cli.site", "cuttle.web.app"])


def _run(arguments, env, folder, log_path):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log_path.open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
            stream.reconfigure(write_through=True)
    main(arguments, prog_name="cuttle")


class ForkedCuttle:
    """As much of `Popen` as a `Service` uses."""

    def __init__(self, arguments, env, folder, log_path):
        self._process = _forks.Process(target=_run, args=(arguments, env, folder, log_path))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("cuttle", timeout)
        return self.returncode

    def send_signal(self, number):
        os.kill(self.pid, number)
