"""What kind of words a sentence has, in English and Korean."""
