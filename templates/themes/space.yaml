# rockets, planets and friendly aliens
title: Space Mazes
language: en
display-font: Cherry Bomb
cover-color: "#2b3fb5"
accent-color: "#ffd23f"

# On the cover: the first two stand at the start and the finish of its maze.
cast: [astronaut, rocket, alien, planet, robot, ufo]
shapes: [rocket, ufo, moon, robot, planet, comet, alien, star, rover, sun, flag, earth]
scenery: [star, comet, sparkle, moon, satellite]
border: [star, rocket, sparkle, planet]

stories:
  - {start: astronaut, finish: rocket, text: "Help the astronaut back to her rocket."}
  - {start: alien, finish: ufo, text: "Where did the alien park his flying saucer?"}
  - {start: rocket, finish: moon, text: "Three, two, one! Fly the rocket to the moon."}
  - {start: rover, finish: flag, text: "Bump, bump! Drive the rover to the flag."}
  - {start: comet, finish: sun, text: "Take the chilly comet to the warm sun."}
  - {start: robot, finish: astronaut, text: "Beep! Help the robot find the astronaut."}
  - {start: ufo, finish: planet, text: "Land the flying saucer on the planet."}
  - {start: telescope, finish: star, text: "Can the telescope spot the little star?"}
  - {start: satellite, finish: earth, text: "Carry the satellite's message down to Earth."}
  - {start: alien, finish: robot, text: "The alien wants to play. Find the robot!"}
  - {start: star, finish: moon, text: "Help the star say goodnight to the moon."}
  - {start: astronaut, finish: rover, text: "Walk the astronaut to her rover for a ride."}
  - {start: rocket, finish: planet, text: "Zoom the rocket to the planet with a ring."}
  - {start: robot, finish: satellite, text: "Help the robot go and fix the satellite."}
  - {start: ufo, finish: earth, text: "The flying saucer is off to visit Earth."}
  - {start: comet, finish: star, text: "Whoosh! Race the comet to the star."}
  - {start: astronaut, finish: alien, text: "Take the astronaut to meet a friendly alien."}
  - {start: sun, finish: earth, text: "Good morning! Bring the sunshine to Earth."}
  - {start: rover, finish: rocket, text: "Roll the rover to the rocket for lift-off."}
  - {start: alien, finish: planet, text: "Show the lost alien the way to his planet."}
  - {start: astronaut, finish: telescope, text: "Where has the astronaut left her telescope?"}
  - {start: robot, finish: rover, text: "The rover is stuck. Send the robot to help!"}
  - {start: ufo, finish: comet, text: "Can the flying saucer catch the comet?"}
  - {start: astronaut, finish: flag, text: "Bounce with the astronaut to the flag."}
  - {start: moon, finish: sun, text: "Help the moon wake up the sleepy sun."}
  - {start: alien, finish: star, text: "Lead the alien to the star to make a wish."}
  - {start: telescope, finish: planet, text: "Peep through the telescope. Find the planet!"}
  - {start: rocket, finish: earth, text: "What a trip! Fly the rocket home to Earth."}
  - {start: satellite, finish: moon, text: "Send the satellite to look at the moon."}
  - {start: robot, finish: sparkle, text: "Twinkle! Send the robot to see the sparkle."}
  - {start: rover, finish: alien, text: "Who lives here? Roll the rover to the alien."}
  - {start: comet, finish: earth, text: "Swish! Fly the comet past the Earth."}

  # These are for mazes that lie in a picture.
  - {start: astronaut, finish: flag, shape: moon, text: "Astronaut, bounce over the moon to the flag!"}
  - {start: alien, finish: robot, shape: ufo, text: "Alien, search the saucer for the robot!"}
  - {start: rocket, finish: earth, shape: planet, text: "Fly the rocket round the planet to Earth."}
  - {start: robot, finish: astronaut, shape: rocket, text: "Robot, search the rocket for the astronaut!"}
  - {start: rocket, finish: satellite, shape: sun, text: "Fly the rocket past the sun to a satellite."}
  - {start: ufo, finish: star, shape: comet, text: "Fly the saucer along the comet to the star."}
  - {start: rocket, finish: moon, shape: star, text: "Loop the rocket round the star to the moon."}
  - {start: astronaut, finish: rover, shape: robot, text: "Astronaut, slip past the robot to the rover!"}
  - {start: satellite, finish: rocket, shape: earth, text: "Send the satellite round Earth to a rocket."}
  - {start: alien, finish: ufo, shape: planet, text: "Help the alien over the planet to his ship."}
  - {start: robot, finish: flag, shape: rover, text: "Help the robot over the rover to the flag."}
  - {start: astronaut, finish: satellite, shape: rocket, text: "Float the astronaut out to the satellite."}
  - {start: rover, finish: alien, shape: moon, text: "Drive the rover over the moon to the alien."}
  - {start: sparkle, finish: ufo, shape: alien, text: "Blow stardust past the alien to his saucer."}
  - {start: astronaut, finish: rocket, shape: flag, text: "Astronaut, skip past the flag to the rocket!"}
  - {start: comet, finish: earth, shape: sun, text: "Swing the comet round the sun towards Earth."}
  - {start: astronaut, finish: alien, shape: ufo, text: "Astronaut, search the saucer for the alien!"}
  - {start: satellite, finish: planet, shape: star, text: "Steer the satellite past a star to a planet."}
  - {start: sparkle, finish: rocket, shape: robot, text: "Send a sparkle past the robot to the rocket."}
  - {start: ufo, finish: moon, shape: earth, text: "Fly the saucer over the Earth to the moon."}
  - {start: astronaut, finish: telescope, shape: alien, text: "Help the astronaut get to her telescope."}
  - {start: rocket, finish: sun, shape: comet, text: "Race the rocket along the comet to the sun."}
  - {start: alien, finish: astronaut, shape: rover, text: "Alien, hop over the rover to the astronaut!"}
  - {start: rover, finish: flag, shape: planet, text: "Roll the rover over the planet to the flag."}
  - {start: star, finish: earth, shape: moon, text: "The star slides down the moon to Earth."}
  - {start: alien, finish: telescope, shape: rocket, text: "Alien, search the rocket for the telescope!"}
  - {start: ufo, finish: planet, shape: sun, text: "Fly the saucer past the sun to the planet."}
  - {start: robot, finish: rocket, shape: ufo, text: "Robot, go through the saucer to the rocket!"}
  - {start: comet, finish: moon, shape: earth, text: "Whizz the comet past the Earth to the moon."}
  - {start: astronaut, finish: ufo, shape: star, text: "Astronaut, float past a star to the saucer!"}
  - {start: robot, finish: rover, shape: flag, text: "March the robot past the flag to the rover."}
  - {start: satellite, finish: earth, shape: comet, text: "Steer the satellite past the comet to Earth."}
