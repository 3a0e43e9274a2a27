title: {en: Decimals and money, zh: 小数的计算与购物问题}
subject: math
grades: [4, 6]
names:
  en: [decimals and money, adding and subtracting decimals, adding decimals, subtracting decimals, multiplying decimals, money problems, calculating with decimals, giving change]
  zh: [小数加减法, 小数的加法和减法, 小数加法, 小数减法, 小数乘整数, 小数除以整数, 小数的计算, 购物问题]
units:
  en: [decimals, money]
  zh: [小数, 小数运算, 小数乘法, 小数除法]

easy:
  - about: [adding and subtracting decimals, adding decimals, subtracting decimals, 小数加减法, 小数的加法和减法, 小数加法, 小数减法]
    variables:
      p: {from: 4, to: 9}
      q: {from: 2, to: 8}
      r: {from: 1, to: 3}
      s: {from: 3, to: 9}
      a: {is: p + q/10}
      b: {is: r + s/10}
    conditions: [s > q, q + s > 10]
    wordings:
      - {en: Do not use a calculator., zh: 不用计算器，算一算。}
      - {en: Use a written method., zh: 用笔算一算。}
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
          - answer: '[[a + b - 1]]'
            name: {en: Forgot to carry, zh: 忘记进位}
          - answer: '[[p + r + (q + s)/100]]'
            name: {en: Added the two sides of the point separately, zh: 小数部分满十没有向个位进位}
          - answer: '[[10*(a + b)]]'
            name: {en: Left out the decimal point, zh: 漏点小数点}
        method: {en: Lines up the points and adds, zh: 小数点对齐后相加}
        working:
          en: '[[10*a]] tenths and [[10*b]] tenths make [[10*(a + b)]] tenths, which is [[a + b]].'
          zh: '[[10*a]] 个 0.1 加 [[10*b]] 个 0.1 是 [[10*(a + b)]] 个 0.1，即 [[a + b]]。'
      - ask:
          en: Work out $[[a]] - [[b]]$.
          zh: 计算 $[[a]] - [[b]]$。
        gap:
          en: $[[a]] - [[b]] =$ ______
          zh: $[[a]] - [[b]] =$ ______
        answer: '[[a - b]]'
        alone: true
        mistakes:
          - answer: '[[p - r + (s - q)/10]]'
            name: {en: Took the smaller digit from the larger, zh: 不够减时倒过来减}
          - answer: '[[a - b + 1]]'
            name: {en: Exchanged a whole but kept it too, zh: 借 1 后整数部分没有减 1}
          - answer: '[[10*(a - b)]]'
            name: {en: Left out the decimal point, zh: 漏点小数点}
        method: {en: Lines up the points and subtracts, zh: 小数点对齐后相减}
        working:
          en: '[[10*a]] tenths take away [[10*b]] tenths leaves [[10*(a - b)]] tenths, which is [[a - b]].'
          zh: '[[10*a]] 个 0.1 减 [[10*b]] 个 0.1 是 [[10*(a - b)]] 个 0.1，即 [[a - b]]。'

