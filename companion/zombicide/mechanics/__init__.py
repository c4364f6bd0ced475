"""One rule per file. A box lists the ones it plays by."""
