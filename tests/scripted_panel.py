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

    def answer(request, asked):
        question = asked["question"]
        given = next(left[question]) if question in left else (answers or {}).get(question, "yes")
        given = given(request) if callable(given) else given
        if isinstance(given, str):
            first = asked.get("scenes", [1])[0] - 1
            given = ballot(request, given, reason, **spot(request, first))
        return given | {"number": asked["number"]}

    def reply(request):
        if "remark" in request.data:
            return reworded
        if "questions" not in request.data:
            return analysis(request, note)
        return {"answers": [answer(request, asked) for asked in request.data["questions"]]}

    return reply


def asked(request):
    """The questions of a request, in its order. The analyst's has none."""
    return [each["question"] for each in request.data.get("questions", ())]


def questions(model):
    return [question for request in model.requests for question in asked(request)]
