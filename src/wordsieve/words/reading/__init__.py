"""Users' files of words. The readers are imported when first used, to keep every start quick."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
