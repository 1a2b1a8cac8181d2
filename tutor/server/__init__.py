"""Voila, set up to serve the notebooks: its pages, its kernels, and who may use them."""
