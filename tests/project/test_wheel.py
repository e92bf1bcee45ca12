import os
import site
import subprocess
import sys
from pathlib import Path

from tests.shared_data import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_installed_wheel_plays_the_demo(server, tmp_path):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    run(*uv, "build", "--wheel", "--out-dir", tmp_path, ROOT)
    run(*uv, "venv", "--python", sys.executable, tmp_path / "env")
    python = tmp_path / "env" / "bin" / "python"
    run(*uv, "pip", "install", "--python", python, "--no-deps", *tmp_path.glob("*.whl"))
    # The dependencies are borrowed. A plain path entry does not bring the checkout along.
    [packages] = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    where = run(python, "-c", "from groundbook import project; print(project.ROOT)", cwd=tmp_path)
    assert where.startswith(os.fspath(packages))

    said = run(python.with_name("groundbook"), "demo", cwd=tmp_path)

    for expected in ("$ groundbook check", "verified", "uncited", "not_read", "revised", "stale"):
        assert expected in said
    assert "Gate: pass" in said
    assert "confirmed" in said
    report = Path(said.splitlines()[-2].removeprefix("Open the report: "))
    assert said.endswith(" --db groundbook_demo --schema akm desk\n")
    assert "발효 교실 한 장 요약" in report.read_text("utf-8")
