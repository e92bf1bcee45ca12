"""The pages where colleagues upload manuscripts, and the owner decides on their votes."""
