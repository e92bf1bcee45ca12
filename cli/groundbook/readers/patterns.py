"""Regular expressions that are compiled when they are first used.

An agent starts `check` for each answer, and most of the patterns for sentences and wording are for
rare cases. Compiling them all would be a fifth of that command.
"""

import re
from typing import Any, cast


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # So a later call costs what a compiled pattern's does.
        return found


def lazy(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Call its own methods: the functions of `re` do not take it."""
    return cast("re.Pattern[str]", _Uncompiled(pattern, flags))
