import pytest

from toolconform.serving.listening import serving_in_thread
from toolconform.serving.upstream import Upstream


@pytest.fixture(scope="module")
def upstream_url():
    with serving_in_thread(Upstream().handle) as url:
        yield url
