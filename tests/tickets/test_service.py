"""The site through Flask's client, with real Postgres. test_browser.py drives it in Chromium."""

import html
import io
import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection
from queue import SimpleQueue
from threading import Event, Thread
from urllib.parse import urlsplit

import psycopg
import pytest
from tests.helpers import at_once, pg_dump, pick
from tests.scripted_model import Pause, error
from tests.scripted_panel import ARC, ENGLISH, TALK, add_lenses, ballot, panel, questions

import groundbook
from groundbook.tickets.banned_words import found_in
from groundbook.web.app import create_app
from groundbook.web.server import serve

PASSWORD = "a long password"
SECRET = "Zanzibar"
SCRIPT = f"S#1. {SECRET} / 낮\n{SECRET}: The harbour of {SECRET} is shut.\n".encode()


class Colleague:
    def __init__(self, app):
        self.client = app.test_client()

    def post(self, path, form_at="/", **fields):
        token = re.search('csrf_token" value="(.*?)"', self.client.get(form_at).text)[1]
        return self.client.post(path, data={"csrf_token": token, **fields})

    def log_in(self, name, password=PASSWORD):
        return self.post("/login", "/login", name=name, password=password)

    def upload(self, data=SCRIPT, name=f"{SECRET}.txt"):
        return self.post("/", file=(io.BytesIO(data), name))

    def read(self, path="/"):
        return self.client.get(path).text


@pytest.fixture
def app(ledger, scripted_model):
    add_lenses(ledger)
    scripted_model.otherwise = panel(note=f"{SECRET} is slow.", reason=f"{SECRET} shows it.")
    settings = replace(
        ledger.settings, time_zone="Asia/Seoul", training_statement="Not trained on."
    )
    ledger.tickets.open(settings)
    return create_app(ledger, settings)


@pytest.fixture
def colleague(app, ledger):
    def enter(name, **options):
        ledger.users.add(name, password=PASSWORD, **options)
        visitor = Colleague(app)
        assert visitor.log_in(name).status_code == 303
        return visitor

    return enter


@pytest.fixture
def mina(colleague):
    return colleague("mina")


def work(ledger):
    ledger.jobs.work(once=True)


def test_logins_need_a_token_expire_and_end(app, cli, mina, sql):
    assert mina.client.post("/logout").status_code == 400
    cookie = mina.client.get_cookie("groundbook")
    assert (cookie.http_only, cookie.same_site, bool(cookie.expires)) == (True, "Lax", True)
    assert PASSWORD not in str(sql("select * from account"))

    mina.post("/logout")
    mina.client.set_cookie("groundbook", cookie.value)
    assert mina.client.get("/").location == "/login"
    mina.log_in(" Mina ")
    assert "Not trained on." in mina.read()
    sql("update login set expires_at = now()")
    assert mina.client.get("/").location == "/login"

    mina.log_in("mina")
    cli("users", "disable", "mina")
    assert mina.client.get("/").location == "/login"
    assert mina.log_in("mina").status_code == 401
    made = cli.json("users", "add", "준호")
    assert mina.log_in("준호", made["password"]).status_code == 303
    cli("users", "add", "two words", status=3)


def test_a_new_password_ends_other_logins(app, mina):
    other = Colleague(app)
    other.log_in("mina")
    new = {"new": "another password", "again": "another password"}
    assert mina.post("/password", password="wrong", **new).status_code == 401
    assert mina.post("/password", password=PASSWORD, **new).status_code == 303
    assert [each.client.get("/").status_code for each in (mina, other)] == [200, 303]


def test_guesses_are_throttled_even_when_sent_together(app, mina, sql):
    guesses = [lambda: Colleague(app).log_in("mina", "guess").status_code] * 7
    assert sorted(at_once(*guesses)) == [401] * 5 + [429] * 2
    assert Colleague(app).log_in("mina").status_code == 429
    sql("update login_attempt set tried_at = tried_at - interval '15 minutes'")
    assert Colleague(app).log_in("mina").status_code == 303


def test_three_credits_a_day_are_exact_and_renew_at_local_midnight(ledger, mina, colleague, sql):
    def upload():
        with groundbook.connect() as own:
            try:
                return bool(own.tickets.submit(1, "a.txt", SCRIPT))
            except groundbook.BadInput as refusal:
                return refusal.code

    assert sorted(at_once(*[upload] * 6), key=str) == [True] * 3 + ["no_credit"] * 3
    assert (mina.upload().status_code, len(ledger.show("jobs"))) == (429, 3)
    assert colleague("jun").upload().status_code == 303

    move = """update ticket set submitted_at = date_trunc('day', now(), 'Asia/Seoul') - %s::interval
              where ticket_id = (select min(ticket_id) from ticket)"""
    sql(move, "0")
    assert mina.upload().status_code == 429
    sql(move, "1 second")
    assert [mina.upload().status_code for _ in range(2)] == [303, 429]


