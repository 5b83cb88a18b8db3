# Fonts, colour, pictures and covers, as other programs read them from the finished files.

write_book() {
    printf '%s\n' 'title: Trial' 'author: A. Name' 'seed: 1' 'paper: 6x9in' 'printer: kdp' \
        'contents: no' 'openers: no' 'answers: 0' 'chapters:' "- {count: ${1:-118}, size: 4}" >book.yaml
}

# pixel PICTURE X Y: its red, green and blue.
pixel() {
    convert "$1" -crop "1x1+$2+$3" -depth 8 rgb:- | od -An -tu1 | xargs
}

# near "R G B" "R G B" MOST: they differ by no more than that, as CIE 1976 measures it.
near() {
    local colors=("rgb(${1// /,})" "rgb(${2// /,})")
    local miss
    miss=$(convert "xc:${colors[0]}" "xc:${colors[1]}" -colorspace Lab -precision 4 -format \
        '%[fx:sqrt((100*(u.r-v.r))^2 + (255*(u.g-v.g))^2 + (255*(u.b-v.b))^2)]\n' info: | head -n 1)
    awk "BEGIN { exit !($miss <= $3) }" || complain "$1 is $miss from $2"
}

# most_ink PDF: in percent, of any pixel.
most_ink() {
    gs -q -r60 -sDEVICE=bitcmyk -dGrayValues=256 -o - "$1" | od -An -v -tu1 -w4 |
        awk '{ sum = $1 + $2 + $3 + $4; if (sum > most) most = sum } END { print int(most / 2.55) }'
}

test_fonts_are_named_subsets_of_every_kind() {
    mazepress -q --title 'Lab 迷路 מבוך Ωμέγα' --instruction 'fi ⭐' --seed 1 -o a.pdf
    mazepress -q --template kids --theme farm --seed 1 -o b.pdf
    { pdffonts a.pdf | tail -n +3 && pdffonts b.pdf | tail -n +3; } >fonts
    for kind in 'Inter-Bold +Type 1C' 'NotoSansCJK.*CID Type 0C' 'Quicksand.*CID TrueType'; do
        grep -qE "^[A-Z]{6}\+$kind" fonts || complain "no $kind in: $(<fonts)"
    done
    fails grep -v 'yes yes yes' fonts
    holds "$(page_text a.pdf 1)" "Lab 迷路"
    holds "$(page_text a.pdf 1)" "Ωμέγα"
    (($(stat -c %s a.pdf) < 40000))
}

# The PNG is drawn from outlines, and the PDF from its fonts.
test_embedded_letters_look_as_their_outlines_do() {
    printf '%s\n' 'extends: modern' 'pages:' '  puzzles:' '    column:' \
        '    - {text: "Slant 迷路 ⭐", italic: yes, bold: yes, size: 40}' \
        '    - {text: "Small Capitals", font: EB Garamond, small-caps: yes, size: 40}' \
        '    - {text: "Round מבוך", font: Quicksand, italic: yes, size: 40}' \
        '    - {each: mazes, show: {maze: puzzle}}' >own.yaml
    local page=(--design own.yaml --size 2 --seed 1 --paper 5x5in --no-caption)
    mazepress -q "${page[@]}" -o a.pdf
    mazepress -q "${page[@]}" --dpi 150 -o own.png
    pdftoppm -r 150 -png -singlefile a.pdf poppler
    gs -q -r150 -dTextAlphaBits=4 -dGraphicsAlphaBits=4 -sDEVICE=pnggray -o ghost.png a.pdf
    for reader in poppler ghost; do
        same "$(convert own.png $reader.png -crop 750x350+0+0 -blur 0x1.5 -compose difference \
            -composite -threshold 45% -format '%[fx:int(mean * w * h)]' info:)" 0
    done
}

test_a_font_that_forbids_embedding_goes_in_as_outlines() {
    mkdir fonts
    cp "$(fc-match -f '%{file}' Quicksand)" fonts/own.ttf
    # Its rights are the fifth word of the table OS/2, and 2 is a restricted licence.
    local entry table
    entry=$(grep -aob -m 1 OS/2 fonts/own.ttf | head -n 1 | cut -d : -f 1)
    table=$(od -An -tu4 --endian=big -j $((entry + 8)) -N 4 fonts/own.ttf)
    printf '\0\2' | dd of=fonts/own.ttf bs=1 seek=$((table + 8)) conv=notrunc status=none
    echo "<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD</cachedir></fontconfig>" >fonts.conf
    FONTCONFIG_FILE=$PWD/fonts.conf mazepress -q --font Quicksand --title "Two words" -o a.pdf
    same "$(pdffonts a.pdf | tail -n +3 | cut -c 38-43 | sort -u)" "Type 3"
    holds "$(page_text a.pdf 1)" "Two words"
}

