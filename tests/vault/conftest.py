from pathlib import Path

import pytest


@pytest.fixture
def root(url, monkeypatch):
    """An empty folder that every command takes for the vault."""
    root = Path("my vault").resolve()
    root.mkdir()
    monkeypatch.setenv("GROUNDBOOK_VAULT", str(root))
    return root


@pytest.fixture
def vault(root, ledger):
    """A vault with the default contract."""
    vault = ledger.vault(root)
    vault.init()
    return vault
