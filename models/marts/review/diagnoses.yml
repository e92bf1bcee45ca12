models:
  - name: diagnoses
    description: One row for each note of an analyst, and each settled miss of a lens, on a work as it now stands.
    columns:
      - name: work_id
        description: The work.
      - name: diagnosis_id
        description: note-N or verdict-N.
      - name: kind
        description: flaw, praise or withheld.
      - name: scale
        description: episode or scene. A lens with no scale gives scene if its verdict has a location.
      - name: text
        description: The note, or the evidence of the first vote for the miss.
      - name: location
        description: Where in the work.
      - name: slide
        description: The scene of a note.
      - name: quotation
        description: The words of that scene that a note rests on.
      - name: lens_id
        description: The lens that was missed; null for a note.
      - name: by
        description: The analyst or judge.
