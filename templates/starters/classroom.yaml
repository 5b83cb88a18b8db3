# a workbook for a class: a page for each child, words to spell, and counting
#
#   mazepress book book.yaml -o workbook.pdf
#
# Every key is explained in `man mazepress-book`. Put text with a colon or a # in "quotes".

title: Our Class Maze Book
subtitle: Names, words and numbers

# The seed decides the mazes; change it for the next class. A later release may make other mazes
# from it, so to keep these, archive them: mazepress book book.yaml -o book.json
seed: 1

template: kids
answers: 4           # to a page
contents: no
openers: no
sorted: no
stars: no
# language: de       # for the rules and other fixed words

front:
  - page: how-to-spell

chapters:
  - title: Who Is It?
    count: 6
    level: kids
    # Put your class here, and set the count. Or, in place of both, give a spreadsheet
    # with a column "name":    data: class.csv    and    spell: "{name}"
    spell: [AMARA, BEN, CHLOE, DMITRI, ELIF, FINN]

  - title: Words
    count: 6
    level: kids
    spell: [FISH, HOUSE, APPLE, ROCKET, TURTLE, BALLOON]
    grid: [square, hex]

  - page: how-to-count

  - title: Counting
    count: 6
    level: kids
    count-by: [1, 2, 10, 5, 3, 4]
    grid: [square, polar]

back:
  - page: certificate
