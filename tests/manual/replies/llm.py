def script(model):
    model.say("Bake at 230 °C in a covered pot [bread:5].", {"verdict": "yes"})
