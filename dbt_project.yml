name: groundbook
profile: groundbook
require-dbt-version: [">=1.11.0", "<1.12.0"]

test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false

on-run-end:
  - "{{ groundbook.drop_views_set_aside() }}"
  - "{{ groundbook.count_if_outdated() }}"
  - "{{ groundbook.count_if_outdated('match_if_outdated') }}"

models:
  groundbook:
    +materialized: groundbook_view
    marts:
      +access: public
    private:
      +materialized: groundbook_function

seeds:
  groundbook:
    # A full refresh drops the table, and with it every view and grant that rests on it.
    +full_refresh: false
    +persist_docs: {relation: true}
    thresholds:
      +post-hook: "{{ groundbook.count_on_new_thresholds() }}"
