# Free pages, languages, bleed and backdrops; and no text is lost from any page.

faults=${ROOT-}/tests/book/faults

# x_of PDF PAGE WORD: where the first such word begins, in whole points from the left.
x_of() {
    pdftotext -bbox -f "$2" -l "$2" "$1" - | sed -n "s/.*xMin=\"\([0-9]*\).*>$3<.*/\1/p" | head -n 1
}

y_of() {
    pdftotext -bbox -f "$2" -l "$2" "$1" - | sed -n "s/.*yMin=\"\([0-9]*\).*>$3<.*/\1/p" | head -n 1
}

# pixel PDF PAGE X Y: red, green and blue as hex digits, at so many points from the top left.
pixel() {
    pdftoppm -r 72 -f "$2" -l "$2" -x "$3" -y "$4" -W 1 -H 1 "$1" | tail -c 3 | od -An -tu1 |
        awk '{ printf "%x%x%x", $1 / 17 + 0.5, $2 / 17 + 0.5, $3 / 17 + 0.5 }'
}

# svg FILE CONTENT: a picture of 10 by 10.
svg() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>$2</svg>" >"$1"
}

test_free_pages_count_in_folios_contents_and_spine() {
    cp "$faults/rocket.svg" .
    printf 'title: T\nseed: 1\nprinter: kdp\npaper: 6x9in\nchapters:\n- {title: One, count: 10}\n- {title: Two, count: 10}\n' >plain.yaml
    sed 's/^- {title: Two/- {page: image, title: Colour, image: rocket.svg}\n&/' plain.yaml >free.yaml
    cat >>free.yaml <<'END'
front: [belongs-to, {page: how-to}]
back:
  - page: certificate
  - {page: notes, count: 2}
  - {page: text, title: Also, text: More is on its way.}
END
    mazepress -q book free.yaml -o free.pdf --cover cover.pdf
    holds "$(page_text free.pdf 3)" "This book belongs to"
    local contents page
    contents=$(page_text free.pdf 5)
    for title in "How to Play" One Colour Two Answers Certificate Notes Also; do
        [[ $contents =~ $title\ ([0-9]+) ]]
        page=${BASH_REMATCH[1]}
        holds "$(page_text free.pdf "$page")" "$title"
    done
    holds "$(page_text free.pdf "$page")" "$page Also"
    holds "$(page_text free.pdf 6)" Finish
    same "$(pdfinfo cover.pdf | awk '/Page size/ { printf "%.1f", $3 }')" \
        "$(awk -v n="$(page_count free.pdf)" 'BEGIN { printf "%.1f", 72 * (12.25 + n * 0.002252) }')"
    cmp <(mazepress -q book free.yaml --format json) <(mazepress -q book plain.yaml --format json)
    sed 's/page: certificate/page: certifcate/' free.yaml >slip.yaml
    refuses 2 'slip.yaml:11: page: "certifcate" is unknown; did you mean certificate?' mazepress book slip.yaml -o x.pdf
}

test_each_starter_reaches_a_maze_by_page_five() {
    for starter in $(names_of starters); do
        mazepress new "$starter" >book.yaml
        mazepress -q book book.yaml --printer home --pages 1-5 --format csv >first.csv
        (($(wc -l <first.csv) > 1))
    done
}

test_long_texts_run_on_and_lose_no_word() {
    local words
    words=$(seq -f 'w%g' 6000 | paste -s -d ' ')
    printf 'title: T\nseed: 1\nintroduction: %s\nchapters:\n- {count: 1, text: %s}\n' "$words" "${words//w/v}" >book.yaml
    for design in $(names_of designs); do
        mazepress -q book book.yaml --design "$design" -o book.pdf
        pdftotext -raw book.pdf text
        same "$(grep -oE '\bw[0-9]+' text | paste -s -d ' ')" "$words"
        same "$(grep -oE '\bv[0-9]+' text | wc -l)" 6000
    done
}

