# Books, read back from the finished PDF; with the steps of test_book.c that need a shell.

write_book() {
    cat >book.yaml <<'END'
title: Test Book
author: A. Name
isbn: 979-8-0000-0000-7
seed: 2027
paper: 6x9in
dedication: For testers
introduction: Some words.
blurb: More words.
chapters:
  - {title: Alpha, count: 9, level: kids..easy, grid: [square, hex]}
  - {title: Beta, count: 12, level: hard, per-page: 1}
END
}

write_long_book() {
    local long word longer=""
    long=$(printf 'Jiffy quay %.0s' {1..22})
    word=$(printf 'W%.0s' {1..120})
    for _ in {1..25}; do longer+=$long; done
    sed "s/Test Book/$long/; s/Alpha/$word/; s/Some words./$longer The end./" book.yaml >long.yaml
}

# render_pages PDF FIRST LAST: as pageN.png, at 100 dpi.
render_pages() {
    local page=$2
    pdftoppm -r 100 -f "$2" -l "$3" -png "$1" padded
    for file in padded-*; do
        mv "$file" page$((page++)).png
    done
}

running_text() {
    pdftotext "$1" - | tr '\n' ' '
}

# number_after TEXT WORDS: the number that follows the first such words, or 0.
number_after() {
    [[ $1 == *"$2"* && ${1#*"$2"} =~ ^[[:space:]]*([0-9]+) ]] && echo "${BASH_REMATCH[1]}" || echo 0
}

test_page_references_are_true() {
    local pages page answer puzzles=0
    write_book
    mazepress -q book book.yaml -o b.pdf
    mapfile -t -d $'\f' -O 1 pages < <(pdftotext -layout b.pdf - | tr -s ' \n' ' ')
    holds "${pages[2]}" 2027
    holds "${pages[2]}" "$(mazepress --version | head -n 1)"
    holds "${pages[2]}" 979-8-0000-0000-7
    for part in Introduction Alpha Beta Answers; do
        page=$(number_after "${pages[5]}" $part)
        ((page % 2 == 1))
        holds "${pages[page]}" $part
        holds "$(mutool show b.pdf outline)" "\"$part\""$'\t'"#page=$page"
    done
    for page in "${!pages[@]}"; do
        answer=$(number_after "${pages[page]}" "Answer on page ")
        ((answer)) || continue
        same "$(number_after "${pages[page]}" "Maze ")" $((++puzzles))
        holds "${pages[answer]}" "Answer $puzzles Puzzle on page $page "
    done
    same "$puzzles" 21
    same "$(qpdf --qdf b.pdf - | grep -ac '/Subtype /Link')" $((3 * 21 + 4))
}

# check_press_file COLOUR-SPACES OPTION...
check_press_file() {
    mazepress -q book book.yaml --count 12 --answers 9 "${@:2}" -o p.pdf
    mutool trace p.pdf >drawn
    qpdf --qdf p.pdf plain
    same $(($(page_count p.pdf) % 2)) 0
    same "$(grep -o 'colorspace="[A-Za-z]*' drawn | sort -u | cut -c 19- | xargs)" "$1"
    fails grep -aE 'Annots|Outlines|SMask|/Group|ExtGState' plain

    sed -nE 's/.*<stroke_path linewidth="([^"]*).*transform="([^ ]*).*/\1 \2/p' drawn >strokes
    (($(wc -l <strokes) > 50))
    same "$(awk '$1 * $2 < 0.7499' strokes)" ""
    grep -aoE '[0-9.]+ Tf' plain >sizes
    (($(wc -l <sizes) > 50))
    same "$(awk '$1 < 7' sizes)" ""
}

test_press_files_keep_the_printers_rules() {
    write_book
    check_press_file Gray --printer kdp
    check_press_file "CMYK Gray" --printer kdp --stock premium-color --style tube
    check_press_file Gray --printer lulu --template kids
    check_press_file "Gray RGB" --printer lulu --ink color
    check_press_file "CMYK Gray" --printer ingram --ink color --single-sided
    for key in %PDF-1.3 PDF/X-1a:2001 '/Trapped /False' /TrimBox '/S /GTS_PDFX' /ID /Title; do
        grep -qa "$key" p.pdf || complain "Ingram's file lacks $key"
    done
    same "$(page_text p.pdf "$(page_count p.pdf)")" " "
}

page_size() {
    pdfinfo "$1" | sed -n 's/Page size: *//p'
}

count_author() {
    pdftotext "$1" - | grep -c 'A. Name'
}

test_a_shops_cover_is_cmyk_within_the_ink_limit() {
    write_book
    mazepress -q book book.yaml --count 50 --size 8 --printer ingram --spine 0.4in -o p.pdf \
        --cover c.pdf
    mutool trace c.pdf | sed -nE 's/.*colorspace="Device(RGB|CMYK)" color="([^"]*).*/\1 \2/p' >inks
    (($(wc -l <inks) > 1))
    same "$(awk '$1 == "RGB" || $2 + $3 + $4 + $5 > 2.4' inks)" ""
}

test_a_thin_spine_has_no_text() {
    write_book
    mazepress -q book book.yaml --printer kdp -o p.pdf --cover thin.pdf
    same "$(count_author thin.pdf)" 1
}

test_ingram_needs_a_spine() {
    write_book
    refuses 2 spine mazepress book book.yaml --printer ingram -o p.pdf --cover c.pdf
}

test_a_booklet_folds_into_order() {
    local order=()
    mazepress -q --printer booklet --size 5 --count 7 -o f.pdf
    same "$(page_count f.pdf)" 4
    holds "$(pdfinfo f.pdf)" "(A4)"
    for side in 1 2 3 4; do
        for x in 0 421; do
            pdftotext -f $side -l $side -x $x -y 0 -W 420 -H 600 f.pdf half
            order+=("$(number_after "$(<half)" "Maze ")")
        done
    done
    same "${order[*]}" "0 1 2 7 6 3 4 5"
}

test_every_fixed_word_can_be_replaced() {
    write_book
    echo words: >>book.yaml
    names_of words | sed 's/.*/  &: Щ/; s/quotes: Щ/&Щ/' >>book.yaml
    mazepress -q book book.yaml --name-line -o w.pdf
    same "$(pdftotext w.pdf - | grep -oE '[A-Za-z]{2,}' | sort -u | xargs)" \
        "Alpha Beta Book For Name Some Test mazepress testers words"
}

test_parts_of_a_book_can_be_left_out() {
    write_book
    mazepress -q book book.yaml --no-contents --no-openers --no-sorted --no-cover-text --answers 0 \
        -o b.pdf --cover c.pdf
    # Title, copyright, dedication, its back, introduction, and the puzzles.
    same "$(page_count b.pdf)" $((5 + 21))
    lacks "$(page_text c.pdf 1)" "A. Name"
    mazepress -q book book.yaml --no-sorted --format csv >grades
    same "$(sed -n 2,5p grades | cut -d, -f3 | xargs)" "square hex square hex"
}

test_every_starter_builds_as_it_is() {
    for starter in $(names_of starters); do
        mazepress new "$starter" >s.yaml
        mazepress new "$starter" >another.yaml
        fails cmp -s s.yaml another.yaml
        mazepress -q book s.yaml -o s.pdf --cover c.pdf
        qpdf --check s.pdf
    done
}

test_the_adults_starter_fits_every_design() {
    mazepress new adults >s.yaml
    for design in $(names_of designs); do
        mazepress -q book s.yaml --design "$design" --count 5 --pages 1 -o s.pdf
        same "$(page_count s.pdf)" 1
    done
}

test_a_heading_that_crowds_out_its_maze_gets_its_own_page() {
    printf 'title: T\nseed: 1\nopeners: no\ndesign: large\nchapters:\n' >book.yaml
    echo '- {title: Stairs, text: Up and down., count: 2, level: hard, floors: 2}' >>book.yaml
    mazepress -q book book.yaml --paper letter -o book.pdf
    pdftotext book.pdf - | tr '\n\f' ' \n' >pages
    lacks "$(grep 'Up and down' pages)" Floor
    grep -q 'Up and down' pages
    grep -q 'Maze 1 .*Floor 1' pages
}

test_a_proof_has_only_the_pages_asked_for() {
    write_book
    mazepress -q book book.yaml --pages 5-8 -o proof.pdf
    same "$(page_count proof.pdf)" 4
    holds "$(page_text proof.pdf 1)" Contents
    mazepress -q book book.yaml --pages 5 -o p%02d.svg
    test -s p05.svg
}
