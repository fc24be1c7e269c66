"""What requests cost, as ratios from one run."""
