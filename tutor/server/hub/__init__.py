"""Running as a user's server under JupyterHub."""
