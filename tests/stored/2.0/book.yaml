subtitle: One of each kind
author: A. Name
year: 2027
badge: All ages
blurb: Words for the back.
seed: 20
paper: a5
design: design.yaml
border: border.yaml
theme: theme.yaml
curly-quotes: yes
openers: no
answers: 4
words: {answers: Solutions}
front:
  - {page: bookplate, title: A Bookplate}
chapters:
  - {title: Themed, count: 2, level: kids, cell: 11mm}
  - {title: Spelling, count: 1, theme: none, spell: CAT, size: 6x6}
  - {title: Counting, count: 1, theme: none, count-by: 3, size: 5x5}
  - {title: Keys, count: 1, theme: none, keys: 2, size: 9x9}
  - {title: Floors, count: 1, theme: none, floors: 2, size: 6x6}
  - {title: Hidden, count: 1, theme: none, reveal: heart, size: 16x16}
  - {title: Photograph, count: 1, theme: none, photo: picture.svg, size: 9x12}
  - {title: Bridges, count: 1, theme: none, weave: 1, size: 6x6, style: tube}
  - {title: Loops, count: 1, theme: none, braid: 0.5, grid: hex, size: 5x5}
  - {title: Name, count: 1, theme: none, mask-text: MIA, size: 10x7}
  - {title: Rows, theme: none, data: rows.csv, grid: polar, size: 3, gates: center}
back:
  - page: certificate
