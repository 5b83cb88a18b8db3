# French (model-translated)
start: Départ
finish: Arrivée
maze: "Labyrinthe {}"
answer: "Solution {}"
answers: Solutions
answer-page: "Solution page {}"
maze-page: "Labyrinthe page {}"
contents: Sommaire
introduction: Introduction
chapter: "Chapitre {}"
mazes: "Labyrinthes {}"
maze-count: "{} labyrinthes"
name: Nom
date: Date
task: Trouve le chemin du départ à l’arrivée sans traverser de mur.
spell-rule: Ramasse les lettres sur ton chemin et écris-les en bas.
count-rule: "Avance en comptant : {}"
keys-rule: Chaque porte s’ouvre avec la clé de même forme. Tu peux revenir sur tes pas.
floors-rule: Monte ou descends l’escalier jusqu’à la même lettre, ou passe ton chemin.
floor: "Niveau {}"
bridges-rule: Passe sur chaque pont ou dessous, mais n’en saute jamais.
reveal-rule: Colorie toutes les cases de ton chemin, et une image apparaît.
tile-rule: Coupe chaque feuille le long des repères du haut et de gauche, puis colle-la sur les repères de ses voisines.
copyright: "Copyright © {}"
made-with: "Réalisé avec {}"
seed: "Graine {}"
belongs-to: Ce livre appartient à
how-to: Comment jouer
how-to-text: Pose ton crayon sur le départ et trace une ligne jusqu’à l’arrivée, sans traverser de mur. Si tu arrives dans une impasse, reviens en arrière et essaie un autre chemin.
how-to-spell: Ramasse les lettres
how-to-count: Avance en comptant
how-to-keys: Clés et portes
how-to-floors: Escaliers et niveaux
how-to-bridges: Les ponts
how-to-legs: Dans les solutions, les numéros donnent l’ordre des étapes du chemin.
certificate: Diplôme
certificate-text: Bravo ! Tu as trouvé ton chemin dans tous les labyrinthes de ce livre.
notes: Notes
quotes: «»
