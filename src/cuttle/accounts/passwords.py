"""Argon2id hashing, off the event loop."""

import asyncio
import os
import secrets
import sys
import threading
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from passlib.hash import argon2

from cuttle.accounts.common_passwords import is_common
from cuttle.cost import ELSEWHERE, metered_thread
from cuttle.errors import Invalid

T = TypeVar("T")

MIN_LENGTH = 8
MAX_LENGTH = 256

_argon2id = argon2.using(type="ID", memory_cost=19 * 1024, rounds=2, parallelism=1)
_argon2id.get_backend()  # passlib's own lazy loading fails if two calls overlap


def _yield_to_games() -> None:
    if sys.platform == "linux":  # elsewhere a priority belongs to the whole process
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), min(19, os.nice(0) + 5))


# Few threads, so that a burst of sign-ins queues here and leaves the games a core.
_threads = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) // 2), "passwords", _yield_to_games)


def _normal(password: str) -> str:
    # Keyboards differ in how they spell one accented letter.
    return unicodedata.normalize("NFKC", password)


def _hash(password: str) -> str:
    return str(_argon2id.hash(_normal(password)))


@cache
def _decoy_hash() -> str:
    return _hash(secrets.token_hex())


def _verify(password: str, stored: str | None) -> bool:
    # With no account the work is done all the same, so that timing tells nothing.
    return bool(_argon2id.verify(_normal(password), stored or _decoy_hash()))


async def _in_a_thread(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_threads.submit(metered_thread(work, ELSEWHERE)))


async def hash_new_password(password: str) -> str:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise Invalid("password_invalid", min=MIN_LENGTH, max=MAX_LENGTH)
    if is_common(_normal(password)):
        raise Invalid("password_invalid.common")
    return await _in_a_thread(lambda: _hash(password))


async def password_matches(password: str, stored: str | None) -> bool:
    if len(password) > MAX_LENGTH:
        return False
    return await _in_a_thread(lambda: _verify(password, stored))
