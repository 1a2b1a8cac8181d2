"""Prometheus: lay traps along the Titan's path, and claim them with your letter."""
