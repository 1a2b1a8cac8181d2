"""Starting kernels, and lending one to each open page."""
