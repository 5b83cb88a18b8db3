# a paperback of mazes whose routes draw pictures
#
#   mazepress book book.yaml -o interior.pdf --cover cover.pdf
#
# Every key is explained in `man mazepress-book`. Put text with a colon or a # in "quotes".

title: Hidden Picture Mazes
subtitle: Solve the maze, shade your route, and see what appears
author: Your Name
year: 2027          # of the copyright
badge: 30 pictures

# The seed decides the mazes; change it for the next volume. A later release may make other mazes
# from it, so to keep these, archive them: mazepress book book.yaml -o book.json
seed: 2027

printer: kdp         # or ingram, lulu, home
paper: 8.5x11in
single-sided: yes    # blank backs, for felt pens
contents: no         # these two let a shop's preview reach the mazes
openers: no
answers: 4           # to a page
cover-art: rabbit    # the route on the cover draws it
cover-color: "#0f5e5a"
accent-color: "#ffd23f"

introduction: |
  Each maze in this book hides a picture, and only the right route will show it.

  First find your way from Start to Finish, lightly, in pencil. Where the way forks, one
  branch ends blind. The route is long, and winds back beside itself again and again.

  Then shade every square of the route with a felt pen, from wall to wall. Hold the page
  at arm's length, and the picture is there.

blurb: |
  There is a picture on every page. You just cannot see it yet.

  Find the one route through each maze, shade it in, and watch an animal, a machine
  or an old friend appear. All the answers are at the back.

# `mazepress list pictures` names the others. A file of your own, or an emoji, works too.
chapters:
  - title: First Glimpses
    count: 10
    level: easy
    reveal: [apple, star, duck, mushroom, ghost, bee, carrot, leaf, moon, jellyfish]

  - title: Look Closer
    count: 10
    level: medium
    reveal: [cat, rocket, fish, whale, butterfly, horse, balloon, turtle, flower, car]

  - title: Fine Detail
    count: 10
    level: hard
    reveal: [tractor, octopus, shark, seahorse, digger, mouse, astronaut, tree, crab, telescope]
