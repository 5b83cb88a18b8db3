# flush left, fine rules, a maze that bleeds off the cover
#
# `man mazepress-design` explains every key. To change one page, begin a file of your own
# with "extends: modern", and copy only that page into it.

font: Inter
display-font: Inter Black

styles:
  page: {size: 12.5}    # beneath every page
  quiet: {color: "#484848"}
  body: {size: 12.5, leading: 1.5, paragraph-gap: 0.6, max-width: 450}
  title: {size: 48, bold: yes}
  subtitle: {size: 19}
  author: {size: 19, bold: yes}
  chapter: {size: 40, bold: yes}
  heading: {size: 30, bold: yes}
  sheet-heading: {size: 21, bold: yes, shrink: yes}
  maze-heading: {size: 17, bold: yes, shrink: yes}
  story: {size: 11.5, leading: 1.35, paragraph-gap: 0.4}
  small: {style: quiet, size: 9.5, shrink: yes}
  answer-page: {style: small, align: outer}
  caption: {style: quiet, size: 7, command: yes, align: start, above: 3.5}
  labels: {bold: yes}
  blanks: {size: 25, leading: 1.25, align: center}
  ornament: {color: "#282828", cells: 26x9}
  example: {cells: 9x9, max-width: 400, labels: yes, bold: yes}
  cover-art: {color: contrast 55%}
  panel: {background: white, padding: 22}
  cover-title: {font: display, bold: yes}
  badge: {style: cover-title, align: center, valign: middle, leading: 1, radius: 50%}
  sticker: {outline: white, align: center}
  blurb: {size: 16, leading: 1.45, paragraph-gap: 0.6}

