"""Reads settings and cases as JSON, and writes what Django's validate_password says of each.

The input may also have `policies` by user name, a `language`, and a `service` to ask for breaches.
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import django
from django.conf import settings

given = json.load(sys.stdin)
scope = {}
exec(given["settings"], scope)
validators = scope["AUTH_PASSWORD_VALIDATORS"]
validators[0]["OPTIONS"] = given["options"]
settings.configure(
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes"],
    AUTH_PASSWORD_VALIDATORS=validators,
)
django.setup()

from django.contrib.auth import password_validation
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import translation

import pwsieve_validator
from pwsieve_validator import PwsieveValidator

pwsieve_validator.PWNED_PASSWORDS = given.get("service")
if given.get("policies"):
    PwsieveValidator.policy_for = lambda self, user: given["policies"].get(user and user.username, {})


def outcome(case):
    translation.activate(given.get("language", "en-us"))
    try:
        password_validation.validate_password(case["password"], case["user"] and User(**case["user"]))
    except ValidationError as error:
        first = error.error_list[0]
        return {"reason": first.code, "warning": first.params["warning"], "message": error.messages[0]}
    except RuntimeError as error:
        return {"error": str(error)}
    return {"reason": None}


translation.activate(given.get("language", "en-us"))
help_texts = password_validation.password_validators_help_texts()
with ThreadPoolExecutor(4) as threads:
    json.dump({"help": help_texts, "outcomes": list(threads.map(outcome, given["cases"]))}, sys.stdout)
