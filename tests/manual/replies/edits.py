def script(model):
    model.say({"changes": [{"search": "eight hours", "replace": "six hours"}]})
