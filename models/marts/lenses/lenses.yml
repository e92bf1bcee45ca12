models:
  - name: lenses
    description: One row a lens, in its current version.
    columns:
      - name: lens_id
        description: The lens.
        data_tests: [unique]
      - name: version
        description: From 1.
      - name: name
        description: Its name.
      - name: question
        description: What is asked.
      - name: good_answer
        description: yes or no; the other is a miss.
      - name: scale
        description: scene or episode.
      - name: guidance
        description: How to judge it.
      - name: missed_in
        description: The work whose miss prompted it.
      - name: is_in_use
        description: >-
          With no missed_in, unless it is retired; else while its latest decision, deferrals aside, is adopted.
      - name: in_use_since
        description: Since when; null while it is not in use.
      - name: rule
        description: The count that review judges it by; null if a model does.
      - name: character
        description: Whom the rule counts; null for whoever has the most lines.
      - name: at_least
        description: The least value for which the rule says yes.
      - name: at_most
        description: The greatest such value.
