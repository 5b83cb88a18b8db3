# a heavy line and a fine one
stack:
  - {frame: 2.5}
  - {frame: 0.75, padding: 5.5}
  - {space: page, padding: 28}
