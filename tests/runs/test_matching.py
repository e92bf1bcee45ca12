from groundbook.runs.matching import wording_of


def test_python_and_the_database_agree_on_a_wording(sql):
    codes = [*range(1, 0x100), *range(0x1670, 0x2100), 0x3000, 0xFEFF, 0xFF11, 0x1F35E]
    texts = [f"{gap}a{gap}1{gap} 2{gap}3 가 4  5 {gap}" for gap in map(chr, codes)]
    stored = sql.value(
        "select array(select wording_of(text) from unnest(%s::text[]) as text)", texts
    )
    assert list(map(wording_of, texts)) == stored
