"""An analyst and a judge for the scripted model, who quote what they are really shown."""

from tests.shared_data import ROOT

KOREAN = ROOT / "examples" / "manuscripts" / "등대 3화.txt"
ENGLISH = ROOT / "examples" / "manuscripts" / "night-ferry.txt"
NOTE, REASON = "The crossing comes too easily.", "That is how the scene reads."
ARC, TALK = "Does the story build?", "Is the dialogue alive?"


def add_lenses(ledger):
    """By id, the scene-scale one comes first."""
    ledger.add("lenses", lens_id="L01", name="Talk", question=TALK, scale="scene")
    ledger.add("lenses", lens_id="L02", name="Arc", question=ARC, scale="episode")


def spot(request, place=0):
    scene = request.data["manuscript"][place]
    return {"scene": scene["scene"], "quotation": max(scene["text"].split("\n"), key=len)}


def ballot(request, answer="yes", reason=REASON, **changes):
    return spot(request) | {"reason": reason, "answer": answer} | changes


def analysis(request, text=NOTE):
    return {"notes": [spot(request, -1) | {"text": text, "kind": "flaw", "scale": "episode"}]}


def panel(answers=None, *, note=NOTE, reason=REASON, reworded=None):
    """`answers` gives for a question its answer, a function of the request, or a list of either."""
    left = {key: iter(value) for key, value in (answers or {}).items() if isinstance(value, list)}

    def reply(request):
        if "remark" in request.data:
            return reworded
        if (question := request.data.get("question")) is None:
            return analysis(request, note)
        answer = next(left[question]) if question in left else (answers or {}).get(question, "yes")
        return ballot(request, answer, reason) if isinstance(answer, str) else answer

    return reply


def questions(model):
    return [request.data.get("question") for request in model.requests]
