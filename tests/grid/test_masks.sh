# Masks read from pictures.

# centres FILE: those of its first maze, an x and a y to a line, as shares of its width and height.
centres() {
    local width height
    read -r width height < <(sed -n 's/.*"width": \([0-9.]*\), "height": \([0-9.]*\).*/\1 \2/p' "$1")
    grep -oP '"cells": \K[^"]*' "$1" | tr -s '[], ' '\n' | grep . | paste - - |
        awk -v width="$width" -v height="$height" '{ print $1 / width, $2 / height }'
}

# The mask in 4 by 6 squares, each # if the maze fills it, . if it is clear, and else a ?.
masked_by() {
    mazepress -q --seed 1 --size 24x36 --mask "$1" -o masked.json
    centres masked.json | awk '{ count[int($2 * 6) * 4 + int($1 * 4)]++ }
        END { for (i = 0; i < 24; i++) printf "%s", (count[i] >= 25 ? "#" : count[i] <= 6 ? "." : "?") }'
}

# An L, which shows any turn or mirror.
test_pictures_of_every_kind_give_the_same_mask() {
    printf '%s\n' '##..' '##..' '##..' '##..' '####' '####' >l.txt
    cat >l.svg <<'END'
<svg xmlns='http://www.w3.org/2000/svg' width='400' height='600'>
<path fill='white' d='M0 0h200v400h200v200H0z'/></svg>
END
    cat >l.card <<'END'
<svg xmlns='http://www.w3.org/2000/svg' viewBox='-90 -90 580 780'>
<path fill='white' d='M-40-40h480v680H-40z'/><path d='M0 0h200v400h200v200H0z'/></svg>
END
    cat >l.ps <<'END'
0 0 moveto 400 0 lineto 400 200 lineto 200 200 lineto 200 600 lineto 0 600 lineto fill showpage
END
    for device in pnggray png256 png48 pngalpha pngmono jpeg; do
        gs -q -r72 -g400x600 -sDEVICE=$device -o l.$device l.ps
    done
    cat - l.ps >turned.ps <<<'600 0 translate 90 rotate'
    gs -q -r72 -g600x400 -sDEVICE=jpeg -o plain.jpg turned.ps
    {
        # EXIF orientation 6 asks for a quarter turn clockwise.
        printf '\xff\xd8\xff\xe1\0\x22Exif\0\0'
        printf 'MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0'
        tail -c +3 plain.jpg
    } >l.exif

    masked_by l.txt >wanted
    same "$(<wanted)" "$(tr -d '\n' <l.txt)"
    for kind in svg card pnggray png256 png48 pngalpha pngmono jpeg exif; do
        masked_by l.$kind >$kind
        cmp wanted $kind
    done
}

# picture NAME GROUND ELEMENTS: an opaque PNG, 600 by 800.
picture() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='800'>$3</svg>" |
        rsvg-convert -b "$2" -o "$1"
}

ell="d='M100 100h200v400h200v200H100z'"

test_a_figure_is_told_from_any_ground_and_line_art_is_filled() {
    printf '%s\n' '##..' '##..' '##..' '##..' '####' '####' >l.txt
    masked_by l.txt >wanted
    local light="<radialGradient id='g'><stop stop-color='white'/><stop offset='1' stop-color='#999'/>
        </radialGradient><rect width='600' height='800' fill='url(#g)'/>"
    local shade="<linearGradient id='g'><stop stop-color='#eee'/><stop offset='1' stop-color='#888'/>
        </linearGradient><rect width='600' height='800' fill='url(#g)'/>"
    picture on-black.png black "<path $ell fill='white'/>"
    picture on-grey.png silver "<path $ell fill='white'/>"
    picture as-bright.png green "<path $ell fill='#d02020'/>"
    picture two-tones.png white "<path $ell fill='#fdd'/><path d='M100 100h200v200H100z'/>"
    picture lines.png white "<path $ell fill='none' stroke='black' stroke-width='4'/>"
    picture gaps.png white "<path $ell fill='none' stroke='black' stroke-width='4' stroke-dasharray='130 9'/>"
    picture coloured-in.png white "<path $ell fill='yellow' stroke='black' stroke-width='4'/>"
    picture faint.png transparent "<path $ell fill='blue' opacity='.4'/>"
    picture eyes.png transparent "<path $ell fill='white'/><circle cx='200' cy='200' r='30'/>"
    local line="fill='none' stroke='black' stroke-width='4'"
    picture framed.png white "<path d='M30 30h540v740H30z' $line/><path $ell $line/>"
    picture on-a-table.png sienna "<path d='M30 20l550 15-10 745-550-15z' fill='#ddd'/><path $ell $line/>"
    picture ruled.png white "<path d='$(printf 'M0 %dh600' {40..760..80})' stroke='skyblue' stroke-width='2'/><path $ell $line/>"
    picture patched.png white "<path $ell $line/><path d='M100 100h200v250H100z'/>"
    picture dust.png white "<path $ell/><circle cx='20' cy='30' r='4'/>"
    picture shaded.png white "$shade<path $ell fill='#333'/>"
    picture lit.png white "$light<path $ell fill='none' stroke='black' stroke-width='4'/>"
    picture pencil.png white "$light<path $ell fill='none' stroke='black' stroke-width='3' opacity='.25'/>"
    picture grainy.png white "<filter id='f'><feTurbulence baseFrequency='.9' type='fractalNoise'/></filter>
        <path $ell fill='#444'/><rect width='600' height='800' filter='url(#f)'/>"
    echo "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='800'>
        <path d='M30 30h540v740H30z' $line/><path $ell $line/></svg>" >framed.svg
    for file in *.png *.svg; do
        same "$file $(masked_by "$file")" "$file $(<wanted)"
    done
}

