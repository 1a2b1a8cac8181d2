"""One screen of the course at a time: a board, and a card that shows, asks or lets one play."""
