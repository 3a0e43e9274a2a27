title: {en: Algebraic fractions, zh: 分式的化简与运算}
subject: math
grades: [8, 11]
names:
  en: [algebraic fractions, simplifying algebraic fractions, adding and subtracting algebraic fractions, dividing algebraic fractions, rational expressions, simplifying rational expressions]
  zh: [分式, 分式的运算, 分式的化简, 分式的加减, 分式的乘除, 分式的约分, 分式的化简求值, 分式的混合运算]
units:
  en: [algebra, expressions]
  zh: [代数, 数与式, 代数式]

easy:
  - about: [分式的约分]
    variables:
      a: {from: 2, to: 9}
      p: {of: [-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8, 9]}
      b: {is: a*p}
      c: {is: p^2}
    wordings:
      - en: Let $A = \frac{[[a]]x + [[b]]}{x^2 - [[c]]}$.
        zh: 已知 $A = \frac{[[a]]x + [[b]]}{x^2 - [[c]]}$。
      - en: Consider the expression $A = \frac{[[a]]x + [[b]]}{x^2 - [[c]]}$.
        zh: 设 $A = \frac{[[a]]x + [[b]]}{x^2 - [[c]]}$。
    steps:
      - ask:
          en: Factorise the denominator of $A$ fully.
          zh: 把 $A$ 的分母分解因式。
        gap:
          en: Factorising the denominator of $A$ fully gives ______.
          zh: 把 $A$ 的分母分解因式，结果是 ______。
        answer: (x + [[p]])(x + [[-p]])
        form: factorised
        mistakes:
          - answer: (x - [[abs(p)]])^2
            name: {en: Took a difference of squares for a perfect square, zh: 把平方差当成完全平方}
        method: {en: Uses the difference of two squares, zh: 正确运用平方差公式}
        working:
          en: $x^2 - [[c]] = (x + [[p]])(x + [[-p]])$.
          zh: $x^2 - [[c]] = (x + [[p]])(x + [[-p]])$。
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: \frac{[[a]]}{x + [[-p]]}
        form: simplest
        mistakes:
          - answer: \frac{[[a]]}{x + [[p]]}
            name: {en: Cancelled the wrong factor, zh: 约去了错误的因式}
          - answer: \frac{1}{x + [[-p]]}
            name: {en: Lost the number in the numerator, zh: 漏掉了分子的系数}
          - answer: \frac{x + [[-p]]}{[[a]]}
            name: {en: Swapped the numerator and the denominator, zh: 分子、分母写颠倒}
        method: {en: Factorises and cancels the common factor, zh: 分解因式后约去公因式}
        working:
          en: $A = \frac{[[a]](x + [[p]])}{(x + [[p]])(x + [[-p]])} = \frac{[[a]]}{x + [[-p]]}$.
          zh: $A = \frac{[[a]](x + [[p]])}{(x + [[p]])(x + [[-p]])} = \frac{[[a]]}{x + [[-p]]}$。

