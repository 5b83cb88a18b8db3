#!/usr/bin/env bash
# Writes everything else in this folder; `make samples` runs it.
set -euo pipefail
cd "$(dirname "$0")"
export SOURCE_DATE_EPOCH=1798761600 LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mazepress() { "$MAZEPRESS" -q "$@"; }

for format in ps pdf svg; do
    mazepress --template classic --size 90x100 --seed 1995 -o 90x100.$format
done
for name in adults kids hidden-pictures booklet; do
    mazepress new $name | sed 's/^seed: .*/seed: 2027/' >$name.yaml
    mazepress book $name.yaml -o "$scratch/$name.pdf" --cover "$scratch/$name-cover.pdf"
done
cp "$scratch"/kids{,-cover}.pdf .

# The README's picture: a book file and a page of it, or 0 for the front of its cover.
strips=0
for page in kids:0 kids:36 kids:52 adults:102 adults:0 adults:77 adults:35 adults:49; do
    book=${page%:*} number=${page#*:}
    [ "$number" != 0 ] || book+=-cover number=1
    pdftoppm -png -singlefile -r 110 -f "$number" -l "$number" "$scratch/$book.pdf" "$scratch/page"
    convert "$scratch/page.png" -gravity east -crop 935x1210+0+0 +repage -resize 46% \
        -bordercolor '#c8c8c8' -border 1 "$scratch/strip-$((++strips)).png"
done
montage "$scratch"/strip-*.png -tile 4x -geometry +7+7 -strip -depth 8 pages.png

rm -rf gallery
mkdir gallery
cat >README.md <<'END'
# Samples

`make samples` writes this folder, this page included.

| File | What |
|---|---|
| [90x100.ps](90x100.ps), [.pdf](90x100.pdf), [.svg](90x100.svg) | `mazepress --template classic --size 90x100 --seed 1995` |
| [adults.yaml](adults.yaml), [kids.yaml](kids.yaml), [hidden-pictures.yaml](hidden-pictures.yaml), [booklet.yaml](booklet.yaml) | the starter book files |
| [kids.pdf](kids.pdf), [kids-cover.pdf](kids-cover.pdf) | `mazepress book kids.yaml -o kids.pdf --cover kids-cover.pdf` |

## Gallery

Each command also has `--paper 5x5in --no-caption --seed 1 --dpi 110 -o NAME.png`.
END
while read -r name options; do
    # shellcheck disable=SC2086 # several words
    mazepress $options --paper 5x5in --no-caption --seed 1 --dpi 110 -o gallery/"$name".png
    printf '\n![%s](gallery/%s.png)\n\n    mazepress %s\n' "$name" "$name" "$options" >>README.md
done <<'END'
expert --level expert --solution
hex --grid hex --level hard --gates inside
polar --grid polar --level hard --gates center
triangle --grid triangle --level hard
octagon --grid octagon --level hard
pentagon --grid pentagon --level hard --style rounded
voronoi --grid voronoi --level hard
blocks --algorithm bo-taoshi --size 16 --style block --ends corners
weave --weave 0.6 --style tube --solution
braid --braid 1 --level hard --style rounded --bias circular
heart --shape heart --grid hex --color crimson --style rounded
rocket --template kids --shape rocket --start-mark astronaut --finish-mark moon
ocean --template kids --theme ocean --shape theme --level easy
name --mask-text MIA --level hard
hidden --reveal rabbit --solution
photo --photo ../tests/draw/portrait.svg
spell --spell MAZE --level kids
count --count-by 3 --level kids --grid hex
keys --keys 3 --level easy --solution
floors --floors 2 --level easy --solution
worksheet --template worksheet --level easy
END
