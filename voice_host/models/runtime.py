"""ONNX Runtime, set up alike for Whisper and for Piper."""

import ctypes
import os
import platform
from pathlib import Path
from typing import Any

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before the threads start.

    glibc gives each thread a heap of its own, which stays as large as that thread's longest sentence.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def import_onnxruntime() -> Any:
    # It reports to its maker unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def open_session(file: Path, share_of_cores: float, optimise: bool = True) -> Any:
    onnxruntime = import_onnxruntime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(max(int((os.cpu_count() or 1) * share_of_cores), 1), 4)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # An arena would keep the memory of the longest utterance for good.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
