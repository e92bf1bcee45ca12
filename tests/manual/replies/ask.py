def script(model):
    salt = "Use salt at 2% of the flour's weight [bread:3]."
    model.say("Bake at 230 °C in a covered pot [bread:5].", f"{salt} Sea salt tastes best.", salt)
