"""Writes the committed ledger of the newest format version: the demo, and what that leaves out."""

import os
import re
import shlex
import shutil
import sys
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from unittest import mock
from uuid import UUID

import yaml
from click.testing import CliRunner
from tests.generated import scratch_server
from tests.helpers import PASSPHRASE, SCHEMA, write
from tests.ledgers import kept
from tests.scripted_model import NAME, ScriptedModel
from tests.scripted_panel import panel
from tests.shared_data import ROOT

import groundbook
from groundbook.commands import main
from groundbook.database import inventory, restoring
from groundbook.desk.assignments import Item

PLACE, HOST, ENDPOINT = "/srv/examples", "example", "model.example"
HEADER = """\
-- A ledger of format version {version}, written by `make ledger` from the examples. It fills an
-- empty schema "{schema}". The model is scripted, and every person and password is made up.
"""
SCRIPT = (
    "S#1. 부두 / 낮\n미나: 배가 아직 안 들어왔어요.\n\nS#2. 등대 / 밤\n준호: 불을 끄면 안 됩니다.\n"
)


def run(line, status=0):
    program, *arguments = shlex.split(line)
    if program == "cp":
        shutil.copyfile(*arguments)
        return
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status, f"{line}\n{result.output}"


def play_demo():
    for step in yaml.safe_load(Path("demo.yml").read_text("utf-8")):
        run(step["run"], step.get("exit", 0))


def fill_evidence(ledger):
    ledger.add("terms", term="guaranteed")
    ledger.check({"run_id": "lenient", "answer": "It is guaranteed [bread:1]."}, strict=False)
    ledger.check({"run_id": "figures", "answer": "Use 777 g [bread:2]."}, strict_figures=True)
    flag = {"source": "bread", "slide": 2, "state": "conflicted", "reason": "The handout differs."}
    ledger.add("evidence-flags", run_id="figures", **flag)
    ledger.sources.add(write("notes.txt", "One.\fTwo."))
    ledger.add("layers", source="notes", slide_from=2, slide_to=2, layer="context")
    ledger.sources.add(write("notes.txt", "Zero.\fOne.\fTwo."))
    cut_off = {"answer": "Salt speeds up fermentation [bread:4].", "finish_reason": "length"}
    ledger.check({"run_id": "cut-off", **cut_off})
    fit = {"hold_from": 0.9, "doubt_below": 0.6, "by": "human:editor"}
    ledger.database.insert("support_fit", fit)
    drawn = ledger.samples.draw(3)[0]
    ledger.samples.skip(drawn["run_id"], drawn["claim_id"])
    passage = {"source": "mail", "text": "The bakery's door code is on the fridge."}
    ledger.check({"run_id": "private", "answer": "On the fridge [1].", "retrieved": [passage]})
    ledger.forget("run", "private")
    ledger.sources.add(write("private.md", "# Door\n\nThe code is on the fridge.\n"))
    ledger.forget("source", "private")


def fill_publications(ledger):
    leaflet = yaml.safe_load(Path("publications/summary.yml").read_text("utf-8"))
    leaflet |= {"publication_id": "leaflet", "basis": ["소개"], "cells": leaflet["cells"][:1]}
    ledger.publications.add(write("leaflet.yml", yaml.safe_dump(leaflet)))
    ledger.add("retirements", publication_id="leaflet", reason="The summary says it all.")
    ledger.publications.add(leaflet | {"publication_id": "poster"})
    ledger.publications.discard("poster")


def fill_learning(ledger):
    ledger.add("mistakes", pattern="no-unit", what="The salt was given without its unit.")
    ledger.add("fixes", pattern="no-unit", fix_layer="procedure", fix_where="The tutor's prompt")


def fill_vault(ledger):
    write("vault/20-knowledge/rye.md", "Rye needs a sour dough. See [[nowhere]].\n")
    vault = ledger.vault("vault")
    vault.reclassify("rye", to="context")
    vault.lock("rye", "Being rewritten.")
    vault.lint()


