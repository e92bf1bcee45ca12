"""An answer's sentences, with the markers that they carry."""
