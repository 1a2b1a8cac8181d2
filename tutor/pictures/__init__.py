"""Pictures as data: shapes, click regions, the palette, and an SVG painter."""
