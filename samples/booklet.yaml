# a small booklet to print at home, fold and staple
#
#   mazepress book book.yaml -o booklet.pdf
#
# Print on both sides, flipping on the short edge. Every key is explained in
# `man mazepress-book`. Put text with a colon or a # in "quotes".

title: Mazes for the Journey
subtitle: Twelve puzzles to pass the miles
author: Your Name
year: 2027          # of the copyright

# The seed decides the mazes; change it for the next. A later release may make other mazes
# from it, so to keep these, archive them: mazepress book book.yaml -o book.json
seed: 2027

printer: booklet    # each page is half a sheet of your usual paper
answers: 4          # to a page
contents: no
# language: de      # for the fixed words; `mazepress list languages` has them all
# border: double    # `mazepress list borders`

chapters:
  - title: Setting Out
    count: 4
    level: easy..medium            # a ramp
    grid: [square, hex]            # a list is used in turn

  - title: Nearly There
    count: 8
    level: medium..hard
    grid: [polar, square, voronoi]

back:
  - page: notes
