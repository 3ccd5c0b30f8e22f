"""Every question that the page asks: a request goes in, and a reply comes out."""
