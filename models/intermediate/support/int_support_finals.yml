models:
  - name: int_support_finals
    description: One row a sentence and a question that was voted on, with the final answer.
