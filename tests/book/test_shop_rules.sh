# What a print shop asks of pictures, languages and covers, and that nothing covers text.

write_book() {
    printf '%s\n' 'title: Mazes' 'seed: 1' 'printer: kdp' 'paper: 6x9in' 'size: 5' "${@:2}" \
        'chapters:' "- {title: One, count: $1}" >book.yaml
}

test_a_picture_under_150_dpi_is_refused_and_one_under_300_is_reported() {
    write_book 24 'back: [{page: image, image: map.png}]'
    convert -size 200x200 gradient: map.png
    refuses 2 "map.png would print at" mazepress book book.yaml -o out.pdf
    holds "$(mazepress book book.yaml --min-dpi 20 -o out.pdf 2>&1)" "map.png"
    lacks "$(mazepress book book.yaml --printer home -o out.pdf 2>&1)" dpi
    convert -size 1000x1000 gradient: map.png
    holds "$(mazepress book book.yaml -o out.pdf 2>&1)" "map.png"
    convert -size 1600x1600 gradient: map.png
    lacks "$(mazepress book book.yaml -o out.pdf 2>&1)" "map.png"
}

test_a_language_or_a_stock_that_the_shop_does_not_print_is_refused() {
    write_book 80
    refuses 2 kdp mazepress book book.yaml --language ar -o out.pdf
    refuses 2 kdp mazepress book book.yaml --language he --stock standard-color -o out.pdf
    refuses 2 KDP mazepress book book.yaml --language he --hardcover -o out.pdf
    mazepress -q book book.yaml --language he --pages 1 -o out.pdf
    refuses 2 cream mazepress book book.yaml --printer ingram --stock cream --ink color -o out.pdf
}

test_the_summary_tells_of_model_drawn_pictures_only_where_there_are_some() {
    write_book 24
    holds "$(mazepress book book.yaml --theme farm --size 9 -o out.pdf 2>&1)" "KDP requires you to declare"
    lacks "$(mazepress book book.yaml -o out.pdf 2>&1)" AI-generated
}

test_a_spine_has_its_whole_text_or_is_refused() {
    local title='The Very Large Book of Winding and Twisting Mazes for Long Rainy Afternoons at Home and for Journeys by Train, by Boat and by Air, Volume 2'
    write_book 100 'author: Somebody with a Rather Long Name and a Friend'
    refuses 2 "spine-title" mazepress book book.yaml --title "$title" --paper 5x8in --cover cover.pdf
    mazepress -q book book.yaml --title "$title" --paper 5x8in --spine-title 'Rainy 2' --cover cover.pdf
    holds "$(pdftotext cover.pdf - | xargs)" 'Rainy 2'
    write_book 24
    holds "$(mazepress book book.yaml --cover cover.pdf 2>&1)" "too thin for text"
}

test_a_hardcover_has_its_barcode_three_eighths_of_an_inch_above_the_foot_of_the_board() {
    write_book 80 'hardcover: yes' 'cover-color: black'
    mazepress -q book book.yaml --cover cover.pdf
    pdftoppm -r 200 -gray -singlefile cover.pdf cover
    local margin
    margin=$(convert cover.pgm -gravity southwest -crop 45%x18%+0+0 +repage -threshold 90% \
        -format '%[fx:h] %@' info: | awk -F '[ x+]' '{ print $1 - $3 - $5 }')
    # In pixels: 15 mm fold round the board, and the patch is 2 pt larger than the barcode.
    ((margin >= 186 && margin <= 189)) || complain "the patch is $margin pixels above the edge"
}

test_a_design_that_covers_text_is_refused() {
    write_book 24 'design: design.yaml'
    local text='{text: "{title}", size: 40, at: [50%, 50%], width: 80%, height: 20%}'
    local disc='{space: 1, background: red, at: [50%, 50%], width: 60%, height: 30%}'
    printf 'extends: modern\npages:\n  front-cover: {stack: [%s, %s]}\n' "$text" "$disc" >design.yaml
    refuses 2 "would be covered" mazepress book book.yaml --front-cover front.pdf
    printf 'extends: modern\npages:\n  front-cover: {stack: [%s, %s]}\n' "$disc" "$text" >design.yaml
    mazepress -q book book.yaml --front-cover front.pdf
}

# get_type_size PDF: the largest on the page.
get_type_size() {
    mutool draw -q -F stext "$1" 2>/dev/null | grep -o 'size="[0-9]*' | cut -d '"' -f 2 | sort -n | tail -n 1
}

test_a_style_wins_where_the_extended_design_overrides_it_at_every_use() {
    write_book 24
    mazepress -q book book.yaml --front-cover plain.pdf
    printf 'extends: modern\nstyles:\n  cover-title: {size: 42}\n' >design.yaml
    mazepress -q book book.yaml --design design.yaml --front-cover small.pdf
    # The design gives it 84 points.
    same "$(($(get_type_size plain.pdf) / 2))" "$(get_type_size small.pdf)"
}
