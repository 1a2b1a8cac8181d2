"""What every game shares: the protocol, events, rules, errors and the timeline."""
