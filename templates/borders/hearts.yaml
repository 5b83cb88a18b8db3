# a string of hearts
stack:
  - {frame: heart, size: 14, gap: 8, color: accent}
  - {space: page, padding: 34}
