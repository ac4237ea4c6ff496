"""A Django password validator over libpwsieve, by ctypes. docs/c.md has its settings.

It is one file, so that a project can copy it.
"""

import ctypes
import hashlib
import json
import os
import re
import sys
import unicodedata
import weakref
from collections.abc import Iterable, Mapping
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int, c_int32, c_size_t, c_uint32, c_uint64
from ctypes import c_void_p
from http.client import HTTPException
from itertools import count, takewhile
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request, url2pathname, urlopen

from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.utils.functional import Promise
from django.utils.translation import get_language
from django.views.decorators.debug import sensitive_variables

PATH = (str, bytes, os.PathLike)
STRING = (str, Promise)  # a Promise is a lazy translation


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


def check_limits(limits, max_length, name_of=str):
    """ctypes would wrap an integer that is out of range, and take True for 1."""
    ranges = {"max_length": (1, 2**20), "min_length": (0, max_length), "min_score": (0, 4)}
    for name, value in limits.items():
        is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
        if name == "min_guesses":
            holds = value is None or is_number and 1000 <= value <= sys.float_info.max
            require(holds, name_of(name), "a finite number from 1000 up, not its logarithm")
        else:
            low, high = ranges[name]
            holds = is_number and isinstance(value, int) and low <= value <= high
            require(holds, name_of(name), f"an integer from {low} to {high}")


# The library, and its data.


class BreachQuery(ctypes.Structure):
    """pws_breach_query, in pwsieve/breach.h."""

    class Piece(ctypes.Structure):
        _fields_ = [("offset", c_uint64), ("checksum", c_uint64), ("size", c_uint32),
                    ("prefixes", c_uint32 * 2)]

    _fields_ = [("piece", Piece), ("done", c_bool), ("found", c_bool), ("own", c_uint64 * 2)]


Breach = c_uint64 * 32  # room for a pws_breach, whose fields are not needed here
BREACH_HEADER_SIZE = 64
BYTES = [c_char_p, c_size_t]
SIGNATURES = {
    "pws_checker_new": (c_void_p, []),
    "pws_checker_free": (None, [c_void_p]),
    "pws_checker_add_file": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_add_bytes": (c_char_p, [c_void_p, *BYTES]),
    "pws_checker_ban_file": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_ban_bytes": (c_char_p, [c_void_p, *BYTES]),
    "pws_checker_add_context": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_add_term": (c_char_p, [c_void_p, c_char_p]),
    "pws_checker_set_policy": (c_char_p, [c_void_p, c_uint32, c_uint32, c_uint32]),
    "pws_checker_set_min_guesses": (c_char_p, [c_void_p, c_double]),
    "pws_checker_explain_with": (c_void_p, [c_void_p, *BYTES, POINTER(c_char_p), c_size_t,
                                            *BYTES, c_int32, c_int32, c_double]),
    "pws_report_error": (c_char_p, [c_void_p]),
    "pws_report_reason": (c_char_p, [c_void_p]),
    "pws_report_warning": (c_char_p, [c_void_p]),
    "pws_report_suggestion": (c_char_p, [c_void_p, c_size_t]),
    "pws_report_free": (None, [c_void_p]),
    "pws_breach_open": (c_int, [c_void_p, *BYTES]),
    "pws_breach_start": (None, [POINTER(BreachQuery), c_void_p, c_char_p]),
    "pws_breach_step": (c_int, [POINTER(BreachQuery), *BYTES]),
    "pws_status_message": (c_char_p, [c_int]),
}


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


def find_data(lib, files, given):
    """The folder of `pwsieve unpack` or `make install`: that of a preset, or the library's own."""
    if given is None:
        info = (c_char_p * 4)()  # a Dl_info, which starts with the library's path
        ctypes.CDLL(None).dladdr(ctypes.cast(lib.pws_checker_new, c_void_p), info)
        folders = [Path(os.fsdecode(file)).parent for file in files]
        folders += [up / "share/pwsieve" for up in Path(os.fsdecode(info[0])).resolve().parents]
    else:
        folders = [Path(os.fsdecode(given))] if isinstance(given, PATH) else []
    found = [folder for folder in folders if os.path.isfile(folder / "messages/en.json")]
    require(found, "data", "the folder that `pwsieve unpack` or `make install` wrote")
    return found[0]


