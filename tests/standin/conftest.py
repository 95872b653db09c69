from functools import cache

import pytest

from support.standins import END, JSON_TEMPLATE, MARKERS, Model
from toolconform.cli import main


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds a stand-in from a template, once, and returns its folder and its model."""

    @cache
    def built(template):
        root = tmp_path_factory.mktemp("standin")
        (root / "Toy.jinja").write_text(template)
        markers = [f"--marker={marker}" for marker in MARKERS]
        assert main(["standin", str(root / "Toy.jinja"), "--out", str(root / "toy"), "--eos", END, *markers]) == 0
        return root / "toy", Model(root / "toy/model.gguf")

    return built


@pytest.fixture
def folder(build):
    return build(JSON_TEMPLATE)[0]


@pytest.fixture
def model(build):
    return build(JSON_TEMPLATE)[1]
