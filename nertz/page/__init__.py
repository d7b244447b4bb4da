"""What the page talks to: inputs in, frames and saves out."""
