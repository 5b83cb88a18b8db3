# friendly dinosaurs, their eggs and a volcano
title: Dinosaur Mazes
language: en
display-font: Cherry Bomb
cover-color: "#7b3fd4"
accent-color: "#ffd23f"

# On the cover: the first two stand at the start and the finish of its maze.
cast: [t-rex, egg, triceratops, stegosaurus, brontosaurus, pterodactyl]
shapes: [egg, t-rex, volcano, stegosaurus, leaf, brontosaurus, footprint, triceratops, mushroom, butterfly, flower]
scenery: [palm, leaf, mushroom, flower, footprint]
border: [footprint, leaf, footprint, flower]

stories:
  - {start: t-rex, finish: egg, text: "Hurry, T. rex! Your egg is hatching."}
  - {start: brontosaurus, finish: leaf, text: "Help Brontosaurus find a leaf for lunch."}
  - {start: pterodactyl, finish: nest, text: "Fly Pterodactyl home to her nest."}
  - {start: triceratops, finish: flower, text: "Triceratops wants to sniff the flower."}
  - {start: stegosaurus, finish: cave, text: "Take sleepy Stegosaurus to his cave."}
  - {start: ankylosaurus, finish: mushroom, text: "Can Ankylosaurus find the spotty mushroom?"}
  - {start: egg, finish: brontosaurus, text: "Help the baby find big, kind Brontosaurus."}
  - {start: t-rex, finish: volcano, text: "Stomp with T. rex to see the volcano."}
  - {start: butterfly, finish: flower, text: "Flutter with the butterfly to the flower."}
  - {start: triceratops, finish: stegosaurus, text: "Triceratops is off to play with Stegosaurus."}
  - {start: pterodactyl, finish: palm, text: "Help Pterodactyl land on the palm tree."}
  - {start: footprint, finish: t-rex, text: "Who made this footprint? Was it T. rex?"}
  - {start: egg, finish: nest, text: "Roll the little egg back to the nest."}
  - {start: stegosaurus, finish: leaf, text: "Munch, munch! Lead Stegosaurus to the leaf."}
  - {start: ankylosaurus, finish: cave, text: "Rain! Hurry Ankylosaurus to the cave."}
  - {start: brontosaurus, finish: palm, text: "Walk Brontosaurus to the tall palm tree."}
  - {start: t-rex, finish: triceratops, text: "Hide and seek! Can T. rex find Triceratops?"}
  - {start: pterodactyl, finish: volcano, text: "Swoop with Pterodactyl to the volcano."}
  - {start: egg, finish: butterfly, text: "The baby wants to meet the butterfly."}
  - {start: stegosaurus, finish: footprint, text: "Show Stegosaurus the giant footprint."}
  - {start: triceratops, finish: nest, text: "Help Triceratops get back to her nest."}
  - {start: ankylosaurus, finish: brontosaurus, text: "Take Ankylosaurus to visit Brontosaurus."}
  - {start: t-rex, finish: cave, text: "Time for bed, T. rex! Find your cave."}
  - {start: butterfly, finish: stegosaurus, text: "The butterfly wants a ride on Stegosaurus."}
  - {start: pterodactyl, finish: egg, text: "Fly Pterodactyl over to the hatching egg."}
  - {start: ankylosaurus, finish: palm, text: "Find Ankylosaurus some shade under the palm."}
  - {start: brontosaurus, finish: t-rex, text: "Bring Brontosaurus to T. rex for a big hug."}
  - {start: triceratops, finish: leaf, text: "Which way to the crunchy leaf, Triceratops?"}
  - {start: footprint, finish: stegosaurus, text: "Follow the footprint to Stegosaurus."}
  - {start: egg, finish: triceratops, text: "Crack! The baby wants to meet Triceratops."}
  - {start: butterfly, finish: mushroom, text: "Find the butterfly a mushroom to rest on."}
  - {start: brontosaurus, finish: volcano, text: "Take Brontosaurus to see the volcano."}

  # These are for mazes that lie in a picture.
  - {start: t-rex, finish: nest, shape: volcano, text: "Stomp over the volcano to the nest, T. rex!"}
  - {start: butterfly, finish: leaf, shape: triceratops, text: "Fly past Triceratops to the leaf, butterfly!"}
  - {start: pterodactyl, finish: nest, shape: moon, text: "Fly past the moon to your nest, Pterodactyl!"}
  - {start: egg, finish: cave, shape: footprint, text: "Help the baby over the footprint to a cave."}
  - {start: butterfly, finish: mushroom, shape: t-rex, text: "Butterfly, fly past T. rex to the mushroom!"}
  - {start: triceratops, finish: stegosaurus, shape: leaf, text: "Triceratops, cross the leaf to Stegosaurus!"}
  - {start: pterodactyl, finish: nest, shape: brontosaurus, text: "Swoop down to your nest, Pterodactyl!"}
  - {start: ankylosaurus, finish: egg, shape: mushroom, text: "Help Ankylosaurus find the hatching egg."}
  - {start: butterfly, finish: flower, shape: stegosaurus, text: "Fly past Stegosaurus to a flower, butterfly!"}
  - {start: egg, finish: brontosaurus, shape: flower, text: "Baby, creep past the flower to Brontosaurus!"}
  - {start: pterodactyl, finish: cave, shape: ankylosaurus, text: "Fly Pterodactyl over the spikes to the cave."}
  - {start: leaf, finish: flower, shape: butterfly, text: "Blow the leaf past a butterfly to a flower."}
  - {start: stegosaurus, finish: palm, shape: volcano, text: "It's hot here! Get Stegosaurus to the palm."}
  - {start: triceratops, finish: t-rex, shape: footprint, text: "Triceratops tracks the footprint to T. rex."}
  - {start: butterfly, finish: nest, shape: egg, text: "Butterfly, flit over the egg to the nest!"}
  - {start: pterodactyl, finish: volcano, shape: stegosaurus, text: "Pterodactyl swoops by to see the volcano."}
  - {start: brontosaurus, finish: cave, shape: cloud, text: "Rain cloud! Get Brontosaurus to the cave."}
  - {start: egg, finish: nest, shape: t-rex, text: "Shh! Roll the egg past T. rex to the nest."}
  - {start: ankylosaurus, finish: mushroom, shape: leaf, text: "Ankylosaurus eats a leaf, then a mushroom."}
  - {start: egg, finish: flower, shape: brontosaurus, text: "Slide down Brontosaurus to the flower, baby!"}
  - {start: t-rex, finish: stegosaurus, shape: mushroom, text: "T. rex goes round a mushroom to Stegosaurus."}
  - {start: pterodactyl, finish: egg, shape: triceratops, text: "Pterodactyl flies over the horns to the egg."}
  - {start: butterfly, finish: palm, shape: flower, text: "Butterfly, flit over the flower to the palm!"}
  - {start: leaf, finish: brontosaurus, shape: ankylosaurus, text: "Blow the leaf all the way to Brontosaurus."}
  - {start: pterodactyl, finish: palm, shape: egg, text: "Pterodactyl glides past the egg to the palm."}
  - {start: egg, finish: triceratops, shape: butterfly, text: "The baby follows a butterfly to Triceratops."}
  - {start: ankylosaurus, finish: cave, shape: volcano, text: "Ankylosaurus climbs the volcano to a cave."}
  - {start: stegosaurus, finish: leaf, shape: footprint, text: "Stegosaurus follows a footprint to the leaf."}
  - {start: pterodactyl, finish: t-rex, shape: sun, text: "Pterodactyl flies past the sun to T. rex."}
  - {start: butterfly, finish: egg, shape: stegosaurus, text: "Butterfly, flit over Stegosaurus to the egg!"}
  - {start: triceratops, finish: nest, shape: egg, text: "Triceratops goes round the egg to the nest."}
  - {start: butterfly, finish: volcano, shape: brontosaurus, text: "Flutter off to see the volcano, butterfly!"}
