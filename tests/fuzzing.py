"""Property tests are quick and seeded. FUZZ_EXAMPLES=100000 makes them a random search."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

_EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
fuzzed = settings(
    max_examples=_EXAMPLES or 200,
    derandomize=not _EXAMPLES,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def jumbles(fragments, most=25):
    """Texts of a grammar's own pieces in any order, with a stray character here and there."""
    known = st.sampled_from(fragments)
    return st.lists(st.one_of(known, known, known, st.characters()), max_size=most).map("".join)
