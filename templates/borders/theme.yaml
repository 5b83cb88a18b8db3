# the pictures of the theme, on a line
stack:
  - {frame: 2.5, radius: 8, padding: 11, color: accent}
  - {frame: "{theme-border}", size: 24, gap: 66}
  - {space: page, padding: 33}
