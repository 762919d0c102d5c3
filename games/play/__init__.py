"""What every mode shares: presses become controls or actions, and views become screens."""
