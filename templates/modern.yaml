# a clean sheet or book: title, number, stars and a caption
design: modern
heading: title
stars: yes
caption: yes
labels: yes
style: line
color: black
solution-color: "#e8442e"
accent-color: "#f08a24"
cover-color: "#17284a"
