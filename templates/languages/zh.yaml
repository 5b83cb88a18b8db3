# Chinese, simplified (model-translated)
start: 起点
finish: 终点
maze: "迷宫 {}"
answer: "答案 {}"
answers: 答案
answer-page: "答案见第{}页"
maze-page: "题目见第{}页"
contents: 目录
introduction: 前言
chapter: "第{}章"
mazes: "迷宫 {}"
maze-count: "{}个迷宫"
name: 姓名
date: 日期
task: 找到从起点到终点的路，不要穿过墙壁。
spell-rule: 收集沿途的字，写在下面。
count-rule: "按顺序数着走：{}"
keys-rule: 每扇门都要用形状相同的钥匙打开。可以原路返回。
floors-rule: 走楼梯可以上下到相同的字母，也可以直接走过去。
floor: "{}楼"
bridges-rule: 可以从桥上或桥下通过，但不能从桥上跳下。
reveal-rule: 把走过的格子都涂满，就会出现一幅图。
tile-rule: 沿上方和左侧的标记裁开每张纸，再对准相邻纸张的标记粘贴。
copyright: "版权所有 © {}"
made-with: "使用 {} 制作"
seed: "种子 {}"
belongs-to: 这本书属于
how-to: 玩法说明
how-to-text: 把铅笔放在起点，画一条线走到终点，不要穿过墙壁。如果走进死胡同，就退回去，换一条路再试。
how-to-spell: 收集文字
how-to-count: 数数迷宫
how-to-keys: 钥匙和门
how-to-floors: 楼梯和楼层
how-to-bridges: 桥上和桥下
how-to-legs: 答案中的数字表示各段路线的先后顺序。
certificate: 证书
certificate-text: 真棒！你走出了这本书里所有的迷宫。
notes: 笔记
quotes: '""'
