"""The keys of a Korean word: what is left to match once particles and endings are off."""

_FIRST, _FINALS, _VOWELS = ord("가"), 28, 21
_RIEUL = 8  # the place of ㄹ among final consonants


def _longest_first(endings: str) -> tuple[str, ...]:
    return tuple(sorted(endings.split(), key=len, reverse=True))


_PARTICLES = _longest_first(
    """은 는 이 가 을 를 의 에 도 만 로 와 과 들 나 란 씩 에서 에게 께서 한테 으로 부터 까지 보다
    처럼 마다 이나 이란 라는 이라는 라고 이라고 로서 로써 으로서 으로써 조차 밖에 이랑 적 적인"""
)
# These follow a noun, which is the key: 설정합니다, 설정된, 설정입니다.
_AFTER_A_NOUN = _longest_first(
    """하 한 할 함 합 해 했 되 된 될 됨 됩 돼 됐 시키 시킨 시킵 시켜 시켰 입니 이다 이며 이고
    이었 였 이에 예요 이지 이므 스럽 스러"""
)
_VERB_ENDINGS = _longest_first(
    """다 요 고 며 면 게 지 서 야 니다 지만 는데 므로 도록 수록 면서 려면 거나 어 아 여 려 라 진
    은 는 기 음 죠"""
)
_COMMON_WORDS = """것 수 등 때 및 더 또 그 이 저 안 못 잘 좀 중 후 전 뒤 데 바 뿐 점 약 총 각 즉
    단 한 할 된 될 그것 이것 여기 거기 이런 그런 이러 그러 그리 그래 그렇 이렇 또한 또는 혹은
    하지 따라 따르 때문 경우 대한 대해 대하 위한 위해 위하 통해 통한 관한 관련 해당 가장 매우
    아주 너무 정말 모두 모든 다른 같은 같이 함께 바로 먼저 다시 다만 특히 정도 우리 저희 자료
    강의 슬라 내용 설명 참고 하는 하고 하며 하면 하여 하게 하기 하다 하세 한다 합니 해야 해요
    해서 되는 되고 되며 되면 되어 되지 된다 됩니 돼요 입니 이다 아니 아닙 아닌 아님 어떤 이후
    이상 이하 동안 가능 진행"""
_COMMON = frozenset(_COMMON_WORDS.split())
_COMMON_ROOTS = "있없않했됐였같"


def _without_particles(word: str) -> str:
    """At least two syllables stay, since 속도 and 평가 only look as if they had a particle."""
    for _ in range(3):
        if not word.endswith(_PARTICLES):
            break
        word = next(
            (word[: -len(each)] for each in _PARTICLES if word[2:].endswith(each)),
            word,
        )
    return word


def _is_an_ending(text: str) -> bool:
    return text in _PARTICLES or text.startswith(("입니", "이다", "이고", "이며", "이에", "이었"))


def _root(word: str) -> str:
    """What the forms of a verb share: 느리게 and 느려집니다, 빠르게 and 빨라진다."""
    first, second = (ord(syllable) - _FIRST for syllable in word[:2])
    if first % _FINALS == _RIEUL:
        first -= _RIEUL
    return f"{chr(_FIRST + first)}~{second // (_FINALS * _VOWELS)}"


def keys(word: str) -> tuple[str, ...]:
    """Pairs of syllables, so that spacing does not matter. A common word has none."""
    if word[0] in _COMMON_ROOTS or word in _COMMON or _is_an_ending(word):
        return ()
    noun = min((at for each in _AFTER_A_NOUN if (at := word.find(each, 2)) > 0), default=0)
    stem = _without_particles(word[:noun] if noun else word)
    if stem in _COMMON or (len(stem) > 2 and stem[:2] in _COMMON and stem[2] in "니고서면나한이드"):
        return ()
    if len(stem) == 1:
        return (stem,)
    if stem[1:] in _PARTICLES or _is_an_ending(word[1:]):
        if stem[0] in _COMMON and stem[1] in "은는을를에입":
            return ()
        return (stem[:2], stem[0])
    if noun or not word.endswith(_VERB_ENDINGS) or stem != word:
        return tuple(stem[at : at + 2] for at in range(len(stem) - 1))
    if len(word) > 2 and word[1] in "습는었았으":  # a verb of one syllable: 먹습니다
        return (word[:2], word[0])
    stem = stem[: max(2, len(stem) - 2)]
    pairs = tuple(stem[at : at + 2] for at in range(len(stem) - 1))
    return (*pairs, word[0] if word[1:] in _VERB_ENDINGS else _root(word))
