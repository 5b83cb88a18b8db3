# cars, trucks, trains and things that fly
title: Things That Go Mazes
language: en
display-font: Cherry Bomb
cover-color: "#0a9396"
accent-color: "#ffd23f"

# On the cover: the first two stand at the start and the finish of its maze.
cast: [car, house, digger, train, airplane, tractor]
shapes: [bus, balloon, car, train, house, helicopter, truck, tree, fire-engine, airplane, tractor, cloud]
scenery: [cloud, tree, cone, traffic-light, flower]
border: [car, cone, bus, traffic-light]

stories:
  - {start: car, finish: house, text: "Beep, beep! Drive the little car home."}
  - {start: fire-engine, finish: cat, text: "Hurry, fire engine! The cat needs your help."}
  - {start: tractor, finish: barn, text: "Drive the tractor back to the barn."}
  - {start: airplane, finish: cloud, text: "Fly the airplane up to the fluffy cloud."}
  - {start: digger, finish: treasure, text: "Dig, digger, dig! Can you find the treasure?"}
  - {start: bus, finish: traffic-light, text: "Steer the bus to the traffic light."}
  - {start: train, finish: tree, text: "Choo, choo! Take the train to the tall tree."}
  - {start: helicopter, finish: island, text: "Help the helicopter land on the island."}
  - {start: truck, finish: garage, text: "Take the tired truck back to the garage."}
  - {start: balloon, finish: sun, text: "Float the balloon up to greet the sun."}
  - {start: dog, finish: car, text: "The dog wants a ride. Lead him to the car."}
  - {start: digger, finish: cone, text: "Time for work! Drive the digger to the cone."}
  - {start: rabbit, finish: train, text: "All aboard! Help the rabbit catch the train."}
  - {start: tractor, finish: sheep, text: "Chug along, tractor! Go and feed the sheep."}
  - {start: boat, finish: island, text: "Sail the little boat to the island."}
  - {start: car, finish: flag, text: "Ready, set, go! Race the car to the flag."}
  - {start: duck, finish: bus, text: "Quack, quack! Help the duck catch the bus."}
  - {start: truck, finish: house, text: "Help the truck take a present to the house."}
  - {start: airplane, finish: balloon, text: "Can the airplane find the balloon?"}
  - {start: fire-engine, finish: garage, text: "Drive the fire engine back to the garage."}
  - {start: helicopter, finish: boat, text: "Whirr! Fly the helicopter out to the boat."}
  - {start: pig, finish: tractor, text: "Help the pig trot over to the tractor."}
  - {start: bus, finish: house, text: "School is over. Drive the bus to the house."}
  - {start: digger, finish: truck, text: "Help the digger take some sand to the truck."}
  - {start: mouse, finish: balloon, text: "Help the mouse find the balloon for a ride."}
  - {start: car, finish: traffic-light, text: "Can the car get to the traffic light?"}
  - {start: train, finish: barn, text: "Toot, toot! Take the train to the barn."}
  - {start: airplane, finish: moon, text: "Fly the airplane up to see the moon."}
  - {start: truck, finish: cone, text: "Road works! Bring the truck to the cone."}
  - {start: cat, finish: helicopter, text: "The cat wants a ride in the helicopter."}
  - {start: train, finish: house, text: "All aboard the last train home!"}
  - {start: bus, finish: garage, text: "Drive the muddy bus to the garage."}

  # These are for mazes that lie in a picture.
  - {start: dog, finish: house, shape: bus, text: "Run through the bus to your house, puppy!"}
  - {start: airplane, finish: sun, shape: cloud, text: "Fly the airplane through a cloud to the sun."}
  - {start: mouse, finish: cheese, shape: truck, text: "Search the truck for the cheese, mouse!"}
  - {start: car, finish: garage, shape: house, text: "Drive the car round the house to the garage."}
  - {start: cat, finish: fish, shape: boat, text: "The cat creeps across the boat to the fish."}
  - {start: helicopter, finish: island, shape: balloon, text: "Whirr! Fly the helicopter on to the island."}
  - {start: rabbit, finish: carrot, shape: train, text: "Hop through the train to the carrot, rabbit!"}
  - {start: fire-engine, finish: cat, shape: tree, text: "Fire engine, go round the tree to the cat!"}
  - {start: dog, finish: bone, shape: car, text: "Help the dog through the car to his bone."}
  - {start: mouse, finish: cone, shape: fire-engine, text: "Mouse, run over the fire engine to the cone!"}
  - {start: cat, finish: cloud, shape: airplane, text: "Help the cat cross the airplane to a cloud."}
  - {start: chick, finish: barn, shape: tractor, text: "Help the chick over the tractor to the barn."}
  - {start: bee, finish: flower, shape: helicopter, text: "Buzz past the helicopter to the flower, bee!"}
  - {start: tractor, finish: cow, shape: barn, text: "Tractor, chug through the barn to the cow!"}
  - {start: duck, finish: boat, shape: bus, text: "Waddle through the bus to the boat, duck!"}
  - {start: airplane, finish: moon, shape: rocket, text: "Fly the airplane past a rocket to the moon."}
  - {start: pig, finish: apple, shape: truck, text: "Help the pig through the truck to the apple."}
  - {start: balloon, finish: house, shape: cloud, text: "Float the balloon past a cloud to the house."}
  - {start: cat, finish: mouse, shape: train, text: "Cat, chase the mouse through the train!"}
  - {start: butterfly, finish: traffic-light, shape: car, text: "Help the butterfly to the traffic light."}
  - {start: digger, finish: cone, shape: house, text: "Drive the digger past the house to the cone."}
  - {start: duck, finish: island, shape: boat, text: "Help the duck across the boat to the island."}
  - {start: bee, finish: tree, shape: balloon, text: "The bee buzzes over the balloon to the tree."}
  - {start: dog, finish: cat, shape: fire-engine, text: "Dash past the fire engine to the cat, puppy!"}
  - {start: rabbit, finish: flag, shape: airplane, text: "Hop across the airplane to the flag, rabbit!"}
  - {start: bus, finish: traffic-light, shape: tree, text: "Steer the bus round the tree to the lights."}
  - {start: mouse, finish: carrot, shape: tractor, text: "Mouse, run over the tractor to the carrot!"}
  - {start: butterfly, finish: cloud, shape: helicopter, text: "Flutter up to the cloud, little butterfly!"}
  - {start: truck, finish: pig, shape: barn, text: "Drive the truck through the barn to the pig."}
  - {start: airplane, finish: island, shape: sun, text: "Fly the airplane past the sun to the island."}
  - {start: cat, finish: garage, shape: car, text: "The cat slinks under the car to the garage."}
  - {start: crab, finish: treasure, shape: submarine, text: "Crab, search the submarine for the treasure!"}
