title: Stored Theme
language: en
display-font: Cherry Bomb
cover-color: "#204060"
accent-color: "#f0a020"
cast: [cat, mouse, dog, duck]
shapes: [planet]
scenery: [leaf, flower]
border: [leaf, heart]
stories:
  - {start: cat, finish: mouse, text: "The cat seeks the mouse."}
  - {start: dog, finish: bone, text: "The dog seeks the bone."}
  - {start: rocket, finish: moon, shape: planet, text: "Fly through the planet."}
