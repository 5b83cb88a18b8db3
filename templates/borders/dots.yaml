# a string of beads
stack:
  - {frame: circle, size: 6, gap: 6, color: accent}
  - {space: page, padding: 27}