medium:
  - about: [adding and subtracting decimals, adding decimals, subtracting decimals, 小数加减法, 小数的加法和减法, 小数加法, 小数减法, giving change]
    variables:
      a: {from: 2.15, to: 5.95, step: 0.1}
      b: {from: 1.2, to: 3.8, step: 0.1}
      n: {of: [10, 20]}
      s: {is: a + b}
    conditions: [not whole(b)]
    wordings:
      - en: A notebook costs £[[fixed(a, 2)]] and a pen costs £[[fixed(b, 2)]]. Sam buys one of each and pays with a £[[n]] note.
        zh: 一个笔记本 [[fixed(a, 2)]] 元，一支笔 [[fixed(b, 2)]] 元。小明各买一件，付了 [[n]] 元。
      - en: Mia buys a sandwich for £[[fixed(a, 2)]] and a drink for £[[fixed(b, 2)]]. She pays with a £[[n]] note.
        zh: 小丽买面包用了 [[fixed(a, 2)]] 元，买饮料用了 [[fixed(b, 2)]] 元，她付了 [[n]] 元。
    steps:
      - ask:
          en: Find the total cost, in pounds.
          zh: 求两件商品的总价。
        gap: {en: The total cost is £______., zh: 两件商品的总价是 ______ 元。}
        answer: '[[fixed(s, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(a + b/10, 2)]]'
            name: {en: Didn't line up the decimal points, zh: 小数点没有对齐}
        method: {en: Adds the prices, zh: 把两个价钱相加}
        working:
          en: $[[fixed(a, 2)]] + [[fixed(b, 2)]] = [[fixed(s, 2)]]$.
          zh: $[[fixed(a, 2)]] + [[fixed(b, 2)]] = [[fixed(s, 2)]]$。
      - ask:
          en: Find the change, in pounds.
          zh: 求应找回的钱。
        gap: {en: The change is £______., zh: 应找回的钱是 ______ 元。}
        answer: '[[fixed(n - s, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(n - s + 1, 2)]]'
            name: {en: Exchanged a whole but kept it too, zh: 借 1 后整数部分没有减 1}
          - answer: '[[fixed(n - a, 2)]]'
            name: {en: Took away only one price, zh: 只减去了一件商品的价钱}
          - answer: '[[fixed(s, 2)]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
          - answer: '[[fixed(n - s + 0.1, 2)]]'
            name: {en: Exchanged a tenth but kept it too, zh: 十分位退位后没有减 1}
        method: {en: Subtracts the total from the amount paid, zh: 用付出的钱减去总价}
        working:
          en: $[[n]] - [[fixed(s, 2)]] = [[fixed(n - s, 2)]]$.
          zh: $[[n]] - [[fixed(s, 2)]] = [[fixed(n - s, 2)]]$。
  - about: [multiplying decimals, 小数乘整数, 小数除以整数]
    variables:
      u: {from: 1.15, to: 3.95, step: 0.05}
      a: {from: 3, to: 6}
      b: {from: 3, to: 9}
      c: {is: a*u}
      t:
        of:
          - {things: {en: pens, zh: 圆珠笔}, one: {en: pen, zh: 圆珠笔}, measure: 支}
          - {things: {en: notebooks, zh: 练习本}, one: {en: notebook, zh: 练习本}, measure: 本}
    conditions: [a != b, not whole(u)]
    wordings:
      - en: '[[a]] identical [[t.things]] cost £[[fixed(c, 2)]].'
        zh: 买 [[a]] [[t.measure]]同样的[[t.things]]要 [[fixed(c, 2)]] 元。
      - en: Sam pays £[[fixed(c, 2)]] for [[a]] [[t.things]], all at the same price.
        zh: 小明买了 [[a]] [[t.measure]]同样的[[t.things]]，一共花了 [[fixed(c, 2)]] 元。
    steps:
      - ask:
          en: Find the cost of one [[t.one]], in pounds.
          zh: 求每[[t.measure]][[t.one]]的价钱。
        gap:
          en: The cost of one [[t.one]] is £______.
          zh: 每[[t.measure]][[t.one]]的价钱是 ______ 元。
        answer: '[[fixed(u, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(10*u, 2)]]'
            name: {en: Put the decimal point in the wrong place, zh: 点错了小数点的位置}
        method: {en: Divides the cost by the number, zh: 总价除以数量}
        working:
          en: $[[fixed(c, 2)]] \div [[a]] = [[fixed(u, 2)]]$.
          zh: $[[fixed(c, 2)]] \div [[a]] = [[fixed(u, 2)]]$。
      - ask:
          en: Find the cost of [[b]] of these [[t.things]], in pounds.
          zh: 求 [[b]] [[t.measure]]这样的[[t.things]]的总价。
        gap:
          en: The cost of [[b]] of these [[t.things]] is £______.
          zh: '[[b]] [[t.measure]]这样的[[t.things]]的总价是 ______ 元。'
        answer: '[[fixed(b*u, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(b*c, 2)]]'
            name: {en: Didn't find the cost of one first, zh: 没有先求单价}
          - answer: '[[fixed(u + b, 2)]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
          - answer: '[[fixed(b*u/10, 2)]]'
            name: {en: Put the decimal point in the wrong place, zh: 点错了小数点的位置}
          - answer: '[[fixed(b*floor(u) + u % 1, 2)]]'
            name: {en: Multiplied only the whole part, zh: 只乘了整数部分}
        method: {en: Multiplies the cost of one by the number, zh: 单价乘数量}
        working:
          en: $[[fixed(u, 2)]] \times [[b]] = [[fixed(b*u, 2)]]$.
          zh: $[[fixed(u, 2)]] \times [[b]] = [[fixed(b*u, 2)]]$。

hard:
  - about: [multiplying decimals, 小数乘整数, 小数除以整数]
    variables:
      u: {from: 1.6, to: 4.8, step: 0.4}
      w: {of: [1.5, 2.5, 3.5]}
      n: {from: 3, to: 6}
      v: {from: 1.15, to: 2.95, step: 0.05}
      s: {is: u*w + n*v}
    conditions: [not whole(u), not whole(v)]
    wordings:
      - en: Apples cost £[[fixed(u, 2)]] a kilogram. Sam buys [[w]] kg of apples and [[n]] identical bottles of juice. He pays £[[fixed(s, 2)]] in all.
        zh: 白菜每千克 [[fixed(u, 2)]] 元。妈妈买了 [[w]] kg 白菜和 [[n]] 瓶同样的矿泉水，一共花了 [[fixed(s, 2)]] 元。
      - en: Mia spends £[[fixed(s, 2)]] on [[n]] identical bottles of juice and [[w]] kg of apples. The apples cost £[[fixed(u, 2)]] a kilogram.
        zh: 小丽用 [[fixed(s, 2)]] 元正好买了 [[n]] 瓶同样的矿泉水和 [[w]] kg 白菜，白菜每千克 [[fixed(u, 2)]] 元。
    steps:
      - ask:
          en: Find the cost of the apples, in pounds.
          zh: 求买白菜花的钱。
        gap: {en: The cost of the apples is £______., zh: 买白菜花的钱是 ______ 元。}
        answer: '[[fixed(u*w, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(10*u*w, 2)]]'
            name: {en: Put the decimal point in the wrong place, zh: 点错了小数点的位置}
        method: {en: Multiplies the price by the mass, zh: 单价乘质量}
        working:
          en: $[[u]] \times [[w]] = [[fixed(u*w, 2)]]$.
          zh: $[[u]] \times [[w]] = [[fixed(u*w, 2)]]$。
      - ask:
          en: Find the cost of one bottle of juice, in pounds.
          zh: 求每瓶矿泉水的价钱。
        gap: {en: The cost of one bottle of juice is £______., zh: 每瓶矿泉水的价钱是 ______ 元。}
        answer: '[[fixed(v, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(n*v, 2)]]'
            name: {en: Didn't divide by the number of bottles, zh: 没有除以瓶数}
          - answer: '[[fixed((s - u)/n, 2)]]'
            name: {en: Took away the price of only one kilogram, zh: 只减去了 1 千克的价钱}
          - answer: '[[fixed(s/n, 2)]]'
            name: {en: Divided the whole bill, zh: 直接用总钱数去除}
          - answer: '[[fixed(v/10, 2)]]'
            name: {en: Put the decimal point in the wrong place, zh: 点错了小数点的位置}
        method: {en: Subtracts and then divides, zh: 先减后除}
        working:
          en: $([[fixed(s, 2)]] - [[fixed(u*w, 2)]]) \div [[n]] = [[fixed(v, 2)]]$.
          zh: $([[fixed(s, 2)]] - [[fixed(u*w, 2)]]) \div [[n]] = [[fixed(v, 2)]]$。
