title: {en: Multiplication, zh: 整数乘法}
subject: math
grades: [2, 4]
names:
  en: [multiplication, times tables, multiplication facts, multiplying whole numbers, short multiplication, multiplying by a one-digit number, multiplication word problems]
  zh: [乘法, 表内乘法, 乘法口诀, 整数乘法, 多位数乘一位数, 两位数乘一位数, 乘法应用题]
units:
  en: [multiplication and division, arithmetic, four operations]
  zh: [乘除法, 四则运算, 数的运算]

easy:
  - about: [times tables, multiplication facts, 表内乘法, 乘法口诀]
    variables:
      a: {from: 3, to: 9}
      b: {of: [3, 4, 5]}
      c: {from: 3, to: 9}
      d: {of: [2, 5]}
    conditions: [a != c]
    wordings:
      - {en: Use your times tables., zh: 用乘法口诀算一算。}
      - {en: Think of equal groups., zh: 想一想是几个几。}
    steps:
      - ask:
          en: Work out $[[a]] \times [[b]]$.
          zh: 计算 $[[a]] \times [[b]]$。
        gap:
          en: $[[a]] \times [[b]] =$ ______
          zh: $[[a]] \times [[b]] =$ ______
        answer: '[[a*b]]'
        alone: true
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
          - answer: '[[(a - 1)*b]]'
            name: {en: Counted one group too few, zh: 少算了一份}
          - answer: '[[(a + 1)*b]]'
            name: {en: Counted one group too many, zh: 多算了一份}
        method: {en: Uses a times table, zh: 正确运用乘法口诀}
        working:
          en: '[[a]] groups of [[b]] make [[a*b]].'
          zh: '[[a]] 个 [[b]] 是 [[a*b]]。'
      - ask:
          en: What number times [[d]] makes [[c*d]]?
          zh: 几乘 [[d]] 等于 [[c*d]]？
        gap:
          en: ______ $\times [[d]] = [[c*d]]$
          zh: ______ $\times [[d]] = [[c*d]]$
        answer: '[[c]]'
        alone: true
        mistakes:
          - answer: '[[c*d - d]]'
            name: {en: Subtracted to find the missing number, zh: 用减法求乘数}
          - answer: '[[c - 1]]'
            name: {en: Counted one group too few, zh: 少算了一份}
          - answer: '[[c + 1]]'
            name: {en: Counted one group too many, zh: 多算了一份}
        method: {en: Finds the fact in the times table, zh: 想乘法口诀求乘数}
        working:
          en: $[[c]] \times [[d]] = [[c*d]]$.
          zh: $[[c]] \times [[d]] = [[c*d]]$。

