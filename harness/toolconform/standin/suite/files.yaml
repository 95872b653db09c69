description: Code and whole files as arguments.
capability: round-trip-files
tools:
  - {name: write_file, parameters: {type: object, properties: {content: {type: string}, path: {type: string}}, required: [content, path]}}
scenarios:
  - id: rt-shell-command
    prompt: Go.
    expect:
      calls:
        - {name: write_file, args: {content: "grep -E '^a|b$' \"$f\" 2>&1 | sed 's/\\t/ /g' > out && echo `date`", path: "run.sh"}}
  - id: rt-markdown-fence
    prompt: Go.
    expect:
      calls:
        - {name: write_file, args: {content: "# Title\n\n```json\n{\"a\": [1]}\n```\n", path: "a.md"}}
  - id: rt-patch
    prompt: Go.
    expect:
      calls:
        - {name: write_file, args: {content: "--- a/x\n+++ b/x\n@@ -1 +1 @@\n-\told \n+\tnew\n\\ No newline at end of file", path: "x.diff"}}
  - id: rt-python-file
    prompt: Go.
    expect:
      calls:
        - name: write_file
          args:
            content: |-
              """Reads orders from a file, and prints a report for each customer."""

              import re

              LINE = re.compile(r"^(?P<name>[^\t]+)\t(?P<price>\d+\.\d\d)\s*$")


              def report_price(orders: list[dict[str, str]], limit: int = 10) -> str:
                  """Return the report on price, with a line for each order."""
                  lines = []
                  for order in orders:
                      if order["price"] and len(lines) < limit and order['name'] != "":
                          lines.append(f"<li>{order['name']!r} & {order['price']}</li>")
                  return "\n".join(lines)


              def report_customer(orders: list[dict[str, str]], limit: int = 10) -> str:
                  """Return the report on customer, with a line for each order."""
                  lines = []
                  for order in orders:
                      if order["customer"] and len(lines) < limit and order['name'] != "":
                          lines.append(f"<li>{order['name']!r} & {order['customer']}</li>")
                  return "\n".join(lines)


              def report_status(orders: list[dict[str, str]], limit: int = 10) -> str:
                  """Return the report on status, with a line for each order."""
                  lines = []
                  for order in orders:
                      if order["status"] and len(lines) < limit and order['name'] != "":
                          lines.append(f"<li>{order['name']!r} & {order['status']}</li>")
                  return "\n".join(lines)


              def report_address(orders: list[dict[str, str]], limit: int = 10) -> str:
                  """Return the report on address, with a line for each order."""
                  lines = []
                  for order in orders:
                      if order["address"] and len(lines) < limit and order['name'] != "":
                          lines.append(f"<li>{order['name']!r} & {order['address']}</li>")
                  return "\n".join(lines)


              def report_payment(orders: list[dict[str, str]], limit: int = 10) -> str:
                  """Return the report on payment, with a line for each order."""
                  lines = []
                  for order in orders:
                      if order["payment"] and len(lines) < limit and order['name'] != "":
                          lines.append(f"<li>{order['name']!r} & {order['payment']}</li>")
                  return "\n".join(lines)


              def report_delivery(orders: list[dict[str, str]], limit: int = 10) -> str:
                  """Return the report on delivery, with a line for each order."""
                  lines = []
                  for order in orders:
                      if order["delivery"] and len(lines) < limit and order['name'] != "":
                          lines.append(f"<li>{order['name']!r} & {order['delivery']}</li>")
                  return "\n".join(lines)
            path: "report.py"
  - id: rt-html-file
    prompt: Go.
    expect:
      calls:
        - name: write_file
          args:
            content: |-
              <!DOCTYPE html>
              <html lang="en">
              <body>
                <section id="price" class="report">
                  <h2>The report on price &amp; its orders</h2>
                  <script>if (orders.length < limit && ready) { show("price", '</b>'); }</script>
                </section>
              </body>
              </html>
            path: "index.html"