test_lists_keep_their_lines_and_japanese_gains_no_space() {
    mazepress -q book "$faults/lines.yaml" -o book.pdf
    same "$(pdftotext -raw -f 5 -l 5 book.pdf - | sed -n 3,5p)" $'1. Start here.\n2. Find the way.\n線を越えてはいけません。'
}

test_a_chapters_text_heads_its_first_maze() {
    mazepress -q book "$faults/text-dropped.yaml" -o book.pdf
    holds "$(page_text book.pdf 4)" "Help the astronaut STORYLINE Maze 1"
}

test_every_caption_shows_and_breaks_between_options() {
    mazepress -q --count 16 --per-page 16 --caption -o many.pdf
    same "$(pdftotext -raw many.pdf - | grep -cE -- '--seed [0-9]+$')" 16
    mazepress -q --template worksheet -o sheet.pdf
    lacks "$(page_text sheet.pdf 1)" mazepress
}

test_an_instruction_is_below_its_title() {
    for options in "" "--count 2 --per-page 2" --name-line "--template classic"; do
        # shellcheck disable=SC2086 # several words
        mazepress -q --title Aaa --instruction Bbb $options -o page.pdf
        (($(y_of page.pdf 1 Bbb) > $(y_of page.pdf 1 'Aaa:*')))
    done
}

test_no_text_or_design_changes_a_maze() {
    local maze=(mazepress -q --level hard --seed 1 --format json)
    "${maze[@]}" >plain.json
    for option in --instruction=Go --title=T --name-line --no-caption --heading=none --font=Quicksand \
        --design=playful --design=classic-book --border=stars --printer=kdp --language=ja; do
        cmp plain.json <("${maze[@]}" $option)
    done
}

test_answers_are_fewer_where_their_headings_need_it() {
    mazepress -q book "$faults/answers.yaml" -o book.pdf
    same "$(pdftotext -raw book.pdf - | grep -oE 'Answer [0-9]+' | sort -u | wc -l)" 120
}

test_the_credit_can_be_left_out() {
    mazepress -q book "$faults/replace.yaml" --words 'made-with=,seed=' -o book.pdf
    same "$(page_text book.pdf 2 | xargs)" T
}

test_a_symbol_comes_from_an_outline_font() {
    holds "$(fc-list : family)" "Noto Color Emoji"
    mazepress -q --title 'Fun ⭐' -o page.pdf
    holds "$(page_text page.pdf 1)" 'Fun ⭐'
}

test_every_language_has_all_its_words() {
    printf 'title: "1"\nseed: 1\nfront: [belongs-to, how-to]\nintroduction: "1"\nback: [certificate, notes]\n' >book.yaml
    printf 'name-line: yes\nchapters:\n- {count: 2, size: 4}\n' >>book.yaml
    for language in $(names_of languages); do
        same "$(sed -n 's/:.*//p' "$ROOT/templates/languages/$language.yaml" | sort)" "$(names_of words | grep -vx isbn | sort)"
        mazepress -q book book.yaml --language "$language" -o book.pdf
        fails grep -E 'Finish|Answer|Maze|Contents|Chapter|belongs|Well done' <(pdftotext book.pdf -)
    done
    mazepress -q --language de-AT --template worksheet -o page.pdf
    holds "$(page_text page.pdf 1)" "vom Start zum Ziel"
    refuses 2 "no fixed words" mazepress --language sv -o x.pdf
    mazepress -q --language sv --words finish=Mål -o page.pdf
}

test_ideographs_take_their_languages_forms_in_any_locale() {
    local page=(mazepress -q --seed 1 --size 3 --heading title --no-labels --words maze=1 --title 直骨 --format svg)
    "${page[@]}" --language ja >ja.svg
    "${page[@]}" --language zh >zh.svg
    fails cmp -s ja.svg zh.svg
    cmp <("${page[@]}") <(LANG=ja_JP.UTF-8 LC_ALL='' LANGUAGE=ja "${page[@]}")
    cmp <(mazepress -q book "$faults/ja.yaml" --pages 1 --format svg) \
        <(mazepress -q book "$faults/ja.yaml" --pages 1 --format svg --language ja)
}

