# A template of one's own.
design: playful
font: Inter
style: rounded
accent-color: "#2a9d8f"
cover-color: teal
solution-color: crimson
stars: no
