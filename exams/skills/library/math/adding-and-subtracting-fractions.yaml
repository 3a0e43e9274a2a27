title: {en: Adding and subtracting fractions, zh: 分数的加法和减法}
subject: math
grades: [3, 6]
names:
  en: [adding and subtracting fractions, adding fractions, subtracting fractions, fraction addition, fraction subtraction, addition and subtraction of fractions, adding fractions with different denominators, adding fractions with the same denominator]
  zh: [分数加法, 分数减法, 分数加减法, 分数的加法和减法, 同分母分数加减法, 异分母分数加减法, 分数的简单计算, 分数加减混合运算]
units:
  en: [fractions, fraction arithmetic]
  zh: [分数, 分数运算, 分数的运算]

easy:
  - about: [adding fractions with the same denominator, 同分母分数加减法, 分数的简单计算]
    variables:
      d: {of: [5, 7, 9, 11]}
      a: {from: 2, to: 7}
      b: {from: 1, to: a - 1}
    conditions: [a + b < d, 'gcd(a + b, d) == 1', 'gcd(a - b, d) == 1']
    wordings:
      - en: Think of a whole cut into [[d]] equal parts.
        zh: 把一个整体平均分成 [[d]] 份，想一想，算一算。
      - en: You may draw a bar with [[d]] equal parts to help you.
        zh: 可以画一个长方形，平均分成 [[d]] 份，再算一算。
    steps:
      - ask:
          en: Work out $\frac{[[a]]}{[[d]]} + \frac{[[b]]}{[[d]]}$.
          zh: 计算 $\frac{[[a]]}{[[d]]} + \frac{[[b]]}{[[d]]}$。
        gap:
          en: $\frac{[[a]]}{[[d]]} + \frac{[[b]]}{[[d]]} =$ ______
          zh: $\frac{[[a]]}{[[d]]} + \frac{[[b]]}{[[d]]} =$ ______
        answer: '[[frac((a + b)/d)]]'
        alone: true
        mistakes:
          - answer: \frac{[[a + b]]}{[[2*d]]}
            name: {en: Added the denominators too, zh: 把分母也相加了}
          - answer: \frac{[[a - b]]}{[[d]]}
            name: {en: Subtracted instead of adding, zh: 把加法算成了减法}
          - answer: \frac{[[a*b]]}{[[d]]}
            name: {en: Multiplied the numerators, zh: 把分子相乘了}
        method: {en: Adds the numerators and keeps the denominator, zh: 分母不变，分子相加}
        working:
          en: $\frac{[[a]]}{[[d]]} + \frac{[[b]]}{[[d]]} = \frac{[[a]] + [[b]]}{[[d]]} = \frac{[[a + b]]}{[[d]]}$.
          zh: $\frac{[[a]]}{[[d]]} + \frac{[[b]]}{[[d]]} = \frac{[[a]] + [[b]]}{[[d]]} = \frac{[[a + b]]}{[[d]]}$。
      - ask:
          en: Work out $\frac{[[a]]}{[[d]]} - \frac{[[b]]}{[[d]]}$.
          zh: 计算 $\frac{[[a]]}{[[d]]} - \frac{[[b]]}{[[d]]}$。
        gap:
          en: $\frac{[[a]]}{[[d]]} - \frac{[[b]]}{[[d]]} =$ ______
          zh: $\frac{[[a]]}{[[d]]} - \frac{[[b]]}{[[d]]} =$ ______
        answer: '[[frac((a - b)/d)]]'
        alone: true
        mistakes:
          - answer: \frac{[[a + b]]}{[[d]]}
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
          - answer: '[[frac(a - b)]]'
            name: {en: Left out the denominator, zh: 漏写分母}
          - answer: \frac{[[a - b]]}{[[2*d]]}
            name: {en: Added the denominators too, zh: 把分母也相加了}
        method: {en: Subtracts the numerators and keeps the denominator, zh: 分母不变，分子相减}
        working:
          en: $\frac{[[a]]}{[[d]]} - \frac{[[b]]}{[[d]]} = \frac{[[a]] - [[b]]}{[[d]]} = \frac{[[a - b]]}{[[d]]}$.
          zh: $\frac{[[a]]}{[[d]]} - \frac{[[b]]}{[[d]]} = \frac{[[a]] - [[b]]}{[[d]]} = \frac{[[a - b]]}{[[d]]}$。

