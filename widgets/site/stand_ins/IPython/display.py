display = clear_output = None
