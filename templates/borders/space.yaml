# rockets, stars and moons
stack:
  - {frame: [rocket, star, moon, star], size: 20, gap: 8}
  - {space: page, padding: 37}
