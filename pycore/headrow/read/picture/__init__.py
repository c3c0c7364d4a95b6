"""From pixels to a Page, which `layout` reads.

`scan.py` runs the stages: `pose`, then `lines` and `ink` (through `printed.py`), `lettering`
(through `transcribing.py`), `stray`, `setting`, `screens` and `checks`. They need numpy, and so are
imported only after `tasks.LOAD`.
"""
