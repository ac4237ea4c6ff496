"""Reads settings and cases as JSON, and writes what Django's validate_password says of each."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import django
from django.conf import settings

given = json.load(sys.stdin)
scope = {}
exec(given["settings"], scope)
validators = scope["AUTH_PASSWORD_VALIDATORS"]
validators[0]["OPTIONS"].update(given["options"])
settings.configure(
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes"],
    AUTH_PASSWORD_VALIDATORS=validators,
)
django.setup()

from django.contrib.auth import password_validation
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from pwsieve_validator import PwsieveValidator

if given["policies"]:
    PwsieveValidator.policy_for = lambda self, user: given["policies"].get(user and user.username, {})


def outcome(case):
    try:
        password_validation.validate_password(case["password"], case["user"] and User(**case["user"]))
    except ValidationError as error:
        first = error.error_list[0]
        return {"reason": first.code, "warning": first.params["warning"], "message": error.messages[0]}
    return {"reason": None}


help_texts = password_validation.password_validators_help_texts()
with ThreadPoolExecutor(4) as threads:
    json.dump({"help": help_texts, "outcomes": list(threads.map(outcome, given["cases"]))}, sys.stdout)
