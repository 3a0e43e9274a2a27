title: {en: Factorising, zh: 因式分解}
subject: math
grades: [8, 10]
names:
  en: [factorising, factoring, factorisation, factorising quadratics, factoring polynomials, taking out a common factor, factorising a difference of two squares, difference of two squares]
  zh: [因式分解, 分解因式, 提公因式法, 公式法分解因式, 十字相乘法, 用平方差公式分解因式]
units:
  en: [algebra, expressions, polynomials, expanding and factorising, quadratics]
  zh: [代数, 整式, 整式的乘法与因式分解, 数与式]

easy:
  - about: [taking out a common factor, 提公因式法]
    variables:
      g: {from: 2, to: 6}
      a: {from: 2, to: 5}
      b: {of: [-7, -5, -3, -2, 2, 3, 5, 7]}
      A: {is: g*a}
      B: {is: g*b}
    conditions: ['gcd(a, b) = 1']
    wordings:
      - en: Let $A = [[poly(A, B, 0)]]$.
        zh: 已知 $A = [[poly(A, B, 0)]]$。
      - en: Consider the expression $A = [[poly(A, B, 0)]]$.
        zh: 设 $A = [[poly(A, B, 0)]]$。
    steps:
      - ask:
          en: Find the highest common factor of the two terms of $A$.
          zh: 求 $A$ 中两项的公因式（系数取正的最大公约数）。
        gap:
          en: The highest common factor of the two terms of $A$ is ______.
          zh: $A$ 中两项的公因式（系数取正的最大公约数）是 ______。
        answer: '[[g]]x'
        mistakes:
          - answer: '[[g]]x^2'
            name: {en: Took the higher power of x, zh: 字母的指数取了最高次}
        method: {en: Finds the common number and the common letter, zh: 分别确定系数和字母的公因式}
        working:
          en: The highest common factor of $[[A]]$ and $[[abs(B)]]$ is $[[g]]$, and both terms contain $x$, which gives $[[g]]x$.
          zh: $[[A]]$ 与 $[[abs(B)]]$ 的最大公约数是 $[[g]]$，两项都含 $x$，所以公因式是 $[[g]]x$。
      - ask:
          en: Factorise $A$ fully.
          zh: 把 $A$ 分解因式。
        gap:
          en: Factorising $A$ fully gives ______.
          zh: 把 $A$ 分解因式，结果是 ______。
        answer: '[[g]]x([[a]]x + [[b]])'
        form: factorised
        mistakes:
          - answer: '[[g]]x([[a]]x + [[B]])'
            name: {en: Divided only the first term by the common factor, zh: 只把第一项除以公因式}
          - answer: '[[g]]x([[a]]x + [[-b]])'
            name: {en: Got a sign in a bracket wrong, zh: 括号内的符号出错}
          - answer: '[[g]]([[a]]x + [[b]])'
            name: {en: Lost the common factor x, zh: 漏掉了公因式中的 x}
        method: {en: Divides each term by the common factor, zh: 每一项都除以公因式}
        working:
          en: $A = [[g]]x([[a]]x + [[b]])$.
          zh: $A = [[g]]x([[a]]x + [[b]])$。

