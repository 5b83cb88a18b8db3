# Several outputs of one run, and a file for each row of data.

test_every_output_that_is_named_is_written() {
    mazepress -q --seed 1 --dpi 20 -o a.pdf -o b.png -o c.json --answer-key k.pdf --answer-key k.svg
    cmp a.pdf <(mazepress -q --seed 1 --format pdf --answer-key other.pdf)
    cmp c.json <(mazepress -q --seed 1 --format json)
    same "$(identify -format %m b.png)" PNG
    holds "$(page_text k.pdf 1)" Answer
    holds "$(<k.svg)" "<svg"
    refuses 2 "a.pdf" mazepress -o a.pdf -o ./a.pdf
}

test_a_field_in_a_name_gives_each_row_a_file_in_that_directory() {
    mkdir out
    printf 'name\nAda\n../Bo\nAda\na/b\n' >rows.csv
    mazepress -q --template worksheet --data rows.csv -o 'out/{name}.pdf'
    same "$(find . -name '*.pdf' | wc -l) $(find out -maxdepth 1 -type f | wc -l)" "4 4"
    holds "$(page_text out/Ada.pdf 1)" Ada
    holds "$(page_text out/Ada-2.pdf 1)" Ada
    fails cmp -s out/Ada.pdf out/Ada-2.pdf
    refuses 2 "nmae" mazepress --template worksheet --data rows.csv -o '{nmae}.pdf'
}

test_an_answer_key_needs_a_format_that_shows_answers() {
    refuses 2 "--answer-key" mazepress -o a.pdf --answer-key k.csv
    [[ ! -e a.pdf ]]
}

test_an_option_is_never_abbreviated() {
    refuses 2 "--lev" mazepress --lev kids -o a.pdf
}

test_a_title_heads_a_page_whose_mazes_have_their_own() {
    printf 'title\nRed\nGreen\nBlue\n' >rows.csv
    mazepress -q --data rows.csv --title Colours --per-page 3 -o a.pdf
    for text in Colours Red Green Blue; do
        holds "$(page_text a.pdf 1)" "$text"
    done
}
