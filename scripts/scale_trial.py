"""Put the hosting recipes under load, on loopback. See docs/hosting.md."""

from tools.trial.scale import main

main()
