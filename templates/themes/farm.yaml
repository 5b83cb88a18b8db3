# farm animals, their treats and a big red barn
title: Farmyard Mazes
language: en
display-font: Cherry Bomb
cover-color: "#2fa866"
accent-color: "#ffd23f"

# On the cover: the first two stand at the start and the finish of its maze.
cast: [cow, barn, pig, hen, sheep, duck]
shapes: [pig, barn, duck, apple, cow, chick, sheep, dog, hen, rabbit]
scenery: [flower, cloud, butterfly, tree, leaf]
border: [apple, chick, carrot, flower]

stories:
  - {start: cow, finish: barn, text: "Help the cow find her way home to the barn."}
  - {start: rabbit, finish: carrot, text: "Hop, hop! Take the rabbit to the carrot."}
  - {start: chick, finish: hen, text: "Cheep, cheep! Lead the chick to Mother Hen."}
  - {start: dog, finish: bone, text: "Can you help the puppy sniff out his bone?"}
  - {start: bee, finish: flower, text: "Buzz along with the bee to the flower."}
  - {start: mouse, finish: cheese, text: "Tiptoe with the mouse to the cheese."}
  - {start: pig, finish: apple, text: "Oink! The hungry pig wants that apple."}
  - {start: tractor, finish: barn, text: "Chug, chug! Drive the tractor to the barn."}
  - {start: hen, finish: cow, text: "Help the hen say good morning to the cow."}
  - {start: horse, finish: carrot, text: "Clip, clop! Trot the horse to the carrot."}
  - {start: dog, finish: sheep, text: "Help the dog find the lost sheep."}
  - {start: duck, finish: fish, text: "Paddle with the duck to visit the fish."}
  - {start: cow, finish: flower, text: "Help the cow go and smell the flower."}
  - {start: cat, finish: mouse, text: "Hide and seek! Can the cat find the mouse?"}
  - {start: sheep, finish: tree, text: "Lead the woolly sheep to the shady tree."}
  - {start: horse, finish: apple, text: "Show the horse the way to the juicy apple."}
  - {start: chick, finish: duck, text: "Take the chick to play with the duck."}
  - {start: pig, finish: barn, text: "Time for bed! Walk the pig to the barn."}
  - {start: rabbit, finish: butterfly, text: "Help the rabbit hop after the butterfly."}
  - {start: dog, finish: tractor, text: "The puppy wants a ride. Find the tractor!"}
  - {start: sheep, finish: cow, text: "Baa! Moo! Help the sheep visit the cow."}
  - {start: duck, finish: pig, text: "Waddle with the duck to see the pig."}
  - {start: mouse, finish: apple, text: "Squeak! Find the mouse an apple to nibble."}
  - {start: hen, finish: chick, text: "Cluck, cluck! Where is the hen's chick?"}
  - {start: bee, finish: tree, text: "Fly the busy bee home to her tree."}
  - {start: horse, finish: barn, text: "Gallop with the horse back to the barn."}
  - {start: rabbit, finish: flower, text: "Mmm! Help the rabbit sniff the flower."}
  - {start: cat, finish: barn, text: "Purr! The cat wants a nap in the barn."}
  - {start: duck, finish: hen, text: "Quack! The duck has some news for the hen."}
  - {start: pig, finish: carrot, text: "Snuffle with the pig to dig up a carrot."}
  - {start: butterfly, finish: sheep, text: "The butterfly wants to sit on the sheep."}
  - {start: cat, finish: fish, text: "Splash! Take the cat to see the fish."}

  # These are for mazes that lie in a picture.
  - {start: mouse, finish: cheese, shape: barn, text: "Sneak through the barn to the cheese, mouse!"}
  - {start: bee, finish: flower, shape: cow, text: "Buzz over the cow to the flower, busy bee!"}
  - {start: chick, finish: hen, shape: sheep, text: "Help the chick over the sheep to Mother Hen."}
  - {start: dog, finish: bone, shape: house, text: "Run through the house to your bone, puppy!"}
  - {start: butterfly, finish: tree, shape: pig, text: "Butterfly, flutter over the pig to the tree!"}
  - {start: mouse, finish: carrot, shape: apple, text: "Mouse, nibble through the apple to a carrot!"}
  - {start: chick, finish: barn, shape: duck, text: "Lead the chick past the duck to the barn."}
  - {start: bee, finish: apple, shape: dog, text: "The bee buzzes past the puppy to the apple."}
  - {start: cat, finish: mouse, shape: tractor, text: "Help the cat over the tractor to the mouse."}
  - {start: butterfly, finish: flower, shape: rabbit, text: "Butterfly, flit past the rabbit to a flower!"}
  - {start: mouse, finish: barn, shape: hen, text: "Shh, mouse! Creep past the hen to the barn."}
  - {start: rabbit, finish: carrot, shape: tree, text: "Hop round the tree to the carrot, rabbit!"}
  - {start: bee, finish: butterfly, shape: chick, text: "Buzz over the chick to the butterfly, bee!"}
  - {start: mouse, finish: cheese, shape: cat, text: "Tiptoe past the cat to the cheese, mouse!"}
  - {start: horse, finish: apple, shape: barn, text: "Trot the horse through the barn to an apple."}
  - {start: bee, finish: tree, shape: flower, text: "The bee buzzes over the flower to her tree."}
  - {start: chick, finish: duck, shape: pig, text: "Help the chick hop over the pig to the duck."}
  - {start: butterfly, finish: barn, shape: cow, text: "Butterfly, flutter over the cow to the barn!"}
  - {start: mouse, finish: apple, shape: sheep, text: "The mouse climbs over the sheep to an apple."}
  - {start: hen, finish: chick, shape: tractor, text: "Help the hen past the tractor to her chick."}
  - {start: cat, finish: fish, shape: dog, text: "The cat slips past the dog to see the fish."}
  - {start: sheep, finish: barn, shape: cloud, text: "A rain cloud! Hurry the sheep to the barn."}
  - {start: butterfly, finish: fish, shape: duck, text: "Butterfly, skim over the duck to the fish!"}
  - {start: bee, finish: flower, shape: apple, text: "The bee buzzes round the apple to a flower."}
  - {start: chick, finish: carrot, shape: rabbit, text: "Lead the chick past the rabbit to a carrot."}
  - {start: dog, finish: sheep, shape: barn, text: "Search the barn, puppy! Where is the sheep?"}
  - {start: cat, finish: cheese, shape: house, text: "Pad through the house to the cheese, cat!"}
  - {start: mouse, finish: chick, shape: cow, text: "The mouse runs under the cow to the chick."}
  - {start: butterfly, finish: cow, shape: hen, text: "Butterfly, flutter over the hen to the cow!"}
  - {start: rabbit, finish: flower, shape: pig, text: "Leap over the pig to the flower, rabbit!"}
  - {start: duck, finish: hen, shape: chick, text: "The duck waddles round the chick to the hen."}
  - {start: bee, finish: pig, shape: cat, text: "The bee buzzes past the cat to see the pig."}
