"""The parts of the `exec` backend. docs/protocol.md has the protocol that they speak."""
