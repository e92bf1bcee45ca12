"""The site when the model, the link or the database lets it down, and behind real HTTPS."""

# ruff: noqa: F811

import io
import re
import ssl
import subprocess
import time
import urllib.request
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from threading import Event, Thread
from urllib.parse import urlencode, urlsplit

import psycopg
from tests.helpers import at_once, pick
from tests.scripted_model import Pause, error
from tests.scripted_panel import add_lenses, panel
from tests.tickets.test_service import (  # noqa: F401
    PASSWORD,
    SCRIPT,
    Colleague,
    app,
    colleague,
    mina,
    work,
)
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from groundbook.tickets.banned_words import found_in
from groundbook.web.server import serve

GRADES = [
    *(
        "B+",
        "전체적으로 B+입니다.",
        "등급: C",
        "C등급 원고입니다.",
        "별 3개",
        "별 세 개를 주겠습니다.",
    ),
    *("완성도는 70%", "70%의 완성도입니다.", "3 out of 4", "I give it three out of five.", "3/4."),
    *("A solid B.", "Grade: C", "It earns an A- for pace.", "Four stars.", "It is 70% there."),
    *("10점 만점에 7점", "3점 홈런은 좋지만 70점입니다.", "Score: 8", "★★★☆", "A 7/10 script."),
    *("다음 화의 갈고리가 약합니다.", "It fails Want.", "The hook lens says no.", "Want: unmet."),
    *("It misses lead_arc.", "‘개연성’ 항목이 약합니다.", "It fails l01."),
]
PLOT = [
    *(
        "3점 홈런이 너무 쉽게 나옵니다.",
        "2점 차로 지는 결말이 좋습니다.",
        "시험에서 100점을 받는다.",
    ),
    *("하늘에 별 3개가 뜬다.", "B급 영화 같은 맛이 있습니다.", "습도는 70%라는 대사가 겉돕니다."),
    *(
        "Mara wants the ferry, and the hook comes late.",
        "3 out of 4 sailors drown.",
        "Want drives her.",
    ),
    *("The B-plot stalls.", "Plan B fails.", "Her blood is B+.", "He scores 3 goals.", "씬 3 of 4"),
    *(
        "The first 3/4 of the story drags.",
        "A five-star hotel.",
        "개연성이 부족합니다.",
        "Act 2 sags.",
    ),
    *("Ines's share of the lines, 33%, needs a look.", "은호의 대사 비중(33%)을 살펴보세요."),
]


def hidden(page):
    return dict(re.findall('type="hidden" name="(.*?)" value="(.*?)"', page))


def until(is_so):
    deadline = time.monotonic() + 60  # Only so that a broken test ends.
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@contextmanager
def served(ledger, **options):
    ready, stop = SimpleQueue(), Event()
    with ThreadPoolExecutor(1) as pool:
        serving = pool.submit(serve, ledger, port=0, on_ready=ready.put, stop=stop, **options)
        serving.add_done_callback(ready.put)
        try:
            yield urlsplit(ready.get()).netloc
        finally:
            stop.set()
    serving.result()


def test_grades_and_lenses_are_caught_and_plot_is_not(ledger):
    names = {
        "want": "Want",
        "hook": "다음 화의 갈고리",
        "lead_arc": "개연성",
        "L01": "The lead",
        "2": "N",
    }
    for lens_id, name in names.items():
        ledger.add("lenses", lens_id=lens_id, name=name, question="Is it so?")
    caught = {said: found_in(ledger.database, said) for said in GRADES + PLOT}
    missed = [said for said in GRADES if not caught[said]]
    assert (missed, {said: caught[said] for said in PLOT if caught[said]}) == ([], {})
    assert found_in(ledger.database, "Then Want leaves.", "WANT\nGoodbye.") == []


def test_the_headline_agrees_with_the_remarks_and_a_failure_names_its_cure(
    ledger, mina, scripted_model
):
    def page_after(analyst):
        judge = panel()
        scripted_model.otherwise = lambda asked: judge if "questions" in asked.data else analyst
        ticket = mina.upload(SCRIPT + uuid.uuid4().hex.encode()).location
        work(ledger)
        return mina.read(ticket)

    assert "replies could not be used" in page_after("No JSON.")
    assert "Change the file" in page_after(error(400, "Stopped by the content filter."))
    assert "Ask the operator of this site to look at job 3" in page_after(error(401, "No."))
    assert "3 of 3" in mina.read()
    assert "Nothing was found" in page_after({"notes": []})
    flawed = page_after(panel())
    assert ("a flaw in the whole" in flawed, "Nothing was found" in flawed) == (True, False)
    home = mina.read()
    assert home.index("/tickets/") < home.index('type="file"')


