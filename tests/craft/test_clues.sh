# Mazes that spell and count, on the page.

test_a_riddle_has_blanks_and_its_answer_the_word() {
    printf 'instruction,spell\nWhat has keys?,A PIANO\nWhat has hands?,CLOCK\n' >rows.csv
    mazepress -q --data rows.csv --level kids --answers 1 -o a.pdf
    holds "$(page_text a.pdf 1)" "What has keys?"
    holds "$(page_text a.pdf 1)" "Collect the letters"
    same "$(page_text a.pdf 1 | grep -o — | wc -l)" 6
    lacks "$(page_text a.pdf 1)" PIANO
    holds "$(page_text a.pdf 3)" "A PIANO"
    holds "$(page_text a.pdf 4)" CLOCK
}

test_the_rule_is_in_the_books_language() {
    mazepress -q --count-by 7 --language de -o a.pdf
    holds "$(page_text a.pdf 1)" "Zähle dich hindurch: 7, 14, 21"
}

test_clues_add_to_the_score() {
    local maze=(analyze --size 12 --seed 1 --format csv)
    score() { mazepress -q "$@" | awk -F, 'NR == 2 { print int($13) }'; }
    (($(score "${maze[@]}" --count-by 3) > $(score "${maze[@]}") + 10))
}

test_saved_clues_are_drawn_as_they_were() {
    for kind in --spell=Ünïcode --count-by=4; do
        mazepress -q "$kind" --shape heart --seed 1 --answers 1 -o a.pdf
        mazepress -q "$kind" --shape heart --seed 1 -o a.json
        mazepress -q --input a.json --answers 1 -o b.pdf
        cmp <(pdftoppm -r 40 a.pdf) <(pdftoppm -r 40 b.pdf)
    done
    refuses 2 "spoil its clues" mazepress --input a.json --ends corners -o c.pdf
    sed 's/"labels": \[\[[0-9]*/"labels": [[99999/' a.json >far.json
    refuses 2 "label 0 must be a cell" mazepress --input far.json -o c.pdf
}

test_what_cannot_teach_is_refused() {
    refuses 2 "too short to spell" mazepress --spell ABCDEFGHIJKLMNOPQ --size 4 -o a.pdf
    refuses 2 "smaller --size" mazepress --count-by 100 --size 50 --paper a4 -o a.pdf
    refuses 2 "1 to 100 characters" mazepress --spell " " -o a.pdf
    refuses 2 "cannot go with --count-by" mazepress --spell A --count-by 2 -o a.pdf
    refuses 2 "remove --braid" mazepress --spell A --braid 1 -o a.pdf
    refuses 2 "no room for letters" mazepress --spell A --reveal cat -o a.pdf
    refuses 2 "letters or numbers" mazepress --count-by 2 --size 5 -o a.txt
    fails test -e a.pdf
}

test_blanks_run_as_the_text_does_and_keep_its_punctuation() {
    mazepress -q --spell "It's a-b" --level easy -o a.pdf
    holds "$(page_text a.pdf 1 | tr -d ' ')" "——'——-—"
    mazepress -q --spell 'אב גדהוז' --level easy -o a.pdf
    # From the left: five, a gap, and then two.
    same "$(pdftotext -bbox a.pdf - | awk -F '"' '/—/ { print $2 }' | sort -n |
        awk 'NR > 1 && $1 - last > widest { widest = $1 - last; after = NR - 1 } { last = $1 } END { print after }')" 5
}

test_a_long_text_leaves_its_letters_room_in_a_small_book() {
    printf '%s\n' 'title: T' 'seed: 1' 'printer: kdp' 'paper: 6x9in' 'design: classic-book' 'openers: no' \
        'chapters:' '- {title: Words, count: 24, level: hard, spell: Not all those who wander are lost}' >book.yaml
    mazepress -q book book.yaml -o a.pdf
    holds "$(pdftotext a.pdf -)" "Not all those who"
}

test_on_a_worksheet_a_rule_takes_the_place_of_the_plain_task() {
    mazepress -q --template worksheet --spell CAT -o a.pdf
    holds "$(page_text a.pdf 1)" "Collect the letters"
    lacks "$(page_text a.pdf 1)" "Find your way"
    mazepress -q --template worksheet --spell CAT --instruction "Who purrs?" -o a.pdf
    holds "$(page_text a.pdf 1)" "Who purrs?"
}

test_a_conjunct_is_one_letter() {
    mazepress -q --seed 1 --level kids --spell 'नमस्ते क्षत्रिय' -o a.json
    for letter in स्ते क्ष त्रि; do holds "$(<a.json)" "\"$letter\""; done
    lacks "$(<a.json)" '"स्"'
}
