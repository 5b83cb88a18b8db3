# What people type above and below a table is never taken for a pupil, and no pupil is dropped.

# write_sheets CSV: the text is as for printf.
write_sheets() {
    printf '%b' "$1" >rows.csv
    mazepress -q --template worksheet --size 5 --data rows.csv -o out.pdf
}

test_a_header_that_was_sorted_into_the_list_is_an_error() {
    refuses 2 "rows.csv:1: " write_sheets 'Ada,kids\nBo,easy\nname,level\nUma,easy\nZed,kids\n'
}

test_a_cell_that_is_the_name_of_an_option_makes_no_header() {
    printf 'Pupil,Surname\nAda,Byron\nBo,Wall\nCy,Young\n' >rows.csv
    mazepress -q --data rows.csv --title '{pupil} {surname}' --size 5 -o out.pdf
    same "$(page_count out.pdf)" 3
    refuses 2 "rows.csv:1: no column" mazepress --data rows.csv -o out.pdf
}

test_a_total_or_a_note_below_the_list_is_an_error() {
    refuses 2 "rows.csv:4: " write_sheets 'name,score\nAda,3\nBo,4\nTotal,7\n'
    refuses 2 "rows.csv:5: " write_sheets 'name,level\nAda,kids\nBo,easy\n\nNotes: print by Friday\n'
}

test_a_fence_a_title_or_an_empty_row_changes_nothing() {
    # shellcheck disable=SC2016 # a Markdown fence
    for text in '```csv\nname,level\nAda,kids\nBo,easy\n```\n' 'name,level\nAda,kids\n,\nBo,easy\n' \
        'Class 3\n\nname,level\nAda,kids\nBo,easy\n'; do
        write_sheets "$text"
        same "$(page_count out.pdf)" 2
        holds "$(page_text out.pdf 2)" Bo
    done
}
