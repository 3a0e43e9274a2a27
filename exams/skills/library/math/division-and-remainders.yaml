title: {en: Division and remainders, zh: 除法与余数}
subject: math
grades: [2, 4]
names:
  en: [division, division with remainders, remainders, sharing and grouping, division facts, dividing by a one-digit number, division word problems]
  zh: [除法, 表内除法, 有余数的除法, 余数, 平均分, 除数是一位数的除法, 除法应用题]
units:
  en: [multiplication and division, arithmetic, four operations]
  zh: [乘除法, 四则运算, 数的运算]

easy:
  - about: [division facts, 表内除法, 平均分]
    variables:
      b: {from: 2, to: 5}
      q: {from: 3, to: 9}
      a: {is: b*q}
      d: {from: 2, to: 5}
      s: {from: 3, to: 9}
      c: {is: d*s}
    conditions: [b != d]
    wordings:
      - {en: Use your times tables., zh: 用乘法口诀求商。}
      - {en: Think of equal groups., zh: 想一想平均分。}
    steps:
      - ask:
          en: Work out $[[a]] \div [[b]]$.
          zh: 计算 $[[a]] \div [[b]]$。
        gap:
          en: $[[a]] \div [[b]] =$ ______
          zh: $[[a]] \div [[b]] =$ ______
        answer: '[[q]]'
        alone: true
        mistakes:
          - answer: '[[a - b]]'
            name: {en: Subtracted instead of dividing, zh: 把除法算成了减法}
          - answer: '[[q - 1]]'
            name: {en: Counted one group too few, zh: 少算了一份}
          - answer: '[[q + 1]]'
            name: {en: Counted one group too many, zh: 多算了一份}
        method: {en: Uses a times table, zh: 用乘法口诀求商}
        working:
          en: $[[q]] \times [[b]] = [[a]]$, so $[[a]] \div [[b]] = [[q]]$.
          zh: 因为 $[[q]] \times [[b]] = [[a]]$，所以 $[[a]] \div [[b]] = [[q]]$。
      - ask:
          en: '[[d]] children share [[c]] sweets equally. How many does each child get?'
          zh: 把 [[c]] 块糖平均分给 [[d]] 个小朋友，每人分得多少块？
        gap:
          en: When [[d]] children share [[c]] sweets equally, each child gets ______.
          zh: 把 [[c]] 块糖平均分给 [[d]] 个小朋友，每人分得 ______ 块。
        answer: '[[s]]'
        alone: true
        mistakes:
          - answer: '[[c - d]]'
            name: {en: Subtracted instead of dividing, zh: 把除法算成了减法}
          - answer: '[[c + d]]'
            name: {en: Added instead of dividing, zh: 把除法算成了加法}
          - answer: '[[s - 1]]'
            name: {en: Stopped sharing too soon, zh: 没有分完}
        method: {en: Divides to share equally, zh: 用除法平均分}
        working:
          en: $[[c]] \div [[d]] = [[s]]$.
          zh: $[[c]] \div [[d]] = [[s]]$。

