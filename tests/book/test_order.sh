# The order of a book's puzzles, its stars and its difficulty curve.

write_book() {
    printf 'title: T\nseed: 1\npaper: letter\nchapters:\n' >book.yaml
    printf -- '- %s\n' "$@" >>book.yaml
}

# column NUMBER: of the grades, with no heading.
column() {
    mazepress analyze -q book.yaml --format csv | tail -n +2 | cut -d , -f "$1"
}

test_a_list_keeps_its_turn_and_rises_through_it() {
    write_book '{count: 30, level: kids, grid: [square, hex, polar]}'
    same "$(column 3 | paste - - - | sort -u)" $'square\thex\tpolar'
    for turn in 1 2 3; do
        column 13 | sed -n "$turn~3p" | sort -c -g
    done
}

test_stars_span_the_book_but_not_a_batch() {
    write_book '{count: 20, level: kids}' '{count: 20, level: kids, cell: 15mm}'
    same "$(column 14 | sort -u | paste -s)" $'1\t2\t3\t4\t5'
    column 13,14 | sort -g | cut -d , -f 2 | sort -c
    same "$(mazepress analyze -q --paper a4 --level kids --count 20 --seed 1 --format csv | cut -d , -f 14 | sort -u | paste -s)" $'1\tstars'
}

test_analyze_shows_the_curve_and_points_out_a_fall() {
    write_book '{title: Up, count: 5, level: easy}' '{title: Down, count: 5, level: kids}' '{count: 5, level: medium}'
    mazepress analyze -q book.yaml >table
    mazepress analyze -q book.yaml -o curve.pdf
    mazepress analyze -q book.yaml --printer ingram -o curve.svg
    same "$(page_count curve.pdf)" 1
    for shown in "$(<table)" "$(page_text curve.pdf 1)" "$(<curve.svg)"; do
        holds "$shown" "2 Down"
        holds "$shown" "from chapter 1 to chapter 2"
        lacks "$shown" "to chapter 3"
    done
    lacks "$(mazepress analyze -q book.yaml --format csv)" curve
    refuses 2 "a book's curve" mazepress analyze --count 3 -o x.pdf
}

test_the_starters_never_fall() {
    for starter in $(names_of starters); do
        mazepress new "$starter" | sed 's/^seed: .*/seed: 1/' >book.yaml
        lacks "$(mazepress analyze -q book.yaml)" falls
    done
}

test_a_caption_names_its_release() {
    local version
    version=$(mazepress --version)
    mazepress -q -o sheet.pdf
    holds "$(page_text sheet.pdf 1)" "mazepress --release ${version#* } "
    refuses 2 "1.0.0 may have made another maze" mazepress --release 1.0.0 -o x.pdf
}