# A policy, as policy.schema.json describes it.

LIMITS = {"maxLength": "max_length", "minLength": "min_length", "minScore": "min_score",
          "minGuesses": "min_guesses"}
LISTS = ("terms", "context", "languages", "filters", "banned")
TEXTS = ("$schema", "preset", "breaches")
PRESETS = ("small", "standard", "large", "none")


def without_repeats(pairs):
    keys = [key for key, _ in pairs]
    for key in keys:
        require(keys.count(key) == 1, f"policy: {key}", "given once")
    return dict(pairs)


def as_in_javascript(number):
    """To which 12.0 is an integer."""
    value = float(number)
    return int(value) if value.is_integer() else value


def is_url(place):
    return isinstance(place, str) and re.match("https?:", place, re.I)


def read_policy(source):
    """Checks the keys, and makes the paths whole. The limits are checked with the options' own."""
    policy, folder = source, ""
    if isinstance(source, PATH):
        path = os.path.abspath(os.fsdecode(source))
        folder = os.path.dirname(path)
        try:
            policy = json.loads(Path(path).read_text("utf-8-sig"), parse_float=as_in_javascript,
                                object_pairs_hook=without_repeats)
        except (OSError, ValueError) as error:
            raise ImproperlyConfigured(f"pwsieve: policy: {path}: {error}") from None
    require(isinstance(policy, Mapping), "policy", "a JSON object, or the path of one")

    policy = dict(policy)
    for key, value in policy.items():
        if key in LISTS:
            policy[key] = read_list(value, f"policy: {key}", str, "strings")
        elif key in TEXTS:
            require(isinstance(value, str), f"policy: {key}", "a string")
        else:
            require(key in LIMITS, f"policy: {key}", f"among {', '.join([*TEXTS, *LIMITS, *LISTS])}")
            require(value is not None, f"policy: {key}", "a number")
    require(policy.setdefault("preset", "standard") in PRESETS, "policy: preset",
            f"one of {', '.join(PRESETS)}")

    def locate(place):
        if re.match("file:", place, re.I):
            return url2pathname(urlsplit(place).path)
        return place if is_url(place) else os.path.abspath(os.path.join(folder, place))

    for key in ("filters", "banned"):
        policy[key] = [locate(place) for place in policy.get(key, ())]
    if policy.get("breaches", "pwned-passwords") != "pwned-passwords":
        policy["breaches"] = locate(policy["breaches"])
    return policy


def find_pack(data, code):
    path = data / "languages" / f"{code}.pwsf"
    require(code.isalpha() and os.path.isfile(path), "policy: languages",
            f"among the packs in {data}, and {code} is not")
    return path


# Breach lookups. Each says whether it has a SHA-1 digest, and raises if it cannot find out.

PWNED_PASSWORDS = "https://api.pwnedpasswords.com"
TIMEOUT = 10  # seconds
FAILURES = (OSError, ValueError, HTTPException)


def fetch(url, headers=(), status=200, most=None):
    request = Request(url, headers={"User-Agent": "pwsieve", **dict(headers)})
    with urlopen(request, timeout=TIMEOUT) as response:
        if response.status != status:
            raise OSError(f"HTTP status {response.status}, and not {status}")
        return response.read(most)


def is_in_pwned_passwords(digest):
    text = digest.hex().upper()
    reply = fetch(f"{PWNED_PASSWORDS}/range/{text[:5]}", {"Add-Padding": "true"})
    rows = [re.fullmatch(rb"([0-9A-F]{35}):(\d+)", line) for line in reply.upper().split()]
    if not rows or not all(rows):  # an error page must not pass for "not found"
        raise ValueError("the reply is not SUFFIX:COUNT lines")
    return any(row[1].decode() == text[5:] and int(row[2]) > 0 for row in rows)


