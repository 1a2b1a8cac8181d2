"""ipycanvas imports Pillow for pictures made of pixels. A board has none."""

Image = None
