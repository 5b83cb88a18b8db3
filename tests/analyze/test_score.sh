# What `mazepress analyze` prints; with the steps of test_score.c that need a shell.

# The column of scores, under its heading.
scores_of() {
    mazepress analyze -q "$@" --format csv | cut -d, -f13
}

test_analyze_tells_of_loops_and_missing_routes() {
    printf '%s\n' '+--+--+' '|S    |' '+  +  +' '|    F|' '+--+--+' >loop.txt
    printf '%s\n' '+--+--+' '|S |  |' '+  +  +' '|  | F|' '+--+--+' >cut.txt
    holds "$(mazepress analyze -q --input loop.txt)" "1 loop"
    holds "$(mazepress analyze -q --input cut.txt --format csv)" "no route"
    refuses 2 "no route" mazepress --input cut.txt -o cut.pdf
}