test_a_book_bound_on_the_right_is_mirrored() {
    printf 'title: Front\nseed: 1\nblurb: Back\nprinter: lulu\npaper: 6x9in\nchapters:\n- {title: One, count: 24}\n' >book.yaml
    mazepress -q book book.yaml -o left.pdf --cover left-cover.pdf
    mazepress -q book book.yaml --binding right -o right.pdf --cover right-cover.pdf
    (($(x_of left.pdf 7 7) > 216 && $(x_of right.pdf 7 7) < 216))
    (($(x_of left.pdf 3 One) < $(x_of left.pdf 3 5) && $(x_of right.pdf 3 One) > $(x_of right.pdf 3 5)))
    (($(x_of left.pdf 31 1) < $(x_of left.pdf 31 2) && $(x_of right.pdf 31 1) > $(x_of right.pdf 31 2)))
    (($(x_of left-cover.pdf 1 Back) < 432 && $(x_of right-cover.pdf 1 Back) > 432))
    mazepress -q --printer booklet --binding right --count 4 --size 5 -o folded.pdf
    (($(x_of folded.pdf 1 1) < 421 && $(x_of folded.pdf 1 4) > 421))
}

test_a_hebrew_book_is_hebrew_throughout() {
    mazepress -q book "$faults/he.yaml" -o he.pdf
    (($(x_of he.pdf 5 5) < 100))
    # The paragraph that begins in Latin begins at the right, as the others do.
    (($(x_of he.pdf 5 KDP) > 500))
}

test_bleed_follows_each_shops_rule() {
    boxes() { pdfinfo -box -f "$1" -l "$1" page.pdf | awk '/MediaBox|TrimBox/ { print $4 + 0, $6 + 0, $7 + 0 }' | xargs; }
    local book=(mazepress -q --paper 6x9in --count 32 --size 5 --bleed -o page.pdf)
    for printer in kdp ingram; do
        "${book[@]}" --printer $printer
        same "$(boxes 1) / $(boxes 2)" "0 441 666 0 432 657 / 0 441 666 9 441 657"
    done
    "${book[@]}" --printer lulu
    same "$(boxes 1)" "0 450 666 9 441 657"
}

test_a_background_reaches_the_edge_only_where_it_may() {
    svg dark.svg "<path fill='#f00' d='M0 0h10v10H0z'/>"
    svg pale.svg "<path fill='#fec' d='M0 0h10v10H0z'/>"
    local book=(mazepress -q --paper 4x6in --size 3x3 --gates inside --ends '1,1:3,3' -o page.pdf)
    "${book[@]}" --background pale.svg
    same "$(pixel page.pdf 1 0 0) / $(pixel page.pdf 1 144 220)" "fec / fec"
    "${book[@]}" --background dark.svg
    same "$(pixel page.pdf 1 0 0) / $(pixel page.pdf 1 144 220)" "f00 / fff"
    "${book[@]}" --background dark.svg --printer kdp --count 24
    holds "$(pdfinfo page.pdf)" "297 x 450"
    same "$(pixel page.pdf 1 296 0)" "444"
    "${book[@]}" --background dark.svg --printer kdp --count 24 --no-bleed
    same "$(pixel page.pdf 1 275 12) / $(pixel page.pdf 1 268 20)" "fff / 444"
}

