"""A throwaway PgBouncer in transaction mode, as several hosts put before Postgres."""

from tests.support import programs
from tests.support.service import HOST, Service


class PgBouncer(Service):
    """Sessions are few and used in rotation, so that a client seldom gets the same one twice."""

    def __init__(self, postgres):
        super().__init__()
        self._postgres = postgres
        self.folder.chmod(0o755)
        (self.folder / "users.txt").write_text('"cuttle" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={HOST} port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users.txt\npool_mode = transaction\n"
            "default_pool_size = 4\nserver_round_robin = 1\n"
            "server_reset_query = DISCARD ALL\nserver_reset_query_always = 1\n"
        )

    def command(self):
        return [programs.require("pgbouncer"), "pgbouncer.ini"]

    def popen_options(self):
        return self._postgres.popen_options()

    def before(self, database_url):
        return database_url.replace(f":{self._postgres.port}/", f":{self.port}/")
