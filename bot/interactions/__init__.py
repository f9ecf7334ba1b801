"""What every interaction goes through: routing, the error boundary, and replying."""
