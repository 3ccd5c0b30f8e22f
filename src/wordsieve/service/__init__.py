"""Every question that the page asks: a request goes in, and a reply comes out.

Nothing here knows of HTTP, threads or the clock. The commands call the same functions, so each
rule about lists, past answers and reviews is written once. routes.py lists the questions.
"""