def test_a_refused_or_failed_upload_costs_nothing(ledger, mina, scripted_model):
    for name, data, status, said in [
        ("a.exe", b"MZ", 400, "not accepted"),
        ("a.hwp", b"\xd0\xcf\x11\xe0", 400, "save it as HWPX"),
        ("a.pdf", SCRIPT, 400, "not what its name says"),
        ("a.docx", b"PK\x03\x04 broken", 400, "damaged"),
        ("a.txt", b"%PDF-1.7 text", 400, "not what its name says"),
        ("a.txt", b"\x00\x01\x00\x00" * 99, 400, "not what its name says"),
        ("a.txt", b" \n", 400, "no text"),
        ("a.txt", b"word " * 110_000, 413, "too long"),
        ("a.txt", b"a" * (11 << 20), 413, "larger than 10 MB"),
    ]:
        response = mina.upload(data, name)
        assert (response.status_code, said in response.text) == (status, True), name
    scripted_model.say(error(401, "No."))
    ticket = mina.upload().location
    assert "2 of 3" in mina.read()
    work(ledger)
    assert "could not be finished" in mina.read(ticket)
    assert "3 of 3" in mina.read()


def unquoted(request):
    return ballot(request, quotation="Never written.")


@pytest.mark.parametrize(
    ("answers", "action"),
    [
        ({}, "polish"),
        ({TALK: "no"}, "polish"),
        ({ARC: ["no", "yes", "no"], TALK: "no"}, "restructure"),
        ({ARC: unquoted}, "polish"),
        ({ARC: unquoted, TALK: unquoted}, None),
    ],
)
def test_the_action_follows_the_votes(ledger, mina, scripted_model, answers, action):
    scripted_model.otherwise = panel(answers)
    ticket = mina.upload().location
    work(ledger)
    assert re.findall(r'card action (\w+)"', mina.read(ticket)) == ([action] if action else [])
    assert ledger.show("jobs")[0]["state"] == ("done" if action else "failed")


def test_inside_words_are_reworded_or_the_ticket_fails(ledger, mina, scripted_model):
    ledger.add("terms", term="렌즈", unless="콘택트 렌즈", scope="reviews")
    ledger.add("terms", term="slow", scope="answers")
    assert found_in(ledger.database, "콘택트 렌즈가 빠진다. Scene 3 is slow, at 12점심.") == []
    caught = found_in(ledger.database, f"콘택트 렌즈. 렌즈가 Ｌ0\u200b2에서 85점, 7/10. {ARC}")
    assert set(caught) == {"렌즈", "L02", "85점", "7/10", ARC}

    leaky = {"note": "It fails L01.", "reason": "The 렌즈 says no."}
    scripted_model.otherwise = panel({ARC: "no"}, **leaky, reworded="It drags.")
    ticket = mina.upload().location
    work(ledger)
    assert mina.read(ticket).count("It drags.") == 2
    assert not re.search("L01|렌즈", mina.read(ticket))

    scripted_model.otherwise = panel(**leaky, reworded="Still l01.")
    ticket = mina.upload().location
    work(ledger)
    assert "could not be finished" in mina.read(ticket)
    assert "l01" not in mina.read(ticket).lower()


def test_the_service_judges_by_the_days_snapshot(ledger, mina, scripted_model, sql):
    ledger.add("works", work_id="w")
    ledger.add("lenses", lens_id="born", name="N", question="Unadopted?", missed_in="w")
    counted = {"rule": "line_share", "character": "Ines", "at_least": 0.5}
    ledger.add("lenses", lens_id="count", name="N", question="Enough?", **counted)
    ticket = mina.upload(ENGLISH.read_bytes()).location
    ledger.add("lenses", lens_id="L01", name="Talk", question="Reworded?", by="human:editor")
    mina.upload()
    work(ledger)
    assert set(questions(scripted_model)) == {ARC, TALK}
    assert "Ines&#39;s share of the lines, 33%" in mina.read(ticket)

    sql("update lens_snapshot set day = day - 1; update ticket set lenses_of = lenses_of - 1")
    mina.upload()
    work(ledger)
    assert questions(scripted_model)[-1] == "Reworded?"


