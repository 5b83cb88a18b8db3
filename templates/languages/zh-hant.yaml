# Chinese, traditional (model-translated)
start: 起點
finish: 終點
maze: "迷宮 {}"
answer: "解答 {}"
answers: 解答
answer-page: "解答見第{}頁"
maze-page: "題目見第{}頁"
contents: 目錄
introduction: 前言
chapter: "第{}章"
mazes: "迷宮 {}"
maze-count: "{}個迷宮"
name: 姓名
date: 日期
task: 找到從起點到終點的路，不要穿過牆壁。
spell-rule: 收集沿途的字，寫在下面。
count-rule: "按順序數著走：{}"
keys-rule: 每扇門都要用形狀相同的鑰匙打開。可以原路返回。
floors-rule: 走樓梯可以上下到相同的字母，也可以直接走過去。
floor: "{}樓"
bridges-rule: 可以從橋上或橋下通過，但不能從橋上跳下。
reveal-rule: 把走過的格子都塗滿，就會出現一幅圖。
tile-rule: 沿上方和左側的標記裁開每張紙，再對準相鄰紙張的標記黏貼。
copyright: "版權所有 © {}"
made-with: "使用 {} 製作"
seed: "種子 {}"
belongs-to: 這本書屬於
how-to: 玩法說明
how-to-text: 把鉛筆放在起點，畫一條線走到終點，不要穿過牆壁。如果走進死路，就退回去，換一條路再試。
how-to-spell: 收集文字
how-to-count: 數數迷宮
how-to-keys: 鑰匙和門
how-to-floors: 樓梯和樓層
how-to-bridges: 橋上和橋下
how-to-legs: 答案中的數字表示各段路線的先後順序。
certificate: 證書
certificate-text: 真棒！你走出了這本書裡所有的迷宮。
notes: 筆記
quotes: '""'