def test_an_outage_is_waited_out_but_not_for_ever(ledger, mina, scripted_model, sql):
    def try_again(model):
        scripted_model.otherwise = model
        sql("update job set not_before = now()")
        work(ledger)

    ticket = mina.upload().location
    for _ in range(4):  # More than a job has attempts.
        try_again(error(503, "Down."))
    assert "no need to upload it again" in mina.read(ticket)
    try_again(panel())
    assert "Next step" in mina.read(ticket)

    ticket = mina.upload(SCRIPT + b"More.").location
    try_again(error(503, "Down."))
    sql("update ticket set unanswered_since = now() - interval '24 hours'")
    try_again(error(503, "Down."))
    assert "Ask the operator" in mina.read(ticket)
    assert "2 of 3" in mina.read()


def test_a_silent_model_holds_up_nobody_else_and_deleting_stops_it(
    ledger, mina, colleague, scripted_model, sql
):
    jun = colleague("jun")
    sql("update thresholds set value = 1 where name = 'tickets_at_once'")
    sql("update thresholds set value = 0.001 where name = 'silent_model_minutes'")
    scripted_model.say(silence := Pause())
    stuck = mina.upload().location
    with served(ledger):
        silence.wait_until_reached()
        until(lambda: "has not answered" in mina.read(stuck))
        other = jun.upload().location
        until(lambda: "Next step" in jun.read(other))
        mina.post(f"{stuck}/delete")
        until(lambda: sql.value("select state from job where job_id = 1") == "cancelled")
    assert "3 of 3" in mina.read()


def test_a_ticket_waits_while_there_is_no_room(ledger, mina, colleague, scripted_model, sql):
    jun = colleague("jun")
    sql("update thresholds set value = 1 where name = 'tickets_at_once'")
    scripted_model.say(pause := Pause(scripted_model.otherwise))
    mina.upload()
    with served(ledger):
        pause.wait_until_reached()
        second = jun.upload().location
        until(lambda: sql.value("select not_before from job where job_id = 2"))
        assert len(scripted_model.requests) == 1
        pause.release()
        until(lambda: "Next step" in jun.read(second))


def test_a_second_tap_is_the_same_act(app, ledger, mina):
    def tap(path, form, cookie, **more):
        """With the cookie that the browser had when the page was drawn."""
        browser = app.test_client()
        browser.set_cookie("groundbook", cookie)
        return browser.post(path, data=form | more, follow_redirects=True)

    def upload(data=SCRIPT):
        return tap("/", form, cookie, file=(io.BytesIO(data), "a.txt")).request.path

    form, cookie = hidden(mina.read()), mina.client.get_cookie("groundbook").value
    [ticket] = {*at_once(upload, upload), upload()}
    assert "2 of 3" in mina.read()
    assert upload(SCRIPT + b"Another file.") != ticket

    form = hidden(mina.read("/password")) | {"new": "another password", "again": "another password"}
    assert tap("/password", form, cookie, password="wrong").status_code == 401
    pages = at_once(*[lambda: tap("/password", form, cookie, password=PASSWORD)] * 2)
    pages.append(tap("/password", form, cookie, password=PASSWORD))
    assert all("Your password is changed." in page.text for page in pages)
    assert tap("/password", form, cookie, new="a guess at it").request.path == "/login"

    again = Colleague(app)
    form = hidden(again.read("/login")) | {"name": "mina", "password": "another password"}
    assert [again.client.post("/login", data=form).location for _ in range(2)] == ["/", "/"]


def test_an_upload_after_the_login_ended_is_said_to_be_lost(mina, sql):
    form = hidden(mina.read())
    sql("update login set expires_at = now()")
    for _ in ("with the cookie", "without"):
        sent = form | {"file": (io.BytesIO(SCRIPT), "a.txt")}
        assert "was not uploaded" in mina.client.post("/", data=sent, follow_redirects=True).text
        mina.client.delete_cookie("groundbook")


