# Options and files as people really type them.

write_clean_book() {
    cat >clean.yaml <<'END'
title: Größe
seed: 7
paper: 8.5x11in
color: navy
wall: 2.5mm
single-sided: true
chapters:
  - title: One
    count: 2
    per-page: 2
    size: 6x5
    grid: [square, hex]
    gates: center
END
}

# same_book FILTER...
same_book() {
    "$@" <clean.yaml >'é b/my book.yaml'
    fails cmp -s clean.yaml 'é b/my book.yaml'
    LC_ALL=C mazepress -q book 'é b/my book.yaml' -o 'é b/ö.pdf'
    cmp clean.pdf 'é b/ö.pdf'
}

test_typed_forms_give_the_same_book() {
    write_clean_book
    mazepress -q book clean.yaml -o clean.pdf
    mkdir 'é b'
    same_book sed '1s/^/\xef\xbb\xbf/'
    same_book sed 's/$/\r/'
    same_book iconv -t UTF-16
    same_book sed 's/$/  # note/'
    same_book sed '1i ---'
    same_book sed -E 's/[a-z-]+:/\U&/'
    same_book sed 's/hex/HEX/; s/navy/Navy/'
    same_book sed 's/per-page/per_page/; s/single-/Single /'
    same_book sed 's/color/colour/; s/center/centre/'
    same_book sed 's/8.5x11in/8.5 x 11 in/'
    same_book sed 's/8.5x11in/8.5×11"/'
    same_book sed 's/8.5x11in/US Letter/'
    same_book sed 's/2.5mm/2,5 mm/'
    same_book sed 's/true/Yes/'
    same_book tr -d '[]'
    same_book sed 's/6x5/6 X 5/'
    same_book sed 's/navy/"#000080"/'
    same_book sed 's/7/"7"/'
}

# slip HINT FILTER...
slip() {
    "${@:2}" <clean.yaml >b.yaml
    refuses 2 "$1" mazepress book b.yaml -o never.pdf
}

with_line() {
    cat
    echo "$1"
}

in_utf16() {
    "$@" | iconv -t UTF-16
}

test_slips_are_refused_with_file_line_and_mend() {
    write_clean_book
    slip 'b.yaml:3: "papr" is not a key here; did you mean paper?' sed 's/paper/papr/'
    slip 'b.yaml:5: seed: this key is given twice' sed '4a Seed: 8'
    slip 'b.yaml:9: found a tab character that violates indentation; indent with spaces' \
        sed 's/^    count/\tcount/'
    slip 'b.yaml:1: this is not UTF-8' iconv -t LATIN1
    slip 'b.yaml:14: this chapter is empty' with_line '  -'
    slip 'b.yaml:8: this chapter has no mazes' sed '/count/d'
    slip 'b.yaml:1: mapping values are not allowed in this context; put text that has a colon in' \
        sed 's/Größe/Mazes: two/'
    slip 'b.yaml:4: color: YAML takes # for the start of a comment; write "#f00"' sed 's/navy/#f00/'
    slip 'write "Mazes #1"' sed 's/Größe/Mazes #1/'
    slip 'write "Größe # 1"' in_utf16 sed 's/Größe/Größe # 1/'
    slip 'b.yaml:8: put text that begins with' sed 's/One/\&Two One/'
    slip 'b.yaml:12: grid: "hexx" is unknown; did you mean hex?' sed 's/hex/hexx/'
    slip 'b.yaml:5: wall: "2.5" should be a length with its unit' sed 's/2.5mm/2.5/'
    slip 'b.yaml:5: wall' sed 's/2.5mm/1,250 pt/'
    slip 'add the line "seed: ' sed '/seed/d'
    slip 'b.yaml:14: paper: this holds for the whole book' with_line '    paper: a4'
    slip 'b.yaml:14: output: a file cannot set this' with_line "output: $PWD/x.pdf"
    slip 'a file cannot set this' with_line 'cover: x.pdf'
    slip 'a file cannot set this' with_line 'answer-key: x.pdf'
    slip 'no puzzle 3' with_line 'replace: [3]'
    slip 'at least 24 pages' with_line 'printer: kdp'
    slip 'b.yaml:12: grid: this is nested too deeply' sed 's/square/[[[[a]]]]/'
    slip 'b.yaml:4: color: put each colour' sed 's/navy/[#f00, blue]/'
    slip "b.yaml:2: could not find expected ':'; put a space after the colon" sed 's/seed: /seed:/'
    slip 'write "Mazes # 1"' sed 's/Größe/Mazes  # 1/'
    slip 'b.yaml:1: this line has a no-break space' sed $'s/: /:\u00a0/'
    slip 'b.yaml:3: this line has a no-break space' sed $'3s/: /:\u00a0/'
    slip 'b.yaml:1: this should be lines of key: value' sed d
    test ! -e never.pdf
}

