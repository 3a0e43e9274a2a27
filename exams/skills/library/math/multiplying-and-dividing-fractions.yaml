title: {en: Multiplying and dividing fractions, zh: 分数的乘法和除法}
subject: math
grades: [5, 7]
names:
  en: [multiplying and dividing fractions, multiplying fractions, dividing fractions, fraction multiplication, fraction division, fractions of amounts, fraction of a quantity]
  zh: [分数乘法, 分数除法, 分数乘除法, 分数乘整数, 分数乘分数, 求一个数的几分之几, 分数乘除法应用题]
units:
  en: [fractions, fraction arithmetic]
  zh: [分数, 分数运算, 分数的运算]

easy:
  - about: [分数乘整数, dividing fractions, fraction division]
    variables:
      b: {from: 3, to: 9}
      a: {from: 2, to: b - 1}
      n: {from: 2, to: 6}
    conditions: ['gcd(a, b) == 1', not whole(a*n/b)]
    wordings:
      - {en: Do not use a calculator., zh: 不用计算器，算一算。}
      - {en: Use a written method., zh: 用笔算一算。}
    steps:
      - ask:
          en: Work out $\frac{[[a]]}{[[b]]} \times [[n]]$. Give a fraction in its simplest form.
          zh: 计算 $\frac{[[a]]}{[[b]]} \times [[n]]$。（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, $\frac{[[a]]}{[[b]]} \times [[n]] =$ ______
          zh: 用最简分数表示，$\frac{[[a]]}{[[b]]} \times [[n]] =$ ______
        answer: '[[frac(a*n/b)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[frac(a/b)]]'
            name: {en: Multiplied the denominator too, zh: 分子和分母都乘了整数}
          - answer: '[[frac(a/(b*n))]]'
            name: {en: Multiplied the denominator instead of the numerator, zh: 用整数去乘分母}
          - answer: '[[frac((a + n)/b)]]'
            name: {en: Added the whole number to the numerator, zh: 把整数加到了分子上}
        method: {en: Multiplies the numerator, zh: 用整数乘分子，分母不变}
        working:
          en: $\frac{[[a]] \times [[n]]}{[[b]]} = [[frac(a*n/b)]]$.
          zh: $\frac{[[a]] \times [[n]]}{[[b]]} = [[frac(a*n/b)]]$。
      - ask:
          en: Work out $\frac{[[a]]}{[[b]]} \div [[n]]$. Give a fraction in its simplest form.
          zh: 计算 $\frac{[[a]]}{[[b]]} \div [[n]]$。（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, $\frac{[[a]]}{[[b]]} \div [[n]] =$ ______
          zh: 用最简分数表示，$\frac{[[a]]}{[[b]]} \div [[n]] =$ ______
        answer: '[[frac(a/b/n)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[frac(a*n/b)]]'
            name: {en: Multiplied without taking the reciprocal, zh: 没有取倒数就相乘}
          - answer: '[[frac(b*n/a)]]'
            name: {en: Took the reciprocal of the first number, zh: 把被除数取了倒数}
          - answer: '[[frac(b/(a*n))]]'
            name: {en: Took the reciprocal of both numbers, zh: 被除数和除数都取了倒数}
        method: {en: Multiplies by the reciprocal, zh: 乘除数的倒数}
        working:
          en: $\frac{[[a]]}{[[b]]} \times \frac{1}{[[n]]} = [[frac(a/b/n)]]$.
          zh: $\frac{[[a]]}{[[b]]} \times \frac{1}{[[n]]} = [[frac(a/b/n)]]$。

