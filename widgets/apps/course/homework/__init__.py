"""Assigned work away from a class: from a link, or inside a school's platform."""
