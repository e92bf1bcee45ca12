"""Two notes on the night ferry, which misses the lens about a price and meets any other."""

NOTES = [
    {
        "scene": 3,
        "quotation": "The wind drops for no reason.",
        "text": "Luck solves the crossing.",
        "kind": "flaw",
        "scale": "episode",
    },
    {
        "scene": 2,
        "quotation": "Your father asked me that, and never came back.",
        "text": "One line gives the danger a past.",
        "kind": "praise",
        "scale": "scene",
    },
]
MISSED = {
    "scene": 3,
    "quotation": "They land without trouble.",
    "reason": "She loses nothing.",
    "answer": "no",
}
MET = {
    "scene": 1,
    "quotation": "I have to reach the island tonight.",
    "reason": "She says what she wants.",
    "answer": "yes",
}


def reply(request):
    if "questions" not in request.data:
        return {"notes": NOTES}
    return {
        "answers": [
            (MISSED if "price" in asked["question"] else MET) | {"number": asked["number"]}
            for asked in request.data["questions"]
        ]
    }


def script(model):
    model.otherwise = reply
