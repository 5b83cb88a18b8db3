title: Kept for Good
subtitle: Seven small mazes
author: A. Name
isbn: 979-8-0000-0000-7
copyright: Anyone may copy these pages.
dedication: For later releases
seed: 1995
template: house.yaml
printer: home
paper: 6x9in
margin: 15mm
answers: 4
first-number: 11
replace: [12]
words: {start: Go, answers: Solutions, maze-page: "See page {}"}
introduction: |
  Braces such as {these} are
  plain text.

  A second paragraph.
blurb: Words for the back.
spine: 5mm
start-mark: [rabbit, mark.svg]
finish-mark: apple
chapters:
  - title: Shapes
    text: A heart, a fish and a name.
    count: 2
    size: 12
    shape: [heart, fish]
    grid: [square, hex]
  - title: Bridges
    count: 3
    size: 6x6..7x8
    weave: 1
    style: tube
    gates: [border, inside]
  - count: 2
    per-page: 2
    sorted: no
    size: 3
    grid: polar
    algorithm: prim
    braid: 0.5
    color: navy
    wall: 0.6mm
