# Themes, their pictures, and the children's book that is made of them.

pictures_in() {
    pdfimages -list "$1" | tail -n +3 | wc -l
}

test_each_theme_tells_twenty_stories_and_stays_vectors() {
    for theme in $(names_of themes); do
        mazepress -q --theme "$theme" --template kids --level kids --count 20 --seed 1 -o t.pdf
        mazepress show theme "$theme" | grep -oP 'text: "\K[^"]*' >stories
        same "$theme $(pdftotext -raw t.pdf - | tr '\n' ' ' | grep -oFf stories | sort -u | wc -l)" "$theme 20"
        same "$(pictures_in t.pdf)" 0
    done
    mazepress -q --theme farm --seed 1 --count 2 -o t%d.svg
    mazepress -q --theme farm --seed 1 --count 2 -o t.ps
    fails grep -q '<image' t1.svg t2.svg
    fails grep -q ImageType t.ps
}

test_a_theme_gives_way_to_what_is_asked_for() {
    local story="Help the turtle swim"
    sheet() {
        mazepress -q --theme ocean --seed 1 "$@" -o t.pdf && page_text t.pdf 1
    }
    holds "$(sheet)" "$story"
    lacks "$(sheet --start-mark cat)" "$story"
    lacks "$(sheet --language de)" "$story"
    lacks "$(sheet --instruction Go)" "$story"
    holds "$(mazepress -q --theme ocean --count 2 --format json)" "--shape"
    lacks "$(mazepress -q --theme ocean --count 2 --shape none --format json)" "--shape"
    lacks "$(mazepress -q --theme ocean --count 2 --algorithm eller --format json)" "--shape"
    refuses 2 "give a theme that has shapes" mazepress --shape theme -o x.pdf
    refuses 2 "give a theme that has a border" mazepress --border theme -o x.pdf
}

test_a_users_theme_has_their_own_pictures() {
    mkdir art
    echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="navy"/></svg>' >art/ball.svg
    cat >art/mine.yaml <<'END'
cast: [ball.svg, cat]
shapes: ball.svg
scenery: [ball.svg]
border: [ball.svg, 🐭]
stories:
  - {start: ball.svg, finish: Dog, text: "Roll, ball!"}
END
    printf 'title: T\nseed: 1\nanswers: 0\nchapters:\n- {count: 2, theme: art/mine.yaml}\n- {count: 1, theme: space}\n' >b.yaml
    mazepress -q book b.yaml -o b.pdf --cover c.pdf --answer-key b.json
    same "$(pdftotext b.pdf - | grep -c 'Roll, ball!')" 2
    holds "$(<b.json)" "--mask ball.svg"
    test "$(pictures_in c.pdf)" -gt 0
    refuses 2 ball.svg mazepress book b.yaml -o art/ball.svg --pages 1
    sed -i 's/Dog/dgo/' art/mine.yaml
    refuses 2 "mine.yaml:6: finish" mazepress book b.yaml -o b.pdf
    echo 'cast: [gone.png]' >art/mine.yaml
    refuses 2 "no file ./art/gone.png" mazepress book b.yaml -o b.pdf
    echo 'storys: []' >art/mine.yaml
    refuses 2 "stories" mazepress book b.yaml -o b.pdf
}

test_the_childrens_starter_is_another_book_with_each_theme() {
    mazepress new kids | sed 's/^seed: .*/seed: 1/' >book.yaml
    for theme in $(names_of themes); do
        sed -i "s/^theme: .*/theme: $theme/" book.yaml
        mazepress -q book book.yaml -o "$theme.json" --cover "$theme.pdf"
        grep -oP '"command": "mazepress\K.*?(?= --nook)' "$theme.json" >recipes
        test "$(wc -l <recipes)" -ge 60
        same "$(uniq -d recipes)" ""
    done
    same "$(cksum -- *.pdf | cut -d ' ' -f 1 | sort | uniq -d)" ""
    holds "$(pdftotext space.pdf - | tr '\n' ' ')" "$(wc -l <recipes) mazes"
    holds "$(pdftotext space.pdf - | tr '\n' ' ')" "Ages 4"
}

test_a_caption_remakes_a_maze_that_has_marks() {
    mazepress -q --theme farm --level kids --count 4 --grid square,hex --shape none,none,cow,theme -o all.json
    for line in 2 3 4 5; do
        maze=$(sed -n ${line}p all.json)
        eval "$(grep -oP '"command": "\K[^"]*' <<<"$maze") -q --paper a3 -o one.json"
        same "$(grep -o '"cells".*}' <<<"$maze")" "$(sed -n 2p one.json | grep -o '"cells".*}')"
    done
    refuses 2 "give 2 or less" mazepress --nook 3 --size 8 -o x.pdf
    refuses 2 "--nook chooses" mazepress --nook 1 --ends corners -o x.pdf
}

test_an_emoji_is_a_mark_or_a_shape() {
    mazepress -q --shape 🐢 --start-mark 🐭,★ --count 2 -o e.pdf
    same "$(pictures_in e.pdf)" 0
    refuses 2 "one picture" mazepress --start-mark 🐭🐭 -o x.pdf
}

test_a_hero_who_starts_most_mazes_leads_the_cast() {
    printf 'extends: playful\npages:\n  title: {text: "{title}: {cast-1} {cast-2}"}\n' >design.yaml
    printf 'title: T\nseed: 1\ntheme: farm\ndesign: design.yaml\nchapters: [{count: 4, level: kids}]\n' >book.yaml
    mazepress -q book book.yaml -o a.pdf
    holds "$(page_text a.pdf 1)" "T: cow barn"
    mazepress -q book book.yaml --start-mark hen -o a.pdf
    holds "$(page_text a.pdf 1)" "T: hen barn"
    mazepress -q book book.yaml --start-mark barn -o a.pdf
    holds "$(page_text a.pdf 1)" "T: barn cow"
}

test_a_reprint_from_the_archive_has_the_same_stories() {
    printf 'title: T\nseed: 1\ntheme: farm\ntemplate: kids\nchapters: [{count: 5, level: kids}]\n' >book.yaml
    mazepress -q book book.yaml -o a.json
    mazepress -q book book.yaml -o a.pdf --cover a-cover.pdf
    mazepress -q book book.yaml --input a.json -o b.pdf --cover b-cover.pdf
    cmp a.pdf b.pdf
    cmp a-cover.pdf b-cover.pdf
}
