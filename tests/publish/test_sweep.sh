# Seeded requests that give no size and no cell: the program accepts what it chooses, and an archive
# reprints the same bytes. SWEEP_COUNT sets how many; `make sweep` runs 2,000.

state=0

# pick WORD...: sets `picked` to one of them. Bash's own generator differs between versions.
pick() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    local words=("$@")
    picked=${words[state / 65536 % $#]}
}

# add_option ARRAY NAME VALUE...: "-" leaves the option out.
add_option() {
    local -n options=$1
    pick "${@:3}"
    [[ $picked == - ]] || options+=("--$2=$picked")
}

# Sets `maze_options` and `page_options`. What stands in cells has a minimum size in print, so such
# puzzles get a page to themselves, or half of a large one if their walls are not blocks. Five keys
# get a whole large page, and no blocks.
build_request() {
    local kind grids=(square hex triangle polar octagon pentagon voronoi) styles=(rounded tube block)
    local papers=(a4 letter a5 6x9in 8.5x8.5in 8x10in 5x8in a3) per_page=(- - - 2 4 6)
    state=$(($1 * 2654435761 % 2147483648))
    maze_options=("--seed=$1")
    page_options=()
    pick plain plain shape shape name weave keys floors spell count reveal reveal-text photo
    kind=$picked
    case $kind in
    shape) add_option maze_options shape "${shapes[@]}" ;;
    name) add_option maze_options mask-text Max Olivia 'Happy Birthday' ;;
    weave) add_option maze_options weave 0.3 0.8 ;;
    keys) add_option maze_options keys 1 2 3 5 ;;
    floors) add_option maze_options floors 2 3 ;;
    spell) add_option maze_options spell CAT ELEPHANT 'Happy Birthday' ;;
    count) add_option maze_options count-by 1 2 5 10 ;;
    reveal) add_option maze_options reveal "${shapes[@]}" ;;
    reveal-text) add_option maze_options reveal-text HI Anna 'Happy Birthday' ;;
    photo) add_option maze_options photo photo.png ;;
    esac
    [[ $kind != @(weave|reveal*|photo) ]] || grids=(square hex)
    [[ $kind != weave ]] || styles=(rounded tube)
    [[ $kind != photo ]] || styles=(-)
    if [[ $kind != @(plain|shape|name|weave|photo) ]]; then
        pick whole whole whole half
        per_page=(-) papers=(a4 letter a5 6x9in 8.5x8.5in 8x10in a3)
        [[ $picked == whole ]] || per_page=(2) papers=(a4 letter a3) styles=(rounded tube)
        [[ ${maze_options[1]} != --keys=5 ]] || per_page=(-) papers=(a4 letter a3) styles=(rounded tube)
    fi
    add_option maze_options level - kids easy medium hard expert
    add_option maze_options grid - - - - - - "${grids[@]}"
    add_option page_options style - - - - - "${styles[@]}"
    add_option page_options paper "${papers[@]}"
    add_option page_options per-page "${per_page[@]}"
    add_option page_options count 1 2 2 4
    add_option page_options template - - - classic plain worksheet kids large-print
    add_option page_options theme - - - - - space ocean farm dinosaurs vehicles
    add_option page_options design - - - - - - - - - playful large classic-book
    add_option page_options border - - - - - - - - dots flowers stars
    add_option page_options answers - - - - - - 1 4 6
    add_option page_options landscape - - - - - yes
    add_option page_options bleed - - - - - yes
    add_option page_options sorted - - - - - yes
}

