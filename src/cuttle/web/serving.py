"""Running the application under uvicorn, in one process or several."""

import multiprocessing
import os
import signal
import socket
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from cuttle.errors import SetupError
from cuttle.settings import Settings
from cuttle.web.connections import KEEP_ALIVE_SECONDS, ImpatientWebSocket, TimedHttp
from cuttle.web.json_input import MAX_BYTES

BACKLOG = 2048
STOP_SECONDS = 5
# A worker that is silent for this long is replaced. On a busy machine, starting takes a while.
HUNG_SECONDS = 30


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise SetupError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --host or --port."
        ) from None


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


async def _stop_if_orphaned() -> None:
    """A worker that outlived its supervisor would hold the port against the next one."""
    supervisor = multiprocessing.parent_process()
    if supervisor is not None and not supervisor.is_alive():
        signal.raise_signal(signal.SIGTERM)


def _run_workers(config: uvicorn.Config, listener: socket.socket) -> bool:
    """Return whether they could start."""
    with TemporaryDirectory(prefix="cuttle-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        supervisor = Multiprocess(config, sockets=[listener])
        supervisor.run()
    return all(worker.exitcode != STARTUP_FAILURE for worker in supervisor.processes)


def _run_alone(config: uvicorn.Config, listener: socket.socket) -> bool:
    """Return whether it could start."""
    # Uvicorn raises the signal again once it has stopped, which must not look like a failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run(sockets=[listener])
    return server.started or server.should_exit


def serve(settings: Settings, listener: socket.socket, workers: int) -> None:
    """Return after a graceful stop, on SIGINT or SIGTERM."""
    _allow_many_sockets()
    config = uvicorn.Config(
        "cuttle.web.app:create_app",
        factory=True,
        workers=workers,
        backlog=BACKLOG,
        lifespan="on",
        http=TimedHttp,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        ws=ImpatientWebSocket,
        ws_max_size=MAX_BYTES,
        ws_per_message_deflate=False,  # it would double what an idle socket costs
        ws_ping_interval=None,  # Socket.IO has its own
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_graceful_shutdown=STOP_SECONDS,
        timeout_worker_healthcheck=HUNG_SECONDS,
        callback_notify=_stop_if_orphaned,
        timeout_notify=0,
        server_header=False,
        access_log=False,
        log_config=None,
    )
    run = _run_workers if workers > 1 else _run_alone
    if not run(config, listener):
        raise SetupError("The site could not start. The log above has the cause.")
