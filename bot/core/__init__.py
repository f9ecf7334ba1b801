"""What every feature builds on: the visit, the installation, screens and phrases."""
