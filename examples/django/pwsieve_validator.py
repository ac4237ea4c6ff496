"""A Django password validator over libpwsieve, by ctypes. docs/c.md has its settings."""

import ctypes
import os
import weakref
from ctypes import c_char_p, c_size_t, c_uint32, c_void_p

from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.utils.translation import gettext_lazy as _

TEXT = [c_char_p, c_size_t]
SIGNATURES = {
    "pws_checker_new": (c_void_p, []),
    "pws_checker_free": (None, [c_void_p]),
    "pws_checker_add_file": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_ban_file": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_add_context": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_set_policy": (c_char_p, [c_void_p, c_uint32, c_uint32, c_uint32]),
    "pws_checker_check": (c_void_p, [c_void_p, *TEXT, ctypes.POINTER(c_char_p), c_size_t, *TEXT]),
    "pws_report_error": (c_char_p, [c_void_p]),
    "pws_report_reason": (c_char_p, [c_void_p]),
    "pws_report_free": (None, [c_void_p]),
}
MESSAGES = {
    "too-short": _("This password is too short. Use at least %(min_length)d characters."),
    "too-long": _("This password is too long. Use at most %(max_length)d characters."),
    "common": _("This password is too common. Try five or more unrelated words."),
    "context": _("This password is too close to your details or the name of this site."),
    "guessable": _("This password is easy to guess. Add four or more unrelated words."),
    "breached": _("This password has appeared in a data breach. Choose a new one."),
}
HELP = _("Use at least %(min_length)d characters, such as five or more unrelated words.")


def utf8(text):
    """A lone surrogate, which JSON can carry, becomes U+FFFD as it does in JavaScript."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def require(problem, error):
    if problem:
        raise error(f"pwsieve: {os.fsdecode(problem)}")


class PwsieveValidator:
    """Django makes one and shares it between threads, which the checker allows."""

    def __init__(self, files, banned=(), context=(), min_length=8, max_length=1024, min_score=3,
                 user_attributes=("username", "first_name", "last_name", "email"),
                 library="libpwsieve.so.1"):
        if any(isinstance(items, str) for items in (files, banned, context, user_attributes)):
            raise ImproperlyConfigured("pwsieve: expected a list, not a string")
        self.user_attributes = user_attributes
        self.limits = {"min_length": min_length, "max_length": max_length}
        self.lib = lib = ctypes.CDLL(library)
        for name, signature in SIGNATURES.items():
            function = getattr(lib, name)
            function.restype, function.argtypes = signature

        self.checker = checker = lib.pws_checker_new()
        weakref.finalize(self, lib.pws_checker_free, checker).atexit = False
        for path in files:
            require(lib.pws_checker_add_file(checker, os.fsencode(path)), ImproperlyConfigured)
        for path in banned:
            require(lib.pws_checker_ban_file(checker, os.fsencode(path)), ImproperlyConfigured)
        for item in context:
            require(lib.pws_checker_add_context(checker, utf8(item)), ImproperlyConfigured)
        problem = lib.pws_checker_set_policy(checker, min_length, max_length, min_score)
        require(problem, ImproperlyConfigured)

    def validate(self, password, user=None):
        values = (getattr(user, name, None) for name in self.user_attributes)
        items = [utf8(str(value)) for value in values if value is not None]
        context = (c_char_p * len(items))(*items)
        lib, text = self.lib, utf8(password)
        report = lib.pws_checker_check(self.checker, text, len(text), context, len(items), None, 0)
        problem, reason = lib.pws_report_error(report), lib.pws_report_reason(report)
        lib.pws_report_free(report)
        require(problem, RuntimeError)
        if reason:
            code = reason.decode()
            raise ValidationError(MESSAGES[code], code=code, params=self.limits)

    def get_help_text(self):
        return HELP % self.limits
