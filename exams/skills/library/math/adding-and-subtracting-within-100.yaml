title: {en: Adding and subtracting within 100, zh: 100 以内的加法和减法}
subject: math
grades: [1, 2]
names:
  en: [addition and subtraction within 100, adding and subtracting within 100, addition within 100, subtraction within 100, adding two-digit numbers, subtracting two-digit numbers, two-digit addition and subtraction]
  zh: [100以内的加法和减法, 100以内加减法, 100以内的加法, 100以内的减法, 两位数加减法, 两位数加两位数, 两位数减两位数]
units:
  en: [addition and subtraction, addition, subtraction, arithmetic]
  zh: [加减法, 加法, 减法, 数的运算]

easy:
  - variables:
      p: {from: 4, to: 6}
      q: {from: 3, to: 6}
      b: {from: 2, to: 3}
      a: {is: 10*p + q}
      j: {from: 2, to: 3}
      c: {is: 10*j}
    wordings:
      - {en: Think about tens and ones., zh: 想一想几个十和几个一。}
      - {en: Use a hundred square if it helps., zh: 可以用小棒摆一摆。}
    steps:
      - ask:
          en: Work out $[[a]] + [[b]]$.
          zh: 计算 $[[a]] + [[b]]$。
        gap:
          en: $[[a]] + [[b]] =$ ______
          zh: $[[a]] + [[b]] =$ ______
        answer: '[[a + b]]'
        alone: true
        mistakes:
          - answer: '[[a + 10*b]]'
            name: {en: Added the ones to the tens, zh: 把个位上的数加到了十位上}
          - answer: '[[a - b]]'
            name: {en: Subtracted instead of adding, zh: 把加法算成了减法}
          - answer: '[[a + b - 1]]'
            name: {en: Counted the starting number when counting on, zh: 接着数时把开始的数也数了进去}
        method: {en: Adds the ones to the ones, zh: 个位与个位相加}
        working:
          en: 'Add the ones: $[[q]] + [[b]] = [[q + b]]$. Then $[[10*p]] + [[q + b]] = [[a + b]]$.'
          zh: 先算 $[[q]] + [[b]] = [[q + b]]$，再算 $[[10*p]] + [[q + b]] = [[a + b]]$。
      - ask:
          en: Work out $[[a]] - [[c]]$.
          zh: 计算 $[[a]] - [[c]]$。
        gap:
          en: $[[a]] - [[c]] =$ ______
          zh: $[[a]] - [[c]] =$ ______
        answer: '[[a - c]]'
        alone: true
        mistakes:
          - answer: '[[a - j]]'
            name: {en: Took the tens from the ones, zh: 用个位上的数去减十位上的数}
          - answer: '[[a + c]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
          - answer: '[[10*p - c]]'
            name: {en: Left out the ones, zh: 漏掉了个位上的数}
        method: {en: Takes the tens from the tens, zh: 十位与十位相减}
        working:
          en: 'Take away the tens: $[[10*p]] - [[c]] = [[10*p - c]]$. Then $[[10*p - c]] + [[q]] = [[a - c]]$.'
          zh: 先算 $[[10*p]] - [[c]] = [[10*p - c]]$，再算 $[[10*p - c]] + [[q]] = [[a - c]]$。

