"""The part of a turn that only a language model needs: what it is sent, its loop, and the checks on what it says."""
