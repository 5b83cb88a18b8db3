column:
  - {text: "Stored border", size: 8, align: center}
  - stack:
      - {frame: 1, color: accent, radius: 6}
      - {space: page, padding: 8}
