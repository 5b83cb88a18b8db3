# Italian (model-translated)
start: Partenza
finish: Arrivo
maze: "Labirinto {}"
answer: "Soluzione {}"
answers: Soluzioni
answer-page: "Soluzione a pagina {}"
maze-page: "Labirinto a pagina {}"
contents: Indice
introduction: Introduzione
chapter: "Capitolo {}"
mazes: "Labirinti {}"
maze-count: "{} labirinti"
name: Nome
date: Data
task: Trova la strada dalla partenza all’arrivo senza attraversare i muri.
spell-rule: Raccogli le lettere lungo la strada e scrivile qui sotto.
count-rule: "Vai avanti contando: {}"
keys-rule: Ogni porta si apre con la chiave della stessa forma. Puoi tornare sui tuoi passi.
floors-rule: Sali o scendi le scale fino alla stessa lettera, oppure passa oltre.
floor: "Piano {}"
bridges-rule: Passa sopra o sotto ogni ponte, ma non saltare mai giù.
reveal-rule: Colora tutte le caselle del tuo percorso e apparirà un disegno.
tile-rule: Taglia ogni foglio lungo i segni in alto e a sinistra, e incollalo sui segni dei fogli vicini.
copyright: "Copyright © {}"
made-with: "Creato con {}"
seed: "Seme {}"
belongs-to: Questo libro appartiene a
how-to: Come si gioca
how-to-text: Metti la matita sulla partenza e traccia una linea fino all’arrivo, senza attraversare i muri. Se finisci in un vicolo cieco, torna indietro e prova un’altra strada.
how-to-spell: Raccogli le lettere
how-to-count: Avanti contando
how-to-keys: Chiavi e porte
how-to-floors: Scale e piani
how-to-bridges: I ponti
how-to-legs: Nelle soluzioni, i numeri indicano l’ordine dei tratti del percorso.
certificate: Diploma
certificate-text: Complimenti! Hai trovato la strada in tutti i labirinti di questo libro.
notes: Appunti
quotes: «»