test_a_border_keeps_the_page_inside_it() {
    svg frame.svg "<path fill='none' stroke='#00f' stroke-width='3' d='M0 0h10v10H0z'/>"
    mazepress -q --border frame.svg -o page.pdf
    same "$(pixel page.pdf 1 90 400)" 00f
    (($(x_of page.pdf 1 Maze) > 105))
    for border in $(names_of borders); do
        mazepress -q --seed 1 --border "$border" --theme farm -o named.pdf
        (($(x_of named.pdf 1 Maze) >= 39))
        cmp named.pdf <(mazepress show border "$border" >own.yaml && mazepress -q --seed 1 --border own.yaml --theme farm --format pdf)
    done
    svg solid.svg "<path d='M0 0h10v10H0z'/>"
    refuses 2 "no clear or white middle" mazepress --border solid.svg -o x.pdf
}

test_the_ground_shows_through_a_picture() {
    svg dot.svg "<circle cx='5' cy='5' r='1' fill='#fff'/>"
    local book=(mazepress -q --paper 6x9in --count 24 --size 4 --cover-image dot.svg --cover-color black -o inside.pdf)
    "${book[@]}" --cover home.pdf
    "${book[@]}" --cover home.ps
    "${book[@]}" --printer kdp --cover press.pdf
    ps2pdf home.ps from-ps.pdf
    for file in home.pdf press.pdf from-ps.pdf; do
        same "$(pixel $file 1 800 600) / $(pixel $file 1 655 330)" "000 / fff"
    done
    fails grep -a SMask press.pdf
}

test_a_page_that_bleeds_says_where_to_cut_for_any_printer() {
    mazepress -q --paper 6x9in --bleed -o page.pdf
    same "$(pdfinfo -box page.pdf | grep TrimBox | xargs)" "TrimBox: 9.00 9.00 441.00 657.00"
}

test_only_captions_that_nobody_asked_for_give_way_on_a_crowded_page() {
    local crowd=(mazepress --seed 1 --count 36 --per-page 36 -o page.pdf)
    holds "$("${crowd[@]}" --paper a5 2>&1)" "no room for captions"
    holds "$(page_text page.pdf 1)" "Maze 36"
    refuses 2 "does not fit" "${crowd[@]}" --paper a5 --caption
    "${crowd[@]}" -q --template large-print
}

test_a_background_too_coarse_for_a_shop_is_refused() {
    local batch=(mazepress --paper 6x9in --size 5 --count 24 --printer kdp -o out.pdf)
    mazepress -q --paper 6x9in --dpi 50 --color azure -o coarse.png
    refuses 2 "coarse.png would print at 49 dpi" "${batch[@]}" --background coarse.png
    echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0h3v2z"/></svg>' >wide.svg
    lacks "$("${batch[@]}" --background wide.svg 2>&1)" dpi
    refuses 2 "white walls would not show" "${batch[@]}" --background wide.svg --color white
}

test_a_book_explains_its_bridges_unless_the_author_does() {
    printf 'title: T\nseed: 1\nlanguage: de\nfront: [how-to-bridges]\nchapters:\n- {count: 1, size: 9, weave: 1}\n' >book.yaml
    mazepress -q book book.yaml -o a.pdf
    same "$(pdftotext a.pdf - | grep -c 'Geh über jede Brücke')" 2
    mazepress -q book book.yaml --instruction "Hinüber!" -o a.pdf
    same "$(pdftotext a.pdf - | grep -c 'Geh über jede Brücke')" 1
}

test_the_contents_leaves_no_line_alone_on_a_page() {
    local chapters lines
    for chapters in 19 20 21 22 23; do
        { printf 'title: T\nseed: 1\nopeners: no\nchapters:\n' && seq -f '- {title: Part%g, count: 1, size: 5}' "$chapters"; } >book.yaml
        mazepress -q book book.yaml --paper a4 -o a.pdf
        lines=$(page_text a.pdf 4 | grep -oE 'Part[0-9]+|Answers' | wc -l)
        page_text a.pdf 4 | grep -q 'Maze 1' || ((lines >= 5))
    done
    lacks "$(page_text a.pdf 4)" "Maze 1"
}