test_a_pdf_tells_its_language_its_pages_and_how_to_print_it() {
    write_book 30
    mazepress -q book book.yaml --printer home --language he --pages 3,7-8 -o a.pdf
    holds "$(mutool show a.pdf trailer/Root)" "/Lang (he)"
    holds "$(mutool show a.pdf trailer/Root)" "/Direction /R2L"
    same "$(mutool show -g a.pdf trailer/Root/PageLabels | cut -d ' ' -f 4-)" \
        "<</Nums[0<</S/D/St 3>>1<</S/D/St 7>>]>>"
    mazepress -q --printer booklet --count 4 --size 4 -o b.pdf
    holds "$(mutool show b.pdf trailer/Root)" "/Duplex /DuplexFlipShortEdge"
    holds "$(mutool show b.pdf trailer/Root)" "/PrintScaling /None"
    holds "$(mutool show b.pdf trailer/Root/PageLabels)" "(4, 1)"
}

test_colours_print_as_they_look() {
    write_book 30
    for color in "240 66 107" "23 40 74" "42 157 143" "139 90 43" "255 210 63"; do
        # shellcheck disable=SC2086 # three words
        mazepress -q book book.yaml --cover-color "$(printf '#%02x%02x%02x' $color)" --cover c.pdf
        gs -q -r20 -dRenderIntent=1 -dBlackPtComp=1 -sDEVICE=png16m -o c.png c.pdf
        near "$(pixel c.png 1 1)" "$color" 3
        (($(most_ink c.pdf) <= 240))
    done
}

test_black_walls_print_in_black_alone() {
    write_book 30
    mazepress -q book book.yaml --stock premium-color --no-stars --pages 5 -o a.pdf
    holds "$(gs -q -sDEVICE=inkcov -o - a.pdf)" " 0.00000  0.00000  0.00000  0."
}

test_ingram_gets_a_photograph_as_cmyk_within_the_ink_limit() {
    write_book 30
    convert -size 600x900 xc:'rgb(200,70,90)' -fill '#000014' -draw 'rectangle 0,500 600,900' \
        -fill yellow -draw 'rectangle 99,600 203,700' own.jpg
    mazepress -q book book.yaml --printer ingram --spine 5mm --cover-image own.jpg --no-cover-text \
        --min-dpi 0 --cover c.pdf
    holds "$(pdfimages -list c.pdf)" "cmyk    4   8  jpeg"
    (($(most_ink c.pdf) <= 240))
    gs -q -r20 -dRenderIntent=1 -dBlackPtComp=1 -sDEVICE=png16m -o c.png c.pdf
    near "$(pixel c.png 200 20)" "200 70 90" 3
}

test_a_pictures_own_profile_is_honoured() {
    local profiles=/usr/share/color/icc/ghostscript
    local flat=(-size 64x64 xc:'rgb(200,70,90)' -profile "$profiles/srgb.icc" -intent relative
        -black-point-compensation)
    for file in wide.png wide.jpg wide.webp; do
        convert "${flat[@]}" -profile $profiles/a98.icc -quality 98 $file
    done
    convert "${flat[@]}" -profile $profiles/default_cmyk.icc inks.jpg
    convert inks.jpg -strip bare.jpg
    for file in wide.png wide.jpg wide.webp inks.jpg bare.jpg; do
        mazepress -q --background $file --dpi 20 -o a.png
        near "$(pixel a.png 1 1)" "200 70 90" 2
    done
}

test_a_jpeg_stays_one_and_loses_its_notes() {
    write_book 30
    convert -seed 1 -size 900x1350 plasma: -set comment 'taken at home' -quality 70 own.jpg
    for format in pdf svg ps; do
        mazepress -q book book.yaml --cover-image own.jpg --min-dpi 0 --cover c.$format
        (($(stat -c %s c.$format) < $(stat -c %s own.jpg) * 3 / 2 + 200000))
    done
    pdfimages -j c.pdf out
    compare -metric AE own.jpg out-000.jpg null: 2>differing
    same "$(<differing)" 0
    fails grep -aq 'taken at home' c.pdf
    rsvg-convert -z 0.1 c.svg -o c.png
}

test_kdp_checks_trim_ink_stock_and_pages_together() {
    local book=(mazepress book book.yaml --pages 1 -o a.pdf)
    write_book 704
    refuses 2 "black ink alone" "${book[@]}" --ink color --stock cream
    refuses 2 "at most 600 pages of this size in standard colour" "${book[@]}" --ink color
    refuses 2 "no standard colour in the trim A4" "${book[@]}" --stock standard-color --paper a4
    refuses 2 "at most 590" "${book[@]}" --stock premium-color --paper a4
    holds "$("${book[@]}" --stock premium-color 2>&1)" "no bleed, premium colour, gutter 0.875in, spine 1.657in"
    write_book 68
    refuses 2 "give --stock premium-color" "${book[@]}" --stock standard-color
    write_book 70
    holds "$("${book[@]}" --stock standard-color 2>&1)" "spine 0.162in"
}

