"""Evidence and scores from small models, in a cascade that begins with a look-alike matcher.

The whole bank serves as rivals, so changing it changes the fingerprint.
"""
