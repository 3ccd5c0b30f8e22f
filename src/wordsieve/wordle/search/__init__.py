"""The search for the best guesses. docs/search.md gives the method.

The names in __init__.pyi are imported when first used, so that the book answers without NumPy.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
