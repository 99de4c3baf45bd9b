"""Prints each claim about a position: python3 explain.py "1.e4 e5 2.Bc4 Nc6 3.Qh5"."""

import ctypes
import json
import sys

KIBITZ_JSON = 0

library = ctypes.CDLL("libkibitz.so.0")
library.kibitz_open.restype = ctypes.c_void_p
library.kibitz_close.argtypes = [ctypes.c_void_p]
library.kibitz_explain.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int]
library.kibitz_explain.restype = ctypes.c_char_p
library.kibitz_error_message.argtypes = [ctypes.c_void_p]
library.kibitz_error_message.restype = ctypes.c_char_p

position = sys.argv[1] if len(sys.argv) > 1 else "startpos"
kibitz = library.kibitz_open()
try:
    answer = library.kibitz_explain(kibitz, position.encode(), KIBITZ_JSON)
    if answer is None:
        sys.exit(library.kibitz_error_message(kibitz).decode())
    for claim in json.loads(answer)["claims"]:
        print(f"{claim['kind']}: {claim['text']}")
finally:
    library.kibitz_close(kibitz)