medium:
  - about: [short multiplication, 多位数乘一位数, 两位数乘一位数]
    variables:
      p: {from: 1, to: 4}
      q: {from: 3, to: 9}
      b: {from: 3, to: 6}
      a: {is: 10*p + q}
    conditions: [q*b > 10]
    wordings:
      - en: A number is split into tens and ones to multiply it. The calculation is $[[a]] \times [[b]]$.
        zh: 计算 $[[a]] \times [[b]]$ 时，可以把 [[a]] 分成整十数和一位数。
      - en: Sam is working out $[[a]] \times [[b]]$.
        zh: 小明正在计算 $[[a]] \times [[b]]$。
    steps:
      - ask:
          en: What do the tens of [[a]] make when multiplied by [[b]]?
          zh: '[[a]] 十位上的数乘 [[b]]，得到的积表示多少？'
        gap:
          en: Multiplied by [[b]], the tens of [[a]] make ______.
          zh: '[[a]] 十位上的数乘 [[b]]，得到的积表示 ______ 个一。'
        answer: '[[10*p*b]]'
        mistakes:
          - answer: '[[p*b]]'
            name: {en: Treated the tens as ones, zh: 把几个十当成了几个一}
        method: {en: Multiplies the tens, zh: 用整十数去乘}
        working:
          en: $[[10*p]] \times [[b]] = [[10*p*b]]$.
          zh: $[[10*p]] \times [[b]] = [[10*p*b]]$。
      - ask:
          en: What is the answer to the whole calculation?
          zh: 这道算式的积是多少？
        gap: {en: The answer to the whole calculation is ______., zh: 这道算式的积是 ______。}
        answer: '[[a*b]]'
        mistakes:
          - answer: '[[10*p*b + (q*b) % 10]]'
            name: {en: Forgot to carry, zh: 忘记加进位的数}
          - answer: '[[10*p*b + q]]'
            name: {en: Multiplied only the tens, zh: 漏乘个位}
          - answer: '[[10*p + q*b]]'
            name: {en: Multiplied only the ones, zh: 漏乘十位}
          - answer: '[[10*(p + (q*b)//10)*b + (q*b) % 10]]'
            name: {en: Added the carry before multiplying, zh: 先加进位的数再乘}
        method: {en: Multiplies the ones and adds, zh: 再乘个位，把两个积相加}
        working:
          en: $[[q]] \times [[b]] = [[q*b]]$, and $[[10*p*b]] + [[q*b]] = [[a*b]]$.
          zh: $[[q]] \times [[b]] = [[q*b]]$，$[[10*p*b]] + [[q*b]] = [[a*b]]$。
  - about: [times tables, multiplication facts, 表内乘法, 乘法口诀]
    variables:
      a: {from: 3, to: 9}
      b: {from: 4, to: 9}
      c: {from: 2, to: b - 1}
      t:
        of:
          - {things: {en: pencils, zh: 铅笔}, measure: 支}
          - {things: {en: cakes, zh: 蛋糕}, measure: 块}
          - {things: {en: balls, zh: 乒乓球}, measure: 个}
    wordings:
      - en: There are [[a]] boxes with [[b]] [[t.things]] in each. There are also [[c]] loose [[t.things]].
        zh: 有 [[a]] 盒[[t.things]]，每盒 [[b]] [[t.measure]]，盒子外面还有 [[c]] [[t.measure]]。
      - en: Mia has [[c]] [[t.things]]. She buys [[a]] boxes of [[t.things]], with [[b]] in each box.
        zh: 小丽原来有 [[c]] [[t.measure]][[t.things]]，又买来 [[a]] 盒，每盒 [[b]] [[t.measure]]。
    steps:
      - ask:
          en: How many [[t.things]] are in the boxes?
          zh: 这 [[a]] 盒共有多少[[t.measure]][[t.things]]？
        gap:
          en: There are ______ [[t.things]] in the boxes.
          zh: 这 [[a]] 盒共有 ______ [[t.measure]][[t.things]]。
        answer: '[[a*b]]'
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
        method: {en: Multiplies to count equal groups, zh: 用乘法求几个几}
        working:
          en: $[[a]] \times [[b]] = [[a*b]]$.
          zh: $[[a]] \times [[b]] = [[a*b]]$。
      - ask:
          en: How many [[t.things]] are there altogether?
          zh: 现在一共有多少[[t.measure]][[t.things]]？
        gap:
          en: There are ______ [[t.things]] altogether.
          zh: 现在一共有 ______ [[t.measure]][[t.things]]。
        answer: '[[a*b + c]]'
        mistakes:
          - answer: '[[a + b + c]]'
            name: {en: Added all the numbers, zh: 把所有的数都加了起来}
          - answer: '[[a*b]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
          - answer: '[[a*(b + c)]]'
            name: {en: Added the extra ones to every box, zh: 把零散的数量加到了每一盒里}
          - answer: '[[a*b - c]]'
            name: {en: Subtracted instead of adding, zh: 把加法算成了减法}
        method: {en: Adds the extra ones, zh: 加上零散的数量}
        working:
          en: $[[a*b]] + [[c]] = [[a*b + c]]$.
          zh: $[[a*b]] + [[c]] = [[a*b + c]]$。

hard:
  - about: [short multiplication, 多位数乘一位数, 两位数乘一位数]
    variables:
      a: {from: 12, to: 28}
      b: {from: 3, to: 8}
      c: {from: 11, to: 19}
      d: {from: 3, to: 6}
    conditions: [b != d, a*b > c*d]
    wordings:
      - en: A hall has [[b]] rows of [[a]] red chairs and [[d]] rows of [[c]] blue chairs.
        zh: 礼堂里有 [[b]] 排红椅子，每排 [[a]] 把；还有 [[d]] 排蓝椅子，每排 [[c]] 把。
      - en: For a show, red chairs are put in [[b]] rows of [[a]]. Blue chairs are put in [[d]] rows of [[c]].
        zh: 同学们布置会场。红椅子每排 [[a]] 把，摆了 [[b]] 排；蓝椅子每排 [[c]] 把，摆了 [[d]] 排。
    steps:
      - ask:
          en: How many red chairs are there?
          zh: 红椅子有多少把？
        gap: {en: There are ______ red chairs., zh: 红椅子有 ______ 把。}
        answer: '[[a*b]]'
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
        method: {en: Multiplies the rows by the number in each, zh: 每排的数量乘排数}
        working:
          en: $[[a]] \times [[b]] = [[a*b]]$.
          zh: $[[a]] \times [[b]] = [[a*b]]$。
      - ask:
          en: How many more red chairs than blue chairs are there?
          zh: 红椅子比蓝椅子多多少把？
        gap: {en: There are ______ more red chairs than blue chairs., zh: 红椅子比蓝椅子多 ______ 把。}
        answer: '[[a*b - c*d]]'
        mistakes:
          - answer: '[[a*b + c*d]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
          - answer: '[[a*b - c]]'
            name: {en: Took away only one row, zh: 只减去了一排}
          - answer: '[[a*b - d]]'
            name: {en: Took away the number of rows, zh: 减去的是排数}
          - answer: '[[abs(a - c)]]'
            name: {en: Compared only one row of each, zh: 只比较了一排的数量}
        method: {en: Finds the other product and subtracts, zh: 求出另一个积，再相减}
        working:
          en: There are $[[c]] \times [[d]] = [[c*d]]$ blue chairs, and $[[a*b]] - [[c*d]] = [[a*b - c*d]]$.
          zh: 蓝椅子有 $[[c]] \times [[d]] = [[c*d]]$（把），$[[a*b]] - [[c*d]] = [[a*b - c*d]]$（把）。
