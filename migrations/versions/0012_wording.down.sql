drop index slide_text_wording;
