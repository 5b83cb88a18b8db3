# for a class: lines for name and date, an instruction, no stars or caption
name-line: yes
instruction: Find your way from Start to Finish without crossing a wall.
stars: no
caption: no
