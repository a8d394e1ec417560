"""The models of each extension of the protocol, one module for each."""
