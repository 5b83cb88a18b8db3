# The maze alone, at an exact size, for a designer's or a workshop's own use.

# In millimetres.
page_size() {
    pdfinfo "$1" | awk '/Page size/ { printf "%.1f %.1f", $3 / 72 * 25.4, $5 / 72 * 25.4 }'
}

test_a_size_with_a_cell_is_exact() {
    local maze=(--size 20x10 --cell 5mm --style block --no-labels --seed 1)
    mazepress -q "${maze[@]}" --crop -o a.pdf
    same "$(page_size a.pdf)" "102.5 52.5" # with half a wall on each side
    mazepress -q "${maze[@]}" --ends corners --template plain --paper a3 --dpi 254 -o a.png
    [[ $(convert a.png -threshold 50% -format %@ info:) == 102[56]x* ]] # an edge may tint a pixel
    mazepress -q --size 20x10 --seed 1 -o a.json
    mazepress -q --input a.json --cell 40mm --style block --no-labels --crop -o b.pdf
    same "$(page_size b.pdf)" "820.0 420.0"
}

test_every_format_is_cropped_to_its_ink() {
    for format in pdf svg ps eps png; do
        mazepress -q --shape heart --size 12 --cell 6mm --start-mark cat --seed 1 --crop -o a.$format
    done
    pdftoppm -r 72 -png -singlefile a.pdf pdf
    rsvg-convert -b white -d 72 -p 72 a.svg -o svg.png
    gs -q -r72 -sDEVICE=png16m -o ps.png a.ps
    gs -q -r72 -dEPSCrop -sDEVICE=png16m -o eps.png a.eps
    convert a.png -resize 24% own.png
    for picture in pdf svg ps eps own; do
        read -r width height ink_width ink_height < <(convert $picture.png -bordercolor white \
            -border 1 -format '%w %h %@\n' info: | tr x+ '  ' | cut -d ' ' -f 1-4)
        ((width > 200 && width - ink_width <= 4 && height - ink_height <= 4)) ||
            complain "$picture: ${width}x$height has ink of ${ink_width}x$ink_height"
    done
    mazepress -q --size 30 --style tube --crop --no-labels -o cut.svg
    fails grep -E '<(use|defs|clipPath)' cut.svg
    refuses 2 "loose sheets" mazepress --crop --printer booklet -o a.pdf
    refuses 2 "no page of this run would show it" mazepress --crop --instruction Go -o a.pdf
}

test_the_bounding_box_holds_the_ink() {
    for options in "--size 5" "--size 120" "--landscape --border stars" \
        "--size 90 --grid hex --crop --no-labels"; do
        # shellcheck disable=SC2086 # several words
        mazepress -q $options --seed 1 -o a.eps
        read -ra said < <(sed -n 's/^%%BoundingBox://p' a.eps)
        read -ra found < <(gs -q -dBATCH -dNOPAUSE -sDEVICE=bbox a.eps 2>&1 | sed -n 's/^%%BoundingBox://p')
        for i in 0 1 2 3; do
            spare=$(((said[i] - found[i]) * (i < 2 ? -1 : 1)))
            ((spare >= 0 && spare <= 2)) || complain "$options: ${said[*]} for ${found[*]}"
        done
    done
}

test_a_landscape_page_says_so() {
    mazepress -q --landscape --paper a4 --title Upright -o a.ps
    grep -qx '%%PageOrientation: Landscape' a.ps
    ps2pdf a.ps
    same "$(pdftoppm -r 10 -png a.pdf | identify -format %wx%h -)" 117x83
    holds "$(page_text a.pdf 1)" Upright
}

test_a_transparent_png_has_only_its_walls() {
    for options in "--style line" "--style tube --weave 0.6" "--style tube --grid hex --weave 0.6"; do
        # shellcheck disable=SC2086 # several words
        mazepress -q $options --size 9 --seed 1 --color navy --no-labels --crop --transparent --dpi 60 -o a.png
        same "$(convert a.png -background navy -flatten -format '%[fx:maxima.r < 0.02]' info:)" 1
        same "$(convert a.png -alpha extract -format '%[fx:mean > 0.03 && mean < 0.3]' info:)" 1
    done
}

# The ends of each line and curve that mutool traces, on the page, the lesser first.
segments() {
    awk -F '"' '
        /<stroke_path/ { split($(NF - 1), m, " ") }
        /<(moveto|lineto|curveto)/ {
            here = sprintf("%.1f,%.1f", m[1] * $(NF - 3) + m[5], m[4] * $(NF - 1) + m[6])
            if (!/moveto/ && here != last) print (here < last ? here " " last : last " " here)
            last = here
        }'
}

test_each_line_of_a_tube_is_drawn_once_and_none_in_white() {
    for grid in square hex polar octagon; do
        mazepress -q --grid $grid --size 8 --style tube --weave 0.6 --seed 1 --no-labels --crop -o a.pdf
        mutool trace a.pdf >drawn
        fails grep '<fill_path\|color="1"' drawn
        (($(segments <drawn | wc -l) > 100))
        same "$(segments <drawn | sort | uniq -d)" ""
    done
}

test_tiles_join_into_the_poster() {
    local poster=(--paper 370x544mm --size 30x44 --style block --template plain --seed 1 --dpi 25.4)
    mazepress -q "${poster[@]}" -o whole.png
    mazepress -q "${poster[@]}" --tile a4 -o sheet%d.png
    same "$(echo sheet*.png)" "sheet1.png sheet2.png sheet3.png sheet4.png sheet5.png"
    # A millimetre to a pixel: each sheet shows 190x277, and overlaps the last by 10.
    for piece in 0 1 2 3; do
        convert sheet$((piece + 2)).png -crop 190x277+10+10 +repage piece.png
        convert whole.png -crop 190x277+$((piece % 2 * 180))+$(((piece >> 1) * 267)) +repage part.png
        compare -metric AE -fuzz 10% piece.png part.png null: 2>differing
    done
    mazepress -q "${poster[@]:0:10}" --tile a4 -o a.pdf
    holds "$(page_text a.pdf 1 | xargs)" "1 2 3 4 Cut each sheet"
    same "$(page_text a.pdf 4 | xargs)" 3
    refuses 2 "fits one sheet" mazepress --paper a4 --tile a4 -o a.pdf
}
