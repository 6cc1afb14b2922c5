"""Read, show, save: what was made of typed text or a file, before anything is written."""