medium:
  - about: [分式的约分]
    variables:
      p: {of: [-6, -5, -4, -3, -2, 2, 3, 4, 5, 6]}
      q: {from: -7, to: 7}
      b: {is: p + q}
      c: {is: p*q}
      d: {is: p^2}
    conditions: [q != 0, abs(q) != abs(p)]
    wordings:
      - en: Let $A = \frac{[[poly(1, b, c)]]}{x^2 - [[d]]}$.
        zh: 已知 $A = \frac{[[poly(1, b, c)]]}{x^2 - [[d]]}$。
      - en: Consider the expression $A = \frac{[[poly(1, b, c)]]}{x^2 - [[d]]}$.
        zh: 设 $A = \frac{[[poly(1, b, c)]]}{x^2 - [[d]]}$。
    steps:
      - ask:
          en: Factorise the numerator of $A$ fully.
          zh: 把 $A$ 的分子分解因式。
        gap:
          en: Factorising the numerator of $A$ fully gives ______.
          zh: 把 $A$ 的分子分解因式，结果是 ______。
        answer: (x + [[p]])(x + [[q]])
        form: factorised
        mistakes:
          - answer: (x + [[-p]])(x + [[-q]])
            name: {en: Reversed both signs, zh: 两个因式中的符号都弄反}
        method: {en: Finds two numbers with the right sum and product, zh: 用十字相乘法分解因式}
        working:
          en: $[[poly(1, b, c)]] = (x + [[p]])(x + [[q]])$.
          zh: $[[poly(1, b, c)]] = (x + [[p]])(x + [[q]])$。
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: \frac{x + [[q]]}{x + [[-p]]}
        form: simplest
        mistakes:
          - answer: \frac{x + [[q]]}{x + [[p]]}
            name: {en: Cancelled the wrong factor, zh: 约去了错误的因式}
          - answer: \frac{x + [[-q]]}{x + [[p]]}
            name: {en: Reversed both signs, zh: 两个因式中的符号都弄反}
          - answer: \frac{x + [[-q]]}{x + [[-p]]}
            name: {en: Got a sign in a bracket wrong, zh: 括号内的符号出错}
        method: {en: Factorises and cancels the common factor, zh: 分解因式后约去公因式}
        working:
          en: $A = \frac{(x + [[p]])(x + [[q]])}{(x + [[p]])(x + [[-p]])} = \frac{x + [[q]]}{x + [[-p]]}$.
          zh: $A = \frac{(x + [[p]])(x + [[q]])}{(x + [[p]])(x + [[-p]])} = \frac{x + [[q]]}{x + [[-p]]}$。
  - about: [adding and subtracting algebraic fractions, 分式的加减]
    variables:
      b: {from: 1, to: 5}
      a: {from: b + 1, to: 7}
      p: {from: -6, to: 6}
      q: {from: -6, to: 6}
      h: {is: a*q - b*p}
    conditions: [p*q*h != 0, p != q, 'gcd(a - b, h) = 1']
    wordings:
      - en: Let $A = \frac{[[a]]}{x + [[p]]} - \frac{[[b]]}{x + [[q]]}$.
        zh: 已知 $A = \frac{[[a]]}{x + [[p]]} - \frac{[[b]]}{x + [[q]]}$。
      - en: Consider the expression $A = \frac{[[a]]}{x + [[p]]} - \frac{[[b]]}{x + [[q]]}$.
        zh: 设 $A = \frac{[[a]]}{x + [[p]]} - \frac{[[b]]}{x + [[q]]}$。
    steps:
      - ask:
          en: Find the lowest common denominator of the two fractions, as a product.
          zh: 求两个分式的最简公分母（写成乘积的形式）。
        gap:
          en: As a product, the lowest common denominator of the two fractions is ______.
          zh: 两个分式的最简公分母（写成乘积的形式）是 ______。
        answer: (x + [[p]])(x + [[q]])
        form: factorised
        mistakes:
          - answer: '[[poly(2, p + q)]]'
            name: {en: Added the denominators, zh: 把分母相加}
        method: {en: Multiplies the denominators, zh: 取两个分母的积}
        working:
          en: The denominators have no common factor, so use $(x + [[p]])(x + [[q]])$.
          zh: 两个分母没有公因式，最简公分母是 $(x + [[p]])(x + [[q]])$。
      - ask:
          en: Write $A$ as a single fraction in its simplest form.
          zh: 把 $A$ 化为一个最简分式。
        gap:
          en: As a single fraction in its simplest form, $A$ is ______.
          zh: 把 $A$ 化为一个最简分式，结果是 ______。
        answer: \frac{[[poly(a - b, h)]]}{(x + [[p]])(x + [[q]])}
        form: simplest
        mistakes:
          - answer: \frac{[[poly(a - b, a*q + b*p)]]}{(x + [[p]])(x + [[q]])}
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: \frac{[[a - b]]}{(x + [[p]])(x + [[q]])}
            name: {en: Changed the denominators but not the numerators, zh: 通分时分子没有同乘}
          - answer: \frac{[[poly(a - b, a*p - b*q)]]}{(x + [[p]])(x + [[q]])}
            name: {en: Multiplied each numerator by its own denominator, zh: 通分时分子乘了自己的分母}
        method: {en: Uses the common denominator and subtracts the numerators, zh: 通分后把分子相减}
        working:
          en: $A = \frac{[[a]](x + [[q]]) - [[b]](x + [[p]])}{(x + [[p]])(x + [[q]])} = \frac{[[poly(a - b, h)]]}{(x + [[p]])(x + [[q]])}$.
          zh: $A = \frac{[[a]](x + [[q]]) - [[b]](x + [[p]])}{(x + [[p]])(x + [[q]])} = \frac{[[poly(a - b, h)]]}{(x + [[p]])(x + [[q]])}$。

