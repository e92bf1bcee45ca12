models:
  - name: memory_mistakes
    description: >-
      One row a pattern of mistakes that the agent's memory recalls, memory_mistakes at most.
    data_tests:
      - one_row_for:
          arguments: {columns: [pattern]}
    columns:
      - name: place
        description: >-
          From 1. Those that await a fix or came back lately are first, and then the most recent.
      - name: pattern
        description: Its name.
      - name: what
        description: What happened the latest time, cut to memory_mistake_chars.
      - name: fix_where
        description: The place of the latest fix, cut likewise; null with no fix.
      - name: fix_layer
        description: The layer of the latest fix, or memory; null with no fix.
      - name: mistakes
        description: How many were recorded. Lower is better.
      - name: last_on
        description: When the latest happened.
      - name: came_back
        description: Whether one happened after a fix. False is good.
      - name: awaits_fix
        description: Whether the latest has no fix yet. False is good.
      - name: left_out
        description: How many further patterns mistake_patterns has.