medium:
  - about: [分数乘分数, dividing fractions, fraction division]
    variables:
      b: {from: 3, to: 10}
      a: {from: 1, to: b - 1}
      d: {from: 3, to: 9}
      c: {from: 2, to: d - 1}
      x: {is: a/b}
      y: {is: c/d}
    conditions: ['gcd(a, b) == 1', 'gcd(c, d) == 1', 'gcd(a*c, b*d) > 1', not whole(x/y)]
    wordings:
      - {en: Do not use a calculator., zh: 不用计算器，算一算。}
      - {en: Use a written method., zh: 用笔算一算。}
    steps:
      - ask:
          en: Work out $[[frac(x)]] \times [[frac(y)]]$. Give a fraction in its simplest form.
          zh: 计算 $[[frac(x)]] \times [[frac(y)]]$。（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, $[[frac(x)]] \times [[frac(y)]] =$ ______
          zh: 用最简分数表示，$[[frac(x)]] \times [[frac(y)]] =$ ______
        answer: '[[frac(x*y)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[frac(x/y)]]'
            name: {en: Multiplied crosswise, zh: 交叉相乘}
          - answer: '[[frac((a + c)/(b + d))]]'
            name: {en: Added the numerators and the denominators, zh: 分子、分母分别相加}
          - answer: '[[frac(a*c/(b + d))]]'
            name: {en: Added the denominators, zh: 分子相乘，分母却相加}
        method: {en: Multiplies the numerators and the denominators, zh: 分子、分母分别相乘，并约分}
        working:
          en: $\frac{[[a]] \times [[c]]}{[[b]] \times [[d]]} = [[frac(x*y)]]$.
          zh: $\frac{[[a]] \times [[c]]}{[[b]] \times [[d]]} = [[frac(x*y)]]$。
      - ask:
          en: Work out $[[frac(x)]] \div [[frac(y)]]$. Give a fraction in its simplest form.
          zh: 计算 $[[frac(x)]] \div [[frac(y)]]$。（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, $[[frac(x)]] \div [[frac(y)]] =$ ______
          zh: 用最简分数表示，$[[frac(x)]] \div [[frac(y)]] =$ ______
        answer: '[[frac(x/y)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[frac(x*y)]]'
            name: {en: Multiplied without taking the reciprocal, zh: 没有取倒数就相乘}
          - answer: '[[frac(y/x)]]'
            name: {en: Took the reciprocal of the first number, zh: 把被除数取了倒数}
          - answer: '[[frac(1/(x*y))]]'
            name: {en: Took the reciprocal of both numbers, zh: 被除数和除数都取了倒数}
        method: {en: Multiplies by the reciprocal, zh: 乘除数的倒数}
        working:
          en: $[[frac(x)]] \times \frac{[[d]]}{[[c]]} = [[frac(x/y)]]$.
          zh: $[[frac(x)]] \times \frac{[[d]]}{[[c]]} = [[frac(x/y)]]$。
  - about: [fractions of amounts, fraction of a quantity, 求一个数的几分之几, 分数乘除法应用题]
    variables:
      b: {from: 3, to: 6}
      a: {from: 1, to: b - 1}
      d: {from: 3, to: 5}
      c: {from: 1, to: d - 1}
      k: {from: 2, to: 12}
      n: {is: b*d*k}
    conditions: ['gcd(a, b) == 1', 'gcd(c, d) == 1', b != d, 50 < n < 300]
    wordings:
      - en: A school has [[n]] pupils. Of these, $\frac{[[a]]}{[[b]]}$ play a sport. Of those who play a sport, $\frac{[[c]]}{[[d]]}$ play football.
        zh: 六年级有 [[n]] 名学生，其中 $\frac{[[a]]}{[[b]]}$ 参加了体育社团。参加体育社团的学生中，有 $\frac{[[c]]}{[[d]]}$ 踢足球。
      - en: In a survey of [[n]] pupils, $\frac{[[a]]}{[[b]]}$ play a sport, and $\frac{[[c]]}{[[d]]}$ of those who play a sport play football.
        zh: 调查了 [[n]] 名学生，参加体育社团的占 $\frac{[[a]]}{[[b]]}$，踢足球的人数是参加体育社团人数的 $\frac{[[c]]}{[[d]]}$。
    steps:
      - ask:
          en: How many of the pupils play a sport?
          zh: 参加体育社团的有多少人？
        gap: {en: ______ of the pupils play a sport., zh: 参加体育社团的有 ______ 人。}
        answer: '[[n*a/b]]'
        mistakes:
          - answer: '[[n - n*a/b]]'
            name: {en: Found the other part, zh: 求成了另一部分}
        method: {en: Multiplies the amount by the fraction, zh: 用乘法求一个数的几分之几}
        working:
          en: $[[n]] \times \frac{[[a]]}{[[b]]} = [[n*a/b]]$.
          zh: $[[n]] \times \frac{[[a]]}{[[b]]} = [[n*a/b]]$。
      - ask:
          en: How many of the pupils play football?
          zh: 踢足球的有多少人？
        gap: {en: ______ of the pupils play football., zh: 踢足球的有 ______ 人。}
        answer: '[[k*a*c]]'
        mistakes:
          - answer: '[[n*c/d]]'
            name: {en: Took the fraction of the wrong whole, zh: 找错了单位“1”}
          - answer: '[[n*a/b]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
          - answer: '[[k*a*(d - c)]]'
            name: {en: Found the other part, zh: 求成了另一部分}
        method: {en: Takes the second fraction of the part, zh: 找准单位“1”，再相乘}
        working:
          en: $[[n*a/b]] \times \frac{[[c]]}{[[d]]} = [[k*a*c]]$.
          zh: $[[n*a/b]] \times \frac{[[c]]}{[[d]]} = [[k*a*c]]$。

