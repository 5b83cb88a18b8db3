# a graded paperback for adults, for Amazon KDP
#
#   mazepress book book.yaml -o interior.pdf --cover cover.pdf
#
# Every key is explained in `man mazepress-book`. Put text with a colon or a # in "quotes".

title: Mazes for Rainy Days
subtitle: 80 puzzles, from gentle to fiendish
author: Your Name
year: 2027          # of the copyright
# isbn: 979-8-0000-0000-7
# dedication: For everyone who takes the long way round

# The seed decides the mazes; change it for the next volume. A later release may make other mazes
# from it, so to keep these, archive them: mazepress book book.yaml -o book.json
seed: 2027

printer: kdp        # or ingram, lulu, home
paper: 8.5x11in
stock: white        # or cream; it sets the width of the spine
# hardcover: yes    # at KDP, with "paper: 8.25x11in"
template: modern    # or large-print, kids
# design: classic-book
openers: no         # so that a shop's preview reaches the mazes; yes gives each chapter a page
answers: 4          # to a page
# curly-quotes: yes    # prints the " and ' of your texts as a printer would
# single-sided: yes
# replace: [17]     # draw puzzle 17 again, and leave the rest
# exclude: [volume-1.json]    # no maze of an earlier volume comes again

introduction: |
  Each maze has one way from Start to Finish. The stars tell how hard it is to find,
  and within each chapter the puzzles grow harder page by page.

  A long route is not always a hard one. The later mazes are built to give nothing away:
  at a fork the wrong way looks as good as the right one, from whichever end you begin.
  Use a pencil.

  The answers are at the back, and each puzzle gives the page of its own.

blurb: |
  Eighty mazes for a quiet hour: honeycombs and bridges, stairs and keys, hidden pictures.

  They begin gently and end with pages that will take the whole pot of tea.
  Every puzzle is graded, and every answer is at the back.

chapters:
  - title: Warming Up
    text: Wide passages and a few real choices.
    count: 12
    level: easy..medium    # a ramp
    grid: [square, hex]    # a list is used in turn

  - title: New Ground
    text: The same game on stranger maps.
    count: 15
    level: medium
    grid: [polar, triangle, pentagon, octagon, voronoi]

  - page: how-to-floors

  - title: Upstairs, Downstairs
    text: One maze on several floors. The way up sometimes leads down.
    count: 10
    level: hard
    floors: [2, 3, 4, 6, 2]
    grid: [square, square, hex]

  - page: how-to-bridges

  - title: Over and Under
    text: Passages cross on bridges.
    count: 8
    level: medium
    cell: 5.5mm
    weave: 0.5
    style: tube

  - page: how-to-keys

  - title: Lock and Key
    text: Doors bar the way, and each key lies at the far end of some other passage.
    count: 10
    level: hard
    keys: [2, 3, 3, 4, 5]

  - title: Hidden Pictures
    text: Nothing shows until you have found the way.
    count: 6
    level: easy
    reveal: [cat, butterfly, whale, rabbit, seahorse, t-rex]

  - title: The Long Way Round
    text: The route wanders the whole page, and so do the dead ends.
    count: 9
    level: hard
    grid: [square, hex, polar]

  - title: The Deep End
    text: No fork gives the right way away.
    count: 10
    level: expert
    grid: [square, hex]
