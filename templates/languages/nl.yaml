# Dutch (model-translated)
start: Start
finish: Einde
maze: "Doolhof {}"
answer: "Oplossing {}"
answers: Oplossingen
answer-page: "Oplossing op pagina {}"
maze-page: "Puzzel op pagina {}"
contents: Inhoud
introduction: Inleiding
chapter: "Hoofdstuk {}"
mazes: "Doolhoven {}"
maze-count: "{} doolhoven"
name: Naam
date: Datum
task: Zoek de weg van de start naar het einde, zonder door een muur te gaan.
spell-rule: Verzamel de letters op je weg en schrijf ze hieronder.
count-rule: "Tel je weg erdoorheen: {}"
keys-rule: Elke deur gaat open met de sleutel van dezelfde vorm. Je mag ook teruglopen.
floors-rule: Neem de trap omhoog of omlaag naar dezelfde letter, of loop erlangs.
floor: "Verdieping {}"
bridges-rule: Ga over elke brug of eronderdoor, maar spring er nooit af.
reveal-rule: Kleur elk vakje van je route in, en er verschijnt een plaatje.
tile-rule: Knip elk vel af langs de tekens boven en links, en plak het op de tekens van de vellen ernaast.
copyright: "Copyright © {}"
made-with: "Gemaakt met {}"
seed: "Startwaarde {}"
belongs-to: Dit boek is van
how-to: Zo werkt het
how-to-text: Zet je potlood bij de start en trek een lijn naar het einde, zonder door een muur te gaan. Loopt de weg dood, ga dan terug en probeer een andere.
how-to-spell: Letters verzamelen
how-to-count: Tellen in het doolhof
how-to-keys: Sleutels en deuren
how-to-floors: Trappen en verdiepingen
how-to-bridges: Bruggen
how-to-legs: In de oplossingen geven de cijfers de volgorde van de stukken van de weg aan.
certificate: Diploma
certificate-text: Goed gedaan! Je hebt de weg door alle doolhoven in dit boek gevonden.
notes: Notities
quotes: “”
