"""A Django password validator over libpwsieve, by ctypes. docs/c.md has its settings."""

import ctypes
import os
import weakref
from ctypes import c_char_p, c_double, c_int32, c_size_t, c_uint32, c_void_p

from django.core.exceptions import ImproperlyConfigured, ValidationError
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


def utf8(text):
    """A lone surrogate, which JSON can carry, becomes U+FFFD as it does in JavaScript."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def require(problem, error):
    if problem:
        raise error(f"pwsieve: {os.fsdecode(problem)}")


def limits_of(min_length=-1, min_score=-1, min_guesses=-1):
    """The library leaves a negative limit as the checker has it."""
    return min_length, min_score, min_guesses


class PwsieveValidator:
    """Django makes one and shares it between threads, which the checker allows."""

    def __init__(self, files, banned=(), context=(), min_length=8, max_length=1024, min_score=3,
                 user_attributes=("username", "first_name", "last_name", "email"),
                 library="libpwsieve.so.1", terms=(), min_guesses=None):
        lists = (files, banned, context, user_attributes, terms)
        if any(isinstance(items, str) for items in lists):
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
        for term in terms:
            require(lib.pws_checker_add_term(checker, utf8(term)), ImproperlyConfigured)
        problem = lib.pws_checker_set_policy(checker, min_length, max_length, min_score)
        require(problem, ImproperlyConfigured)
        if min_guesses is not None:
            require(lib.pws_checker_set_min_guesses(checker, min_guesses), ImproperlyConfigured)

    def policy_for(self, user):
        """Override this to give a user another min_length, min_score or min_guesses."""
        return {}

    def validate(self, password, user=None):
        values = (getattr(user, name, None) for name in self.user_attributes)
        items = [utf8(str(value)) for value in values if value is not None]
        context = (c_char_p * len(items))(*items)
        lib, text, policy = self.lib, utf8(password), self.policy_for(user)
        report = lib.pws_checker_explain_with(
            self.checker, text, len(text), context, len(items), None, 0, *limits_of(**policy))
        problem, reason = lib.pws_report_error(report), lib.pws_report_reason(report)
        warning = lib.pws_report_warning(report)
        lib.pws_report_free(report)
        require(problem, RuntimeError)
        if reason:
            code, warning = reason.decode(), warning.decode()
            raise ValidationError(MESSAGES[warning if warning == "banned" else code], code=code,
                                  params={**self.limits, **policy, "warning": warning})

    def get_help_text(self):
        return HELP % self.limits
