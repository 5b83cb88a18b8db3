# the maze alone, with no text
heading: none
stars: no
caption: no
labels: no
