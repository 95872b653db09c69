"""A scenario's version depends on what its author wrote, so stored results stay comparable across releases."""

import json
from pathlib import Path

from msgspec import Struct

from support.suite import SUITE
from toolconform.scenario.digest import digest

RELEASED = json.loads(Path(__file__).with_name("released_versions.json").read_text("utf-8"))


def test_released_scenarios_keep_their_versions():
    versions = {scenario.id: scenario.version for scenario in SUITE}
    assert {name: versions.get(name) for name in RELEASED} == RELEASED


def test_a_new_optional_field_or_class_name_changes_no_digest_until_the_field_is_set():
    class Before(Struct):
        text: str

    class After(Struct):
        text: str
        note: str = ""
        extras: dict = {}

    assert digest(Before("hi")) == digest(After("hi"))
    assert len({digest(After("hi")), digest(After("hi", "a")), digest(After("hi", extras={"a": 1}))}) == 3
