"""Running answers against checks, in pairs of sandboxes."""
