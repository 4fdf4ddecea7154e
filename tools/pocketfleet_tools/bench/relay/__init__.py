"""`pocketfleet bench relay`."""
