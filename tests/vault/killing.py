"""Running a command in a process that is killed just before its n-th lasting effect.

An effect is a file that is made, renamed or removed, or a commit. They are counted from outside the
product: by Python's audit events, and in the database driver.
"""

import itertools
import os
import signal
import sys
import traceback

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.sql import Composable

import groundbook


def killed_at(step, root, command):
    """Whether `command(vault)` was killed. If not, it had fewer effects and has ended well."""
    child = os.fork()
    if not child:
        status = 1
        try:
            with groundbook.connect() as ledger:
                vault = ledger.vault(root)
                _arm(step, str(root))
                command(vault)
            status = 0
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


def _arm(step, root):
    effects = itertools.count()

    def effect():
        if next(effects) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_audit(event, arguments):
        if event in ("open", "os.rename", "os.remove") and str(arguments[0]).startswith(root):
            is_new = event == "open" and arguments[2] & os.O_CREAT
            if is_new or (event != "open" and os.path.lexists(arguments[0])):
                effect()

    execute, leave = psycopg.Cursor.execute, psycopg.Transaction.__exit__

    def on_execute(cursor, query, *arguments, **options):
        is_idle = cursor.connection.info.transaction_status == TransactionStatus.IDLE
        text = query.as_string() if isinstance(query, Composable) else query
        if is_idle and text.startswith("insert"):
            effect()
        return execute(cursor, query, *arguments, **options)

    def on_leave(transaction, *error):
        is_commit = not (transaction.savepoint_name or transaction.force_rollback or error[0])
        # One that has only read has no id, and leaves nothing.
        own_id = b"select pg_current_xact_id_if_assigned()"
        if is_commit and transaction.pgconn.exec_(own_id).get_value(0, 0):
            effect()
        return leave(transaction, *error)

    sys.addaudithook(on_audit)
    psycopg.Cursor.execute, psycopg.Transaction.__exit__ = on_execute, on_leave
