"""Running the hosting recipes on loopback."""
