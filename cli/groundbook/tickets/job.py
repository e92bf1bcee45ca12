"""A ticket as a job. The job holds no text, and finds its ticket by its own id."""

from groundbook.database.session import Record
from groundbook.errors import BadInput, NotSetUp, OutOfReach
from groundbook.jobs import Handler, Job
from groundbook.settings import Settings

KIND = "ticket"


def destination(settings: Settings) -> str:
    """Where these settings send text, as the form names it."""
    from urllib.parse import urlsplit

    from groundbook.llm.endpoint import Endpoint

    endpoint = Endpoint.of(settings)
    return f"{endpoint.model} ({urlsplit(endpoint.url).netloc})"


def _ticket(job: Job) -> Record:
    found = job.database.rows(
        """select ticket.*, service.destination as now_named from {schema}.ticket, {schema}.service
           where job_id = %s and expires_at > now()""",
        [job.job_id],
    )
    if not found:
        raise BadInput(f"Job {job.job_id} has no ticket, or its time is up.")
    return found[0]


def _recover(job: Job) -> Record | None:
    ticket = _ticket(job)
    return {"ticket_id": ticket["ticket_id"]} if ticket["judged_at"] else None


def _run(job: Job) -> Record:
    from groundbook.llm import Model
    from groundbook.tickets.failures import Watch
    from groundbook.tickets.judging import TicketSitting

    ticket = _ticket(job)
    if (promised := ticket["destination"]) != destination(job.settings):
        # Unless the service still has that model, no worker will come, and the lane would stop.
        error = NotSetUp if promised == ticket["now_named"] else OutOfReach
        raise error(f"Its uploader was told that the text goes to {promised}, and to no other.")
    with Model(job.settings) as model, Watch(job, model, ticket["ticket_id"]) as watch:
        TicketSitting(job.database, model, ticket["ticket_id"], watch.pulse).run()
    return {"ticket_id": ticket["ticket_id"]}


TICKET = Handler(KIND, _run, _recover)
