import sys
from glob import glob

from setuptools import Extension, setup

module = Extension(
    "mcp_codec_speedups",
    sources=sorted(glob("src/*.c")),
    depends=sorted(glob("src/*.h")),
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    extra_compile_args=[] if sys.platform == "win32" else ["-O3", "-fvisibility=hidden"],
    py_limited_api=True,
)

setup(ext_modules=[module], packages=[], options={"bdist_wheel": {"py_limited_api": "cp311"}})
