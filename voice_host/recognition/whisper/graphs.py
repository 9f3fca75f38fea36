"""Whisper's published weights as two 8-bit ONNX graphs.

The usual exports decode a batch of separate sentences over a 30 s window. These take a window of any
length, and decode a tree of sentences that share their beginnings.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from voice_host.recognition.whisper.network import HEAD_SIZE

Weights = Callable[[str], NDArray[np.float32]]


class _Graph:
    def __init__(self, weights: Weights, side: str) -> None:
        self._weights = weights
        self._side = side
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def weight(self, name: str) -> NDArray[np.float32]:
        return self._weights(f"model.{self._side}.{name}")

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"c{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def times(self, rows: str, matrix: NDArray[np.float32], bias: NDArray[np.float32] | None = None) -> str:
        # Each row is scaled by itself, so that one outlier does not cost the other rows their precision.
        peaks = self.op("ReduceMax", self.op("Abs", rows), axes=[-1])
        peaks = self.op("Add", peaks, np.array([1e-9], np.float32))
        # Seven bits, because products of eight overflow on x86 processors without VNNI.
        steps, scales = _quantise(matrix, 64)
        scaled = self.op("Div", rows, peaks)
        product = self.op("DynamicQuantizeMatMul", scaled, steps.T, scales, domain="com.microsoft")
        product = self.op("Mul", product, peaks)
        return product if bias is None else self.op("Add", product, bias)

    def linear(self, rows: str, name: str, scale: float = 1.0) -> str:
        bias = None if name.endswith("k_proj") else self.weight(f"{name}.bias") * scale
        return self.times(rows, self.weight(f"{name}.weight") * scale, bias)

    def norm(self, rows: str, name: str) -> str:
        return self.op("LayerNormalization", rows, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))

    def gelu(self, rows: str) -> str:
        return self.op("Gelu", rows, domain="com.microsoft")

    def heads(self, rows: str) -> str:
        """[time, width] to [head, time, HEAD_SIZE]."""
        return self.op("Transpose", self.op("Reshape", rows, np.array([0, -1, HEAD_SIZE])), perm=[1, 0, 2])

    def keys_and_values(self, rows: str, name: str) -> tuple[str, str]:
        keys, values = (self.heads(self.linear(rows, f"{name}.{kind}_proj")) for kind in "kv")
        return keys, values

    def attend(self, rows: str, name: str, keys: str, values: str, bias: str) -> str:
        queries = self.heads(self.linear(rows, f"{name}.q_proj", HEAD_SIZE**-0.5))
        scores = self.op("FusedMatMul", queries, keys, transB=1, domain="com.microsoft")
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", scores, bias)), values)
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))
        return self.linear(joined, f"{name}.out_proj")

    def attend_to_self(self, rows: str, layer: int, bias: str) -> str:
        """The rows attend to the keys that are passed in, then to their own. Both go out again."""
        name = f"layers.{layer}.self_attn"
        normed = self.norm(rows, f"{name}_layer_norm")
        keys, values = (
            self.extend(f"{kind}{layer}", own)
            for kind, own in zip("kv", self.keys_and_values(normed, name), strict=True)
        )
        return self.op("Add", rows, self.attend(normed, name, keys, values, bias))

    def extend(self, name: str, own: str) -> str:
        whole = self.op("Concat", self.input(name, 3), own, axis=1)
        self.output(f"all_{name}", whole)
        return whole

    def feed_forward(self, rows: str, layer: int) -> str:
        name = f"layers.{layer}"
        wide = self.gelu(self.linear(self.norm(rows, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return self.op("Add", rows, self.linear(wide, f"{name}.fc2"))

    def serialise(self) -> bytes:
        graph = helper.make_graph(self._nodes, self._side, self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())


def _quantise(matrix: NDArray[np.float32], most: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-9) / np.float32(most)
    steps = matrix / scales[:, None]
    return np.rint(steps, out=steps).astype(np.int8), scales


def encoder_graph(weights: Weights, layers: int) -> bytes:
    """From a spectrogram to the keys and values that each layer of the decoder attends to."""
    graph = _Graph(weights, "encoder")
    rows = graph.input("mel", 3)
    for name, stride in (("conv1", 1), ("conv2", 2)):
        kernel, bias = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        rows = graph.gelu(graph.op("Conv", rows, kernel, bias, pads=[1, 1], strides=[stride]))
    rows = graph.op("Transpose", graph.op("Squeeze", rows, np.array([0])))
    positions = graph.input("places", 1, TensorProto.INT64)
    rows = graph.op("Add", rows, graph.op("Gather", graph.weight("embed_positions.weight"), positions))
    mask = graph.input("bias", 1)
    for layer in range(layers):
        rows = graph.feed_forward(graph.attend_to_self(rows, layer, mask), layer)
    rows = graph.norm(rows, "layer_norm")
    graph._side = "decoder"
    for layer in range(layers):
        for kind, own in zip("kv", graph.keys_and_values(rows, f"layers.{layer}.encoder_attn"), strict=True):
            graph.extend(f"audio_{kind}{layer}", own)
    return graph.serialise()


def decoder_graph(weights: Weights, layers: int) -> bytes:
    """From new tokens, each of which sees the earlier ones that `bias` allows, to what may follow them."""
    graph = _Graph(weights, "decoder")
    embeddings = graph.weight("embed_tokens.weight")
    steps, scales = _quantise(embeddings, 127)
    tokens = graph.input("tokens", 1, TensorProto.INT64)
    rows = graph.op("Cast", graph.op("Gather", steps, tokens), to=TensorProto.FLOAT)
    rows = graph.op("Mul", rows, graph.op("Gather", scales[:, None], tokens))
    positions = graph.input("places", 1, TensorProto.INT64)
    rows = graph.op("Add", rows, graph.op("Gather", graph.weight("embed_positions.weight"), positions))
    mask, audio_bias = graph.input("bias", 2), graph.input("audio_bias", 1)
    for layer in range(layers):
        rows = graph.attend_to_self(rows, layer, mask)
        name = f"layers.{layer}.encoder_attn"
        keys, values = (graph.input(f"audio_{kind}{layer}", 3) for kind in "kv")
        heard = graph.attend(graph.norm(rows, f"{name}_layer_norm"), name, keys, values, audio_bias)
        rows = graph.feed_forward(graph.op("Add", rows, heard), layer)
    rows = graph.op("Gather", rows, graph.input("wanted", 1, TensorProto.INT64))
    graph.output("next", graph.op("LogSoftmax", graph.times(graph.norm(rows, "layer_norm"), embeddings)))
    return graph.serialise()
