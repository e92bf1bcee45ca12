models:
  - name: int_cell_citations
    description: One row a traced citation, with the flags that stand on it.
