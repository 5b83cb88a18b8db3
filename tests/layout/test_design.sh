# Designs of one's own.

write_book() {
    printf 'title: Whole\nsubtitle: Sub\nseed: 1\nfront: [how-to]\nchapters:\n- {count: 2, size: 5}\n' >book.yaml
}

test_a_shown_design_or_template_is_the_built_in_one() {
    write_book
    for design in $(names_of designs); do
        mazepress show design "$design" >own.yaml
        mazepress -q book book.yaml --design own.yaml -o own.pdf --cover own-cover.pdf
        mazepress -q book book.yaml --design "$design" -o built.pdf --cover built-cover.pdf
        cmp own.pdf built.pdf
        cmp own-cover.pdf built-cover.pdf
    done
    for template in $(names_of templates); do
        mazepress show template "$template" >own.yaml
        cmp <(mazepress -q --seed 1 --template own.yaml --format pdf) \
            <(mazepress -q --seed 1 --template "$template" --format pdf)
    done
}

test_a_design_can_change_one_page_and_add_another() {
    write_book
    mazepress -q book book.yaml -o built.pdf
    mkdir designs
    printf 'extends: modern\npages:\n  title: {text: "Mine {title}, {subtitle}"}\n' >designs/base.yaml
    printf 'extends: base.yaml\npages:\n  map: {text: "Map of {heading}"}\n' >designs/own.yaml
    echo 'back: [{page: map, title: Home}]' >>book.yaml
    mazepress -q book book.yaml --no-contents --design designs/own.yaml -o own.pdf
    holds "$(page_text own.pdf 1)" "Mine Whole, Sub"
    holds "$(page_text own.pdf "$(page_count own.pdf)")" "Map of Home"
    same "$(page_text own.pdf 2)" "$(page_text built.pdf 2)"
}