medium:
  - variables:
      p: {from: 4, to: 6}
      q: {from: 2, to: 8}
      r: {from: 1, to: 2}
      s: {from: 3, to: 9}
      a: {is: 10*p + q}
      b: {is: 10*r + s}
    conditions: [s > q, q + s > 10]
    wordings:
      - {en: Use columns to help you., zh: 列竖式算一算。}
      - {en: Line up the tens and the ones., zh: 把相同数位对齐，算一算。}
    steps:
      - ask:
          en: Work out $[[a]] + [[b]]$.
          zh: 计算 $[[a]] + [[b]]$。
        gap:
          en: $[[a]] + [[b]] =$ ______
          zh: $[[a]] + [[b]] =$ ______
        answer: '[[a + b]]'
        alone: true
        mistakes:
          - answer: '[[a + b - 10]]'
            name: {en: Forgot to carry the ten, zh: 忘记进位}
          - answer: '[[a - b]]'
            name: {en: Subtracted instead of adding, zh: 把加法算成了减法}
          - answer: '[[100*(p + r) + q + s]]'
            name: {en: Wrote both digits in the ones column, zh: 个位满十没有进位，直接写了下来}
          - answer: '[[a + b + 10]]'
            name: {en: Carried the ten twice, zh: 多进了一个十}
        method: {en: Carries a ten, zh: 个位满十，向十位进 1}
        working:
          en: The ones make $[[q]] + [[s]] = [[q + s]]$ and the tens make $[[10*p]] + [[10*r]] = [[10*(p + r)]]$. Together they make [[a + b]].
          zh: 个位 $[[q]] + [[s]] = [[q + s]]$，向十位进 1；十位 $[[p]] + [[r]] + 1 = [[p + r + 1]]$。得 [[a + b]]。
      - ask:
          en: Work out $[[a]] - [[b]]$.
          zh: 计算 $[[a]] - [[b]]$。
        gap:
          en: $[[a]] - [[b]] =$ ______
          zh: $[[a]] - [[b]] =$ ______
        answer: '[[a - b]]'
        alone: true
        mistakes:
          - answer: '[[10*(p - r) + s - q]]'
            name: {en: Took the smaller digit from the larger, zh: 个位不够减时倒过来减}
          - answer: '[[a - b + 10]]'
            name: {en: Exchanged a ten but kept it in the tens, zh: 退位后十位没有减 1}
          - answer: '[[a + b]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
          - answer: '[[a - b - 10]]'
            name: {en: Exchanged a ten twice, zh: 十位多退了 1}
        method: {en: Exchanges a ten for ten ones, zh: 个位不够减，从十位退 1}
        working:
          en: Exchange a ten. The ones are $[[10 + q]] - [[s]] = [[10 + q - s]]$ and the tens are $[[p - 1]] - [[r]] = [[p - 1 - r]]$. The answer is [[a - b]].
          zh: 从十位退 1。个位 $[[10 + q]] - [[s]] = [[10 + q - s]]$，十位 $[[p - 1]] - [[r]] = [[p - 1 - r]]$。得 [[a - b]]。
  - variables:
      a: {from: 21, to: 45}
      d: {from: 4, to: 9}
      b: {is: a - d}
      t:
        of:
          - {things: {en: stickers, zh: 贴纸}, measure: 张}
          - {things: {en: shells, zh: 贝壳}, measure: 个}
          - {things: {en: marbles, zh: 弹珠}, measure: 颗}
    wordings:
      - en: Amy has [[a]] [[t.things]]. She has [[d]] more than Ben.
        zh: 小红有 [[a]] [[t.measure]][[t.things]]，她比小明多 [[d]] [[t.measure]]。
      - en: Amy has [[a]] [[t.things]]. Ben has [[d]] fewer than Amy.
        zh: 小红有 [[a]] [[t.measure]][[t.things]]，小明比小红少 [[d]] [[t.measure]]。
    steps:
      - ask:
          en: How many [[t.things]] does Ben have?
          zh: 小明有多少[[t.measure]][[t.things]]？
        gap:
          en: Ben has ______ [[t.things]].
          zh: 小明有 ______ [[t.measure]][[t.things]]。
        answer: '[[b]]'
        mistakes:
          - answer: '[[a + d]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
        method: {en: Subtracts to find the smaller amount, zh: 求较小的数用减法}
        working:
          en: $[[a]] - [[d]] = [[b]]$.
          zh: $[[a]] - [[d]] = [[b]]$。
      - ask:
          en: How many [[t.things]] do they have altogether?
          zh: 两人一共有多少[[t.measure]][[t.things]]？
        gap:
          en: They have ______ [[t.things]] altogether.
          zh: 两人一共有 ______ [[t.measure]][[t.things]]。
        answer: '[[a + b]]'
        mistakes:
          - answer: '[[a + d]]'
            name: {en: Added the two numbers in the question, zh: 直接把题中的两个数相加}
          - answer: '[[2*a + d]]'
            name: {en: Mixed up who has more, zh: 弄反了谁多谁少}
          - answer: '[[b]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
        method: {en: Adds the two amounts, zh: 把两人的数量相加}
        working:
          en: $[[a]] + [[b]] = [[a + b]]$.
          zh: $[[a]] + [[b]] = [[a + b]]$。

hard:
  - variables:
      x: {from: 25, to: 55}
      a: {from: 11, to: 24}
      b: {from: 6, to: 19}
      c: {is: x - a + b}
    conditions: [a != b, c > b + 1, c + a + b <= 100, c + b > a]
    wordings:
      - en: Some people are on a bus. At a stop, [[a]] get off. Then [[b]] get on. Now there are [[c]] people on the bus.
        zh: 公交车上原来有一些人。到站后先下去 [[a]] 人，又上来 [[b]] 人，现在车上有 [[c]] 人。
      - en: Some people are in a library. First [[a]] leave. Then [[b]] come in. Now there are [[c]] people in the library.
        zh: 图书室里原来有一些人。先走了 [[a]] 人，又来了 [[b]] 人，现在有 [[c]] 人。
    steps:
      - ask:
          en: How many people were there just after the [[a]] had gone?
          zh: 这 [[a]] 人刚离开时，还剩多少人？
        gap:
          en: Just after the [[a]] had gone, there were ______ people.
          zh: 这 [[a]] 人刚离开时，还剩 ______ 人。
        answer: '[[c - b]]'
        mistakes:
          - answer: '[[c + b]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
        method: {en: Takes away the people who came, zh: 从现在的人数中减去后来的人数}
        working:
          en: $[[c]] - [[b]] = [[c - b]]$.
          zh: $[[c]] - [[b]] = [[c - b]]$。
      - ask:
          en: How many people were there at the start?
          zh: 原来有多少人？
        gap: {en: There were ______ people at the start., zh: 原来有 ______ 人。}
        answer: '[[x]]'
        mistakes:
          - answer: '[[c - a + b]]'
            name: {en: Worked forwards instead of backwards, zh: 没有倒着推算}
          - answer: '[[c + a + b]]'
            name: {en: Added all the numbers, zh: 把所有的数都加了起来}
          - answer: '[[c - b]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
          - answer: '[[c + a]]'
            name: {en: Left out the people who came, zh: 没有减去后来的人数}
        method: {en: Adds back the people who left, zh: 加上离开的人数}
        working:
          en: $[[c - b]] + [[a]] = [[x]]$.
          zh: $[[c - b]] + [[a]] = [[x]]$。
