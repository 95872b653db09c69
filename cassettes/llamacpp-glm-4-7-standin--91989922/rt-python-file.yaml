interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:09Z'
    seconds: 14.387
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐢㐢㐢㛐㕪㛑㔃㘘㐬㔫㛒㔃㕃㕀㕣㘜㠊㑩㑭㑰㑯㑲㑴㘝㠋㑌㑉㑎㑅㕇㘝㛕㛖㠌㑐㛗㠍㑴㠎㑴㛘㑐㛙㖵㑤㠏㑤㠐㗈㑳㠑㑤㑥㑦㕃㛚㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㘞㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㖶㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㖶㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㕟㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㘜㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘟㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘟㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛛㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛜㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘠㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘠㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛝㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛞㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘡㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘡㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛟㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛠㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘢㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘢㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛡㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛢㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘣㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘣㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㐩㢋㢅㑰㑡㑴㑨㢊㢆㘤㛣㢋㢈㢌··············································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "write_file", "parameters": {"type":
      "object", "properties": {"content": {"type": "string"}, "path": {"type": "string"}}, "required": ["content",
      "path"]}}}], "temperature": 0, "max_tokens": 672}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"content\":\"\\\"\\\"\\\"Reads
        orders from a file, and prints a report for each customer.\\\"\\\"\\\"\\n\\nimport re\\n\\nLINE = re.compile(r\\\"^(?P<name>[^\\\\t]+)\\\\t(?P<price>\\\\d+\\\\.\\\\d\\\\d)\\\\s*$\\\")\\n\\n\\ndef
        report_price(orders: list[dict[str, str]], limit: int = 10) -> str:\\n    \\\"\\\"\\\"Return the report
        on price, with a line for each order.\\\"\\\"\\\"\\n    lines = []\\n    for order in orders:\\n        if
        order[\\\"price\\\"] and len(lines) < limit and order[''name''] != \\\"\\\":\\n            lines.append(f\\\"<li>{order[''name'']!r}
        & {order[''price'']}</li>\\\")\\n    return \\\"\\\\n\\\".join(lines)\\n\\n\\ndef report_customer(orders:
        list[dict[str, str]], limit: int = 10) -> str:\\n    \\\"\\\"\\\"Return the report on customer, with a line
        for each order.\\\"\\\"\\\"\\n    lines = []\\n    for order in orders:\\n        if order[\\\"customer\\\"]
        and len(lines) < limit and order[''name''] != \\\"\\\":\\n            lines.append(f\\\"<li>{order[''name'']!r}
        & {order[''customer'']}</li>\\\")\\n    return \\\"\\\\n\\\".join(lines)\\n\\n\\ndef report_status(orders:
        list[dict[str, str]], limit: int = 10) -> str:\\n    \\\"\\\"\\\"Return the report on status, with a line
        for each order.\\\"\\\"\\\"\\n    lines = []\\n    for order in orders:\\n        if order[\\\"status\\\"]
        and len(lines) < limit and order[''name''] != \\\"\\\":\\n            lines.append(f\\\"<li>{order[''name'']!r}
        & {order[''status'']}</li>\\\")\\n    return \\\"\\\\n\\\".join(lines)\\n\\n\\ndef report_address(orders:
        list[dict[str, str]], limit: int = 10) -> str:\\n    \\\"\\\"\\\"Return the report on address, with a line
        for each order.\\\"\\\"\\\"\\n    lines = []\\n    for order in orders:\\n        if order[\\\"address\\\"]
        and len(lines) < limit and order[''name''] != \\\"\\\":\\n            lines.append(f\\\"<li>{order[''name'']!r}
        & {order[''address'']}</li>\\\")\\n    return \\\"\\\\n\\\".join(lines)\\n\\n\\ndef report_payment(orders:
        list[dict[str, str]], limit: int = 10) -> str:\\n    \\\"\\\"\\\"Return the report on payment, with a line
        for each order.\\\"\\\"\\\"\\n    lines = []\\n    for order in orders:\\n        if order[\\\"payment\\\"]
        and len(lines) < limit and order[''name''] != \\\"\\\":\\n            lines.append(f\\\"<li>{order[''name'']!r}
        & {order[''payment'']}</li>\\\")\\n    return \\\"\\\\n\\\".join(lines)\\n\\n\\ndef report_delivery(orders:
        list[dict[str, str]], limit: int = 10) -> str:\\n    \\\"\\\"\\\"Return the report on delivery, with a line
        for each order.\\\"\\\"\\\"\\n    lines = []\\n    for order in orders:\\n        if order[\\\"delivery\\\"]
        and len(lines) < limit and order[''name''] != \\\"\\\":\\n            lines.append(f\\\"<li>{order[''name'']!r}
        & {order[''delivery'']}</li>\\\")\\n    return \\\"\\\\n\\\".join(lines)\",\"path\":\"report.py\"}"},"id":"kWwqSdBqdwHhOpPouIOIveQNdKx6L7cF"}]}}],"created":1798906929,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":656,"prompt_tokens":3640,"total_tokens":4296,"prompt_tokens_details":{"cached_tokens":584}},"id":"chatcmpl-j3vPTXGi4VvbbaIoIKoUAR9jYv5GMH8F","timings":{"cache_n":584,"prompt_n":3056,"prompt_ms":3095.748,"prompt_per_token_ms":1.0130065445026177,"prompt_per_second":987.1604536286544,"predicted_n":656,"predicted_ms":11156.813,"predicted_per_token_ms":17.033302290076335,"predicted_per_second":58.708521869103656}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:22Z'
    seconds: 13.112
    first_call_seconds: 0.382
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐢㐢㐢㛐㕪㛑㔃㘘㐬㔫㛒㔃㕃㕀㕣㘜㠊㑩㑭㑰㑯㑲㑴㘝㠋㑌㑉㑎㑅㕇㘝㛕㛖㠌㑐㛗㠍㑴㠎㑴㛘㑐㛙㖵㑤㠏㑤㠐㗈㑳㠑㑤㑥㑦㕃㛚㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㘞㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㖶㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㖶㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㕟㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㘜㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘟㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘟㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛛㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛜㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘠㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘠㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛝㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛞㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘡㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘡㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛟㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛠㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘢㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘢㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛡㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛢㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘣㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘣㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㐩㢋㢅㑰㑡㑴㑨㢊㢆㘤㛣㢋㢈㢌··············································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "write_file", "parameters": {"type": "object", "properties": {"content": {"type": "string"}, "path": {"type":
      "string"}}, "required": ["content", "path"]}}}], "temperature": 0, "max_tokens": 672}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906929,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906929,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906929,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906929,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906929,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906929,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Hkvcm04c9Q2bnrQjgtjPCYYT6vcvBuj1","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"content\":"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Reads"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" from"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" file"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" prints"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" each"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" customer"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\\\"\\\"\\\"\\n\\n"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" re"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n\\n"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"L"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"I"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"N"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"E"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" re"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".compile"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(r"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"^(?"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"P"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<name"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">[^\\\\"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]+)\\\\"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(?"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"P"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<price"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\\\"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+\\\\.\\\\"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\d"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")\\\\"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"*$\\\")\\n\\n\\n"}}]}}],"created":1798906930,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_price"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(orders"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" list"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[dict"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[str"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]],"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" limit"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" int"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ->"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\"\\\""}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Return"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" on"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" price"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" line"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" each"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\\\"\\\"\\\"\\n"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" []\\n"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" in"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"       "}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" if"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\\\""}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"price"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"]"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" len"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906931,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< limit"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" !="}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\":\\n"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"           "}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".append"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(f"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<li"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">{"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']!"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"price"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']}"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</li"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\\")\\n"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" return"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\\"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"."}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"join"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")\\n\\n\\n"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_customer"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(orders"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" list"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[dict"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[str"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]],"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" limit"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" int"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ->"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\"\\\""}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Return"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" on"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" customer"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906932,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" line"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" each"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\\\"\\\"\\\"\\n"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" []\\n"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" in"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"       "}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" if"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\\\""}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"customer"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"]"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" len"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< limit"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" !="}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\":\\n"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"           "}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".append"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(f"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<li"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">{"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']!"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"customer"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']}"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</li"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\\")\\n"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" return"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\\"}}]}}],"created":1798906933,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"."}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"join"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")\\n\\n\\n"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_status"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(orders"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" list"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[dict"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[str"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]],"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" limit"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" int"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ->"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\"\\\""}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Return"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" on"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" status"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" line"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" each"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\\\"\\\"\\\"\\n"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" []\\n"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906934,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" in"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"       "}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" if"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\\\""}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"status"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"]"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" len"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< limit"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" !="}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\":\\n"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"           "}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".append"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(f"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<li"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">{"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']!"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"status"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']}"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</li"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\\")\\n"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" return"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\\"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"."}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"join"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")\\n\\n\\n"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906935,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_address"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(orders"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" list"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[dict"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[str"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]],"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" limit"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" int"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ->"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\"\\\""}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Return"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" on"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" address"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" line"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" each"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\\\"\\\"\\\"\\n"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" []\\n"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" in"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"       "}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" if"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\\\""}}]}}],"created":1798906936,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"address"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"]"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" len"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< limit"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" !="}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\":\\n"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"           "}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".append"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(f"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<li"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">{"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']!"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"address"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']}"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</li"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\\")\\n"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" return"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\\"}}]}}],"created":1798906937,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"."}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"join"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")\\n\\n\\n"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_payment"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(orders"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" list"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[dict"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[str"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]],"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" limit"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" int"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ->"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\"\\\""}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Return"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" on"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" payment"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" line"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" each"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\\\"\\\"\\\"\\n"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" []\\n"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906938,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" in"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"       "}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" if"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\\\""}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"payment"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"]"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" len"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< limit"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" !="}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\":\\n"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"           "}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".append"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(f"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<li"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">{"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']!"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906939,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"payment"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']}"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</li"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\\")\\n"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" return"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\\"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"."}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"join"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")\\n\\n\\n"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_delivery"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(orders"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" list"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[dict"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[str"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]],"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" limit"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" int"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ->"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" str"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\"\\\""}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Return"}}]}}],"created":1798906940,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" on"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" delivery"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" line"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" each"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\\\"\\\"\\\"\\n"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ="}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" []\\n"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" for"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" in"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"       "}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" if"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\\\""}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"delivery"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"]"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" len"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< limit"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" order"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" !="}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\":\\n"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"           "}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lines"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".append"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(f"}}]}}],"created":1798906941,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<li"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">{"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']!"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"order"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"['"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"delivery"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"']}"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</li"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\\")\\n"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" return"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\"\\\\"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"."}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"join"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(lines"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"path\":"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"report"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".py"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906942,"id":"chatcmpl-delJlHghoiVmtolDqRmVZYsfs26IosGw","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":656,"prompt_tokens":3640,"total_tokens":4296,"prompt_tokens_details":{"cached_tokens":3639}},"timings":{"cache_n":3639,"prompt_n":1,"prompt_ms":29.644,"prompt_per_token_ms":29.644,"prompt_per_second":33.733639184995276,"predicted_n":656,"predicted_ms":12938.279,"predicted_per_token_ms":19.753097709923665,"predicted_per_second":50.624971064544205}}

        data: [DONE]

