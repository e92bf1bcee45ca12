"""Writing a vault's files, and looking at all of them."""

import yaml

KIMCHI = """\
# 절이기
배추는 소금물에 여덟 시간 절인다. 절인 배추는 세 번 헹구어 물기를 뺀다.

# 익히기
김치는 실온에서 하루 익힌 뒤 냉장고에 넣는다.
"""
BREAD = (
    "Bread needs only flour, water, salt and a leaven.\f"
    "Use salt at two percent of the flour's weight. Salt slows fermentation in the dough."
)


def put(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def tree(root, folders=False):
    """Every file's bytes, hidden ones too; with `folders`, None for each folder."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes() if path.is_file() else None
        for path in root.rglob("*")
        if folders or path.is_file()
    }


def text(root, name):
    return (root / name).read_bytes().decode()


def only(root, pattern):
    [path] = root.glob(pattern)
    return path


def amend(root, field, value):
    """Set a field of the contract, such as `repair.model_retries`. None takes it out."""
    path = root / "contract.yml"
    contract = part = yaml.safe_load(path.read_text("utf-8"))
    *above, name = field.split(".")
    for key in above:
        part = part[key]
    part[name] = value
    if value is None:
        del part[name]
    path.write_text(yaml.safe_dump(contract, allow_unicode=True), "utf-8")


def block(search, replace):
    return f"<<<<<<< SEARCH\n{search}\n=======\n{replace}\n>>>>>>> REPLACE\n"
