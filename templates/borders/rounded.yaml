# a broad line with round corners
stack:
  - {frame: 4, radius: 20, color: accent}
  - {space: page, padding: 28}
