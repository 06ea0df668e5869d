"""The small exercises of lessons 1 to 6."""