toolconform:
  scenario: rt-python-file
  file: ''
  streams:
  - false
  - true
  repeat: 1
  format: 1
  origin:
    route: 37d61403832f
    version:
      server: llama.cpp b1-0c1e570
  scripts:
    279f6a560c7626d7:
      written: |-
        Fine.</think><tool_call>write_file<arg_key>content</arg_key><arg_value>"""Reads orders from a file, and prints a report for each customer."""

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
            return "\n".join(lines)</arg_value><arg_key>path</arg_key><arg_value>report.py</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐢㐢㐢㛐㕪㛑㔃㘘㐬㔫㛒㔃㕃㕀㕣㘜㠊㑩㑭㑰㑯㑲㑴㘝㠋㑌㑉㑎㑅㕇㘝㛕㛖㠌㑐㛗㠍㑴㠎㑴㛘㑐㛙㖵㑤㠏㑤㠐㗈㑳㠑㑤㑥㑦㕃㛚㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㘞㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㖶㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㖶㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㕟㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㘜㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘟㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘟㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛛㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛜㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘠㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘠㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛝㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛞㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘡㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘡㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛟㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛠㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘢㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘢㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㗻㑤㑥㑦㕃㛡㕺㐺㕻㕼㕽㐬㕊㕾㔾㐺㕿㕇㐠㕘㐩㖀㕊㔉㔂㗇㖁㔼㕃㕛㛢㐬㕈㔃㖂㕀㕣㔵㗓㔂㕋㕇㕶㔂㕀㔵㕲㕪㔉㔋㕳㔵㗔㘣㗕㔫㖃㕌㐩㔸㔾㔫㔵㔹㔄㖄㖅㗖㖴㕋㖆㖇㗗㕍㖈㕎㔹㔄㖉㑲㑽㕜㔀㕎㔹㘣㖊㕍㗘㔂㖋㔩㑮㗙㖌㕌㐩㢋㢅㑰㑡㑴㑨㢊㢆㘤㛣㢋㢈㢌
      tail: 2
      limit: 672
      count: 656
version: 1
