"""What is drawn on a page: its paper, shading and rules."""