medium:
  - about: [十字相乘法]
    variables:
      p: {from: -9, to: 9}
      q: {from: p + 1, to: 10}
      b: {is: p + q}
      c: {is: p*q}
    conditions: [p*q*b != 0, abs(p) > 1, abs(q) > 1]
    wordings:
      - en: Let $A = [[poly(1, b, c)]]$.
        zh: 已知 $A = [[poly(1, b, c)]]$。
      - en: Consider the expression $A = [[poly(1, b, c)]]$.
        zh: 设 $A = [[poly(1, b, c)]]$。
    steps:
      - ask:
          en: Find the larger of the two numbers whose product is $[[c]]$ and whose sum is $[[b]]$.
          zh: 求积为 $[[c]]$、和为 $[[b]]$ 的两个数中较大的数。
        gap:
          en: The larger of the two numbers whose product is $[[c]]$ and whose sum is $[[b]]$ is ______.
          zh: 积为 $[[c]]$、和为 $[[b]]$ 的两个数中较大的数是 ______。
        answer: '[[q]]'
        mistakes:
          - answer: '[[-p]]'
            name: {en: Found a pair whose sum has the wrong sign, zh: 两数之和的符号弄反}
        method: {en: Tries pairs of factors of the constant, zh: 把常数项分解为两个因数并检验}
        working:
          en: $[[p]] \times [[q]] = [[c]]$ and $[[p]] + [[q]] = [[b]]$, so the larger number is $[[q]]$.
          zh: $[[p]] \times [[q]] = [[c]]$，$[[p]] + [[q]] = [[b]]$，较大的数是 $[[q]]$。
      - ask:
          en: Factorise $A$ fully.
          zh: 把 $A$ 分解因式。
        gap:
          en: Factorising $A$ fully gives ______.
          zh: 把 $A$ 分解因式，结果是 ______。
        answer: (x + [[p]])(x + [[q]])
        form: factorised
        mistakes:
          - answer: (x + [[-p]])(x + [[-q]])
            name: {en: Reversed both signs, zh: 两个因式中的符号都弄反}
          - answer: (x + [[p]])(x + [[-q]])
            name: {en: Got a sign in a bracket wrong, zh: 括号内的符号出错}
          - answer: (x + 1)(x + [[c]])
            name: {en: Checked the product but not the sum, zh: 只检验了积，没有检验和}
        method: {en: Writes the two numbers in the brackets, zh: 用十字相乘法写出两个因式}
        working:
          en: $A = (x + [[p]])(x + [[q]])$.
          zh: $A = (x + [[p]])(x + [[q]])$。
  - about: [factorising a difference of two squares, difference of two squares, 公式法分解因式, 用平方差公式分解因式]
    variables:
      g: {of: [2, 3, 5]}
      a: {from: 1, to: 3}
      p: {from: 2, to: 7}
      A: {is: g*a^2}
      C: {is: g*p^2}
    conditions: ['gcd(a, p) = 1']
    wordings:
      - en: Let $A = [[A]]x^2 - [[C]]$.
        zh: 已知 $A = [[A]]x^2 - [[C]]$。
      - en: Consider the expression $A = [[A]]x^2 - [[C]]$.
        zh: 设 $A = [[A]]x^2 - [[C]]$。
    steps:
      - ask:
          en: Find the highest common factor of the two coefficients in $A$.
          zh: 求 $A$ 中两项系数的最大公约数。
        gap:
          en: The highest common factor of the two coefficients in $A$ is ______.
          zh: $A$ 中两项系数的最大公约数是 ______。
        answer: '[[g]]'
        mistakes:
          - answer: '[[g*p]]'
            name: {en: Took a factor of only one term, zh: 只考虑了其中一项的因数}
        method: {en: Finds the common factor, zh: 正确找出公因数}
        working:
          en: The highest common factor is $[[g]]$, so $A = [[g]]([[poly(a^2, 0, -p^2)]])$.
          zh: 最大公约数是 $[[g]]$，所以 $A = [[g]]([[poly(a^2, 0, -p^2)]])$。
      - ask:
          en: Factorise $A$ fully.
          zh: 把 $A$ 分解因式。
        gap:
          en: Factorising $A$ fully gives ______.
          zh: 把 $A$ 分解因式，结果是 ______。
        answer: '[[g]]([[a]]x + [[p]])([[a]]x - [[p]])'
        form: factorised
        mistakes:
          - answer: '[[g]]([[a]]x - [[p]])^2'
            name: {en: Took a difference of squares for a perfect square, zh: 把平方差当成完全平方}
          - answer: ([[a]]x + [[p]])([[a]]x - [[p]])
            name: {en: Lost the common factor, zh: 漏写公因式}
          - answer: '[[g]]([[a]]x + [[p^2]])([[a]]x - [[p^2]])'
            name: {en: Didn't take the square root of the constant, zh: 常数项没有开平方}
        method: {en: Uses the difference of two squares, zh: 正确运用平方差公式}
        working:
          en: $A = [[g]]([[a]]x + [[p]])([[a]]x - [[p]])$.
          zh: $A = [[g]]([[a]]x + [[p]])([[a]]x - [[p]])$。

hard:
  - about: [十字相乘法]
    variables:
      g: {from: 2, to: 4}
      a: {from: 2, to: 3}
      p: {of: [-7, -5, -2, -1, 1, 2, 5, 7]}
      q: {of: [-5, -4, -3, -2, 2, 3, 4, 5]}
      A: {is: g*a}
      B: {is: g*(a*q + p)}
      C: {is: g*p*q}
    conditions: ['gcd(a, p) = 1', p != q, B != 0]
    wordings:
      - en: Let $A = [[poly(A, B, C, 0)]]$.
        zh: 已知 $A = [[poly(A, B, C, 0)]]$。
      - en: Consider the expression $A = [[poly(A, B, C, 0)]]$.
        zh: 设 $A = [[poly(A, B, C, 0)]]$。
    steps:
      - ask:
          en: Find the highest common factor of the three terms of $A$.
          zh: 求 $A$ 中三项的公因式（系数取正的最大公约数）。
        gap:
          en: The highest common factor of the three terms of $A$ is ______.
          zh: $A$ 中三项的公因式（系数取正的最大公约数）是 ______。
        answer: '[[g]]x'
        mistakes:
          - answer: '[[g]]x^3'
            name: {en: Took the highest power of x, zh: 字母的指数取了最高次}
        method: {en: Finds the common number and the common letter, zh: 分别确定系数和字母的公因式}
        working:
          en: The highest common factor is $[[g]]x$, so $A = [[g]]x([[poly(a, B/g, C/g)]])$.
          zh: 公因式是 $[[g]]x$，所以 $A = [[g]]x([[poly(a, B/g, C/g)]])$。
      - ask:
          en: Factorise $A$ fully.
          zh: 把 $A$ 分解因式。
        gap:
          en: Factorising $A$ fully gives ______.
          zh: 把 $A$ 分解因式，结果是 ______。
        answer: '[[g]]x([[a]]x + [[p]])(x + [[q]])'
        form: factorised
        mistakes:
          - answer: '[[g]]x([[a]]x + [[q]])(x + [[p]])'
            name: {en: Put the constants in the wrong brackets, zh: 十字相乘时两个常数的位置放反}
          - answer: '[[g]]x([[a]]x + [[-p]])(x + [[-q]])'
            name: {en: Reversed both signs, zh: 两个因式中的符号都弄反}
          - answer: '[[g]]([[a]]x + [[p]])(x + [[q]])'
            name: {en: Lost the common factor x, zh: 漏掉了公因式中的 x}
        method: {en: Factorises the quadratic that is left, zh: 继续分解余下的二次三项式}
        working:
          en: $[[poly(a, B/g, C/g)]] = ([[a]]x + [[p]])(x + [[q]])$, so $A = [[g]]x([[a]]x + [[p]])(x + [[q]])$.
          zh: $[[poly(a, B/g, C/g)]] = ([[a]]x + [[p]])(x + [[q]])$，所以 $A = [[g]]x([[a]]x + [[p]])(x + [[q]])$。
