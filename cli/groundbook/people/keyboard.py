"""Reading a secret from a person at a terminal."""

import os
import select
import sys
import termios
from contextlib import ExitStack, suppress

from groundbook.writers.terminal import safe

# A question may come in mid-transaction, where others wait for its locks. getpass has no limit.
PATIENCE_SECONDS = 120
_LOCAL_MODES = 3
_LONGEST_LINE = 4096


def is_there() -> bool:
    """An agent's shell may share a person's /dev/tty, but it takes the streams for itself."""
    return _is_terminal(sys.stdin) or _is_terminal(sys.stderr)


def _is_terminal(stream: object) -> bool:
    with suppress(AttributeError, OSError, ValueError):
        return os.isatty(stream.fileno())  # type: ignore[attr-defined]
    return False


def secret(question: str) -> str:
    """A line that is not echoed. It is empty if none is typed, or none can be."""
    with ExitStack() as stack, suppress(OSError, termios.error):
        if _is_terminal(sys.stdin):
            keys = sys.stdin.fileno()
        else:
            keys = os.open("/dev/tty", os.O_RDWR)
            stack.callback(os.close, keys)
        if _is_in_background(keys):
            return ""
        screen = sys.stderr.fileno() if _is_terminal(sys.stderr) else keys
        usual, silent = termios.tcgetattr(keys), termios.tcgetattr(keys)
        silent[_LOCAL_MODES] = silent[_LOCAL_MODES] & ~termios.ECHO | termios.ICANON
        termios.tcsetattr(keys, termios.TCSADRAIN, silent)
        try:
            os.write(screen, safe(question).encode())
            if select.select([keys], [], [], PATIENCE_SECONDS)[0]:
                return os.read(keys, _LONGEST_LINE).decode(errors="replace").strip()
            termios.tcflush(keys, termios.TCIFLUSH)  # Half a secret must not reach the shell.
        finally:
            termios.tcsetattr(keys, termios.TCSADRAIN, usual)
            os.write(screen, b"\n")
    return ""


def _is_in_background(keys: int) -> bool:
    """Reading would then stop the process, locks and all."""
    with suppress(OSError):  # It is not this process's controlling terminal.
        return os.tcgetpgrp(keys) != os.getpgrp()
    return False