hard:
  - about: [fractions of amounts, fraction of a quantity, 求一个数的几分之几, 分数乘除法应用题]
    variables:
      b: {from: 3, to: 5}
      a: {from: 1, to: b - 1}
      d: {from: 3, to: 5}
      c: {from: 1, to: d - 1}
      k: {from: 4, to: 16}
      n: {is: b*d*k}
      f: {is: (1 - a/b)*(1 - c/d)}
      r: {is: n*f}
    conditions: ['gcd(a, b) == 1', 'gcd(c, d) == 1', b != d, n >= 60]
    wordings:
      - en: Mia reads $\frac{[[a]]}{[[b]]}$ of a book on Monday. On Tuesday she reads $\frac{[[c]]}{[[d]]}$ of the rest. She then has [[r]] pages left.
        zh: 小丽看一本书，第一天看了全书的 $\frac{[[a]]}{[[b]]}$，第二天看了余下的 $\frac{[[c]]}{[[d]]}$，还剩 [[r]] 页。
      - en: Ben has [[r]] pages of a book left to read. In the first week he read $\frac{[[a]]}{[[b]]}$ of the book, and in the second week $\frac{[[c]]}{[[d]]}$ of what remained.
        zh: 一本书，小明第一周看了全书的 $\frac{[[a]]}{[[b]]}$，第二周看了余下的 $\frac{[[c]]}{[[d]]}$，这时还有 [[r]] 页没有看。
    steps:
      - ask:
          en: What fraction of the book is still unread? Give a fraction in its simplest form.
          zh: 最后剩下的页数占全书的几分之几？（结果用最简分数表示）
        gap:
          en: As a fraction in its simplest form, the part still unread is ______ of the book.
          zh: 用最简分数表示，最后剩下的页数占全书的 ______。
        answer: '[[frac(f)]]'
        form: simplest
        mistakes:
          - answer: '[[frac(1 - f)]]'
            name: {en: Found the other part, zh: 求成了另一部分}
        method: {en: Multiplies the fractions that remain, zh: 把两次剩下的分率相乘}
        working:
          en: $[[frac(1 - a/b)]] \times [[frac(1 - c/d)]] = [[frac(f)]]$.
          zh: $[[frac(1 - a/b)]] \times [[frac(1 - c/d)]] = [[frac(f)]]$。
      - ask:
          en: How many pages does the book have?
          zh: 这本书一共有多少页？
        gap: {en: The book has ______ pages., zh: 这本书一共有 ______ 页。}
        answer: '[[n]]'
        mistakes:
          - answer: '[[r/(1 - c/d)]]'
            name: {en: Undid only the second fraction, zh: 只还原了第二次}
          - answer: '[[r/(1 - a/b)]]'
            name: {en: Undid only the first fraction, zh: 只还原了第一次}
          - answer: '[[round(r/(a/b*c/d))]]'
            name: {en: Divided by the fractions that were read, zh: 除以了已看部分的分率}
        method: {en: Divides the amount by its fraction, zh: 用剩下的页数除以对应的分率}
        working:
          en: $[[r]] \div [[frac(f)]] = [[n]]$.
          zh: $[[r]] \div [[frac(f)]] = [[n]]$。