# has_middle FILE
has_middle() {
    centres "$1" | awk '($1 - 0.5) ^ 2 + ($2 - 0.5) ^ 2 < 0.01 { found = 1 } END { exit !found }'
}

test_a_thick_ring_keeps_its_hole() {
    for width in 90 8; do
        picture ring.png white "<circle cx='300' cy='400' r='240' fill='none' stroke='black' stroke-width='$width'/>"
        mazepress -q --size 15 --mask ring.png -o ring$width.json
    done
    fails has_middle ring90.json
    has_middle ring8.json
}

test_an_svg_is_read_past_a_long_comment_and_never_without_its_pictures() {
    local svg="<svg xmlns='http://www.w3.org/2000/svg' width='600' height='800'>"
    echo "$svg<path $ell/></svg>" >plain.svg
    { printf '<!-- %0900d -->\n' 0 && cat plain.svg; } >licensed.svg
    same "$(masked_by licensed.svg)" "$(masked_by plain.svg)"
    picture l.png white "<path $ell/>"
    echo "$svg<image width='600' height='800' href='l.png'/></svg>" >linked.svg
    refuses 2 "linked.svg only links to the picture l.png" mazepress --mask linked.svg -o x.pdf
    sed "s|l.png|data:image/png;base64,$(base64 -w 0 l.png)|" linked.svg >embedded.svg
    same "$(masked_by embedded.svg)" "$(masked_by plain.svg)"
}

test_an_inverted_mask_has_the_other_cells() {
    printf '%s\n' X...X ..... ..X.. ..... X...X >off.txt
    tr X. .X <off.txt >on.txt
    refuses 2 --invert mazepress --size 5 --mask off.txt -o x.pdf
    mazepress -q --seed 1 --size 5 --mask off.txt --invert -o off.json
    mazepress -q --seed 1 --size 5 --mask on.txt -o on.json
    same "$(grep -o '"cells.*' off.json)" "$(grep -o '"cells.*' on.json)"
    holds "$(<off.json)" '--mask off.txt --invert --size'
    mazepress -q --size 21 --shape circle --invert -o around.json
    fails has_middle around.json
    centres around.json | awk '$1 + $2 < 0.1 { found = 1 } END { exit !found }'
    mazepress -q --mask off.txt --invert -o own.json
    same "$(centres own.json | wc -l)" 20
    refuses 2 "no maze has a shape" mazepress --invert -o x.pdf
}

test_a_line_that_goes_round_nothing_is_refused() {
    picture line.png white "<path d='M50 50C900 100-300 700 550 750' fill='none' stroke='black' stroke-width='3'/>"
    refuses 2 "only a corridor" mazepress --mask line.png -o x.pdf
}

test_a_name_is_walked_from_its_first_letter_to_its_last() {
    for name in ROSALIND:1 נחמיהו:0; do
        mazepress -q --mask-text "${name%:*}" --landscape --level hard --count 12 --seed 1 -o a.json
        # For each maze: whether its start is in the left quarter, and its end in the right one.
        same "$(tr -d '[]' <a.json | awk '/"cells"/ {
            split($0, rest, "\"cells\": "); split(rest[2], xy, ",")
            split($0, rest, "\"width\": "); width = rest[2] + 0
            split($0, rest, "\"start\": "); start = xy[2 * rest[2] + 1] / width
            split($0, rest, "\"end\": "); end = xy[2 * rest[2] + 1] / width
            print (start < 0.25 && end > 0.75) ? 1 : (start > 0.75 && end < 0.25) ? 0 : "neither" }' | sort -u)" "${name#*:}"
    done
}

# hues_of OPTION...: how many of twelve hues tint a fiftieth or more of a figure.
hues_of() {
    mazepress -q --size 20 --crop --dpi 40 "$@" -o shape.png
    convert shape.png -colorspace HSB -fx 'u.g > 0.15 ? (floor(12 * u.r) + 1) / 255 : 0' -channel R -separate \
        -depth 8 gray:- | od -An -v -tu1 -w1 |
        awk '$1 { n[$1]++ } END { for (hue in n) hues += n[hue] > NR / 50; print hues + 0 }'
}

test_a_picture_with_no_body_lies_under_its_maze_in_its_own_colours() {
    (($(hues_of --shape island) >= 3)) # leaves, sand and sea
}

test_a_silhouette_has_a_maze_all_over_and_no_colours() {
    cells_of() { mazepress -q analyze --size 30 --shape cat "$@" --format csv | tail -1 | cut -d , -f 4; }
    (($(cells_of --silhouette) * 10 > $(cells_of) * 13))
    (($(hues_of --shape whale) >= 1))
    same "$(hues_of --shape whale --silhouette)" 0
    refuses 2 "inside a --shape" mazepress --silhouette -o x.pdf
}
