"""From pixels to a Page, which `layout` reads.

`scan.py` runs the stages. It and they need numpy, and so are imported only after `tasks.LOAD`.
"""
