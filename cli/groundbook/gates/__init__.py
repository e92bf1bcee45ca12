"""Gates: Great Expectations suites over the views, and the receipts that they leave."""
