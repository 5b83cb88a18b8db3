# flowers and butterflies
stack:
  - {frame: [flower, butterfly], size: 18, gap: 8, color: accent}
  - {space: page, padding: 37}
