# What users stored with a release opens whole in every later one. Each folder here was written by
# the release that it is named for, and never changes.

stored=${ROOT-}/tests/stored/1.0

test_an_algorithm_keeps_its_passages_for_good() {
    while read -r sum options; do
        # shellcheck disable=SC2086 # several words
        mazepress -q $options -o maze.json
        same "$(grep -o '"passages[^"]*"[^"]*' maze.json | cksum | cut -d ' ' -f 1) $options" \
            "$sum $options"
    done <"$stored/passages.txt"
}

test_a_book_file_opens_with_every_key_honoured() {
    mazepress -q book "$stored/book.yaml" -o book.pdf --cover cover.pdf
    text=$(pdftotext book.pdf - | tr -s '\n\f' ' ')
    for part in 'Kept for Good' 'Seven small mazes' 'A. Name' 979-8-0000-0000-7 'Anyone may copy' \
        'For later releases' 'such as {these} are plain text.' 'A second paragraph.' Shapes \
        'A heart, a fish and a name.' Bridges 'Chapter 3' Solutions 'See page' Go 'Answer 17'; do
        holds "$text" "$part"
    done
    holds "$(pdfinfo book.pdf)" '432 x 648'
    holds "$(page_text cover.pdf 1)" 'Words for the back.'
    holds "$(pdfinfo cover.pdf)" '878.17'
    holds "$(pdfimages -list book.pdf)" image
}

test_a_template_keeps_its_design() {
    mazepress -q --seed 1 --solution --template "$stored/house.yaml" -o kept.pdf
    mazepress -q --seed 1 --solution --design playful --font Inter --style rounded --no-stars \
        --accent-color '#2a9d8f' --solution-color crimson -o typed.pdf
    cmp kept.pdf typed.pdf
    mazepress -q --seed 1 --solution --template "$stored/house.yaml" --design modern -o other.pdf
    fails cmp -s kept.pdf other.pdf
}

test_an_archive_gives_back_its_mazes_in_their_places() {
    mazepress -q book "$stored/book.yaml" --input "$stored/book.json" -o again.json
    for part in '"size.*' '"command[^,]*' '"chapter": [0-9]*, "turn": [0-9]*'; do
        same "$(grep -o "$part" again.json)" "$(grep -o "$part" "$stored/book.json")"
    done
    holds "$(cat again.json)" '"crossings"'
    mazepress -q book "$stored/book.yaml" --input "$stored/book.json" -o book.pdf
    same "$(pdftotext book.pdf - | grep -c '^Answer 1[1-7]')" 7
    holds "$(pdfimages -list book.pdf)" image
}
