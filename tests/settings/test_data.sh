# A row of data for each maze, read as spreadsheets save it.

write_class() {
    printf '%s\n' 'name,level,story' 'Ada,easy,"Go, ""now"""' 'Zoë,kids,Find the cat' 'Bo,,Last' >class.csv
}

sheets() {
    mazepress -q --seed 1 --template worksheet --title 'For {Name}' --instruction '{story}' "$@"
}

test_a_class_list_makes_named_sheets_and_their_key() {
    { echo name && seq -f 'Child%g' 30; } >class.csv
    mazepress -q --template worksheet --level kids --data class.csv --answer-key key.pdf -o class.pdf
    same "$(page_count class.pdf)" 30
    for page in 1 17 30; do
        holds "$(page_text class.pdf $page)" "Child$page "
    done
    holds "$(page_text key.pdf 5)" "Answer 17 Child17 "
}

test_columns_set_options_and_fill_fields() {
    write_class
    sheets --data class.csv --level hard -o class.pdf
    holds "$(page_text class.pdf 1)" 'For Ada '
    holds "$(page_text class.pdf 1)" 'Go, "now"'
    holds "$(page_text class.pdf 2)" 'Find the cat'
    same "$(sheets --data class.csv --level hard --format json | grep -o '"level": "[a-z]*' | cut -c 11- | xargs)" \
        "easy kids hard"
    printf 'seed,size\n5,7\n' >seeded.csv
    cmp <(mazepress -q --data seeded.csv) <(mazepress -q --seed 5 --size 7)
    echo 5,7 >>seeded.csv
    mazepress -q --data seeded.csv -o twin%d.txt
    cmp twin1.txt twin2.txt
}

test_saved_forms_give_the_same_sheets() {
    write_class
    sheets --data class.csv -o clean.pdf
    while read -r change; do
        sed -E "$change" class.csv >saved.csv
        fails cmp -s class.csv saved.csv
        sheets --data saved.csv -o saved.pdf
        cmp clean.pdf saved.pdf
    done <<'END'
1s/^/\xef\xbb\xbf/
s/$/\r/
s/,/;/; s/,/;/
s/,/\t/; s/,/\t/
s/,/ , /
1s/.*/\U&/
1i Class 3B, spring term,,
1i Class 3B\n,,
1i sep=,
2a ,,\n
s/$/,,/
s/^([^,]*)/"\1"/
END
}

test_braces_are_fields_only_where_there_is_data() {
    mazepress -q --title 'For {name}' -o plain.pdf
    holds "$(page_text plain.pdf 1)" 'For {name}'
    write_class
    mazepress -q --data class.csv --title '{{{name}}}' -o braced.pdf
    holds "$(page_text braced.pdf 1)" '{Ada}'
    refuses 2 '--title: {nmae} is no column' mazepress --data class.csv --title '{nmae}' -o x.pdf
    holds "$(mazepress --data class.csv -o x.pdf 2>&1)" 'no use of the data'\''s "story"'
    printf 'name,date\nAda,1 May\n' >dated.csv
    holds "$(mazepress --data dated.csv -o x.pdf 2>&1)" 's "date",'
    holds "$(mazepress --data dated.csv --template plain -o x.pdf 2>&1)" '"name" or "date"'
    lacks "$(mazepress --data dated.csv --template worksheet -o x.pdf 2>&1)" 'no use'
}

test_bad_data_is_refused_with_its_line() {
    write_class
    while IFS='|' read -r change hint; do
        sed "$change" class.csv >bad.csv
        refuses 2 "bad.csv:$hint" sheets --data bad.csv -o x.pdf
    done <<'END'
3s/kids/kidz/|3: level: "kidz" is unknown
3s/$/,more/|3: this row has more cells
3s/Find/"Find/|3: a quote that opens here
3s/Find the/"Find" the/; 4s/Last/Say "go"/|3: a quote that opens here
1s/^/Title,Space week,\nTeacher,Ms X,\n\n/; 1s/level,story/notes/|4: both this row and one above
1s/story/Name/|1: two columns
1s/$/,paper/|1: paper: this cannot differ
1d|1: no column is named
END
    iconv -t LATIN1 class.csv >old.csv
    refuses 2 'old.csv:3: this is not UTF-8 text; save the file as UTF-8 (in a spreadsheet, choose "CSV UTF-8")' \
        sheets --data old.csv -o x.pdf
    refuses 2 "3 rows" sheets --data class.csv --count 4 -o x.pdf
}

test_a_name_stands_beside_a_title() {
    write_class
    mazepress -q --data class.csv --title 'Class 3B' -o titled.pdf
    holds "$(page_text titled.pdf 3)" 'Class 3B · Bo'
    mazepress -q --data class.csv --title 'For {name}' -o titled.pdf
    same "$(page_text titled.pdf 3 | grep -o Bo)" Bo
}

test_saved_mazes_take_their_own_rows_and_no_others() {
    write_class
    sheets --data class.csv -o made.pdf
    sheets --data class.csv -o class.json
    local again=(mazepress -q --template worksheet --input class.json --title 'For {name}' --instruction '{story}')
    "${again[@]}" --data class.csv -o again.pdf
    cmp made.pdf again.pdf
    sed '2{h;d}; 3G' class.csv >sorted.csv
    refuses 2 "sorted.csv:2: this row's saved maze was not made with --level kids" \
        "${again[@]}" --data sorted.csv -o x.pdf
}

test_a_story_keeps_its_order_and_wraps() {
    local long
    long=$(printf 'and on it goes %.0s' {1..40} | xargs)
    mkdir in
    printf '%s\n' title,instruction,level "One,First $long end.,hard" Two,Second,kids Three,Third,medium >in/story.csv
    printf 'title: T\nseed: 1\ncount: 9\nchapters:\n- {title: Tale, data: story.csv}\n' >in/book.yaml
    mazepress -q book in/book.yaml -o book.pdf
    holds "$(page_text book.pdf 6)" "First $long end."
    same "$(pdftotext book.pdf - | tr -d '\f' | grep -xE 'One|Two|Three|Second|Third' | xargs)" "One Two Second Three Third"
    mazepress -q book in/book.yaml -o book.json
    mazepress -q book in/book.yaml --input book.json -o again.pdf
    cmp book.pdf again.pdf
}
