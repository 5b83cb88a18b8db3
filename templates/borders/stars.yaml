# a string of stars
stack:
  - {frame: star, size: 15, gap: 7, color: accent}
  - {space: page, padding: 34}
