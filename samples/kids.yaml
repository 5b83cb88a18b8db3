# an illustrated paperback for children
#
#   mazepress book book.yaml -o interior.pdf --cover cover.pdf
#
# Every key is explained in `man mazepress-book`. Put text with a colon or a # in "quotes".

# The pictures, stories and cover: space, ocean, farm, dinosaurs or vehicles.
theme: space

# title: My Big Book of Mazes    # in place of the theme's
subtitle: A friend to help on every page
author: Your Name
year: 2027          # of the copyright
badge: Ages 4–8

# The seed decides the mazes; change it for the next volume. A later release may make other mazes
# from it, so to keep these, archive them: mazepress book book.yaml -o book.json
seed: 2027

printer: kdp         # or ingram, lulu, home
paper: 8.5x11in
template: kids
answers: 6           # to a page
# curly-quotes: yes    # prints the " and ' of your texts as a printer would
# single-sided: yes  # blank backs, for felt pens
# stock: standard-color    # pages in colour; premium-color is brighter, and dearer

# A shop's preview shows only the first few pages, so these two let the mazes begin at once.
contents: no
openers: no

# The mazes keep the order of the lists below, so that each page differs from the one before.
sorted: no

front:
  - page: belongs-to
  - page: how-to

blurb: |
  Pick up a pencil and help new friends find their way!

  Big, clear mazes grow a little harder as you go. They build pencil control, patience
  and planning, and all the answers are at the back.

chapters:
  - title: First Steps
    count: 12
    level: kids
    cell: [23mm, 13.5mm, 19mm, 13.5mm, 24mm, 13mm]    # a list is used in turn
    shape: [none, theme]
    grid: [square, square, polar, square, hex, square]
    style: [rounded, rounded, line, rounded, line, rounded]

  - title: Twists and Turns
    count: 16
    level: kids
    cell: [17mm, 12mm, 15.5mm, 12mm, 18mm, 12mm, 19.5mm, 12mm]
    shape: [none, theme]
    grid: [square, square, polar, square, square, square, hex, square]
    style: [rounded, rounded, line, rounded, tube, rounded, line, line]

  - title: Round the Bend
    count: 16
    level: easy
    cell: [15mm, 10mm, 16mm, 10.5mm, 13.5mm, 10mm, 17mm, 10mm]
    shape: [none, theme]
    grid: [square, square, square, hex, polar, square, hex, square]
    style: [line, rounded, tube, line, line, rounded, line, rounded]

  - title: Over and Under
    text: Here one path may cross another on a bridge. Go over the bridges, and under them too!
    count: 8
    level: easy
    cell: [13.5mm, 9.5mm, 13mm, 9.5mm]
    shape: [none, theme]
    weave: [0.4, 0]    # bridges need the room of a whole page

  - title: Maze Master
    count: 12
    level: easy
    cell: [11mm, 9mm, 10mm, 9mm, 12.5mm, 9mm]
    shape: [none, theme]
    grid: [square, square, polar, square, hex, square]
    style: [rounded, rounded, line, rounded, line, rounded]

  # For stories of your own, give a chapter a spreadsheet with an "instruction" column:
  # - title: Off to the Moon
  #   data: story.csv

back:
  - page: certificate
