"""The `groundbook` on a played page's PATH. It has the test's own process run the command, where
Great Expectations and the local judge are loaded already.
"""

import marshal
import os
import socket
import sys

# Reading first also makes the commands of a pipe take their turns from the left.
call = (sys.argv[1:], dict(os.environ), os.getcwd(), sys.stdin.buffer.read())  # noqa: PTH109
with socket.socket(socket.AF_UNIX) as player:
    player.connect(os.environ["PLAYER_SOCKET"])
    player.sendall(marshal.dumps(call))
    player.shutdown(socket.SHUT_WR)
    status, stdout, stderr, both = marshal.load(player.makefile("rb"))

if os.path.sameopenfile(1, 2):
    stdout, stderr = both, b""
sys.stderr.buffer.write(stderr)
sys.stdout.buffer.write(stdout)
sys.exit(status)
