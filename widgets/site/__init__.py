"""What takes a kernel's place on the static site, where Python runs in the browser."""
