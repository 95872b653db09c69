interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:51Z'
    seconds: 0.431
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㑡㢋㢈㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 31}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save_the_text","arguments":"{\"first_value\":\"a\"}"},"id":"0WgxhMGi2ACo9FuMXabRekQbrrZE6RZz"},{"type":"function","function":{"name":"save_the_text","arguments":"{\"first_value\":\"the
        first half and"},"id":"J0Oa4HBoQkbYenbq48hfUnTujknYQ8l0"}]}}],"created":1798906911,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":799,"total_tokens":830,"prompt_tokens_details":{"cached_tokens":558}},"id":"chatcmpl-nFdsAaK26uKnQXA3eQS7jw9v1NpaX8n6","timings":{"cache_n":558,"prompt_n":241,"prompt_ms":107.79,"prompt_per_token_ms":0.4472614107883818,"prompt_per_second":2235.828926616569,"predicted_n":31,"predicted_ms":210.339,"predicted_per_token_ms":7.0113,"predicted_per_second":142.62690228630925}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:52Z'
    seconds: 0.339
    first_call_seconds: 0.181
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㑡㢋㢈㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 31}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906911,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906911,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906911,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906911,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906911,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906911,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4HBPLFMfeX2OhFkUKdAtN2aUfHPpFcAN","type":"function","function":{"name":"save_the_text","arguments":"{"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"first_value\":"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"Si48bgVxcdkXokNio3gyViqxJhaZzzZD","type":"function","function":{"name":"save_the_text","arguments":"{"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"first_value\":"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"the"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" first"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" half"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" and"}}]}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906912,"id":"chatcmpl-pQQZKoCbOZmHV3EN8rlSpSqeRH6g3Cnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":799,"total_tokens":830,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":5.692,"prompt_per_token_ms":5.692,"prompt_per_second":175.68517217146874,"predicted_n":31,"predicted_ms":226.127,"predicted_per_token_ms":7.537566666666667,"predicted_per_second":132.66881000499717}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-second-call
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
    388211253d39655b:
      written: Fine.</think><tool_call>save_the_text<arg_key>first_value</arg_key><arg_value>a</arg_value></tool_call><tool_call>save_the_text<arg_key>first_value</arg_key><arg_value>the
        first half and
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㑡㢋㢈㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 31
      count: 31
version: 1
...
