# Spanish (model-translated)
start: Inicio
finish: Meta
maze: "Laberinto {}"
answer: "Solución {}"
answers: Soluciones
answer-page: "Solución en la página {}"
maze-page: "Laberinto en la página {}"
contents: Índice
introduction: Introducción
chapter: "Capítulo {}"
mazes: "Laberintos {}"
maze-count: "{} laberintos"
name: Nombre
date: Fecha
task: Encuentra el camino del inicio a la meta sin cruzar ninguna pared.
spell-rule: Recoge las letras de tu camino y escríbelas abajo.
count-rule: "Avanza contando: {}"
keys-rule: Cada puerta se abre con la llave de su misma forma. Puedes volver sobre tus pasos.
floors-rule: Sube o baja por la escalera hasta la misma letra, o pasa de largo.
floor: "Nivel {}"
bridges-rule: Pasa por encima o por debajo de cada puente, pero nunca saltes de él.
reveal-rule: Colorea todas las casillas de tu camino y aparecerá un dibujo.
tile-rule: Corta cada hoja por las marcas de arriba y de la izquierda, y pégala sobre las marcas de sus vecinas.
copyright: "Copyright © {}"
made-with: "Hecho con {}"
seed: "Semilla {}"
belongs-to: Este libro pertenece a
how-to: Cómo se juega
how-to-text: Pon el lápiz en el inicio y traza una línea hasta la meta sin cruzar ninguna pared. Si llegas a un callejón sin salida, vuelve atrás y prueba otro camino.
how-to-spell: Recoge las letras
how-to-count: Avanza contando
how-to-keys: Llaves y puertas
how-to-floors: Escaleras y niveles
how-to-bridges: Puentes
how-to-legs: En las soluciones, los números indican el orden de los tramos del camino.
certificate: Diploma
certificate-text: ¡Muy bien! Has encontrado el camino en todos los laberintos de este libro.
notes: Notas
quotes: «»
