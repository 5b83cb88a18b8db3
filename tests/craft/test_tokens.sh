# Mazes with keys and floors, on the page.

test_rules_and_floors_are_named_in_the_books_language() {
    mazepress -q --floors 3 --keys 1 --language de -o a.pdf
    holds "$(page_text a.pdf 1)" "Jede Tür braucht"
    holds "$(page_text a.pdf 1)" "Nimm die Treppe"
    holds "$(page_text a.pdf 1)" "Ebene 3"
    lacks "$(page_text a.pdf 1)" "Ebene 4"
}

test_an_answer_numbers_its_legs() {
    mazepress -q --keys 4 --seed 1 --template plain --solution -o a.pdf
    same "$(page_text a.pdf 1 | grep -o '[0-9]' | sort | tr -d '\n')" 12345
}

test_keys_add_to_the_score() {
    local maze=(analyze --size 20 --level medium --seed 1 --format csv)
    score() { mazepress -q "$@" | awk -F, 'NR == 2 { print int($13) }'; }
    (($(score "${maze[@]}" --keys 3) > $(score "${maze[@]}") + 200))
}

test_saved_cells_may_be_numbered_with_a_point() {
    mazepress -q --keys 2 --floors 2 --seed 1 -o a.json
    sed -E 's/("cell": |\[)([0-9]+),/\1\2.0,/g' a.json >pointed.json
    grep -q '"cell": [0-9]*\.0' pointed.json
    mazepress -q --input pointed.json -o b.json
    cmp a.json b.json
}

test_saved_keys_and_floors_are_drawn_as_they_were() {
    for kind in --keys=3 --floors=3 "--floors=2 --keys=2 --grid=polar" "--floors=5 --shape=heart" \
        "--floors=2 --grid=hex --start-mark=cat"; do
        read -ra options <<<"$kind"
        local look=(--answers 1)
        [[ $kind != *cat ]] || look+=(--start-mark cat --mark-size 20mm)
        mazepress -q "${options[@]}" "${look[@]:0:2}" "${look[@]:4}" --seed 1 -o a.pdf
        mazepress -q "${options[@]}" "${look[@]:4}" --seed 1 -o a.json
        mazepress -q --input a.json "${look[@]}" -o b.pdf
        cmp <(pdftoppm -r 40 a.pdf) <(pdftoppm -r 40 b.pdf)
        mazepress -q --input a.json -o b.json
        cmp a.json b.json
    done
    refuses 2 "spoil its stairs" mazepress --input a.json --ends corners -o c.pdf
    sed 's/"floor": \[0/"floor": [1/' a.json >bad.json
    refuses 2 "cell 0 does not have" mazepress --input bad.json -o c.pdf
    sed 's/"A"\]/"Z"]/' a.json >bad.json
    refuses 2 "one letter at both ends" mazepress --input bad.json -o c.pdf
}

test_a_caption_makes_the_same_floors_on_any_paper() {
    mazepress -q --floors 3 --size 9 --seed 1 --paper a4 -o a.json
    mazepress -q --floors 3 --size 9 --seed 1 --paper 300x100mm -o b.json
    lacks "$(grep -o '"abreast": .' a.json)" 3
    holds "$(grep -o '"abreast": .' b.json)" 3
    same "$(grep -o '"passages[^"]*' a.json)" "$(grep -o '"passages[^"]*' b.json)"
}

test_what_has_no_room_is_refused() {
    refuses 2 "and needs 4.9" mazepress --floors 4 --size 40 --paper a4 -o a.pdf
    refuses 2 "too few branches" mazepress --keys 5 --size 4 -o a.pdf
    refuses 2 "no room for their stairs" mazepress --floors 2 --size 2 -o a.pdf
    refuses 2 "from 2 to 6" mazepress --floors 1 -o a.pdf
    refuses 2 "from 1 to 5" mazepress --keys 6 -o a.pdf
    refuses 2 "past the limit" mazepress --floors 2 --size 4000 -o a.json
    refuses 2 "remove --braid" mazepress --keys 1 --braid 1 -o a.pdf
    refuses 2 "no room for doors or stairs" mazepress --floors 2 --spell A -o a.pdf
    refuses 2 "keys or floors" mazepress --keys 1 --size 9 -o a.txt
    fails test -e a.pdf
}
