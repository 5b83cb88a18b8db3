# Hidden pictures on the page.

test_only_the_answer_names_the_picture() {
    mazepress -q --reveal fire-engine --title Guess --answers 1 -o a.pdf
    lacks "$(page_text a.pdf 1 | tr '[:upper:]' '[:lower:]')" engine
    holds "$(page_text a.pdf 1)" "--reveal ?"
    holds "$(page_text a.pdf 2)" "Fire engine"
    mazepress -q --reveal-text "It's Jo" --template classic --answers 1 -o b.pdf
    lacks "$(page_text b.pdf 1)" Jo
    holds "$(page_text b.pdf 2)" "Jo"
    mazepress -q --reveal cat --reveal-name Katze --answers 1 -o c.pdf
    lacks "$(page_text c.pdf 1)" Katze
    holds "$(page_text c.pdf 2)" Katze
}

test_rows_of_data_hide_their_own_words() {
    printf 'name,word\nAda,HI\nBen,OK\n' >rows.csv
    mazepress -q --data rows.csv --reveal-text '{word}' --answers 1 -o a.pdf
    lacks "$(page_text a.pdf 2)" OK
    holds "$(page_text a.pdf 4)" "OK · Ben"
}

test_a_saved_hidden_picture_is_drawn_as_it_was() {
    mazepress -q --reveal star --grid hex --seed 1 --answers 1 -o a.pdf
    mazepress -q --reveal star --grid hex --seed 1 -o a.json
    mazepress -q --input a.json --answers 1 -o b.pdf
    cmp <(pdftoppm -r 40 a.pdf) <(pdftoppm -r 40 b.pdf)
    refuses 2 "spoil its hidden picture" mazepress --input a.json --ends corners -o c.pdf
}

test_the_answer_is_solid() {
    mazepress -q --reveal circle --seed 1 --solution --solution-color black -o a.pdf
    # A patch of the disc, below its face, has no paper in it.
    same "$(pdftoppm -r 50 -gray -x 170 -y 380 -W 60 -H 30 a.pdf | tail -c 1800 | tr -d '\0-\100' | wc -c)" 0
}

test_what_would_spoil_a_hidden_picture_is_refused() {
    refuses 2 "square or hex" mazepress --reveal cat --grid polar -o a.pdf
    refuses 2 "remove --braid" mazepress --reveal cat --braid 0.2 -o a.pdf
    refuses 2 "remove --weave" mazepress --reveal cat --weave 0.2 -o a.pdf
    refuses 2 "its own gates" mazepress --reveal cat --gates inside -o a.pdf
    refuses 2 "--shape" mazepress --reveal cat --shape heart -o a.pdf
    refuses 2 "so fine a picture" mazepress --reveal-text "Far too many words" --size 20 -o a.pdf
    refuses 2 "so fine a picture" mazepress --reveal heart --size 4 -o a.pdf
    refuses 2 "no maze has a reveal" mazepress --reveal-name Cat -o a.pdf
}
