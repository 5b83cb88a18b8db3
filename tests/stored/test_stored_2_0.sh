# Files that release 2.0 wrote or accepted open whole. book-words.txt counts each word of the pages
# that 2.0 printed from them.

stored=${ROOT-}/tests/stored/2.0

count_words() {
    pdftotext -raw "$1" - | tr -s '\n\f ' '\n' | LC_ALL=C sort | uniq -c | sed 's/^ *//'
}

# list_lost_words PDF: those that it has less often than 2.0 printed them, but for the version.
list_lost_words() {
    count_words "$1" | awk 'NR == FNR { counts[$2] = $1; next }
        counts[$2] < $1 && $2 != "2.0.0" { print $2 }' - "$stored/book-words.txt"
}

test_an_archive_keeps_all_data_of_every_kind_of_puzzle() {
    mazepress -q book "$stored/book.yaml" --input "$stored/book.json" -o again.json
    for part in '"size.*' '"command[^,]*' '"reveals[^,]*' '"chapter": [0-9]*, "turn": [0-9]*'; do
        same "$(grep -o "$part" again.json)" "$(grep -o "$part" "$stored/book.json")"
    done
    for key in spells counts_by keys floor reveals tones crossings shade outline; do
        holds "$(cat again.json)" "\"$key\": "
    done
}

test_an_archive_reprints_every_word_with_its_design_theme_and_border() {
    mazepress -q book "$stored/book.yaml" --input "$stored/book.json" -o book.pdf --cover cover.pdf
    same "$(list_lost_words book.pdf)" ""
    holds "$(page_text book.pdf 5)" 'The dog seeks the bone.'
    holds "$(page_text book.pdf 6)" 'Fly through the planet.'
    holds "$(pdfimages -list book.pdf)" image
    for text in 'Stored' 'All ages' 'Words for the back.' 'A. Name'; do
        holds "$(pdftotext cover.pdf - | xargs)" "$text"
    done
}

test_a_book_file_generates_every_chapter() {
    mazepress -q book "$stored/book.yaml" -o book.pdf
    same "$(pdftotext book.pdf - | grep -c '^Answer [0-9]')" 12
}

test_loose_sheets_reprint_with_their_stories() {
    mazepress -q --theme ocean --paper a5 --input "$stored/sheets.json" -o sheets.pdf
    holds "$(page_text sheets.pdf 1)" 'Help the dolphin catch up with the boat.'
    holds "$(page_text sheets.pdf 2)" 'Swim past the octopus to the starfish, fish!'
    holds "$(page_text sheets.pdf 3)" 'Take the sleepy seahorse to its seaweed bed.'
}
