# eval "$(groundbook db env)" sets these variables.
groundbook:
  target: ledger
  outputs:
    ledger:
      type: postgres
      host: "{{ env_var('GROUNDBOOK_PGHOST') }}"
      port: "{{ env_var('GROUNDBOOK_PGPORT') | as_number }}"
      user: "{{ env_var('GROUNDBOOK_PGUSER') }}"
      password: "{{ env_var('DBT_ENV_SECRET_GROUNDBOOK_PASSWORD', '') }}"
      dbname: "{{ env_var('GROUNDBOOK_PGDATABASE') }}"
      schema: "{{ env_var('GROUNDBOOK_SCHEMA', 'akm') }}"
      threads: 2
