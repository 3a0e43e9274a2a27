"""Writing with the embedded model: code picks the material and does what it can; replies are short."""
