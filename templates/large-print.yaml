# large type and heavy lines, for tired eyes
design: large
wall: 1.1mm
answers: 2
solution-color: "#d62828"
accent-color: "#d98e04"
cover-color: "#0b4f45"
