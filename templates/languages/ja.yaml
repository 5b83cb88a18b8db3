# Japanese (model-translated)
start: スタート
finish: ゴール
maze: "迷路 {}"
answer: "答え {}"
answers: 答え
answer-page: "答えは{}ページ"
maze-page: "問題は{}ページ"
contents: 目次
introduction: はじめに
chapter: "第{}章"
mazes: "迷路 {}"
maze-count: "迷路{}問"
name: 名前
date: 日付
task: 壁を越えないように、スタートからゴールまで進みましょう。
spell-rule: 通った道の文字を集めて、下に書きましょう。
count-rule: "数えながら進みましょう：{}"
keys-rule: 扉は同じ形の鍵で開きます。来た道を戻ってもかまいません。
floors-rule: 階段で同じ文字の場所へ上り下りできます。通り過ぎてもかまいません。
floor: "{}階"
bridges-rule: 橋の上も下も通れます。橋から飛び降りることはできません。
reveal-rule: 通ったマスをすべて塗ると、絵が現れます。
tile-rule: 各用紙を上と左の印で切り、隣の用紙の印に合わせて貼ります。
copyright: "© {}"
made-with: "{} で作成"
seed: "シード {}"
belongs-to: この本の持ち主
how-to: あそびかた
how-to-text: スタートに鉛筆を置いて、壁を越えないようにゴールまで線を引きましょう。行き止まりになったら、戻って別の道を試してください。
how-to-spell: 文字の集めかた
how-to-count: 数えて進む迷路
how-to-keys: 鍵と扉のきまり
how-to-floors: 階段のきまり
how-to-bridges: 橋のきまり
how-to-legs: 答えの数字は、道を進む順番を表します。
certificate: 賞状
certificate-text: よくできました！この本のすべての迷路をクリアしました。
notes: メモ
quotes: '""'
