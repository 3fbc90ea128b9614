"""What the scripts have in common. None of it is run by itself."""
