import pytest

from groundbook.tickets.masking import Passages

UPLOAD = """S#1. 부두 / 낮
미나: 배가 아직 안 들어왔어요. 아버지는 등대 열쇠를 바다에 던져 버렸습니다.
MARA: I sold the boat. Don't tell Jonas what the harbour master said that night.
JONAS: Never.
灯台の鍵は父が海に投げ捨ててしまったのです"""


@pytest.mark.parametrize(
    ("remark", "prints", "shown"),
    [
        ("The hook is weak, and the boat comes late.", [], None),
        ("Mara's secret isn't the harbour's.", [], None),
        ('It has no "ticking clock".', [], None),
        ("미나의 동기가 약하고 등대가 늦게 나온다.", [], None),
        ("She says I SOLD the boat, too late.", [], "She says […], too late."),
        (
            "Hiding what the harbour master said works.",
            ["hiding what the harbour master", "what the harbour master said"],
            "Hiding […] works.",
        ),
        ("His “Never” lands.", [], "His “[…]” lands."),
        ("'Don't tell … that evening' is flat.", [], "'[…]' is flat."),
        ("배가 아직 안 들어왔어요라는 대사가 약하다.", [], "[…]라는 대사가 약하다."),
        ("'등대 열쇠'가 갑자기 나온다.", [], "'[…]'가 갑자기 나온다."),
        ("등대열쇠를 바다에 던져서 놀랍다.", [], "[…]서 놀랍다."),
        ("鍵は父が海に投げ捨てて、が良い", [], "[…]、が良い"),
    ],
)
def test_passages_go_and_the_judges_words_stay(remark, prints, shown):
    assert Passages(UPLOAD).masked(remark, prints) == (shown or remark)
