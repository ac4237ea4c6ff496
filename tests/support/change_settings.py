"""Reads settings and changes to them as JSON, and writes what each change makes Django raise."""

import json
import sys
from pathlib import Path

import django
from django.conf import settings
from django.contrib.auth.password_validation import get_password_validators, validate_password
from django.utils.translation import gettext_lazy

settings.configure()
django.setup()
given = json.load(sys.stdin)


def error_of(change):
    """A change is a statement that edits `options`, or sets the `policy` of every user.

    It may read the options that the `manual` gives.
    """
    scope = {"Path": Path, "lazy": gettext_lazy}
    exec(given["settings"], scope)
    config = scope["AUTH_PASSWORD_VALIDATORS"]
    scope["manual"] = config[0]["OPTIONS"]
    scope["options"] = config[0]["OPTIONS"] = dict(given["options"])
    exec(change, scope)
    try:
        validators = get_password_validators(config)
        if "policy" in scope:
            validators[0].policy_for = lambda user: scope["policy"]
        validate_password("hobzur-9Kefty-wanqid", None, validators)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None


json.dump([error_of(change) for change in given["changes"]], sys.stdout)
