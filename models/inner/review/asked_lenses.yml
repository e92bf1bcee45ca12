models:
  - name: asked_lenses
    description: The lenses that a review asks, in their `turn`. Those in use, and those that await adoption.