medium:
  - about: [adding fractions with different denominators, 异分母分数加减法]
    variables:
      b: {from: 2, to: 6}
      k: {from: 2, to: 4}
      d: {is: b*k}
      a: {from: 1, to: b - 1}
      c: {from: 1, to: d - 1}
    conditions: [d <= 12, 'gcd(a, b) == 1', 'gcd(c, d) == 1', a/b > c/d, a/b + c/d < 1]
    wordings:
      - {en: Use a common denominator., zh: 先通分，再计算。}
      - {en: Use equivalent fractions to help you., zh: 先化成同分母分数，再计算。}
    steps:
      - ask:
          en: Work out $\frac{[[a]]}{[[b]]} + \frac{[[c]]}{[[d]]}$. Give a fraction in its simplest form.
          zh: 计算 $\frac{[[a]]}{[[b]]} + \frac{[[c]]}{[[d]]}$。（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, $\frac{[[a]]}{[[b]]} + \frac{[[c]]}{[[d]]} =$ ______
          zh: 用最简分数表示，$\frac{[[a]]}{[[b]]} + \frac{[[c]]}{[[d]]} =$ ______
        answer: '[[frac(a/b + c/d)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[frac((a + c)/(b + d))]]'
            name: {en: Added the numerators and the denominators, zh: 分子、分母分别相加}
          - answer: '[[frac((a + c)/d)]]'
            name: {en: Changed the denominator but not the numerator, zh: 通分时分子没有跟着乘}
          - answer: '[[frac(a/b - c/d)]]'
            name: {en: Subtracted instead of adding, zh: 把加法算成了减法}
          - answer: '[[frac(a*c/(b*d))]]'
            name: {en: Multiplied the fractions, zh: 算成了分数乘法}
        method: {en: Uses a common denominator and adds, zh: 通分后相加}
        working:
          en: $\frac{[[a*k]]}{[[d]]} + \frac{[[c]]}{[[d]]} = [[frac(a/b + c/d)]]$.
          zh: $\frac{[[a*k]]}{[[d]]} + \frac{[[c]]}{[[d]]} = [[frac(a/b + c/d)]]$。
      - ask:
          en: Work out $\frac{[[a]]}{[[b]]} - \frac{[[c]]}{[[d]]}$. Give a fraction in its simplest form.
          zh: 计算 $\frac{[[a]]}{[[b]]} - \frac{[[c]]}{[[d]]}$。（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, $\frac{[[a]]}{[[b]]} - \frac{[[c]]}{[[d]]} =$ ______
          zh: 用最简分数表示，$\frac{[[a]]}{[[b]]} - \frac{[[c]]}{[[d]]} =$ ______
        answer: '[[frac(a/b - c/d)]]'
        form: simplest
        mistakes:
          - answer: '[[frac(a/b + c/d)]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
        method: {en: Uses a common denominator and subtracts, zh: 通分后相减}
        working:
          en: $\frac{[[a*k]]}{[[d]]} - \frac{[[c]]}{[[d]]} = [[frac(a/b - c/d)]]$.
          zh: $\frac{[[a*k]]}{[[d]]} - \frac{[[c]]}{[[d]]} = [[frac(a/b - c/d)]]$。
  - about: [adding fractions with different denominators, 异分母分数加减法]
    variables:
      b: {from: 2, to: 6}
      d: {from: 3, to: 8}
      a: {from: 1, to: b - 1}
      c: {from: 1, to: d - 1}
      m: {is: 'lcm(b, d)'}
      s: {is: a/b + c/d}
    conditions: [b < d, m > d, m <= 30, 'gcd(a, b) == 1', 'gcd(c, d) == 1', s < 1]
    wordings:
      - en: Mia reads $\frac{[[a]]}{[[b]]}$ of a book on Monday and $\frac{[[c]]}{[[d]]}$ of the book on Tuesday.
        zh: 小丽看一本书，第一天看了全书的 $\frac{[[a]]}{[[b]]}$，第二天看了全书的 $\frac{[[c]]}{[[d]]}$。
      - en: Ben starts a new book. He reads $\frac{[[c]]}{[[d]]}$ of the book one day and $\frac{[[a]]}{[[b]]}$ of the book the next day.
        zh: 一本故事书，小明星期六看了全书的 $\frac{[[c]]}{[[d]]}$，星期日看了全书的 $\frac{[[a]]}{[[b]]}$。
    steps:
      - ask:
          en: What fraction of the book is read in the two days? Give a fraction in its simplest form.
          zh: 两天一共看了全书的几分之几？（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, the part read in the two days is ______ of the book.
          zh: 用最简分数表示，两天一共看了全书的 ______。
        answer: '[[frac(s)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[frac((a + c)/(b + d))]]'
            name: {en: Added the numerators and the denominators, zh: 分子、分母分别相加}
          - answer: '[[frac((a + c)/m)]]'
            name: {en: Changed the denominator but not the numerator, zh: 通分时分子没有跟着乘}
          - answer: '[[frac(a*c/(b*d))]]'
            name: {en: Multiplied the fractions, zh: 算成了分数乘法}
        method: {en: Uses a common denominator and adds, zh: 通分后相加}
        working:
          en: $\frac{[[a]]}{[[b]]} + \frac{[[c]]}{[[d]]} = \frac{[[a*m/b]]}{[[m]]} + \frac{[[c*m/d]]}{[[m]]} = [[frac(s)]]$.
          zh: $\frac{[[a]]}{[[b]]} + \frac{[[c]]}{[[d]]} = \frac{[[a*m/b]]}{[[m]]} + \frac{[[c*m/d]]}{[[m]]} = [[frac(s)]]$。
      - ask:
          en: What fraction of the book is left to read? Give a fraction in its simplest form.
          zh: 还剩全书的几分之几没有看？（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, the part left to read is ______ of the book.
          zh: 用最简分数表示，还剩全书的 ______ 没有看。
        answer: '[[frac(1 - s)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[frac(s)]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
          - answer: '[[frac(1 - (a + c)/(b + d))]]'
            name: {en: Added the numerators and the denominators, zh: 分子、分母分别相加}
          - answer: '[[frac(1 - a/b)]]'
            name: {en: Took away only one of the fractions, zh: 只减去了一个分数}
        method: {en: Subtracts from one whole, zh: 用单位“1”去减}
        working:
          en: $1 - [[frac(s)]] = [[frac(1 - s)]]$.
          zh: $1 - [[frac(s)]] = [[frac(1 - s)]]$。

