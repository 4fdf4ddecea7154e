"""A logger for `websockets` that writes nothing, since its lines quote paths, and so codes."""

import logging

# Made directly, so that no configuration of logging can find it and switch it on.
NO_LOG = logging.Logger("pocketfleet.relay")
NO_LOG.disabled = True
