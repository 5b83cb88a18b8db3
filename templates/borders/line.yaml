# one fine line
stack:
  - {frame: 1}
  - {space: page, padding: 23}
