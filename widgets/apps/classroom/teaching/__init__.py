"""The teacher's app: a panel for each tab."""
