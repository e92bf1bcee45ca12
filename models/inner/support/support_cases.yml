models:
  - name: support_cases
    description: >-
      One row a sentence, as a judge gets it: without markers, with the texts that it cites or else
      those that its run read. texts is null where there is nothing to judge by.
