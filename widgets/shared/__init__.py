"""What several apps use: the page, the visitor, saving, forms and the coach's panels."""
