"""MLflow and Phoenix: how each is installed, started, given a run and asked about a cohort."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from groundbook.settings import Settings

HOST = "127.0.0.1"
PATIENCE_SECONDS = 600
CPUS = os.cpu_count()


def _json(value):
    return json.dumps(value, ensure_ascii=False)


def _trail(run):
    return _json({key: run[key] for key in ("run_id", "retrieved", "read")})


class Peer:
    """A tool in a virtual environment of its own, which is kept for the next time."""

    def __init__(self):
        self.venv = Settings.resolve().model_cache / "peers" / f"{self.name}-{self.version}"
        self.python = self.venv / "bin" / "python"
        self.port = None

    def install(self):
        uv = [sys.executable, "-m", "uv", "--quiet"]
        create = [*uv, "venv", "--allow-existing", "--python", sys.executable, self.venv]
        subprocess.run(create, check=True)
        subprocess.run([*uv, "pip", "install", "--python", self.python, *self.packages], check=True)

    @contextmanager
    def serving(self, url, folder):
        with socket.create_server((HOST, 0)) as free:
            self.port = free.getsockname()[1]
        arguments, settings = self.launch(url)
        log = folder / f"{self.name}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [self.python, *arguments],
                # No more of the user's environment, which may name their own server or collector.
                env={"PATH": os.environ["PATH"], "HOME": str(folder), **settings},
                cwd=folder,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            self._wait_for(process)
            yield
        except Exception as error:
            error.add_note(f"{self.name}'s log ends:\n{log.read_text(errors='replace')[-4000:]}")
            raise
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # With its workers. Nothing of it is kept.
            process.wait()

    def _wait_for(self, process):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(ConnectionError):
                self.request("GET", self.health)
                return
            time.sleep(0.5)
        raise RuntimeError(f"{self.name} did not start")

    def request(self, method, path, body=None, headers=None):
        with closing(HTTPConnection(HOST, self.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            said = response.read()
        if response.status != 200:
            raise RuntimeError(f"{self.name} answered {path} with {response.status}: {said[:500]}")
        return said

    def post(self, path, **fields):
        headers = {"Content-Type": "application/json"}
        return json.loads(self.request("POST", path, json.dumps(fields), headers))

    def export(self, cohort_id, body):
        headers = {"Content-Type": "application/x-protobuf", self.cohort_header: cohort_id}
        self.request("POST", "/v1/traces", body, headers)


class MLflow(Peer):
    """A cohort is an experiment. Each worker stores a request's spans in one transaction."""

    name, version = "MLflow", "3.19.0"
    packages = (f"mlflow=={version}", "psycopg2-binary")
    health, cohort_header = "/health", "x-mlflow-experiment-id"

    def launch(self, url):
        store = url.replace("postgresql:", "postgresql+psycopg2:", 1)
        where = ["--host", HOST, "--port", str(self.port), "--backend-store-uri", store]
        return ["-m", "mlflow", "server", *where, "--workers", str(CPUS)], {
            "MLFLOW_DISABLE_TELEMETRY": "true",
            "MLFLOW_MODEL_CATALOG_URI": "",  # It would fetch models' prices.
            "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",  # Idle job runners would take its CPU.
        }

    def add_cohort(self, cohort):
        return self.post("/api/2.0/mlflow/experiments/create", name=cohort)["experiment_id"]

    def attributes(self, run):
        # Its own names: it would store Phoenix's too, but with a second copy of each text.
        return {
            "mlflow.spanInputs": _json(run["question"]),
            "mlflow.spanOutputs": _json(run["answer"]),
            "metadata": _trail(run),
        }

    def runs_in(self, cohort_id):
        said = self.post(
            "/api/3.0/mlflow/traces/metrics",
            experiment_ids=[cohort_id],
            view_type="TRACES",
            metric_name="trace_count",
            aggregations=[{"aggregation_type": "COUNT"}],
        )
        return said["data_points"][0]["values"]["COUNT"]


# Phoenix opens its gRPC port on every interface, whatever its host, and has no setting against it.
# Spans that come by gRPC meet the same decoder and the same queue as those that come by HTTP.
_PHOENIX_WITHOUT_GRPC = """
import asyncio
from phoenix.server.grpc_server import GrpcServer
from phoenix.server.main import main
GrpcServer.__aenter__ = lambda self: asyncio.sleep(0)
main()
"""


class Phoenix(Peer):
    """A cohort is a project. One process queues the spans, answers, and stores them afterwards."""

    name, version = "Phoenix", "20.26.1"
    # It imports a class that the SDK dropped in 1.46. Its own container has 1.45.
    packages = (f"arize-phoenix[pg]=={version}", "opentelemetry-sdk==1.45.*")
    health, cohort_header = "/healthz", "x-project-name"

    def launch(self, url):
        return ["-c", _PHOENIX_WITHOUT_GRPC, "serve"], {
            "PHOENIX_HOST": HOST,
            "PHOENIX_PORT": str(self.port),
            "PHOENIX_SQL_DATABASE_URL": url,
            "PHOENIX_TELEMETRY_ENABLED": "false",
            "PHOENIX_ALLOW_EXTERNAL_RESOURCES": "false",
            "PHOENIX_MAX_SPANS_QUEUE_SIZE": str(10**9),  # So that no batch is sent twice.
        }

    def add_cohort(self, cohort):
        return self.post("/v1/projects", name=cohort)["data"]["name"]

    def attributes(self, run):
        return {
            "openinference.span.kind": "CHAIN",
            "input.value": run["question"],
            "output.value": run["answer"],
            "metadata": _trail(run),
        }

    def runs_in(self, cohort_id):
        query = "query ($name: String!) { getProjectByName(name: $name) { traceCount } }"
        said = self.post("/graphql", query=query, variables={"name": cohort_id})
        return said["data"]["getProjectByName"]["traceCount"]