test_a_slip_in_a_design_is_refused_with_its_line() {
    write_book
    cat >good.yaml <<'END'
extends: modern
styles:
  loud: {size: 30}
pages:
  title:
    column:
      - text: "{title} {subtitle}"
        style: loud
      - use: divider
END
    mazepress -q book book.yaml --design good.yaml -o good.pdf
    while IFS='|' read -r change hint; do
        sed "$change" good.yaml >bad.yaml
        refuses 2 "bad.yaml:$hint" mazepress book book.yaml --design bad.yaml -o x.pdf
    done <<'END'
s/modern/modren/|1: extends: "modren" is unknown; did you mean modern?
s/modern/bad.yaml/|1: extends: this leads back to itself
1d; $d|1: the design has no page named puzzles
s/size:/sise:/|3: sise: there is no such key; did you mean size?
s/30/big/|3: size: "big" should be a length
s/{size: 30}/{style: loud}/|3: style: this leads back to itself
s/{title}/{titel}/|7: text: {titel} is no field; did you mean {title}?
s/"{title} {subtitle}"/{title}/|7: text: put text that begins with {
s/style: loud/style: lowd/|8: style: no style is named "lowd"
s/style: loud/size: 9/|3: loud: no page uses this
s/style: loud/color: #f00/|8: color: YAML takes #
s/style: loud/gap: 4/|8: gap: this does nothing on such an element
s/- text/- txet/|7: txet: there is no such element; did you mean text?
s/use: divider/maze: puzzle/|9: maze: a puzzle goes in what "each: mazes" shows
s/use: divider/picture: lost.png/|9: cannot read
s/  title:/  puzzles:/|5: puzzles: this page needs "each: mazes"
s/  title:/  titles:/|5: titles: did you mean title?
s/{title}/{number}/|7: text: {number} has a text only in what an "each" shows
s/{title}/{nmae}/|7: text: {nmae} is no field; did you mean {name}?
s/size: 30/font: Nonesuch/|3: font: the font "Nonesuch" is not installed
s/style: loud/style: [loud, quiet]/|8: style: give one name
s/use: divider/{rule: 1, at: 50%}/|9: only an element in a stack
s/use: divider/space: page/|9: space: only a border
s/use: divider/ruled: 0/|9: ruled: lines so close
s/  title:/  contents:/; s/use: divider/{each: contents, show: {rule: 1}}\n      - {each: mazes, show: {rule: 1}}/|5: contents: only the pages puzzles
s/  title:/  contents:/; s/use: divider/{each: contents, show: {text: "{text}", flow: yes}}/|5: contents: no text can flow
s/^pages/page/|4: "page" is unknown; did you mean pages?
END
    sed 's/{title} {subtitle}/{title}/' good.yaml >silent.yaml
    refuses 2 "--subtitle: no page of this run would show it" \
        mazepress book book.yaml --design silent.yaml --subtitle Other -o x.pdf
}

test_a_border_shows_the_fields_of_its_page_or_is_refused() {
    printf 'column:\n- {text: "Leaf {folio}", if: Folio}\n- space: page\n' >border.yaml
    local batch=(mazepress -q --size 4 --count 4 --printer booklet --border border.yaml -o out.pdf)
    "${batch[@]}"
    holds "$(page_text out.pdf 2)" "Leaf 3"
    sed -i 's/if: Folio/width: 1mm, height: 1mm/' border.yaml
    refuses 2 "more in it than fits: Leaf 1" "${batch[@]}"
    echo '- {each: mazes, show: {maze: puzzle}}' >>border.yaml
    refuses 2 'border.yaml:1: a border can have no "each"' "${batch[@]}"
}

test_a_picture_named_by_number_is_never_overwritten() {
    mazepress -q --size 3 --count 6 --dpi 5 -o p%d.png
    cp p5.png kept.png
    printf '%s\n' 'extends: modern' 'pages:' '  puzzles:' '    each: mazes' \
        '    show: {column: [{picture: "p{number}.png", height: 20}, {maze: puzzle}]}' >own.yaml
    refuses 2 p5.png mazepress --size 3 --count 6 --design own.yaml --pages 5 --dpi 9 -o p5.png
    cmp p5.png kept.png
}

test_a_style_with_marks_may_be_given_to_stars() {
    mazepress -q --size 2 --dpi 20 -o own.png
    printf '%s\n' 'extends: modern' 'styles: {own: {marks: "{art}"}}' \
        'parts: {stars: {stars: "{stars}", style: own}}' >own.yaml
    printf 'art\nown.png\n' >rows.csv
    mazepress -q --design own.yaml --data rows.csv -o a.pdf
    holds "$(page_text a.pdf 1)" "Maze 1"
}

# edge_of WORD xMin|xMax: on the first page of list.pdf, in tenths of a point.
edge_of() {
    pdftotext -bbox -l 1 list.pdf - | grep ">$1<" | grep -oP "$2=\"\\K[0-9]+\\.[0-9]" | tr -d .
}

test_the_items_of_a_list_begin_at_one_edge_and_their_lines_hang() {
    local long template
    long=$(printf 'word %.0s' {1..30})
    for template in modern kids; do # whose blurbs are flush left, and centred
        printf 'title: T\nseed: 1\nprinter: kdp\npaper: 8.5x11in\ntemplate: %s\nblurb: |\n  Inside:\n  - Short\n  - First %s\n%s\n' \
            "$template" "$long" 'chapters: [{count: 24, size: 5}]' >book.yaml
        mazepress -q book book.yaml --cover list.pdf
        same "$(edge_of Short xMin)" "$(edge_of First xMin)"
        (($(edge_of word xMin | sort -n | head -1) - $(edge_of First xMin) <= 10))
        (($(edge_of word xMin | sort -n | head -1) - $(edge_of First xMin) >= -10))
    done
}

test_quotation_marks_are_curled_on_request_but_never_in_a_command() {
    local story="\"'Tis Pip's,\" said Bo in '99 (\"or 'yours'\")."
    mazepress -q --mask-text "A B" --instruction "$story" -o typed.pdf
    holds "$(page_text typed.pdf 1)" "$story"
    mazepress -q --mask-text "A B" --instruction "$story" --curly-quotes -o curled.pdf
    # shellcheck disable=SC1111 # these marks are what is tested
    holds "$(page_text curled.pdf 1)" "“’Tis Pip’s,” said Bo in ’99 (“or ‘yours’”)."
    holds "$(page_text curled.pdf 1)" "--mask-text 'A B'"
    mazepress -q --instruction '"Los!"' --language de --curly-quotes -o german.pdf
    # shellcheck disable=SC1111
    holds "$(page_text german.pdf 1)" "„Los!“"
}

test_curled_text_runs_on_with_no_word_lost() {
    printf 'title: T\nseed: 1\ncurly-quotes: yes\nintroduction: |\n  %s\nchapters: [{count: 1}]\n' \
        "$(seq -f '"w%g"' -s ' ' 1500)" >book.yaml
    mazepress -q book book.yaml -o a.pdf
    same "$(pdftotext a.pdf - | grep -oP 'w\K[0-9]+' | xargs)" "$(seq -s ' ' 1500)"
}