test_no_request_is_refused_over_what_the_program_chose() {
    local shapes failures=()
    mapfile -t shapes < <(names_of shapes)
    convert rose: -resize 500% photo.png
    for ((index = 1; index <= ${SWEEP_COUNT:-60}; index++)); do
        build_request "$index"
        local request=(mazepress -q "${maze_options[@]}" "${page_options[@]}")
        { "${request[@]}" -o first.pdf && "${request[@]}" -o archive.json &&
            mazepress -q --input archive.json "${page_options[@]}" -o second.pdf &&
            cmp first.pdf second.pdf; } >said 2>&1 || failures+=("${request[*]}: $(<said)")
    done
    ((${#failures[@]} == 0)) || complain "${failures[@]}"
}

test_a_size_that_misses_the_real_page_is_chosen_again() {
    mazepress -q --seed 1457 --reveal-text 'Happy Birthday' --level medium --theme farm \
        --template large-print --bleed -o hidden.pdf
    printf '%s\n' 'title: Keys' 'seed: 1' 'paper: 6x9in' 'template: large-print' 'theme: vehicles' \
        'printer: kdp' 'chapters:' '- {title: One, count: 16, keys: 3}' >book.yaml
    mazepress -q book book.yaml -o book.pdf
    mazepress -q book book.yaml -o book.json
    cmp book.pdf <(mazepress -q book book.yaml --input book.json --format pdf)
    # The user's own size is never changed.
    refuses 2 "give a smaller --size" mazepress --keys 1 --size 60 --paper a5 -o x.pdf
}

test_a_theme_shape_that_cannot_hold_the_maze_gives_way_with_its_story() {
    local options=(-q --theme farm --paper 5x8in --count 2)
    mazepress "${options[@]}" --seed 1 --level kids -o shaped.pdf -o shaped.json
    holds "$(<shaped.json)" "--shape barn"
    holds "$(page_text shaped.pdf 2)" "through the barn"
    mazepress "${options[@]}" --seed 1 --cell 25mm -o plain.pdf -o plain.json
    lacks "$(<plain.json)" "--shape"
    lacks "$(page_text plain.pdf 2)" "through the barn"
    cmp plain.pdf <(mazepress "${options[@]}" --input plain.json --format pdf)
    refuses 2 "--shape theme" mazepress "${options[@]}" --seed 1 --cell 25mm --shape theme -o x.pdf
}

test_a_default_of_a_template_gives_way_but_an_option_does_not() {
    for kind in --spell=CAT --count-by=2 --floors=2 --reveal=heart --algorithm=bo-taoshi; do
        mazepress -q --template classic "$kind" -o out.pdf
    done
    refuses 2 "remove --gates" mazepress --template classic --spell CAT --gates inside -o x.pdf
    mazepress -q new adults -o book.yaml
    mazepress -q book book.yaml --template classic --pages 1 -o book.pdf

    mazepress -q --template large-print --paper a4 --size 110 -o fine.pdf
    refuses 2 "thinner --wall" mazepress --wall 1.1mm --paper a4 --size 110 -o x.pdf
}

test_saved_sheets_keep_their_stories_unless_another_seed_is_given() {
    local options=(-q --theme ocean --format pdf)
    mazepress -q --theme ocean --seed 4 --level kids --count 3 -o first.pdf -o archive.json
    cmp first.pdf <(mazepress "${options[@]}" --input archive.json)
    cmp first.pdf <(mazepress "${options[@]}" --input archive.json --seed 4)
    mazepress "${options[@]}" --input archive.json --seed 5 >other.pdf
    fails cmp -s first.pdf other.pdf

    sed '2d; 4d; 3s/,$//' archive.json >second.json
    mazepress "${options[@]}" --input second.json --first-number 2 >second.pdf
    same "$(page_text second.pdf 1)" "$(page_text first.pdf 2)"

    mazepress -q --size 5 -o maze.txt
    cmp <(mazepress "${options[@]}" --input maze.txt) <(mazepress "${options[@]}" --input maze.txt)
}

test_an_archive_of_triangles_with_corner_cutouts_opens() {
    mazepress -q --seed 33 --level easy --theme vehicles --grid triangle --count-by 2 -o a.pdf -o a.json
    cmp a.pdf <(mazepress -q --theme vehicles --input a.json --format pdf)
}
