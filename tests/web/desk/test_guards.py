"""Who may use the desk, and what it refuses."""

import html
import io
import re
from dataclasses import replace
from uuid import uuid4

import pytest
from tests.helpers import PASSPHRASE, at_once, write

import groundbook.web.desk
from groundbook.web.app import create_app, create_desk_app

PASSWORD = "a long password"
PAGES = (
    "",
    "sentences",
    "answers",
    "answers/check",
    "sources",
    "sources/layers",
    "sample",
    "compare",
    "lenses",
    "cards",
)


def hidden(page):
    found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in reversed(found)}


def enter(app, path="/login", **fields):
    client = app.test_client()
    return client, client.post(path, data=hidden(client.get(path)) | fields)


@pytest.fixture
def app(ledger, tmp_path):
    return create_desk_app(ledger, replace(ledger.settings, home=tmp_path))


def test_the_passphrase_the_token_and_the_host_are_checked(app, sql):
    stranger = app.test_client()
    wanted = stranger.get("/desk/answers?words=%EB%B9%B5&verdict=held").location
    assert wanted.startswith("/login")
    assert stranger.get("/login", headers={"Host": "elsewhere.test"}).status_code == 400
    assert stranger.get("/login", headers={"Host": "[::1]:8000"}).status_code == 200
    assert enter(app, name=" ", passphrase=PASSPHRASE)[1].status_code == 400

    mina, entered = enter(app, wanted, name="Mina Kim", passphrase=PASSPHRASE)
    assert entered.location == "/desk/answers?words=%EB%B9%B5&verdict=held"
    for page in PAGES:
        for language in ("en", "ko"):
            assert mina.get(f"/desk/{page}?lang={language}").status_code == 200
    assert mina.post("/desk/answers/check", data={"answer": "A.", "record": 1}).status_code == 400
    assert sql("select run_id from run") == []
    for address, status in {
        "answers?since=soon": 400,
        "answers?words=%00": 400,
        "answers?words=%27%26%5C&before=gone&cites=99999999999": 200,
        "cards?page=-1": 200,
        "answers/run?run=gone": 404,
        "sentences/item?run=gone&sentence=1": 404,
        "sources/source?name=gone": 404,
        "sources/page.png": 404,
        "attention/gone": 404,
        "nothing": 404,
    }.items():
        assert mina.get(f"/desk/{address}").status_code == status, address

    tries = [enter(app, name=f"n{n}", passphrase="a guess")[1].status_code for n in range(6)]
    assert tries == [401] * 5 + [429]


def test_behind_a_proxy_any_name_leads_only_to_the_login_form(ledger):
    ledger.users.add("mina", password=PASSWORD, owner=True)
    app = create_app(ledger, ledger.settings, is_secure=True, names=None)
    # A browser keeps no Secure cookie from a page that came over plain HTTP.
    browser, site = app.test_client(use_cookies=False), "http://elsewhere.test"
    form = browser.get("/login", base_url=site)
    assert "Secure" in form.headers["Set-Cookie"]
    typed = hidden(form) | {"name": "mina", "password": PASSWORD}
    for rule in app.url_map.iter_rules():
        address = re.sub("<.*>", "sentences", re.sub("<uuid:token>", str(uuid4()), rule.rule))
        if "POST" in rule.methods:
            reply = browser.post(address, base_url=site, data=typed)
            assert reply.status_code == 400 or reply.location.startswith("/login"), address
        if "GET" in rule.methods and not rule.endpoint.endswith(("static", "log_in")):
            assert browser.get(address, base_url=site).location.startswith("/login"), address


def test_under_serve_it_needs_no_model_and_is_closed_to_colleagues(ledger):
    ledger.users.add("mina", password=PASSWORD, owner=True)
    ledger.users.add("jun", password=PASSWORD)
    app = create_app(ledger, ledger.settings, names=["desk.test"])
    mina, entered = enter(app, name="mina", password=PASSWORD)
    assert entered.location == "/desk/"
    assert "Sentences" in mina.get("/candidates").text
    jun, _ = enter(app, name="jun", password=PASSWORD)
    home = jun.get("/")
    assert "takes no uploads" in home.text
    assert "/desk/" not in home.text
    assert "script-src" not in home.headers["Content-Security-Policy"]
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith("desk.") and rule.endpoint != "desk.static":
            address = re.sub("<.*>", "sentences", rule.rule)
            method = "POST" if "POST" in rule.methods else "GET"
            assert jun.open(address, method=method, data=hidden(home)).status_code == 404
    assert jun.get("/login", headers={"Host": "Desk.test:80"}).status_code == 200
    assert jun.get("/login", headers={"Host": "elsewhere.test"}).status_code == 400


def test_a_form_stores_once_and_only_on_what_was_seen(app, ledger, deck, sql, tmp_path):
    deck("bread", "Use 2% salt in the dough.")
    run = {"run_id": "a", "answer": "Use 5% salt in the dough [bread:1].", "read": "bread:1"}
    ledger.check(run, support="wording")
    mina, _ = enter(app, name="mina", passphrase=PASSPHRASE)
    address = mina.get("/desk/sentences").location
    form = hidden(mina.get(address))
    at_once(
        *(
            lambda said=said: mina.post(address, data=form | {"answer": said})
            for said in ("yes", "no")
        )
    )
    assert sql.value("select count(*) from support") == 1

    form = hidden(mina.get(address))
    write("bread.txt", "Use 5% salt in the dough.")
    refused = mina.post(address, data=form | {"answer": "needs_none"}, follow_redirects=True)
    assert "changed while your page was open" in refused.text
    assert "This slide is out of date" in refused.text
    assert sql.value("select count(*) from support") == 1

    for name, said in (("a.exe", "a.exe cannot be read"), ("../a.pdf", " a.pdf is damaged")):
        form = hidden(mina.get("/desk/sources")) | {"file": (io.BytesIO(b"no deck"), name)}
        assert said in mina.post("/desk/sources", data=form, follow_redirects=True).text
    assert list((tmp_path / "uploads").iterdir()) == []

    with groundbook.connect(by="human:mina", home=tmp_path) as own:
        for text in (b"Rye is dark.", b"Rye is sour."):
            own.desk.decks.upload("rye.txt", text, "rye")
        assert [path.read_bytes() for path in tmp_path.glob("uploads/*/*")] == [b"Rye is sour."]
        assert "uploads" not in str(own.forget("source", "rye")["out_of_reach"])
    assert list((tmp_path / "uploads").iterdir()) == []
