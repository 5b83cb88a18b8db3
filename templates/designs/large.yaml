# large type and heavy rules

extends: modern
scale: 1.75
cell-gain: 3mm
reserve: 27mm

styles:
  page: {align: center}
  body: {size: 10.9}
  title: {size: 36}
  subtitle: {size: 14.5}
  author: {size: 14.5}
  chapter: {size: 30}
  heading: {size: 23}
  answer-page: {align: center}
  ornament: {cells: 13x5, walls: block}
  example: {cells: 6x6}
  cover-art: {color: contrast}
  blurb: {size: 21}

parts:
  divider: {rule: 4pt, above: 12, below: 12}
  heading-rule: {rule: 3pt}

pages:
  front-cover:
    stack:
      - unless: cover-image
        column:
          - if: cover-text
            column:
              - {text: "{title}", size: 76, leading: 1.1}
              - {text: "{subtitle}", size: 24, above: 14}
            style: panel
            height: 29.5%
            valign: middle
          - {use: ornament, style: cover-art, cells: 11x8, above: 28, below: 22}
          - {text: "{author}", if: cover-text, size: 23, shrink: yes}
        bold: yes
        padding: 52
      - {use: cover-extras, unless: cover-image}
      - use: picture-cover
