#!/bin/sh
# Starts Olympus Tutor on macOS, which opens a file with this ending in Terminal.
exec sh "$(dirname "$0")/start-olympus-tutor.sh" "$@"