def fill_reviews(ledger):
    meeting = {"meeting": "table-read", "held_at": "2099-01-01T10:00Z"}
    ledger.review(write("부두.txt", SCRIPT), **meeting)
    ledger.meetings.unseal("table-read", "P1")
    ledger.meetings.seal("table-read", "D1")
    ledger.meetings.move("table-read", "now")
    ledger.meetings.find("table-read", "Slow.", scale="scene", predictions=["P1"])
    overruled = {"lens_id": "hook", "answer": "no", "evidence": "Flat.", "location": "S#2"}
    ledger.add("lens-verdicts", work_id="부두", **overruled)
    ledger.review(write("부두 2고.txt", SCRIPT))
    ledger.add("calibrations", blind_spot="Pace", decision="deferred", reason="One case so far.")

    ledger.tickets.open(replace(ledger.settings, time_zone="Asia/Seoul"))
    password = "a made-up password"
    ledger.users.add("colleague", password=password)
    account = ledger.users.logged_in(ledger.users.log_in("colleague", password, "192.0.2.1"))
    ledger.users.log_in("colleague", "a slip", "192.0.2.1")
    ledger.tickets.submit(account["account_id"], "draft.txt", SCRIPT.encode())
    ledger.jobs.work(once=True)
    ledger.candidates.accept(ledger.candidates.waiting()[0]["ticket_id"])

    ledger.desk.sentences.assignments.skip("an item")
    ledger.desk.lenses.assignments.finish(Item("an item", ("bakery-2", "arc")), wants_another=True)
    with ledger.desk.once(UUID(int=1)):
        pass

    # Every server has this role, so the binding outlasts a restore anywhere.
    ledger.grant("pg_read_all_stats", "reader")


def portable(script, folder, model):
    """Without this machine's names, and without the remarks that differ between dumps."""
    endpoint = model.url.split("/")[2]
    script = script.replace(str(folder), PLACE).replace(bytes(folder).hex(), PLACE.encode().hex())
    script = script.replace(endpoint, ENDPOINT)
    remarks = r"--( (Data for )?Name: .*| PostgreSQL .*| Dumped .*)?|\\(un)?restrict .*"
    remarks += "|SET transaction_timeout .*"
    script = re.sub(rf"(?m)^({remarks})\n", "", script)
    return re.sub(r"\n{3,}", "\n\n", script).rstrip() + "\n"


def make(server, model):
    folder = Path(shutil.copytree(ROOT / "examples", server.home / "examples"))
    (folder / "groundbook.toml").touch()
    environment = {name: os.environ[name] for name in os.environ if "GROUNDBOOK_" not in name}
    environment |= {"GROUNDBOOK_HOME": str(server.home), "GROUNDBOOK_SCHEMA": SCHEMA, "PGTZ": "UTC"}
    environment["GROUNDBOOK_PASSPHRASE"] = PASSPHRASE
    with (
        chdir(folder),
        mock.patch.dict(os.environ, environment, clear=True),
        mock.patch("socket.gethostname", return_value=HOST),
    ):
        play_demo()
        with groundbook.connect(by="human:editor", model_url=model.url, model=NAME) as ledger:
            for fill in (fill_evidence, fill_publications, fill_learning, fill_vault, fill_reviews):
                fill(ledger)
        groundbook.backup("ledger.dump")
    if empty := kept.empty_tables(server.url("groundbook")):
        sys.exit(f"These tables have no row: {', '.join(empty)}. Fill them in {__file__}.")
    script = b"".join(restoring.script_of(folder / "ledger.dump", SCHEMA)).decode()
    return portable(script, folder, model)


def rewrite():
    version = inventory.revisions()[-1]
    if version in kept.RELEASED:
        sys.exit(f"Format version {version} is released, so its ledger stays as it is.")
    model = ScriptedModel()
    model.otherwise = panel()
    try:
        with scratch_server() as server:
            script = make(server, model)
    finally:
        model.close()
    header = HEADER.format(version=version, schema=SCHEMA)
    (kept.FOLDER / f"{version}.sql").write_text(header + script, "utf-8")


if __name__ == "__main__":
    rewrite()