medium:
  - about: [division with remainders, remainders, 有余数的除法, 余数]
    variables:
      b: {from: 4, to: 9}
      q: {from: 3, to: 9}
      r: {from: 1, to: b - 1}
      a: {is: b*q + r}
      t:
        of:
          - {things: {en: apples, zh: 苹果}}
          - {things: {en: oranges, zh: 橘子}}
          - {things: {en: buns, zh: 面包}}
    conditions: ['distinct(q, r, b - r, r + b)']
    wordings:
      - en: '[[a]] [[t.things]] are put into bags of [[b]]. As many bags as possible are filled.'
        zh: 有 [[a]] 个[[t.things]]，每 [[b]] 个装一袋，尽量多装几袋。
      - en: A shop has [[a]] [[t.things]]. It fills as many bags as it can, with [[b]] in each bag.
        zh: 商店把 [[a]] 个[[t.things]]装袋，每袋装 [[b]] 个，直到不够装一袋为止。
    steps:
      - ask:
          en: How many full bags are there?
          zh: 可以装满多少袋？
        gap: {en: There are ______ full bags., zh: 可以装满 ______ 袋。}
        answer: '[[q]]'
        alone: true
        mistakes:
          - answer: '[[q + 1]]'
            name: {en: Counted a group that isn't full, zh: 把不满的一份也算上了}
          - answer: '[[r]]'
            name: {en: Mixed up the quotient and the remainder, zh: 混淆了商和余数}
          - answer: '[[a - b]]'
            name: {en: Subtracted instead of dividing, zh: 把除法算成了减法}
        method: {en: Finds the largest multiple that fits, zh: 正确试商}
        working:
          en: $[[q]] \times [[b]] = [[q*b]]$, but $[[q + 1]] \times [[b]] = [[q*b + b]]$ is too many, so there are [[q]] full bags.
          zh: $[[q]] \times [[b]] = [[q*b]]$，而 $[[q + 1]] \times [[b]] = [[q*b + b]]$ 超过了 [[a]]，所以能装满 [[q]] 袋。
      - ask:
          en: How many [[t.things]] are left over?
          zh: 还剩多少个[[t.things]]？
        gap:
          en: The number of [[t.things]] left over is ______.
          zh: 还剩 ______ 个[[t.things]]。
        answer: '[[r]]'
        alone: true
        mistakes:
          - answer: '[[q]]'
            name: {en: Mixed up the quotient and the remainder, zh: 混淆了商和余数}
          - answer: '[[r + b]]'
            name: {en: Left a remainder larger than the divisor, zh: 余数比除数大}
          - answer: '[[b - r]]'
            name: {en: Counted up to the next multiple, zh: 求成了再凑一份还差几个}
        method: {en: Subtracts to find the remainder, zh: 用减法求余数}
        working:
          en: $[[a]] - [[q*b]] = [[r]]$.
          zh: $[[a]] - [[q*b]] = [[r]]$。
  - about: [division with remainders, remainders, 有余数的除法, 余数]
    variables:
      b: {of: [4, 5, 6]}
      q: {from: 3, to: 9}
      r: {from: 1, to: b - 1}
      a: {is: b*q + r}
      t:
        of:
          - {one: {en: boat, zh: 船}, many: {en: boats, zh: 船}, measure: 条}
          - {one: {en: cable car, zh: 缆车}, many: {en: cable cars, zh: 缆车}, measure: 辆}
    wordings:
      - en: '[[a]] people want a ride. Each [[t.one]] holds [[b]] people.'
        zh: '[[a]] 人去坐[[t.one]]，每[[t.measure]][[t.one]]最多坐 [[b]] 人。'
      - en: One [[t.one]] can carry [[b]] people. A group of [[a]] people all want to go at once.
        zh: 每[[t.measure]][[t.one]]限乘 [[b]] 人，有 [[a]] 人要同时乘坐。
    steps:
      - ask:
          en: What is the remainder when [[a]] is divided by [[b]]?
          zh: '[[a]] 除以 [[b]]，余数是多少？'
        gap:
          en: When [[a]] is divided by [[b]], the remainder is ______.
          zh: '[[a]] 除以 [[b]]，余数是 ______。'
        answer: '[[r]]'
        mistakes:
          - answer: '[[r + b]]'
            name: {en: Left a remainder larger than the divisor, zh: 余数比除数大}
        method: {en: Divides with a remainder, zh: 正确计算有余数的除法}
        working:
          en: $[[a]] \div [[b]] = [[q]]$ remainder [[r]].
          zh: $[[a]] \div [[b]] = [[q]] \cdots\cdots [[r]]$。
      - ask:
          en: What is the smallest number of [[t.many]] they need?
          zh: 至少需要多少[[t.measure]][[t.one]]？
        gap:
          en: They need at least ______ [[t.many]].
          zh: 至少需要 ______ [[t.measure]][[t.one]]。
        answer: '[[q + 1]]'
        mistakes:
          - answer: '[[q]]'
            name: {en: Ignored the remainder, zh: 没有考虑余数}
          - answer: '[[q + r]]'
            name: {en: Added the remainder to the quotient, zh: 把余数加到了商上}
          - answer: '[[r]]'
            name: {en: Mixed up the quotient and the remainder, zh: 混淆了商和余数}
          - answer: '[[a - b]]'
            name: {en: Subtracted instead of dividing, zh: 把除法算成了减法}
        method: {en: Adds one for those left over, zh: 余下的人还需要一份，商加 1}
        working:
          en: 'The remainder needs one more [[t.one]]: $[[q]] + 1 = [[q + 1]]$.'
          zh: 余下的人还需要 1 [[t.measure]][[t.one]]：$[[q]] + 1 = [[q + 1]]$。

hard:
  - about: [division with remainders, remainders, 有余数的除法, 余数]
    variables:
      b: {from: 4, to: 9}
      q: {from: 6, to: 12}
      r: {from: 2, to: b - 1}
      a: {is: b*q + r}
      d: {from: 3, to: 8}
    conditions: [d != b, a % d > 0, a < 100]
    wordings:
      - en: A number is divided by [[b]]. The answer is [[q]] remainder [[r]].
        zh: 一个数除以 [[b]]，商是 [[q]]，余数是 [[r]]。
      - en: Sam thinks of a number and divides it by [[b]]. He gets [[q]] remainder [[r]].
        zh: 小明想了一个数，把它除以 [[b]]，得到的商是 [[q]]，余数是 [[r]]。
    steps:
      - ask:
          en: What is the number?
          zh: 这个数是多少？
        gap: {en: The number is ______., zh: 这个数是 ______。}
        answer: '[[a]]'
        alone: true
        mistakes:
          - answer: '[[b*q]]'
            name: {en: Ignored the remainder, zh: 没有考虑余数}
          - answer: '[[b*q - r]]'
            name: {en: Subtracted the remainder, zh: 把加余数算成了减余数}
          - answer: '[[q*r + b]]'
            name: {en: Mixed up the divisor and the remainder, zh: 混淆了除数和余数}
          - answer: '[[b*(q + r)]]'
            name: {en: Added the remainder before multiplying, zh: 先加余数再乘除数}
        method: {en: Multiplies and adds the remainder, zh: 商乘除数，再加余数}
        working:
          en: $[[q]] \times [[b]] + [[r]] = [[a]]$.
          zh: $[[q]] \times [[b]] + [[r]] = [[a]]$。
      - ask:
          en: What is the remainder when the number is divided by [[d]]?
          zh: 这个数除以 [[d]]，余数是多少？
        gap:
          en: When the number is divided by [[d]], the remainder is ______.
          zh: 这个数除以 [[d]]，余数是 ______。
        answer: '[[a % d]]'
        mistakes:
          - answer: '[[a % d + d]]'
            name: {en: Left a remainder larger than the divisor, zh: 余数比除数大}
        method: {en: Divides with a remainder, zh: 正确计算有余数的除法}
        working:
          en: $[[a]] \div [[d]] = [[a//d]]$ remainder [[a % d]].
          zh: $[[a]] \div [[d]] = [[a//d]] \cdots\cdots [[a % d]]$。
