import pytest

from groundbook.ask.words import search_words


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("How long should I be proofing the loaves?", "long proof loav"),
        ("What's a license's (GPL-3.0) class in C++?", "licens gpl-3.0 class c++"),
        ("배추는 몇 시간 절이나요?", "배추는 시간 절이"),
        ("카피레프트란 무엇인가요? GPL은 어떻게 적용하나요", "카피레프트란 gpl은 적용"),
        ("Who are you?", "Who are you?"),
    ],
)
def test_fillers_and_endings_are_left_out(question, words):
    assert search_words(question) == words
