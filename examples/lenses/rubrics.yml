- rubric_id: pilot
  lenses: [want, hook]
  max_misses: 0