hard:
  - about: [adding fractions with different denominators, 异分母分数加减法]
    variables:
      b: {from: 2, to: 6}
      d: {from: 2, to: 6}
      a: {from: 1, to: b - 1}
      c: {from: 1, to: d - 1}
      p: {from: 4, to: 7}
      q: {from: 1, to: p - 2}
      m: {is: 'lcm(b, d)'}
      x: {is: p + a/b}
      y: {is: q + c/d}
    conditions: [b != d, 'gcd(a, b) == 1', 'gcd(c, d) == 1', a/b < c/d, a/b + c/d != 1]
    wordings:
      - en: A red ribbon is $[[mixed(x)]]$ m long. A blue ribbon is $[[mixed(y)]]$ m long.
        zh: 红彩带长 $[[mixed(x)]]$ m，蓝彩带长 $[[mixed(y)]]$ m。
      - en: Mia has $[[mixed(x)]]$ m of red ribbon and $[[mixed(y)]]$ m of blue ribbon.
        zh: 小丽有一根 $[[mixed(x)]]$ m 长的红彩带和一根 $[[mixed(y)]]$ m 长的蓝彩带。
    steps:
      - ask:
          en: Find the total length of the ribbons. Give a mixed number in its simplest form.
          zh: 求两根彩带的总长。（结果用最简的带分数表示）
        gap:
          en: As a mixed number in its simplest form, the total length of the ribbons is ______ m.
          zh: 用最简的带分数表示，两根彩带的总长是 ______ m。
        answer: '[[mixed(x + y)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[mixed(p + q + (a + c)/(b + d))]]'
            name: {en: Added the numerators and the denominators, zh: 分子、分母分别相加}
          - answer: '[[mixed(p + q + (a + c)/m)]]'
            name: {en: Changed the denominator but not the numerator, zh: 通分时分子没有跟着乘}
          - answer: '[[mixed(x - y)]]'
            name: {en: Subtracted instead of adding, zh: 把加法算成了减法}
        method: {en: Adds the wholes and the fractions, zh: 通分后，整数部分和分数部分分别相加}
        working:
          en: $[[p]]\frac{[[a*m/b]]}{[[m]]} + [[q]]\frac{[[c*m/d]]}{[[m]]} = [[mixed(x + y)]]$.
          zh: $[[p]]\frac{[[a*m/b]]}{[[m]]} + [[q]]\frac{[[c*m/d]]}{[[m]]} = [[mixed(x + y)]]$。
      - ask:
          en: How much longer is the red ribbon than the blue one? Give a mixed number in its simplest form.
          zh: 红彩带比蓝彩带长多少米？（结果用最简的带分数表示）
        gap:
          en: As a mixed number in its simplest form, the red ribbon is ______ m longer than the blue one.
          zh: 用最简的带分数表示，红彩带比蓝彩带长 ______ m。
        answer: '[[mixed(x - y)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[mixed(p - q + c/d - a/b)]]'
            name: {en: Took the smaller fraction from the larger, zh: 分数部分不够减时倒过来减}
          - answer: '[[mixed(x - y + 1)]]'
            name: {en: Exchanged a whole but kept it too, zh: 借 1 后整数部分没有减 1}
          - answer: '[[mixed(x + y)]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
        method: {en: Exchanges a whole and subtracts, zh: 通分，借 1 后相减}
        working:
          en: $\frac{[[x*m]]}{[[m]]} - \frac{[[y*m]]}{[[m]]} = [[mixed(x - y)]]$.
          zh: $\frac{[[x*m]]}{[[m]]} - \frac{[[y*m]]}{[[m]]} = [[mixed(x - y)]]$。
