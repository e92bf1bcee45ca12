-- Each passage of a run is looked up here, since one with a slide's wording is that slide.
create index slide_text_wording on slide_text (wording);
