# German (model-translated)
start: Start
finish: Ziel
maze: "Labyrinth {}"
answer: "Lösung {}"
answers: Lösungen
answer-page: "Lösung auf Seite {}"
maze-page: "Rätsel auf Seite {}"
contents: Inhalt
introduction: Einleitung
chapter: "Kapitel {}"
mazes: "Labyrinthe {}"
maze-count: "{} Labyrinthe"
name: Name
date: Datum
task: Finde den Weg vom Start zum Ziel, ohne eine Wand zu kreuzen.
spell-rule: Sammle die Buchstaben auf deinem Weg und schreibe sie unten auf.
count-rule: "Zähle dich hindurch: {}"
keys-rule: Jede Tür braucht den Schlüssel mit ihrem Zeichen. Du darfst auch zurückgehen.
floors-rule: Nimm die Treppe hinauf oder hinab zum gleichen Buchstaben, oder geh an ihr vorbei.
floor: "Ebene {}"
bridges-rule: Geh über jede Brücke oder unter ihr hindurch, aber spring nie hinunter.
reveal-rule: Male jedes Feld deines Weges aus, und ein Bild erscheint.
tile-rule: Schneide jedes Blatt an den Marken oben und links ab und klebe es auf die Marken seiner Nachbarn.
copyright: "Copyright © {}"
made-with: "Erstellt mit {}"
seed: "Startwert {}"
belongs-to: Dieses Buch gehört
how-to: So geht’s
how-to-text: Setze den Stift am Start an und zeichne eine Linie bis zum Ziel, ohne eine Wand zu kreuzen. Landest du in einer Sackgasse, geh zurück und versuche einen anderen Weg.
how-to-spell: Buchstaben sammeln
how-to-count: Zählen im Labyrinth
how-to-keys: Schlüssel und Türen
how-to-floors: Treppen und Ebenen
how-to-bridges: Brücken
how-to-legs: In den Lösungen zeigen die Zahlen, in welcher Reihenfolge du die Teile des Weges gehst.
certificate: Urkunde
certificate-text: Gut gemacht! Du hast den Weg durch alle Labyrinthe in diesem Buch gefunden.
notes: Notizen
quotes: „“
