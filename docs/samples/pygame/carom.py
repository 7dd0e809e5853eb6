"""As much of libcarom as the minigolf needs, through ctypes.

A game that ships would carry the library, and need no pkg-config.
"""
import ctypes
import shlex
import subprocess
import weakref
from ctypes import Array, byref, c_char_p, c_double, c_int32, c_int64, c_uint32, c_void_p
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T", bound="ctypes._CData")

WALL, BALL, GOAL, DRAIN, FIELD, LAUNCHER = range(6)
PLAYING, WON, LOST, STOPPED = range(4)


class Vector(ctypes.Structure):
    _fields_ = [("x", c_double), ("y", c_double)]


class Info(ctypes.Structure):
    _fields_ = [("frame_rate", c_double), ("title", c_char_p), ("help", c_char_p), ("next", c_char_p), ("par", c_int32)]


class Object(ctypes.Structure):
    _fields_ = [("id", c_int64), ("name", c_char_p), ("layer", c_char_p), ("properties", c_char_p),
                ("color", c_char_p), ("position", Vector), ("thickness", c_double), ("kind", c_int32)]


class State(ctypes.Structure):
    _fields_ = [("time", c_double), ("score", c_double), ("end_time", c_double), ("gravity", Vector),
                ("balls_left", c_int64), ("stop_reason", c_char_p), ("outcome", c_int32)]


class Ball(ctypes.Structure):
    _fields_ = [("id", c_int64), ("position", Vector), ("velocity", Vector), ("radius", c_double), ("resting", c_int32)]


class Placement(ctypes.Structure):
    _fields_ = [("x_axis", Vector), ("y_axis", Vector), ("origin", Vector)]


class Ray(ctypes.Structure):
    _fields_ = [("from_", Vector), ("direction", Vector), ("length", c_double), ("radius", c_double),
                ("deck", c_int32), ("meets_balls", c_int32)]


class RayHit(ctypes.Structure):
    _fields_ = [("object", c_int64), ("distance", c_double), ("position", Vector), ("normal", Vector),
                ("is_ball", c_int32)]


def _folder(name: str) -> Path:
    return Path(shlex.split(subprocess.check_output(["pkg-config", f"--variable={name}", "carom"], text=True))[0])


EXAMPLES = _folder("examplesdir")
_library = ctypes.CDLL(str(_folder("libdir") / "libcarom.so.0"))
_library.carom_last_error.restype = c_char_p


def call(name: str, *arguments: Any) -> None:
    """Calls carom_NAME, and raises its error. A float goes as a double and an int as 32 bits, so wrap an id."""
    if getattr(_library, f"carom_{name}")(*(c_double(a) if isinstance(a, float) else a for a in arguments)) != 0:
        raise RuntimeError(_library.carom_last_error().decode(errors="replace"))


def get(kind: type[T], name: str, *arguments: Any) -> T:
    """The same for a call whose last argument is for a result."""
    result = kind()
    call(name, *arguments, byref(result))
    return result


def array(kind: type[T], name: str, *arguments: Any) -> "Array[T]":
    """The same for a call that gives a list."""
    items = (kind * get(c_uint32, name, *arguments, None, 0).value)()
    get(c_uint32, name, *arguments, items, len(items))
    return items


def new(kind: str, name: str, *arguments: Any) -> c_void_p:
    """A new "level" or "game", which is freed with its last reference."""
    handle = get(c_void_p, name, *arguments)
    weakref.finalize(handle, getattr(_library, f"carom_{kind}_free"), c_void_p(handle.value))
    return handle