def test_candidates_are_one_form_and_a_series_is_never_replaced_unseen(ledger, mina, colleague):
    def send(fields, decision="accept"):
        sent = form | fields | {"ticket": [1, 2], "decision": decision}
        return boss.client.post("/candidates", data=sent, follow_redirects=True).text

    mina.upload(), mina.upload()
    work(ledger)
    boss = colleague("boss", owner=True)
    form = hidden(boss.read("/candidates"))
    both = {"lens-1": "L01", "lens-2": "L01", "series-1": "harbour"}
    assert send(both, decision="").count(" checked") == 2
    assert ledger.show("works") == []
    assert all("are in the ledger" in send(both) for _ in range(2))
    assert "Nothing was changed" in send(both, "reject")

    assert "has set a series meanwhile" in send({"lens-1": "L02", "series-1": "ferry"})
    assert 'name="series-1" value="harbour"' in boss.read("/candidates")
    send({"lens-1": "L02", "series-1": ""})
    works = sorted(pick(ledger.show("works"), "work_id", "series"))
    assert works == [("upload-1", "harbour"), ("upload-2", None)]
    assert len(ledger.show("acceptance")) == 3


def test_serve_outlasts_its_database(app, ledger, scripted_model, server):
    ledger.users.add("mina", password=PASSWORD)
    mina, name = Colleague(app), ledger.database.connection.info.dbname
    mina.log_in("mina")
    scripted_model.say(pause := Pause(scripted_model.otherwise))
    ticket = mina.upload().location
    with served(ledger), psycopg.connect(server.url("postgres"), autocommit=True) as admin:
        pause.wait_until_reached()
        admin.execute(f"alter database {name} allow_connections false")
        admin.execute(
            "select pg_terminate_backend(pid) from pg_stat_activity where datname = %s", [name]
        )
        away = mina.client.get(ticket)
        assert (away.status_code, "is reconnecting" in away.text) == (503, True)
        admin.execute(f"alter database {name} allow_connections true")
        until(lambda: "Next step" in mina.read(ticket))


class _Proxy(BaseHTTPRequestHandler):
    """As the manual's nginx: it sets the two headers, and sends the site's own address as Host."""

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        sent = dict(self.headers) | {"Host": self.server.site, "X-Forwarded-Proto": "https"}
        sent["X-Forwarded-For"] = self.client_address[0]
        with closing(HTTPConnection(self.server.site)) as site:
            site.request(self.command, self.path, body, sent)
            reply = site.getresponse()
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.read())

    do_POST = do_GET


def test_a_visit_behind_real_https(ledger, scripted_model):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
    make += " -out cert.pem -subj /CN=groundbook -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(make.split(), check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    jar = CookieJar()
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}),
        urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile="cert.pem")),
        urllib.request.HTTPCookieProcessor(jar),
    )

    def visit(address, body=None, **headers):
        with browser.open(urllib.request.Request(address, body, headers)) as reply:
            return reply.url, reply.read().decode()

    add_lenses(ledger)
    scripted_model.otherwise = panel()
    ledger.users.add("mina", password=PASSWORD)
    with (
        served(ledger, proxy="127.0.0.1") as site,
        ThreadingHTTPServer(("127.0.0.1", 0), _Proxy) as proxy,
    ):
        proxy.site, proxy.socket = site, tls.wrap_socket(proxy.socket, server_side=True)
        Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        root = f"https://127.0.0.1:{proxy.server_port}/"
        try:
            login, page = visit(root)
            form = hidden(page) | {"name": "mina", "password": PASSWORD}
            home, page = visit(login, urlencode(form).encode(), Referer=login)
            file = FileStorage(io.BytesIO(SCRIPT), "a.txt")
            boundary, body = encode_multipart(hidden(page) | {"file": file})
            kind = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
            ticket, _ = visit(home, body, Referer=home, **kind)
            until(lambda: "Next step" in visit(ticket)[1])
            assert (home, ticket.startswith(f"{root}tickets/")) == (root, True)
            assert [cookie.secure for cookie in jar] == [True]
            assert visit(f"http://{site}/")[0].endswith("/login")
        finally:
            proxy.shutdown()
