"""A DeBERTa-v3 classifier's weights, written out as an ONNX graph for one pair of texts.

The hub has the weights alone, and the usual exporter needs torch. This graph also does less than
an exported one: the positions' keys and queries are worked out here, once, and the table of word
embeddings, which is two thirds of the model, stays outside it.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]
_RUNTIME = "com.microsoft"


class _Graph:
    def __init__(self, config: Mapping[str, Any], weight: Callable[[str], Floats]) -> None:
        self.weight = weight
        self.width: int = config["hidden_size"]
        self.heads: int = config["num_attention_heads"]
        self.epsilon: float = config["layer_norm_eps"]
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = []
        for each in inputs:
            if not isinstance(each, str):
                self.constants.append(numpy_helper.from_array(each, f"c{len(self.constants)}"))
            names.append(each if isinstance(each, str) else self.constants[-1].name)
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def dense(self, x: str, name: str) -> str:
        """In 8 bits, with each token scaled by itself first.

        A few tokens have huge activations, and one scale for all would flatten the rest. Weights
        stay within 7 bits, since a CPU without VNNI adds two products in 16.
        """
        weight, bias = self.pair(name)
        scales = np.maximum(np.abs(weight).max(axis=1), 1e-12) / 63
        steps = np.rint(weight.T / scales).astype(np.int8)
        largest = self.add("ReduceMax", self.add("Abs", x), np.array([1]))
        scaled = self.add("Div", x, largest)
        product = self.add("DynamicQuantizeMatMul", scaled, steps, scales, domain=_RUNTIME)
        return self.add("Add", self.add("Mul", product, largest), bias)

    def exact_dense(self, x: str, name: str) -> str:
        return self.add("Gemm", x, *self.pair(name), transB=1)

    def pair(self, name: str) -> tuple[Floats, Floats]:
        return self.weight(f"{name}.weight"), self.weight(f"{name}.bias")

    def norm(self, x: str, name: str) -> str:
        return self.add("LayerNormalization", x, *self.pair(name), epsilon=self.epsilon)

    def by_head(self, x: str, order: tuple[int, int, int]) -> str:
        return self.add(
            "Transpose", self.add("Reshape", x, np.array([0, self.heads, -1])), perm=order
        )

    def attention(self, x: str, name: str, positions: Floats, places: str) -> str:
        """Content to content, content to position, and position to content."""

        def of_positions(projection: str) -> str:
            weight, bias = self.pair(f"{name}.{projection}")
            table = (positions @ weight.T + bias).reshape(len(positions), self.heads, -1)
            return self.add("Gather", table.transpose(1, 0, 2).copy(), "distances", axis=1)

        query = self.by_head(self.dense(x, f"{name}.query_proj"), (1, 0, 2))
        key = self.by_head(self.dense(x, f"{name}.key_proj"), (1, 2, 0))
        value = self.by_head(self.dense(x, f"{name}.value_proj"), (1, 0, 2))
        to_position = self.add(
            "FusedMatMul", query, of_positions("key_proj"), domain=_RUNTIME, transB=1
        )
        from_position = self.add("MatMul", of_positions("query_proj"), key)
        scores = self.add(
            "Sum",
            self.add("MatMul", query, key),
            self.add("GatherElements", to_position, places, axis=2),
            self.add("GatherElements", from_position, places, axis=1),
        )
        scale = np.array(1 / math.sqrt(3 * self.width / self.heads), np.float32)
        mixed = self.add("MatMul", self.add("Softmax", self.add("Mul", scores, scale)), value)
        return self.add("Reshape", self.add("Transpose", mixed, perm=(1, 0, 2)), np.array([0, -1]))

    def positions(self) -> Floats:
        table = self.weight("deberta.encoder.rel_embeddings.weight")
        gain, bias = self.pair("deberta.encoder.LayerNorm")
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self.epsilon)
        normed: Floats = (table - table.mean(axis=1, keepdims=True)) / spread * gain + bias
        return normed


def build(config: Mapping[str, Any], weight: Callable[[str], Floats]) -> ModelProto:
    """Its inputs are the tokens' `embeddings`, the rows of the position table that their
    `distances` need, and for each two tokens the `places` of their distance among those."""
    graph = _Graph(config, weight)
    positions, layers = graph.positions(), config["num_hidden_layers"]
    places = graph.add("Expand", "places", np.array([graph.heads, 1, 1]))
    x = graph.norm("embeddings", "deberta.embeddings.LayerNorm")
    for number in range(layers):
        layer = f"deberta.encoder.layer.{number}"
        mixed = graph.attention(x, f"{layer}.attention.self", positions, places)
        if number == layers - 1:  # The classifier reads the first token alone.
            x, mixed = (graph.add("Gather", each, np.array([0])) for each in (x, mixed))
        x = graph.add("Add", x, graph.dense(mixed, f"{layer}.attention.output.dense"))
        x = graph.norm(x, f"{layer}.attention.output.LayerNorm")
        inner = graph.add("Gelu", graph.dense(x, f"{layer}.intermediate.dense"))
        x = graph.add("Add", x, graph.dense(inner, f"{layer}.output.dense"))
        x = graph.norm(x, f"{layer}.output.LayerNorm")
    pooled = graph.add("Gelu", graph.exact_dense(x, "pooler.dense"))
    logits = graph.exact_dense(pooled, "classifier")
    tensor = helper.make_tensor_value_info
    inputs = [
        tensor("embeddings", TensorProto.FLOAT, ["tokens", graph.width]),
        tensor("distances", TensorProto.INT64, ["distances"]),
        tensor("places", TensorProto.INT64, ["tokens", "tokens"]),
    ]
    outputs = [tensor(logits, TensorProto.FLOAT, [1, 3])]
    return helper.make_model(
        helper.make_graph(graph.nodes, "entailment", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=9,
    )
