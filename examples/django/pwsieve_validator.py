"""A Django password validator over libpwsieve, by ctypes. docs/c.md has its settings."""

import ctypes
import os
import sys
import weakref
from collections.abc import Iterable, Mapping
from ctypes import c_char_p, c_double, c_int32, c_size_t, c_uint32, c_void_p

from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

TEXT = [c_char_p, c_size_t]
SIGNATURES = {
    "pws_checker_new": (c_void_p, []),
    "pws_checker_free": (None, [c_void_p]),
    "pws_checker_add_file": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_ban_file": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_add_context": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_add_term": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_set_policy": (c_char_p, [c_void_p, c_uint32, c_uint32, c_uint32]),
    "pws_checker_set_min_guesses": (c_char_p, [c_void_p, c_double]),
    "pws_checker_explain_with": (c_void_p, [c_void_p, *TEXT, ctypes.POINTER(c_char_p), c_size_t,
                                            *TEXT, c_int32, c_int32, c_double]),
    "pws_report_error": (c_char_p, [c_void_p]),
    "pws_report_reason": (c_char_p, [c_void_p]),
    "pws_report_warning": (c_char_p, [c_void_p]),
    "pws_report_free": (None, [c_void_p]),
}
MESSAGES = {
    "too-short": _("This password is too short. Use at least %(min_length)d characters."),
    "too-long": _("This password is too long. Use at most %(max_length)d characters."),
    "common": _("This password is too common. Try five or more unrelated words."),
    "banned": _("This password, or a word in it, is not allowed on this site."),
    "context": _("This password is too close to your details or the name of this site."),
    "guessable": _("This password is easy to guess. Add four or more unrelated words."),
    "breached": _("This password has appeared in a data breach. Choose a new one."),
}
HELP = _("Use at least %(min_length)d characters, such as five or more unrelated words.")
PATH = (str, bytes, os.PathLike)
STRING = (str, Promise)  # a Promise is a lazy translation
POLICY = ("min_length", "min_score", "min_guesses")


def utf8(text):
    """A lone surrogate, which JSON can carry, becomes U+FFFD as it does in JavaScript."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def require(holds, option, expected):
    if not holds:
        raise ImproperlyConfigured(f"pwsieve: {option} must be {expected}")


def refuse(problem, option):
    """Raises the message of a call that failed. One that worked gives None."""
    if problem:
        raise ImproperlyConfigured(f"pwsieve: {option}: {os.fsdecode(problem)}")


def read_list(items, option, types, noun):
    is_list = isinstance(items, Iterable) and not isinstance(items, (*PATH, *STRING, Mapping))
    require(is_list, option, f"a list of {noun}, not {type(items).__name__}")
    items = list(items)
    for index, item in enumerate(items):
        found = f"item {index} is {type(item).__name__}"
        require(isinstance(item, types), option, f"a list of {noun}, but {found}")
    return items


def check_limits(limits, max_length, prefix=""):
    """ctypes would wrap an integer that is out of range, and take True for 1."""
    ranges = {"max_length": (1, 2**20), "min_length": (0, max_length), "min_score": (0, 4)}
    for name, value in limits.items():
        is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
        if name == "min_guesses":
            holds = value is None or is_number and 1 <= value <= sys.float_info.max
            require(holds, prefix + name, "a finite number, and at least 1")
        else:
            low, high = ranges[name]
            holds = is_number and isinstance(value, int) and low <= value <= high
            require(holds, prefix + name, f"an integer from {low} to {high}")


def open_library(library):
    require(isinstance(library, PATH), "library", "the name or path of libpwsieve.so.1")
    try:
        lib = ctypes.CDLL(os.fsdecode(library))
        for name, signature in SIGNATURES.items():
            function = getattr(lib, name)
            function.restype, function.argtypes = signature
    except (OSError, ValueError, AttributeError) as error:
        message = f"pwsieve: library is not a libpwsieve that this validator can use: {error}"
        raise ImproperlyConfigured(message) from error
    return lib


class PwsieveValidator:
    """Django makes one and shares it between threads, which the checker allows."""

    def __init__(self, files=None, banned=(), context=(), min_length=8, max_length=1024,
                 min_score=3, user_attributes=("username", "first_name", "last_name", "email"),
                 library="libpwsieve.so.1", terms=(), min_guesses=None, **unknown):
        if unknown:
            raise ImproperlyConfigured(f"pwsieve: unknown option: {', '.join(unknown)}")
        self.limits = {"max_length": max_length, "min_length": min_length}
        check_limits(dict(self.limits, min_score=min_score, min_guesses=min_guesses), max_length)
        self.user_attributes = read_list(user_attributes, "user_attributes", str, "strings")
        self.lib = lib = open_library(library)
        self.checker = checker = lib.pws_checker_new()
        weakref.finalize(self, lib.pws_checker_free, checker).atexit = False

        for option, items, types, noun, encode, add in [
            ("files", files, PATH, "paths", os.fsencode, lib.pws_checker_add_file),
            ("banned", banned, PATH, "paths", os.fsencode, lib.pws_checker_ban_file),
            ("context", context, STRING, "strings", utf8, lib.pws_checker_add_context),
            ("terms", terms, STRING, "strings", utf8, lib.pws_checker_add_term),
        ]:
            for item in map(encode, read_list(items, option, types, noun)):
                require(b"\0" not in item, option, "free of NUL characters")
                refuse(add(checker, item), option)
        problem = lib.pws_checker_set_policy(checker, min_length, max_length, min_score)
        refuse(problem, "min_length, max_length or min_score")
        if min_guesses is not None:
            refuse(lib.pws_checker_set_min_guesses(checker, min_guesses), "min_guesses")
        # Only a check tells whether any of the files is a list of passwords.
        refuse(self._explain("", [])[0], "files")

    def policy_for(self, user):
        """Override this to give a user another min_length, min_score or min_guesses."""
        return {}

    def validate(self, password, user=None):
        policy = self.policy_for(user)
        require(isinstance(policy, Mapping) and set(policy) <= set(POLICY), "policy_for's result",
                f"a dict with any of {', '.join(POLICY)}")
        check_limits(policy, self.limits["max_length"], "policy_for's ")
        values = (getattr(user, name, None) for name in self.user_attributes)
        details = [value for value in values if value is not None]
        problem, reason, warning = self._explain(password, details, **policy)
        if problem:
            raise RuntimeError(f"pwsieve: {os.fsdecode(problem)}")
        if reason:
            code, warning = reason.decode(), warning.decode()
            raise ValidationError(MESSAGES[warning if warning == "banned" else code], code=code,
                                  params={**self.limits, **policy, "warning": warning})

    def get_help_text(self):
        return HELP % self.limits

    def _explain(self, password, details, min_length=-1, min_score=-1, min_guesses=None):
        """Gives the error, the reason and the warning. A limit of -1 leaves the checker's own."""
        lib, text = self.lib, utf8(password)
        context = (c_char_p * len(details))(*(utf8(str(item)) for item in details))
        report = lib.pws_checker_explain_with(self.checker, text, len(text), context, len(details),
                                              None, 0, min_length, min_score, min_guesses or -1)
        outcome = (lib.pws_report_error(report), lib.pws_report_reason(report),
                   lib.pws_report_warning(report))
        lib.pws_report_free(report)
        return outcome