hard:
  - about: [adding and subtracting algebraic fractions, 分式的加减, dividing algebraic fractions, 分式的乘除, 分式的混合运算]
    variables:
      p: {of: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]}
      q: {from: 1, to: 7}
      a: {is: p + q}
      c: {is: q^2}
      k: {from: 2, to: 5}
      b: {is: k*p}
    conditions: [a > 0, abs(p) != q, a != 1]
    wordings:
      - en: Let $A = \left(1 - \frac{[[a]]}{x + [[p]]}\right) \div \frac{x^2 - [[c]]}{[[k]]x + [[b]]}$.
        zh: 已知 $A = \left(1 - \frac{[[a]]}{x + [[p]]}\right) \div \frac{x^2 - [[c]]}{[[k]]x + [[b]]}$。
      - en: Consider the expression $A = \left(1 - \frac{[[a]]}{x + [[p]]}\right) \div \frac{x^2 - [[c]]}{[[k]]x + [[b]]}$.
        zh: 设 $A = \left(1 - \frac{[[a]]}{x + [[p]]}\right) \div \frac{x^2 - [[c]]}{[[k]]x + [[b]]}$。
    steps:
      - ask: {en: Write the expression in the brackets as a single fraction., zh: 把括号内的式子化为一个最简分式。}
        gap:
          en: As a single fraction, the expression in the brackets is ______.
          zh: 把括号内的式子化为一个最简分式，结果是 ______。
        answer: \frac{x - [[q]]}{x + [[p]]}
        form: simplest
        mistakes:
          - answer: \frac{[[1 - a]]}{x + [[p]]}
            name: {en: Didn't write 1 over the common denominator, zh: 没有把 1 通分}
        method: {en: Writes 1 over the common denominator and subtracts, zh: 把 1 通分后相减}
        working:
          en: $1 - \frac{[[a]]}{x + [[p]]} = \frac{(x + [[p]]) - [[a]]}{x + [[p]]} = \frac{x - [[q]]}{x + [[p]]}$.
          zh: $1 - \frac{[[a]]}{x + [[p]]} = \frac{(x + [[p]]) - [[a]]}{x + [[p]]} = \frac{x - [[q]]}{x + [[p]]}$。
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: \frac{[[k]]}{x + [[q]]}
        form: simplest
        mistakes:
          - answer: \frac{[[k]]}{x - [[q]]}
            name: {en: Cancelled the wrong factor, zh: 约去了错误的因式}
          - answer: \frac{x + [[q]]}{[[k]]}
            name: {en: Inverted the first fraction instead of the second, zh: 把被除式取了倒数}
          - answer: \frac{1}{x + [[q]]}
            name: {en: Lost the common factor, zh: 漏写公因式}
        method: {en: 'Multiplies by the reciprocal, factorises and cancels', zh: 化除为乘，分解因式后约分}
        working:
          en: $A = \frac{x - [[q]]}{x + [[p]]} \times \frac{[[k]](x + [[p]])}{(x + [[q]])(x - [[q]])} = \frac{[[k]]}{x + [[q]]}$.
          zh: $A = \frac{x - [[q]]}{x + [[p]]} \times \frac{[[k]](x + [[p]])}{(x + [[q]])(x - [[q]])} = \frac{[[k]]}{x + [[q]]}$。