parts:
  divider: {rule: 4, width: 54, color: accent, above: 20, below: 20}
  heading-rule: {rule: 0.75}
  ornament: {maze: ornament, style: ornament}
  stars: {stars: "{stars}", color: accent}

  running-head:
    if: folio
    row:
      - {text: "{folio}", bold: yes}
      - {text: "{running-head}", style: small, align: outer, grow: 1}
    from: outer
    gap: 9
    size: 9
    below: 12

  # Above the text of a page, on the first of its pages.
  page-heading:
    if: heading
    column:
      - {text: "{heading}", style: heading}
      - use: divider
    min-height: 21%
    valign: bottom

  # Above a chapter's first maze, in a book with no openers.
  chapter-heading:
    if: chapter-title
    column:
      - {text: "{chapter}", style: quiet, size: 11}
      - {text: "{chapter-title}", style: chapter, size: 28, shrink: yes}
      - {text: "{text}", style: story, above: 3}
    gap: 2
    below: 20

  # The worksheet's lines.
  name-line:
    if: name-line
    row:
      - text: "{name-word}"
      - column:
          - {text: "{name}", size: 14, bold: yes, shrink: yes, padding: [1, 6], align: start}
          - {rule: 0.6, style: quiet}
        grow: 2
      - space: 4
      - text: "{date-word}"
      - column:
          - {text: "{date}", size: 12, shrink: yes, padding: [1, 6], align: start}
          - {rule: 0.6, style: quiet}
        width: 24%
    size: 10.5
    gap: 5
    valign: bottom
    min-height: 26
    below: 14

  maze-heading:
    column:
      - row:
          - {text: "{maze-title}", style: maze-heading, grow: 1}
          - {text: "{maze}", unless: maze-title, style: maze-heading, grow: 1}
          - {text: "{maze}", if: maze-title, style: small, size: 10.5}
          - {use: stars, size: 10.5}
        gap: 10
        align: start
        below: 4
      - use: heading-rule
    below: 5

  maze-story: {text: "{instruction}", style: story, above: 4, below: 3}

  # The classic page's two lines, after McCaughan's make-maze.
  classic-heading:
    column:
      - {text: "{maze}", unless: maze-title}
      - {text: "{maze-title}: {maze}", if: maze-title}
      - {text: "{caption}", command: yes, shrink: yes}
    size: 9.5
    leading: 1.35
    align: start
    below: 4

  answer-heading:
    column:
      - row:
          - {text: "{answer}", size: 12, bold: yes, shrink: yes}
          - {text: "{maze-title}", size: 12, shrink: yes}
          - space: fill
          - {text: "{maze-page}", style: small, size: 10}
        gap: 5
        align: start
        below: 3
      - {rule: 0.75, color: "#969696"}
    below: 3
    link: yes

  # A line to write on.
  blank: {rule: 1, style: quiet}

  # Over a picture, all the text of a cover keeps to one panel.
  picture-cover:
    if: cover-image
    stack:
      - {picture: "{cover-image}", fit: cover, bleed: yes}
      - if: cover-text
        column:
          - column:
              - {text: "{title}", size: 72, bold: yes}
              - {text: "{subtitle}", size: 24, above: 12}
              - {text: "{author}", size: 23, bold: yes, shrink: yes, above: 14}
            style: panel
            height: 30%
            valign: middle
        padding: 52
      - {use: badge, at: [82%, 84%]}

  badge:
    if: badge
    column:
      - {text: "{badge}", size: 30, height: 78}
    style: badge
    background: accent
    width: 118
    height: 118
    padding: 14
    tilt: 10

  samples:
    row:
      - {sample: 1, tilt: -4, outline: contrast 30%}
      - {sample: 2, tilt: 1, outline: contrast 30%}
      - {sample: 3, tilt: 4, outline: contrast 30%}
    gap: 12
    min-height: 16%

  # The cast, in a row.
  parade:
    if: cast
    row:
      - {picture: "{cast-1}", grow: 1}
      - {picture: "{cast-2}", grow: 1}
      - {picture: "{cast-3}", grow: 1}
      - {picture: "{cast-4}", grow: 1}
    gap: 16
    align: center

  # A faint maze all over a cover.
  wallpaper:
    maze: ornament
    cells: 15x15
    walls: rounded
    weight: 0.24
    color: white 13%
    route: none
    fit: cover
    bleed: yes

  # The cast on and around a maze.
  cast-cover:
    stack:
      - use: wallpaper
      - maze: ornament
        marks: "{cast}"
        size: 124
        cells: 10x9
        walls: rounded
        weight: 0.13
        color: "#16162a"
        route: none
        style: sticker
        at: [50%, 60.5%]
        width: 84%
        height: 53%
        tilt: -4
      - {picture: "{cast-3}", unless: cover-art, style: sticker, at: [13.5%, 87%], width: 120, height: 120, tilt: -8}
      - {picture: "{cover-art}", style: sticker, at: [16%, 84%], width: 170, height: 170, tilt: -8}
      - if: cover-text
        stack:
          - column:
              - {text: "{title}", style: cover-title, size: 124, leading: 0.98, color: accent, outline: "#16162a", grow: 1}
              - {text: "{subtitle}", size: 32, bold: yes, color: white, outline: "#16162a", shrink: yes, above: 8}
            at: [50%, 17.5%]
            width: 87%
            height: 27%
          - if: maze-count
            column:
              - {text: "{maze-count}", size: 29, height: 72}
            style: badge
            background: "#16162a"
            at: [86.5%, 35%]
            width: 116
            height: 116
            padding: 16
            tilt: 10
          - {use: badge, at: [39%, 90%], width: 100, height: 100, tilt: -8}
          - {text: "{author}", size: 27, bold: yes, color: white, outline: "#16162a", shrink: yes, at: [70%, 93%], width: 46%, height: 6%}
        from: left
    align: center
    from: left    # as the maze's corners are, in any language

  cast-back:
    stack:
      - {use: wallpaper, height: 100%}
      - column:
          - {text: "{title}", style: cover-title, size: 50, leading: 1, color: accent, outline: "#16162a", height: 16%}
          - column:
              - {text: "{blurb}", style: blurb, size: 18, align: center}
            if: blurb
            background: white
            radius: 18
            padding: [18, 26]
            width: 84%
            above: 12
          - {use: samples, above: 16, below: 12}
          - row:
              - {picture: "{cast-5}", style: sticker, width: 84, height: 84}
              - {picture: "{cast-1}", style: sticker, width: 84, height: 84}
              - {picture: "{cast-6}", style: sticker, width: 84, height: 84}
              - {picture: "{cast-2}", style: sticker, width: 84, height: 84}
            if: cast
            gap: 30
          - {text: "{isbn}", size: 9pt, align: inner, shrink: yes, above: 6}
        padding: [22, 34]
    align: center

  plain-back:
    column:
      - {text: "{title}", style: cover-title, size: 36, height: 16%, valign: bottom}
      - {text: "{blurb}", style: blurb, above: 24}
      - {use: samples, above: 30, below: 20}
      - {text: "{isbn}", size: 9pt, align: inner, shrink: yes}
    padding: [8, 68]

  plain-cover:
    stack:
      - column:
          - column:
              - space: 46
              - space: fill
              - {text: "{title}", style: cover-title, size: 84, leading: 1.04}
              - {text: "{subtitle}", size: 24, color: accent, above: 16}
              - space: fill
              - {text: "{author}", size: 23, bold: yes, shrink: yes, above: 14, below: 22}
            if: cover-text
            height: 44%
            padding: [0, 52]
          - {maze: ornament, style: cover-art, cells: 24x20, weight: 0.14, fit: cover, bleed: yes}
      - use: cover-extras

  # What an author may add to any cover that has a maze.
  cover-extras:
    stack:
      - {picture: "{cover-art}", align: center, at: [30%, 74%], width: 44%, height: 36%}
      - if: hidden-art
        maze: ornament
        marks: "{hidden-art}"
        reveals: yes
        cells: 56x56
        color: "#16162a"
        route: "#e8442e"
        style: sticker
        at: [48%, 69%]
        width: 66%
        height: 50%
        tilt: -4
      - {use: badge, at: [82%, 54%]}

