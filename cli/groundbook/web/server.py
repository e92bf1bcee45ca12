"""One process: the site, a worker, and the sweep that keeps the promise of deletion."""

import ipaddress
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Event, Thread
from typing import Any

from groundbook.errors import BadInput, GroundbookError, OutOfReach, notices
from groundbook.ledger import Ledger, Record
from groundbook.model import Model
from groundbook.settings import Settings
from groundbook.web.app import create_app, create_desk_app
from groundbook.web.desk.shell import DECK_MEGABYTES
from groundbook.web.oversize import create_server

_SWEEP_SECONDS = 60
_RECONNECT_SECONDS = 2


def serve(
    ledger: Ledger,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    proxy: str | None = None,
    names: Sequence[str] = (),
    time_zone: str | None = None,
    training_statement: str | None = None,
    on_ready: Callable[[str], None] = lambda _: None,
    stop: Event | None = None,
) -> None:
    """Run the site and a worker until `stop` is set. `on_ready` gets the site's address."""
    settings = replace(
        ledger.settings,
        by=None,
        time_zone=time_zone or ledger.settings.time_zone,
        training_statement=training_statement or ledger.settings.training_statement,
    )
    proxy = None if proxy is None else _address_of(proxy)
    if settings.model_url:
        Model(settings).close()
    ledger.require_session("The service")
    own = socket.gethostname()
    # With no names given, it is for the proxy to say which ones lead here. A stranger's page that
    # points its own name at this port gets no further than the login form: the cookie is then
    # Secure, so over plain HTTP its browser keeps none, and no form is taken without one.
    known = None if proxy and not names else [*names, host, own, f"{own}.local"]
    app = create_app(ledger, settings, is_secure=proxy is not None, names=known)
    # Past this a request's body is not even kept, so that nobody can fill the disk.
    most_bytes = max(10 * ledger.limit("upload_megabytes"), 2 * DECK_MEGABYTES) << 20
    server = _listen(app, host, port, proxy, most_bytes)
    stop = stop or Event()
    try:
        # Only now, so that a second `serve` that cannot start changes nothing for the first.
        ledger.tickets.open(settings)
        _sweep(ledger)
        _advise(ledger, settings, host, proxy)
        Thread(target=server.run, daemon=True).start()
        Thread(target=_keep_sweeping, args=[settings, stop], daemon=True).start()
        Thread(target=_prepare_search, args=[settings], daemon=True).start()
        bound = getattr(server, "effective_listen", None) or [(host, server.effective_port)]
        on_ready(f"http://{f'[{host}]' if ':' in host else host}:{bound[0][1]}/")
        _keep_working(ledger.settings, stop)
    finally:
        stop.set()
        server.close()


def serve_desk(
    ledger: Ledger, *, port: int = 0, on_ready: Callable[[str], None] = lambda _: None
) -> None:
    """The desk alone, on loopback, until the process is interrupted."""
    ledger.desk.open()
    by = ledger.settings.by or ""
    name = by.removeprefix("human:") if by.startswith("human:") else ""
    app = create_desk_app(ledger, replace(ledger.settings, by=None), name)
    server = _listen(app, "127.0.0.1", port, None, 2 * DECK_MEGABYTES << 20)
    # A browser shares a host's cookies among its ports, and two desks may be open.
    app.config["SESSION_COOKIE_NAME"] = f"groundbook-desk-{server.effective_port}"
    try:
        Thread(target=_prepare_search, args=[ledger.settings], daemon=True).start()
        on_ready(f"http://127.0.0.1:{server.effective_port}/")
        server.run()
    finally:
        server.close()


def _prepare_search(settings: Settings) -> None:
    """After a large load, the first search would wait for this. It also reports any error."""
    with suppress(GroundbookError), Ledger(settings) as ledger:
        ledger.desk.answers.index_words()


def _address_of(proxy: str) -> str:
    """Waitress compares it with each peer's address as text, so a name would never match."""
    try:
        return str(ipaddress.ip_address(proxy))
    except ValueError:
        raise BadInput(
            f"--proxy is {proxy!r}. Give the IP address that the proxy connects from, such as"
            " 127.0.0.1."
        ) from None


def _listen(app: Any, host: str, port: int, proxy: str | None, most_bytes: int) -> Any:
    forwarded: Record = {"trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        return create_server(
            app,
            host=host,
            port=port,
            ident="groundbook",
            max_request_body_size=most_bytes,
            **(forwarded | {"trusted_proxy": proxy} if proxy else {}),
        )
    except (OSError, ValueError) as error:
        raise BadInput(
            f"Cannot listen on {host}, port {port}: {error}. Give another --host or --port."
        ) from None


def _advise(ledger: Ledger, settings: Settings, host: str, proxy: str | None) -> None:
    try:
        is_local = ipaddress.ip_address(host).is_loopback
    except ValueError:
        is_local = host == "localhost"
    takes_uploads = bool(settings.model_url)
    advice = {
        "No model is set, so the site has the desk and takes no uploads.": not takes_uploads,
        "Passwords and manuscripts cross the network unencrypted. Put an HTTPS proxy in front, and"
        " name it with --proxy.": not is_local and not proxy,
        "The form says that you have made no statement about training. Give one with"
        " --training-statement.": takes_uploads
        and not (settings.training_statement or settings.training_statement_ko),
        "There is no account. Make one with: groundbook users add NAME": not ledger.users.list(),
        "No lens is in use, so uploads are refused. Add some with: groundbook load lenses FILE": (
            takes_uploads and ledger.tickets.snapshot() is None
        ),
    }
    for said in filter(advice.get, advice):
        notices.warning(said)


def _sweep(ledger: Ledger) -> None:
    ledger.tickets.purge()
    ledger.tickets.snapshot()
    ledger.users.sweep()


def _keep_sweeping(settings: Settings, stop: Event) -> None:
    while not stop.wait(_SWEEP_SECONDS):
        try:
            with Ledger(settings) as ledger:
                _sweep(ledger)
        except GroundbookError as error:
            notices.warning(f"Old uploads could not be deleted, and will be tried again. {error}")


def _keep_working(settings: Settings, stop: Event) -> None:
    """Be a worker, and become one again whenever the database has been away."""
    halt, is_away = Event(), False  # A worker that fails sets its event, so it gets its own.

    def relay() -> None:
        stop.wait()
        halt.set()

    Thread(target=relay, daemon=True).start()
    while not stop.is_set():
        try:
            with Ledger(settings) as ledger:
                if is_away:
                    notices.warning("The database is back.")
                is_away = False
                ledger.jobs.work(chores=False, stop=halt, on_end=_log)
        except OutOfReach as error:
            if not is_away:
                notices.warning(
                    f"The site is waiting for its database, and will reconnect. {error}"
                )
            is_away = True
            stop.wait(_RECONNECT_SECONDS)
            halt.clear()


def _log(job: Record) -> None:
    """A ticket's error may quote its text, so the log only says where to find it."""
    why = f" For the reason: groundbook jobs wait {job['job_id']}" * (job["state"] == "failed")
    notices.info(f"Job {job['job_id']} ({job['kind']}): {job['state']}.{why}")
