version: 2
distro_name: lab
server: {host: 127.0.0.1, port: 4000}
apis: [inference, messages, responses, files, vector_io, tool_runtime]
providers:
  inference:
    - provider_id: upstream
      provider_type: remote::openai
      config: {base_url: "http://127.0.0.1:9000/v1", api_key: dummy}
  messages:
    - provider_id: builtin
      provider_type: inline::builtin
      config: {kvstore: {namespace: messages, backend: kv_default}}
  responses:
    - provider_id: builtin
      provider_type: inline::builtin
      config: {persistence: {responses: {table_name: responses, backend: sql_default}}}
  files:
    - provider_id: files
      provider_type: inline::localfs
      config: {storage_dir: files, metadata_store: {table_name: files, backend: sql_default}}
  vector_io: []
  tool_runtime: []
storage:
  backends:
    kv_default: {type: kv_sqlite, db_path: ./kv.db}
    sql_default: {type: sql_sqlite, db_path: ./sql.db}