def test_nothing_public_reaches_an_upload(cli, ledger, mina, sql, admin, connect_sql):
    mina.upload()
    work(ledger)
    assert sql.value("select count(*) from upload_vote where reason like %s", f"{SECRET}%") == 6
    assert (
        ledger.sources.search(SECRET) == ledger.show("lens_verdict") == ledger.show("works") == []
    )
    assert SECRET not in str([ledger.show(view["name"]) for view in ledger.views()])
    cli("show", "upload_scene", status=2)

    role = f"role_{uuid.uuid4().hex[:8]}"
    admin(f"create role {role} login")
    ledger.grant(role, "human")
    granted = connect_sql(user=role)
    private = "^(upload|ticket|account|login|service|candidate)"
    tables = sql.tuples("select tablename from pg_tables where tablename ~ %s", private)
    for source in (*(name for (name,) in tables), "ticket_verdicts(1)", "ticket_rule_answers(1)"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            granted(f"select * from {source}")
    used = "select view_name from information_schema.view_table_usage where table_name ~ %s"
    assert sql(used, private) == []


def test_only_a_human_lets_votes_in_and_no_text_comes_along(cli, ledger, mina, colleague, url):
    ticket = mina.upload().location
    work(ledger)
    assert pick(cli.json("candidates", "list"), "lens_id", "answer") == [
        ("L02", "yes"),
        ("L01", "yes"),
    ]
    cli("candidates", "accept", 1, status=3)
    cli("candidates", "accept", 1, "--by", "agent:eager", status=3)
    assert (
        mina.post("/candidates", ticket=1, decision="accept", **{"lens-1": "L01"}).status_code
        == 404
    )
    assert ledger.show("lens_verdict") == []

    cli("candidates", "accept", 1, "--lens", "L01", "--by", "human:editor")
    cli("candidates", "accept", 1, "--lens", "L01", "--by", "human:editor", status=2)
    colleague("boss", owner=True).post(
        "/candidates", ticket=1, decision="accept", **{"lens-1": "L02"}
    )
    assert sorted(pick(ledger.show("acceptance"), "lens_id", "by")) == [
        ("L01", "human:editor"),
        ("L02", "human:boss"),
    ]

    mina.post(f"{ticket}/delete")
    assert SECRET not in pg_dump(url, "--data-only")
    finals = pick(ledger.show("final_verdicts"), "work_id", "judge_kind", "is_settled")
    assert finals == [("upload-1", "agent", True)] * 2
    assert "2 of 3" in mina.read()

    mina.upload()
    work(ledger)
    cli("candidates", "reject", 2, "--by", "human:editor")
    assert (cli.json("candidates", "list"), len(ledger.show("works"))) == ([], 1)


def test_the_thirtieth_day_deletes_every_copy(cli, ledger, mina, scripted_model, sql, url):
    mina.upload()
    work(ledger)
    scripted_model.say(error(400, f"Cannot parse {SECRET}"))
    mina.upload(ENGLISH.read_bytes())
    work(ledger)
    mina.upload()
    assert SECRET in sql.value("select error from job where state = 'failed'")

    sql("update ticket set expires_at = expires_at - interval '719 hours'")
    assert cli.json("tickets", "purge") == {"deleted": 0}
    sql("update ticket set expires_at = expires_at - interval '1 hour'")
    assert cli.json("tickets", "purge") == {"deleted": 3}
    assert SECRET not in pg_dump(url, "--data-only")
    assert cli.json("candidates", "list") == []


def test_a_deletion_while_the_model_reads_leaves_nothing(mina, scripted_model, url):
    def run():
        with groundbook.connect() as own:
            work(own)

    scripted_model.say(pause := Pause(scripted_model.otherwise))
    running, waiting = mina.upload().location, mina.upload().location
    (worker := Thread(target=run)).start()
    pause.wait_until_reached()
    assert "number 1 in the queue" in mina.read(waiting)
    for ticket in (waiting, running):
        mina.post(f"{ticket}/delete")
    pause.release()
    worker.join()
    assert SECRET not in pg_dump(url, "--data-only")
    assert len(scripted_model.requests) == 1
    assert "3 of 3" in mina.read()


def test_text_goes_only_where_the_form_said(ledger, mina, scripted_model):
    assert "scripted (127.0.0.1:" in mina.read()
    ticket = mina.upload().location
    with groundbook.connect(model="another") as other:
        work(other)
        assert "in the queue" in mina.read(ticket)
        other.tickets.open(other.settings)
        work(other)
    assert "could not be finished" in mina.read(ticket)
    assert scripted_model.requests == []


def test_serve_names_what_is_wrong(cli, scripted_model, monkeypatch):
    assert "no time zone" in cli("serve", "--port", 0, "--time-zone", "UTC+9", status=2).stderr
    taken = scripted_model.url.split(":")[2].removesuffix("/v1")
    assert "Cannot listen" in cli("serve", "--port", taken, status=2).stderr
    assert "IP address" in cli("serve", "--port", 0, "--proxy", "localhost", status=2).stderr
    monkeypatch.delenv("GROUNDBOOK_MODEL")
    assert "No model is named" in cli("serve", "--port", 0, status=2).stderr


@pytest.mark.parametrize(("proxy", "address"), [("127.0.0.1", "192.0.2.7"), (None, "127.0.0.1")])
def test_only_a_named_proxy_says_who_is_logging_in(ledger, scripted_model, sql, proxy, address):
    ready, stop = SimpleQueue(), Event()
    with ThreadPoolExecutor(1) as pool:
        serving = pool.submit(serve, ledger, port=0, proxy=proxy, on_ready=ready.put, stop=stop)
        serving.add_done_callback(ready.put)
        try:
            with closing(HTTPConnection(urlsplit(ready.get()).netloc)) as site:
                # The first address is the visitor's own claim, and the last is the proxy's word.
                sent = {"X-Forwarded-For": "192.0.2.1, 192.0.2.7", "X-Forwarded-Proto": "https"}
                site.request("GET", "/login", headers=sent)
                form = site.getresponse()
                cookie, *flags = form.headers["Set-Cookie"].split("; ")
                token = re.search('csrf_token" value="(.*?)"', form.read().decode())[1]
                sent |= {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
                site.request("POST", "/login", f"csrf_token={token}&name=mina&password=no", sent)
                assert site.getresponse().status == 401
        finally:
            stop.set()
    assert ("Secure" in flags) == bool(proxy)
    assert sql.value("select address from login_attempt") == address


def test_the_login_page_keeps_its_ticket_in_the_other_language(app, mina):
    ticket = mina.upload().location
    returning = Colleague(app)
    page = returning.client.get(ticket, follow_redirects=True).text
    korean = "/login" + html.unescape(re.search('href="([^"]*)" lang="ko"', page)[1])
    assert "로그인" in returning.read(korean)
    assert returning.post(korean, korean, name="mina", password=PASSWORD).location == ticket


def test_pages_say_only_what_is_so(ledger, mina, scripted_model):
    changed = mina.post("/password", password="wrong", new=PASSWORD, again=PASSWORD)
    assert "The current password is wrong." in changed.text

    ticket = mina.upload().location
    assert "uses no credit" in mina.read(f"{ticket}/delete")
    scripted_model.say(error(400, "No."))
    work(ledger)
    assert "still uses its credit" not in mina.read(f"{ticket}/delete")
    mina.post(f"{ticket}/delete")
    assert all(said in mina.read() for said in ("3 of 3", "No manuscript of yours is kept"))


def test_a_candidate_shows_no_passage_of_the_upload(colleague, mina, ledger, cli, scripted_model):
    line = "the ferryman buried nine silver bells under the pier"
    scripted_model.otherwise = panel(reason=f"We learn {line.upper()} too soon, at KX-48213-B.")
    mina.upload(SCRIPT + f"Mara: They say {line} at dawn. Locker kx-48213-b is his.\n".encode())
    ledger.jobs.work(once=True)
    page = colleague("boss", owner=True).read("/candidates")
    for shown in (page, cli("candidates", "list").stdout, str(cli.json("candidates", "list"))):
        assert "We learn […] too soon, at […]." in shown
        assert not re.search("(?i)silver|48213", shown)


def test_an_uploads_replies_serve_its_account_until_it_is_deleted(ledger, app, scripted_model, sql):
    def paid(account_id):
        scripted_model.requests.clear()
        token = ledger.tickets.submit(account_id, "a.txt", ENGLISH.read_bytes())
        work(ledger)
        return token, len(scripted_model.requests)

    for name in ("first", "second"):
        ledger.users.add(name, password=PASSWORD)
    first, second = sql.value(
        "select array_agg(account_id) from account where name ~ 'first|second'"
    )
    ledger.review(ENGLISH)
    token, requests = paid(first)
    assert (requests, paid(first)[1], paid(second)[1]) == (4, 0, 4)
    ledger.tickets.delete(first, token)
    assert paid(first)[1] == 4
