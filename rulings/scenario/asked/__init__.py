"""What a question means, given the story that leads up to it."""