def is_in_filter(lib, place, digest):
    """Reads a few pieces of a SHA-1 filter, which the library checks."""

    def give(call, target, offset, size):
        if is_url(place):
            piece = fetch(place, {"Range": f"bytes={offset}-{offset + size - 1}"}, 206, size)
        else:
            with open(place, "rb") as file:
                piece = os.pread(file.fileno(), size, offset)
        if status := call(target, piece, len(piece)):
            raise ValueError(lib.pws_status_message(status).decode())

    breach, query = Breach(), BreachQuery()
    give(lib.pws_breach_open, breach, 0, BREACH_HEADER_SIZE)
    lib.pws_breach_start(query, breach, digest)
    while not query.done:
        give(lib.pws_breach_step, query, query.piece.offset, query.piece.size)
    return query.found


def lookup_for(lib, breaches):
    if breaches == "pwned-passwords":
        return is_in_pwned_passwords
    try:
        if not is_url(breaches):
            is_in_filter(lib, breaches, bytes(20))
    except FAILURES as error:
        refuse(f"{breaches}: {error}", "policy: breaches")
    return lambda digest: is_in_filter(lib, breaches, digest)


# The validator.

OPTIONS = ("policy", "files", "banned", "context", "terms", *LIMITS.values(), "user_attributes",
           "library", "data")
DEFAULT_LIMITS = {"max_length": 1024, "min_length": 8, "min_score": 3, "min_guesses": None}
OWN_LIMITS = ("min_length", "min_score", "min_guesses")
USER_ATTRIBUTES = ("username", "first_name", "last_name", "email")
ROOM_FOR_WORDS = 24  # the characters that five short words take


def read_limits(options, policy):
    """The options override the policy, and a pass mark of either kind overrides both of its."""
    has_mark = "min_score" in options or options.get("min_guesses") is not None
    own = {name: options[name] for name in LIMITS.values() if name in options}
    keys = {name: key for key, name in LIMITS.items() if policy and own.get(name) is None
            and not (has_mark and name in ("min_score", "min_guesses"))}
    shared = {name: policy[key] for name, key in keys.items() if key in policy}
    limits = {**DEFAULT_LIMITS, **own, **shared}
    check_limits(limits, limits["max_length"],
                 lambda name: f"policy: {keys[name]}" if name in keys else name)
    return limits


