extends: playful
font: Inter
scale: 1.1
reserve: 10mm
styles:
  motto: {size: 14, italic: yes, color: accent, align: center}
  heading: {size: 24}
parts:
  divider: {rule: [star, heart], size: 9, gap: 6, width: 60, above: 10, below: 10}
pages:
  bookplate:
    stack:
      - {frame: 2, radius: 12, color: cover}
      - column:
          - {text: "{heading}", style: heading}
          - {text: "Ex libris {author}", style: motto, above: 12}
          - {picture: picture.svg, height: 30%, above: 12}
        padding: 30
        valign: middle
