from tests.manual.replies.review import reply


def script(model):
    model.otherwise = reply
