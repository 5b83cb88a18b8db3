# Portuguese (model-translated)
start: Início
finish: Chegada
maze: "Labirinto {}"
answer: "Solução {}"
answers: Soluções
answer-page: "Solução na página {}"
maze-page: "Labirinto na página {}"
contents: Índice
introduction: Introdução
chapter: "Capítulo {}"
mazes: "Labirintos {}"
maze-count: "{} labirintos"
name: Nome
date: Data
task: Encontre o caminho do início até a chegada sem atravessar as paredes.
spell-rule: Junte as letras do seu caminho e escreva-as abaixo.
count-rule: "Avance contando: {}"
keys-rule: Cada porta abre com a chave da mesma forma. Você pode voltar pelo mesmo caminho.
floors-rule: Suba ou desça a escada até a mesma letra, ou passe direto.
floor: "Andar {}"
bridges-rule: Passe por cima ou por baixo de cada ponte, mas nunca pule dela.
reveal-rule: Pinte todas as casas do seu caminho e uma figura aparece.
tile-rule: Corte cada folha nas marcas de cima e da esquerda, e cole-a sobre as marcas das folhas vizinhas.
copyright: "Copyright © {}"
made-with: "Feito com {}"
seed: "Semente {}"
belongs-to: Este livro pertence a
how-to: Como jogar
how-to-text: Coloque o lápis no início e trace uma linha até a chegada, sem atravessar as paredes. Se chegar a um beco sem saída, volte e tente outro caminho.
how-to-spell: Junte as letras
how-to-count: Avance contando
how-to-keys: Chaves e portas
how-to-floors: Escadas e andares
how-to-bridges: Pontes
how-to-legs: Nas soluções, os números mostram a ordem das etapas do caminho.
certificate: Certificado
certificate-text: Parabéns! Você encontrou o caminho em todos os labirintos deste livro.
notes: Notas
quotes: “”