choices_of() {
    mazepress -q "$@" --format json |
        grep -oE '"(grid|level)": "[a-z]*|--(shape [a-z]*|size [57]x[57])' | tr -d '":' | xargs
}

test_later_places_win() {
    printf '%s\n' 'grid: hex' 'cell: 9mm' 'shape: star' 'level: easy' >own.yaml
    cat >b.yaml <<'END'
title: T
seed: 1
template: own.yaml
grid: octagon
shape: none
chapters:
- {count: 1}
- {count: 1, grid: triangle, size: 5}
END
    same "$(choices_of --template own.yaml)" "grid hex level easy --shape star"
    same "$(choices_of book b.yaml)" "grid octagon level easy grid triangle level easy --size 5x5"
    same "$(choices_of book b.yaml --grid square --size 7)" \
        "grid square level easy --size 7x7 grid square level easy --size 7x7"
}

# impossible HINT OPTION...
impossible() {
    refuses 2 "$1" mazepress -o x.pdf "${@:2}"
    fails compgen -G 'x.*'
    fails compgen -G '.mazepress*'
}

test_impossible_requests_say_what_would_work() {
    touch empty.txt empty.png
    mazepress -q --dpi 50 -o whole.png -q
    head -c 3000 whole.png >short.png
    mazepress -q --format ps | gs -q -r50 -sDEVICE=jpeg -o whole.jpg -
    head -c 9000 whole.jpg >short.jpg
    cat >white.svg <<'END'
<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><path fill='#fff' d='M0 0h2v2H0z'/></svg>
END
    impossible 'try 10' --size 1x1
    impossible --size --size 10x10junk
    impossible --size --size -5
    impossible --size --size 0
    impossible --size --size 99999999999999999999
    impossible '0 to 1' --weave nan
    impossible '0 to 1' --braid 1.5
    impossible --seed --seed -1
    impossible --seed --seed 18446744073709551616
    impossible '1 to 100000' --count 0
    impossible '1,1 to 5,5' --size 5 --ends 1,1:6,5
    impossible 'two different' --ends 2,2:2,2
    impossible 'outside the grid' --ends 0,1:2,2
    impossible 'outside the shape' --shape circle --ends 1,1:9,9
    impossible '--gates inside' --size 9 --ends 1,1:5,5 --gates border
    impossible blank --mask white.svg
    impossible blank --mask empty.txt
    impossible empty.png --mask empty.png
    impossible 'no letters' --mask-text ' '
    impossible 'smaller --margin' --margin 11cm
    impossible 'thinner --wall' --size 40 --wall 1cm
    impossible '200 inches' --paper 201x10in
    impossible 200x200in --size 5000x10
    impossible '1.2 mm' --size 300 --paper a4
    impossible 1.2mm --cell 1mm
    impossible 'or less' --cell 50cm
    impossible 'stops short' --mask short.png
    impossible 'stops short' --mask short.jpg
    impossible %03d --count 2 -o x.svg
    impossible fc-list --font Nonesuch
    impossible 'one number' --grid polar --size 5x9
    impossible "smaller --size or --cell" --size 50 --cell 5mm --paper a4
    impossible contradicts --shape star --mask-text A
    impossible contradicts --solution --answers 2
    impossible contradicts --format svg
    impossible contradicts --ends corners --gates center
    impossible empty.txt --input empty.txt --level hard
    impossible contradicts --weave 1 --style block
    impossible 'try square' --weave 1 --grid triangle
    impossible '-o maze.pdf' --grid hex -o x.txt
    impossible .pdf -o x.docx
    impossible 6x9in --printer kdp --paper a3
    impossible 'at most 590' --printer kdp --paper letter --count 600
    impossible 'there is 1' --pages 2-3
    impossible 'did you mean --level' --levle hard
    impossible 'needs a value' --level
    impossible 'choose from' --template nonesuch
    impossible grids list things
    impossible '-o maze.pdf' maze.pdf
}

test_the_terminal_gets_a_maze_that_fits() {
    local lines
    mazepress >maze 2>summary
    mapfile -t lines <maze
    ((${#lines[@]} >= 14 && ${#lines[@]} <= 23))
    ((${#lines[2]} >= 60 && ${#lines[2]} <= 80))
    mazepress -q --seed "$(sed -n 's/.*seed //p' summary)" | cmp - maze
}
