"""The parts of the board: the table, the strip of steps and the tray of hands."""
