"""The Plan tab: picking a plan, changing a copy of one, and taking the class through it."""