class PwsieveValidator:
    """Django makes one and shares it between threads, which the checker allows."""

    def __init__(self, **options):
        if unknown := [name for name in options if name not in OPTIONS]:
            raise ImproperlyConfigured(f"pwsieve: unknown option: {', '.join(unknown)}")
        policy = read_policy(options["policy"]) if "policy" in options else {}
        self.limits = limits = read_limits(options, policy)
        self.user_attributes = read_list(options.get("user_attributes", USER_ATTRIBUTES),
                                         "user_attributes", str, "strings")
        self.lib = lib = open_library(options.get("library", "libpwsieve.so.1"))
        self.checker = checker = lib.pws_checker_new()
        weakref.finalize(self, lib.pws_checker_free, checker).atexit = False

        files = read_list(options.get("files", () if policy else None), "files", PATH, "paths")
        data = find_data(lib, files, options.get("data"))
        self.messages = {path.stem: json.loads(path.read_bytes())
                         for path in data.glob("messages/*.json")}
        self._add_lists(options, policy, files, data)
        refuse(lib.pws_checker_set_policy(checker, limits["min_length"], limits["max_length"],
                                          limits["min_score"]), "limits")
        if limits["min_guesses"] is not None:
            refuse(lib.pws_checker_set_min_guesses(checker, limits["min_guesses"]), "min_guesses")
        # Only a check tells whether any of the files is a list of passwords.
        refuse(self._explain("", [])[0], "policy: filters" if policy else "files")
        self.lookup = lookup_for(lib, policy["breaches"]) if "breaches" in policy else None

    def _add_lists(self, options, policy, files, data):
        """In JavaScript's order, as that breaks ties."""
        lib = self.lib
        add = self._file_adder(lib.pws_checker_add_file, lib.pws_checker_add_bytes)
        ban = self._file_adder(lib.pws_checker_ban_file, lib.pws_checker_ban_bytes)
        add_context = self._text_adder(lib.pws_checker_add_context, utf8)
        add_term = self._text_adder(lib.pws_checker_add_term, utf8)
        preset = policy.get("preset", "none")
        codes = dict.fromkeys(code for code in policy.get("languages", ()) if code != "en")

        def own(name, types, noun):
            return read_list(options.get(name, ()), name, types, noun)

        for option, items, give in [
            ("policy: preset", [] if preset == "none" else [data / f"{preset}.pwsf"], add),
            ("policy: filters", policy.get("filters", ()), add),
            ("files", files, add),
            ("policy: languages", [find_pack(data, code) for code in codes], add),
            ("policy: banned", policy.get("banned", ()), ban),
            ("banned", own("banned", PATH, "paths"), ban),
            ("policy: context", policy.get("context", ()), add_context),
            ("context", own("context", STRING, "strings"), add_context),
            ("policy: terms", policy.get("terms", ()), add_term),
            ("terms", own("terms", STRING, "strings"), add_term),
        ]:
            for item in items:
                refuse(give(item, option), option)

    def _text_adder(self, add, encode):
        def give(item, option):
            text = encode(item)
            require(b"\0" not in text, option, "free of NUL characters")
            return add(self.checker, text)

        return give

    def _file_adder(self, add_file, add_bytes):
        def give(place, option):
            if not is_url(place):
                return self._text_adder(add_file, os.fsencode)(place, option)
            try:
                file = fetch(place)
                problem = os.fsdecode(add_bytes(self.checker, file, len(file)) or "")
            except FAILURES as error:
                problem = str(error)
            return problem and f"{place.split('?')[0]}: {problem}"  # a query may hold a token

        return give

    def policy_for(self, user):
        """Override this to give a user another min_length, min_score or min_guesses."""
        return {}

    @sensitive_variables()
    def validate(self, password, user=None):
        own = self.policy_for(user)
        require(isinstance(own, Mapping) and set(own) <= set(OWN_LIMITS), "policy_for's result",
                f"a dict with any of {', '.join(OWN_LIMITS)}")
        check_limits(own, self.limits["max_length"], lambda name: f"policy_for's {name}")
        values = (getattr(user, name, None) for name in self.user_attributes)
        details = [value for value in values if value is not None]
        problem, reason, warning, *suggestions = self._explain(password, details, **own)
        if problem:
            raise RuntimeError(f"pwsieve: {problem}")
        if not reason and self._is_breached(password):
            reason = warning = "breached"
        if not reason:
            return
        keys = [warning, *(["min-length"] if reason == "too-short" else []), *suggestions]
        params = {**self.limits, **own, "warning": warning}
        message = self._word(keys, params["min_length"]).replace("%", "%%")
        raise ValidationError(message, code=reason, params=params)

    def get_help_text(self):
        return self._word(["min-length", "use-words"], self.limits["min_length"])

    def _word(self, keys, min_length):
        """In the active language. Chinese and Japanese put no space after their full stop."""
        tag = (get_language() or "").lower()
        code = "zh-Hant" if re.match("zh-(hant|tw|hk|mo)", tag) else tag.split("-")[0]
        texts = self.messages.get(code, self.messages["en"])
        if self.limits["max_length"] < ROOM_FOR_WORDS:
            keys = [key for key in keys if key not in ("use-words", "add-words")]
        text = " ".join(texts[key] for key in keys).replace("。 ", "。")
        return text.replace("{minLength}", str(min_length))

    def _is_breached(self, password):
        """A breach holds exact bytes, and most keyboards type NFC."""
        if not self.lookup:
            return False
        forms = {utf8(password), utf8(unicodedata.normalize("NFC", password))}
        try:
            return any([self.lookup(hashlib.sha1(form).digest()) for form in forms])
        except FAILURES as error:
            raise RuntimeError(f"pwsieve: could not look for breaches: {error}") from None

    def _explain(self, password, details, min_length=-1, min_score=-1, min_guesses=None):
        """Gives the error, the reason, the warning and the suggestions. -1 keeps a limit as it is."""
        lib, text = self.lib, utf8(password)
        context = (c_char_p * len(details))(*(utf8(str(item)) for item in details))
        report = lib.pws_checker_explain_with(self.checker, text, len(text), context, len(details),
                                              None, 0, min_length, min_score, min_guesses or -1)
        outcome = [lib.pws_report_error(report), lib.pws_report_reason(report),
                   lib.pws_report_warning(report),
                   *takewhile(bool, (lib.pws_report_suggestion(report, i) for i in count()))]
        lib.pws_report_free(report)
        return [item and os.fsdecode(item) for item in outcome]
