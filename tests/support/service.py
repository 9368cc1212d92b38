"""A throwaway server process on a loopback port, which can be stopped, killed and frozen."""

import contextlib
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

HOST = "127.0.0.1"
START_SECONDS = 90
STOP_SECONDS = 30


class Port:
    """A free TCP port that stays ours across restarts, until `release`.

    It lies below the range that systems hand to outgoing connections, and a UDP socket of the
    same number keeps parallel test runs from choosing it too.
    """

    def __init__(self):
        for _ in range(200):
            self.number = 20_000 + secrets.randbelow(10_000)
            self._claim = socket.socket(type=socket.SOCK_DGRAM)
            try:
                self._claim.bind((HOST, self.number))
                with socket.socket() as probe:
                    probe.bind((HOST, self.number))
                return
            except OSError:
                self.release()
        raise RuntimeError("No free port between 20000 and 30000.")

    def release(self):
        self._claim.close()


class Service:
    """Use as a context manager, or call `start` and `close`. Every method blocks until done."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        self._port = Port()
        self.port = self._port.number
        self.folder = Path(tempfile.mkdtemp(prefix="cuttle-test-"))
        self.log_path = self.folder / "output.log"
        self.process = None

    def command(self):
        raise NotImplementedError

    def popen_options(self):
        return {}

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    @property
    def log(self):
        """All that it has printed, across restarts."""
        return self.log_path.read_text(errors="replace")

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def launch(self):
        """Start without waiting, so that several can start at once."""
        assert not self.running, "already running"
        self.log_path.touch()
        self.process = self.spawn([str(word) for word in self.command()])
        return self

    def spawn(self, command):
        with self.log_path.open("ab") as log:
            return subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.popen_options(),
            )

    def wait_until_ready(self):
        deadline = time.monotonic() + START_SECONDS
        while not self.ready():
            if not self.running or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")
            time.sleep(0.03)
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def stop(self):
        """Ask it to stop, and return its exit code."""
        if self.running:
            self.thaw()
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self.kill()
                raise RuntimeError(f"{type(self).__name__} did not stop:\n{self.log}") from None
        return self.process and self.process.returncode

    def kill(self):
        """`kill -9`, children included."""
        if self.running:
            children = self._signal_all(signal.SIGKILL)[1:]
            self.process.wait()
            while any(map(_alive, children)):
                time.sleep(0.01)

    def restart(self):
        """Stop it if it runs, then start it on the same port and data."""
        self.stop()
        return self.start()

    def freeze(self):
        """Connections stay open, and nothing answers."""
        self._signal_all(signal.SIGSTOP)

    def thaw(self):
        self._signal_all(signal.SIGCONT)

    def close(self):
        """End it, and remove its files."""
        self.kill()
        self._port.release()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    def _signal_all(self, number):
        parent = psutil.Process(self.process.pid)
        if number != signal.SIGCONT:
            # Otherwise it could start a child after we have listed them.
            parent.suspend()
        family = [parent, *parent.children(recursive=True)]
        for member in family:
            with contextlib.suppress(ProcessLookupError):
                os.kill(member.pid, number)
        return family


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