test_a_hardcover_has_its_case_wrap() {
    write_book
    mazepress -q book book.yaml --hardcover --cover c.pdf
    same "$(pdfinfo c.pdf | awk '/Page size/ { printf "%.3f %.3f", $3 / 72, $5 / 72 }')" "14.034 10.417"
    same "$(ls ./*.pdf)" ./c.pdf
    refuses 2 "give one of 5.5x8.5in" mazepress book book.yaml --hardcover --paper letter -o a.pdf
    refuses 2 "no standard colour" mazepress book book.yaml --hardcover --ink color -o a.pdf
    refuses 2 "give --printer kdp" mazepress book book.yaml --hardcover --printer lulu -o a.pdf
    write_book 70
    refuses 2 "at least 75 pages" mazepress book book.yaml --hardcover -o a.pdf
}

test_lulu_gets_a_barcode_or_no_box() {
    write_book 40
    local book=(mazepress -q book book.yaml --printer lulu --cover c.png --dpi 150)
    for isbn in 978-0-306-40615-7 "ISBN-13: 978 0 306 40615 7 (paperback)" 0-306-40615-2; do
        "${book[@]}" --isbn "$isbn"
        same "$(zbarimg -q --nodbus c.png)" EAN-13:9780306406157
    done
    "${book[@]}"
    same "$(pixel c.png 700 1250)" "23 40 74"
    refuses 2 "last digit" "${book[@]}" --isbn 978-0-306-40615-8
    refuses 2 "13 digits" "${book[@]}" --isbn 978-0-306
    refuses 2 "4.25x6.875in, 5x8in" "${book[@]}" --paper 8x10in
}

test_a_listing_has_the_front_and_a_preview() {
    write_book 30
    mazepress -q book book.yaml --dpi 50 --cover whole.png --front-cover front.jpg --preview fan.png
    same "$(identify -units PixelsPerInch -format '%m %wx%h %x' front.jpg)" "JPEG 300x450 50"
    same "$(convert whole.png -gravity east -crop 300x450+6+0 +repage front.jpg -blur 0x2 \
        -compose difference -composite -threshold 25% -format '%[fx:mean]' info:)" 0
    mazepress -q book book.yaml --pages 1,9-10 --preview fan.pdf
    same "$(pdftotext -raw fan.pdf - | tr -d ' \n' | grep -o 'Maze[0-9]*' | sort | xargs)" "Maze7 Maze8"
    refuses 2 "up to 8 pages" mazepress book book.yaml --pages odd --preview fan.png
}

test_pages_may_be_listed() {
    mazepress -q --count 9 --size 3 --pages '8, 4-5,odd' -o a.pdf
    same "$(pdftotext a.pdf - | sed -n 's/^\f*Maze //p' | xargs)" "1 3 4 5 7 8 9"
    refuses 2 "past the end" mazepress --count 9 --pages 1,10 -o a.pdf
    refuses 2 "odd or even" mazepress --count 9 --pages 1,,2 -o a.pdf
}

test_a_new_book_has_this_years_copyright() {
    SOURCE_DATE_EPOCH=1950000000 mazepress new booklet >book.yaml
    mazepress -q book book.yaml --printer home --pages 2 -o a.pdf
    holds "$(page_text a.pdf 1)" "Copyright © 2031 Your Name"
}

test_a_picture_or_a_border_is_stored_once() {
    local sheets=(--start-mark cat --finish-mark fish --border space --size 6 --seed 1)
    forms() { grep -ac '/Subtype /Form' "$1"; }
    mazepress -q "${sheets[@]}" --count 2 -o two.pdf
    mazepress -q "${sheets[@]}" --count 40 -o many.pdf
    (($(forms two.pdf) >= 3))
    same "$(forms many.pdf)" "$(forms two.pdf)"
    (($(stat -c %s many.pdf) - $(stat -c %s two.pdf) < 38 * 1200))
}

test_the_ink_of_a_spine_keeps_clear_of_its_folds() {
    local design count spine ink
    for design in modern classic-book; do
        for count in 160 200; do
            printf 'title: Åsa gjp\nseed: 1\nprinter: lulu\npaper: 6x9in\nanswers: 0\nchapters: [{count: %d, size: 6}]\n' $count >book.yaml
            spine=$(mazepress book book.yaml --design $design --cover c.pdf 2>&1 | grep -oP 'spine 0\.\K\d+')
            # In thousandths of an inch, of which Lulu wants 125 on each side.
            pdftoppm -r 1000 -gray -x 6125 -W "$spine" -y 200 -H 2500 -singlefile c.pdf spine
            ink=$(convert spine.pgm -threshold 70% -format %@ info:)
            [[ $ink =~ ^([0-9]+)x[0-9]+\+([0-9]+) ]]
            ((BASH_REMATCH[1] > 50 && BASH_REMATCH[2] >= 125 && BASH_REMATCH[1] + BASH_REMATCH[2] <= spine - 125))
        done
    done
}
