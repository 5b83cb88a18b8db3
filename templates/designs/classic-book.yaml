# an old-style book: Garamond, small capitals and hairlines

extends: modern
font: EB Garamond 12

styles:
  page: {align: center}
  quiet: {color: "#404040"}
  capitals: {small-caps: yes, bold: no}
  body: {size: 15, leading: 1.35, paragraph-gap: 0.5, max-width: 400}
  title: {style: capitals, size: 50}
  subtitle: {size: 21, italic: yes}
  author: {style: capitals, size: 21}
  chapter: {style: capitals, size: 38}
  heading: {style: capitals, size: 30}
  sheet-heading: {style: capitals, size: 24}
  maze-heading: {style: capitals, size: 19}
  story: {size: 14, italic: yes, leading: 1.25}
  small: {size: 11, italic: yes}
  caption: {size: 8.5, align: center}
  answer-page: {align: center}
  labels: {bold: no, italic: yes}
  ornament: {grid: polar, cells: 7, route: accent 70%}
  example: {grid: polar, cells: 5, max-width: 300, bold: no, italic: yes}
  cover-art: {color: accent, route: contrast}
  blurb: {size: 20, italic: yes, leading: 1.3}

parts:
  divider:
    row:
      - rule: 0.5
      - {picture: diamond, color: contrast, width: 7, height: 7}
      - rule: 0.5
    gap: 7
    width: 150
    above: 18
    below: 18
  stars: {stars: "{stars}", color: black}
  blank: {rule: 0.5}

  running-head:
    if: folio
    stack:
      - {text: "{folio}", align: outer}
      - {text: "{running-head}", style: capitals, shrink: yes, padding: [0, 36]}
    size: 11.5
    below: 14

  maze-heading:
    column:
      - row:
          - rule: 0.5
          - {text: "{maze}", style: maze-heading}
          - rule: 0.5
        gap: 12
      - {text: "{maze-title}", size: 17, italic: yes}
      - {use: stars, size: 9, above: 2}
    below: 2

  answer-heading:
    column:
      - row:
          - {text: "{answer}", style: capitals, size: 15, shrink: yes}
          - {text: "{maze-title}", size: 14, shrink: yes}
          - space: fill
          - {text: "{maze-page}", style: small, size: 13}
        gap: 5
        valign: bottom
        below: 2
      - rule: 0.5
    below: 3
    link: yes

  double-frame:
    stack:
      - frame: 2.2
      - {frame: 0.6, padding: 5.5}

pages:
  title:
    stack:
      - use: double-frame
      - column:
          - {text: "{title}", style: title, height: 24%, valign: bottom}
          - use: divider
          - {text: "{subtitle}", style: subtitle}
          - {use: ornament, max-width: 230, above: 20, below: 10}
          - {text: "{author}", style: author, height: 10%}
        padding: 40

  copyright:
    column:
      - {text: "{title}", style: capitals}
      - text: "{copyright}"
      - text: "{isbn}"
      - {text: "{credit}", italic: yes}
    size: 11.5
    gap: 5
    valign: bottom

  dedication:
    column:
      - {space: 0, grow: 3}
      - {text: "{dedication}", size: 17, italic: yes, leading: 1.3, width: 70%}
      - {space: 0, grow: 7}

  contents:
    column:
      - use: running-head
      - use: page-heading
      - each: contents
        max-width: 360
        gap: 10
        show:
          row:
            - {text: "{entry}", align: start}
            - {rule: circle, size: 1.2, gap: 6, padding: [4, 0]}
            - text: "{entry-page}"
          size: 16
          gap: 8
          valign: bottom
          link: yes

  opener:
    column:
      - column:
          - {text: "{chapter}", size: 18, italic: yes, below: 8}
          - {text: "{chapter-title}", style: chapter}
        height: 32%
        valign: bottom
      - use: divider
      - {text: "{chapter-mazes}", style: capitals, size: 15, below: 8}
      - {use: stars, size: 9}
      - {text: "{text}", style: body, italic: yes, flow: yes, above: 22, below: 12}
      - {space: fill, unless: text}
      - {use: ornament, cells: 5, height: 22%, below: 60}

  certificate:
    stack:
      - use: double-frame
      - column:
          - {use: ornament, unless: image, cells: 4, height: 15%}
          - {picture: "{image}", height: 22%}
          - {text: "{heading}", style: title, shrink: yes, above: 20}
          - use: divider
          - {text: "{title}", style: subtitle}
          - {use: blank, above: 70}
          - {text: "{name-word}", style: small, size: 13, above: 5}
          - {text: "{text}", size: 18, leading: 1.3, above: 36}
          - {use: blank, width: 40%, above: 56}
          - {text: "{date-word}", style: small, size: 13, above: 5}
        padding: 56
        valign: middle

  front-cover:
    stack:
      - unless: cover-image
        stack:
          - {use: double-frame, color: accent}
          - column:
              - if: cover-text
                column:
                  - {text: "{title}", style: title, size: 72, leading: 1.02}
                  - {use: divider, color: accent, width: 220}
                  - {text: "{subtitle}", style: subtitle, size: 27}
                height: 34%
                valign: middle
              - {use: ornament, style: cover-art, cells: 9, weight: 0.14, above: 18, below: 26}
              - {text: "{author}", if: cover-text, style: author, size: 28, shrink: yes}
            padding: 40
        padding: 36
      - {use: cover-extras, unless: cover-image}
      - use: picture-cover

  back-cover:
    column:
      - {text: "{title}", style: title, size: 40, height: 20%, valign: bottom}
      - {use: divider, color: accent}
      - {text: "{blurb}", style: blurb}
      - {use: samples, above: 24}
      - {text: "{isbn}", size: 10pt, align: inner, shrink: yes, above: 12}
    padding: [8, 80]

  spine:
    row:
      - {text: "{title}", grow: 1, shrink: yes, align: left}
      - {text: "{author}", shrink: yes}
    style: capitals
    size: 22pt
    upright: yes
    gap: 20
    padding: [0, 52]
