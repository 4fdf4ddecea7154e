"""A relay that passes messages between the members of a room, and a client for it."""
