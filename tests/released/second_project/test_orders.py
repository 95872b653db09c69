import pytest

pytestmark = pytest.mark.shop


def order_status(order_id: int) -> dict:
    """Look up an order.

    Args:
        order_id: The order's number.
    """
    return {"status": "shipped", "carrier": "Kestrel Post"}


def test_order_status(tool_loop):
    run = tool_loop("Who is carrying order 4821?", [order_status])
    run.expect(calls=[{"name": "order_status", "args": {"order_id": 4821}}])


def test_known_failure(tool_loop):
    run = tool_loop("What is the status of order 17?", [order_status])
    assert run.calls
    assert "Osprey Freight" in run.text
