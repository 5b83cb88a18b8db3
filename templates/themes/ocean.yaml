# whales, crabs and sunken treasure
title: Under the Sea Mazes
language: en
display-font: Cherry Bomb
cover-color: "#0096d6"
accent-color: "#ffd23f"

# On the cover: the first two stand at the start and the finish of its maze.
cast: [submarine, treasure, octopus, turtle, crab, whale]
shapes: [whale, crab, submarine, octopus, shark, treasure, turtle, jellyfish, boat, shell, fish]
scenery: [bubbles, seaweed, shell, starfish]
border: [starfish, fish, shell, bubbles]

stories:
  - {start: turtle, finish: island, text: "Help the turtle swim to the sunny island."}
  - {start: submarine, finish: treasure, text: "Steer the submarine to the treasure chest."}
  - {start: crab, finish: shell, text: "The crab wants a shiny shell. Show the way!"}
  - {start: dolphin, finish: boat, text: "Help the dolphin catch up with the boat."}
  - {start: seahorse, finish: seaweed, text: "Take the sleepy seahorse to its seaweed bed."}
  - {start: whale, finish: bubbles, text: "Who blew those bubbles? Help the whale look!"}
  - {start: octopus, finish: starfish, text: "The octopus has eight hugs for the starfish."}
  - {start: shark, finish: submarine, text: "The shark wants to meet the submarine."}
  - {start: fish, finish: jellyfish, text: "Lead the fish to the wobbly jellyfish."}
  - {start: boat, finish: island, text: "Land ahoy! Sail the boat to the island."}
  - {start: octopus, finish: treasure, text: "Can the octopus find the treasure chest?"}
  - {start: dolphin, finish: whale, text: "Help the dolphin go and sing with the whale."}
  - {start: starfish, finish: crab, text: "Take the starfish to play with the crab."}
  - {start: turtle, finish: seaweed, text: "Lunchtime! Lead the turtle to the seaweed."}
  - {start: fish, finish: bubbles, text: "Pop, pop! Help the fish reach the bubbles."}
  - {start: jellyfish, finish: seahorse, text: "Float the jellyfish over to the seahorse."}
  - {start: shark, finish: dolphin, text: "Help the shark find his friend the dolphin."}
  - {start: crab, finish: island, text: "Scuttle with the crab to the island."}
  - {start: submarine, finish: octopus, text: "Dive! Take the submarine to see the octopus."}
  - {start: seahorse, finish: shell, text: "Help the seahorse find the pretty shell."}
  - {start: whale, finish: boat, text: "Help the whale go and wave to the boat."}
  - {start: starfish, finish: turtle, text: "The starfish needs a ride. Find the turtle!"}
  - {start: shark, finish: treasure, text: "Help the shark peep in the treasure chest."}
  - {start: fish, finish: seaweed, text: "Help the little fish hide in the seaweed."}
  - {start: jellyfish, finish: octopus, text: "The jellyfish wants to hug the octopus."}
  - {start: dolphin, finish: bubbles, text: "Splash! Help the dolphin chase the bubbles."}
  - {start: turtle, finish: whale, text: "Which way does the turtle swim to the whale?"}
  - {start: boat, finish: treasure, text: "Yo ho ho! Sail the boat to the treasure."}
  - {start: seahorse, finish: starfish, text: "The seahorse has a secret for the starfish."}
  - {start: crab, finish: seaweed, text: "Snip, snap! Take the crab to the seaweed."}
  - {start: whale, finish: island, text: "Swim with the whale to the little island."}
  - {start: fish, finish: shell, text: "Help the fish look for a pearl in the shell."}

  # These are for mazes that lie in a picture.
  - {start: bubbles, finish: fish, shape: whale, text: "Blow the bubbles past the whale to the fish."}
  - {start: crab, finish: shell, shape: treasure, text: "The crab climbs over the chest to the shell."}
  - {start: seahorse, finish: seaweed, shape: submarine, text: "Swim round to the seaweed, little seahorse!"}
  - {start: fish, finish: starfish, shape: octopus, text: "Swim past the octopus to the starfish, fish!"}
  - {start: turtle, finish: island, shape: boat, text: "Dive under the boat to the island, turtle!"}
  - {start: fish, finish: seaweed, shape: shark, text: "Slip past the shark to the seaweed, fish!"}
  - {start: crab, finish: starfish, shape: shell, text: "Climb over the shell to the starfish, crab!"}
  - {start: seahorse, finish: bubbles, shape: jellyfish, text: "Bob along to the bubbles, little seahorse!"}
  - {start: starfish, finish: shell, shape: turtle, text: "Starfish, roll over the turtle to the shell!"}
  - {start: submarine, finish: treasure, shape: crab, text: "Steer the submarine safely to the treasure."}
  - {start: bubbles, finish: seahorse, shape: fish, text: "Blow bubbles past the fish to the seahorse."}
  - {start: crab, finish: seaweed, shape: starfish, text: "Crab, tiptoe over a starfish to the seaweed!"}
  - {start: dolphin, finish: boat, shape: whale, text: "Leap over the whale to the boat, dolphin!"}
  - {start: octopus, finish: starfish, shape: treasure, text: "Octopus, look in the chest for the starfish!"}
  - {start: crab, finish: bubbles, shape: submarine, text: "Help the crab climb over to pop the bubbles."}
  - {start: turtle, finish: shell, shape: octopus, text: "Swim past the octopus to the shell, turtle!"}
  - {start: starfish, finish: island, shape: boat, text: "Hop across the boat to the island, starfish!"}
  - {start: bubbles, finish: dolphin, shape: shark, text: "Blow bubbles past the shark to the dolphin."}
  - {start: fish, finish: turtle, shape: jellyfish, text: "Help the fish swim round to the turtle."}
  - {start: seahorse, finish: crab, shape: shell, text: "Seahorse, peep round the shell for the crab!"}
  - {start: fish, finish: treasure, shape: turtle, text: "The fish swims over the turtle to the chest."}
  - {start: bubbles, finish: jellyfish, shape: crab, text: "Blow bubbles past the crab to the jellyfish."}
  - {start: submarine, finish: shell, shape: fish, text: "Steer the submarine past a fish to a shell."}
  - {start: crab, finish: island, shape: whale, text: "Help the crab over the whale to the island."}
  - {start: seahorse, finish: octopus, shape: starfish, text: "Help the seahorse go and hug the octopus."}
  - {start: fish, finish: dolphin, shape: submarine, text: "Race the fish over to meet the dolphin."}
  - {start: jellyfish, finish: seaweed, shape: treasure, text: "Help the jellyfish drift to the seaweed."}
  - {start: submarine, finish: boat, shape: octopus, text: "Steer the submarine round to the boat."}
  - {start: turtle, finish: treasure, shape: shark, text: "Help the turtle past the shark to the chest."}
  - {start: dolphin, finish: fish, shape: boat, text: "Dive under the boat to the fish, dolphin!"}
  - {start: bubbles, finish: octopus, shape: turtle, text: "Blow bubbles over the turtle to the octopus."}
  - {start: starfish, finish: seaweed, shape: shell, text: "Starfish, slide down a shell to the seaweed!"}