pages:
  puzzles:
    column:
      - use: running-head
      - use: chapter-heading
      - {text: "{heading}", style: sheet-heading, below: 9}
      - use: name-line
      - {text: "{page-instruction}", style: story, below: 10}
      - each: mazes
        gap: 24
        show:
          column:
            - {use: maze-heading, if: heading-title, link: yes}
            - {use: classic-heading, if: heading-caption, link: yes}
            - use: maze-story
            - {text: "{rule}", style: story, above: 4, below: 3}
            - {maze: puzzle, if: heading-caption, min-height: 50%}
            - {maze: puzzle, unless: heading-caption, min-height: 50%, style: labels}
            - {text: "{blanks}", style: blanks, above: 16}
            - {text: "{caption}", if: heading-title, style: caption}
            - {text: "{answer-page}", style: answer-page, link: yes, above: 3}

  answers:
    column:
      - use: running-head
      - {text: "{heading}", style: sheet-heading, size: 24, below: 12}
      - each: mazes
        gap: 26
        show:
          column:
            - use: answer-heading
            - {maze: puzzle, min-height: 70%, style: labels}
          hug: yes

  figures:
    each: mazes
    gap: 24
    show: {maze: puzzle, style: labels}

  title:
    column:
      - {text: "{title}", style: title, height: 31%, valign: bottom}
      - use: divider
      - {text: "{subtitle}", style: subtitle}
      - {use: ornament, unless: theme, above: 30, below: 10}
      - {use: parade, if: theme, above: 30, below: 10}
      - {text: "{author}", style: author, height: 14%}

  copyright:
    column:
      - text: "{title}"
      - text: "{copyright}"
      - text: "{isbn}"
      - text: "{credit}"
    size: 9
    leading: 1.35
    gap: 5.5
    valign: bottom

  dedication:
    column:
      - {space: 0, grow: 3}
      - {text: "{dedication}", size: 14, leading: 1.3, width: 76%}
      - {space: 0, grow: 7}
    align: center

  contents:
    column:
      - use: running-head
      - use: page-heading
      - each: contents
        show:
          column:
            - row:
                - {text: "{entry}", grow: 1, align: start}
                - {text: "{entry-page}", bold: yes}
              gap: 20
              padding: [7, 0]
            - {rule: 0.5, color: "#bebebe"}
          size: 13
          link: yes

  opener:
    column:
      - column:
          - {text: "{chapter}", style: quiet, size: 15, below: 10}
          - {text: "{chapter-title}", style: chapter}
        height: 34%
        valign: bottom
      - use: divider
      - {text: "{chapter-mazes}", size: 13, below: 10}
      - {use: stars, size: 14}
      - {text: "{text}", style: body, flow: yes, above: 24, below: 12}
      - {space: fill, unless: text}
      - {use: ornament, height: 27%, below: 20}

  text:
    column:
      - use: running-head
      - use: page-heading
      - {picture: "{image}", height: 35%, below: 20}
      - column:
          - {text: "{text}", style: body, align: start, flow: yes}
        style: body

  belongs-to:
    column:
      - {text: "{heading}", style: heading, height: 30%, valign: bottom}
      - {use: blank, above: 70}
      - {text: "{text}", style: body, above: 24}
      - {picture: "{image}", above: 30}
      - unless: image
        stack:
          - {use: ornament, unless: theme}
          - {picture: "{cast-3}", if: theme, align: center}
        above: 30
      - space: 10%

  how-to:
    column:
      - use: running-head
      - use: page-heading
      - {text: "{text}", style: body}
      - {picture: "{image}", above: 30}
      - {maze: ornament, unless: image, style: example, marks: "{cast}", size: 64, above: 20}
      - space: 6%

  how-to-spell:
    column:
      - use: running-head
      - use: page-heading
      - {text: "{spell-rule} {text}", style: body}
      - {picture: "{image}", above: 30}
      - {maze: ornament, unless: image, style: example, grid: square, cells: 7x7, spells: yes, above: 20}
      - {text: "{spelt-word}", unless: image, style: blanks, bold: yes, above: 10}
      - space: 6%

  how-to-count:
    column:
      - use: running-head
      - use: page-heading
      - {text: "{count-rule} {text}", style: body}
      - {picture: "{image}", above: 30}
      - {maze: ornament, unless: image, style: example, grid: square, cells: 7x7, counts: yes, above: 20}
      - space: 6%

  how-to-keys:
    column:
      - use: running-head
      - use: page-heading
      - {text: "{keys-rule} {text}", style: body}
      - {text: "{how-to-legs}", unless: image, style: body, above: 8}
      - {picture: "{image}", above: 30}
      - {maze: ornament, unless: image, style: example, grid: square, cells: 9x9, keys: yes, above: 20}
      - space: 6%

  how-to-floors:
    column:
      - use: running-head
      - use: page-heading
      - {text: "{floors-rule} {text}", style: body}
      - {text: "{how-to-legs}", unless: image, style: body, above: 8}
      - {picture: "{image}", above: 30}
      - {maze: ornament, unless: image, style: example, grid: square, cells: 6x9, max-width: 520, floors: yes, above: 20}
      - space: 6%

  how-to-bridges:
    column:
      - use: running-head
      - use: page-heading
      - {text: "{bridges-rule} {text}", style: body}
      - {picture: "{image}", above: 30}
      - {maze: ornament, unless: image, style: example, grid: square, cells: 7x7, walls: tube, bridges: yes, above: 20}
      - space: 6%

  certificate:
    stack:
      - {frame: 5, color: accent}
      - {frame: 0.75, padding: 10}
      - column:
          - {picture: star, unless: image, height: 14%, color: accent}
          - {picture: "{image}", height: 22%}
          - {text: "{heading}", style: title, shrink: yes, above: 20}
          - {text: "{title}", style: subtitle, above: 10}
          - {use: blank, above: 80}
          - {text: "{name-word}", style: small, size: 11, above: 5}
          - {text: "{text}", size: 15, leading: 1.4, above: 40}
          - {use: blank, width: 40%, above: 60}
          - {text: "{date-word}", style: small, size: 11, above: 5}
        padding: 50
        align: center
        valign: middle

  notes:
    column:
      - use: running-head
      - {text: "{heading}", style: heading, size: 26}
      - {text: "{text}", style: story, above: 8}
      - {ruled: 26, color: "#a0a0a0", above: 8}

  image:
    column:
      - use: running-head
      - {text: "{heading}", style: sheet-heading, below: 12}
      - {picture: "{image}", align: center, min-height: 50%}
      - {text: "{text}", style: story, above: 12}

  front-cover:
    stack:
      - unless: cover-image
        stack:
          - {use: plain-cover, unless: theme}
          - {use: cast-cover, if: theme}
      - use: picture-cover

  back-cover:
    stack:
      - {use: plain-back, unless: theme}
      - {use: cast-back, if: theme}

  spine:
    row:
      - {text: "{title}", bold: yes, grow: 1, shrink: yes, align: left}
      - {text: "{author}", bold: yes, shrink: yes}
    size: 20pt
    upright: yes
    gap: 20
    padding: [0, 52]
