"""Pure drawing: what a service returned and a theme in, a message out."""
