"""How apps reach the page: parts with templates, shown by one widget."""
