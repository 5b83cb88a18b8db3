# centred and round, with numbers in discs

extends: modern
font: Quicksand
display-font: Cherry Bomb
scale: 1.3

styles:
  page: {align: center}
  quiet: {color: "#303030"}
  body: {size: 13, max-width: 320}
  title: {size: 46, font: display}
  subtitle: {size: 16.5}
  author: {size: 16.5}
  chapter: {size: 35, font: display}
  heading: {size: 28, font: display}
  story: {size: 13, bold: yes}
  sheet-heading: {font: display}
  answer-page: {align: center}
  ornament: {grid: polar, cells: 4, walls: tube}
  example: {cells: 6x6, max-width: 280, walls: rounded}
  panel: {radius: 24}
  blurb: {bold: yes}
  disc: {background: accent, radius: 50%, bold: yes, align: center, shrink: yes}

parts:
  divider: {rule: circle, size: 6, gap: 7, width: 32, color: accent, above: 14, below: 14}

  maze-heading:
    row:
      - {text: "{number}", style: disc, size: 14, width: 25, height: 25, padding: 2.5}
      - {text: "{maze-title}", style: maze-heading, align: start}
      - unless: maze-title
        grow: 1
        column:
          - {text: "{instruction}", style: story, align: start}
      - {space: fill, if: maze-title}
      - {use: stars, size: 8.5}
    gap: 8
    below: 5

  # A story stands beside the number, unless a title is there.
  maze-story:
    column:
      - {text: "{instruction}", if: maze-title, style: story, above: 4, below: 3}
      - unless: maze-title
        column:
          - {text: "{instruction}", unless: heading-title, style: story, above: 4, below: 3}

  chapter-heading:
    if: chapter-title
    column:
      - {text: "{chapter-title}", style: chapter, size: 24, shrink: yes}
      - {text: "{text}", style: story, size: 11, bold: no}
    below: 6

  blank: {rule: circle, size: 2.2, gap: 3.5, style: quiet}

pages:
  opener:
    column:
      - column:
          - {text: "{chapter-number}", style: disc, size: 34, width: 60, height: 60, padding: 6}
          - {text: "{chapter-title}", style: chapter, above: 14}
        height: 34%
        valign: bottom
      - use: divider
      - {text: "{chapter-mazes}", size: 13, below: 8}
      - {use: stars, size: 14}
      - {text: "{text}", style: body, flow: yes, above: 16, below: 8}
      - {space: fill, unless: text}
      - {use: ornament, unless: theme, height: 32%, below: 14}
      - {use: parade, if: theme, height: 24%, below: 30}

  certificate:
    stack:
      - {frame: [star, circle], size: 15, gap: 6, color: accent}
      - column:
          - {picture: crown, unless: image, height: 16%}
          - {picture: "{image}", height: 22%}
          - {text: "{heading}", style: title, shrink: yes, above: 14}
          - {text: "{title}", style: subtitle, above: 8}
          - {use: blank, above: 60}
          - {text: "{name-word}", style: small, size: 11, above: 5}
          - {text: "{text}", size: 14, bold: yes, leading: 1.4, above: 28}
          - {use: blank, width: 40%, above: 46}
          - {text: "{date-word}", style: small, size: 11, above: 5}
        padding: 44
        valign: middle

  front-cover:
    stack:
      - {use: cast-cover, unless: cover-image}
      - use: picture-cover

  back-cover: {use: cast-back}
