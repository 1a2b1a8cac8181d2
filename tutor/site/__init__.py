"""The static site: the same notebooks, widgets and engine, on Pyodide in the visitor's browser."""
