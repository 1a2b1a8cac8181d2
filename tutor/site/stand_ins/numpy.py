"""ipycanvas imports NumPy for its own batches. A board sends JSON, which needs none."""
