"""The shapes' names, apart from their readers, which a check of our own runs never imports."""

from groundbook.errors import BadInput

OWN = "groundbook"
SHAPES = (OWN, "ragas", "promptfoo", "langfuse", "table", "anthropic", "openai", "otel")
_SYNONYMS = {"native": OWN, "csv": "table", "xlsx": "table"} | dict.fromkeys(
    ("otlp", "opentelemetry", "openinference"), "otel"
)


def shape_named(name: str) -> str:
    shape = _SYNONYMS.get(name.lower(), name.lower())
    if shape not in SHAPES:
        raise BadInput(f"There is no shape {name!r}. --from takes: {', '.join(SHAPES)}.")
    return shape
