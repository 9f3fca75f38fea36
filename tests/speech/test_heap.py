import platform
import subprocess
import sys

import pytest

THREADS = """
import ctypes, sys, threading
from voice_host.models.runtime import share_one_heap
if sys.argv[1] == "shared":
    share_one_heap()
thread = threading.Thread(target=bytearray, args=[50_000])
thread.start()
thread.join()
ctypes.CDLL(None).malloc_stats()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators are left alone")
def test_threads_get_no_heaps_of_their_own():
    def heaps(way):
        run = subprocess.run([sys.executable, "-c", THREADS, way], capture_output=True, text=True, check=True)
        return run.stderr.count("Arena")

    assert heaps("shared") == 1 < heaps("usual")
