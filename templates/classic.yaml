# after McCaughan's make-maze: hexagons, ends inside, a two-line caption
grid: hex
algorithm: kruskal
gates: inside
heading: caption
stars: no
margin: 12mm
