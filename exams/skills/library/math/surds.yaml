title: {en: Surds, zh: 二次根式}
subject: math
grades: [8, 11]
names:
  en: [surds, simplifying surds, calculating with surds, rationalising the denominator, radicals, simplifying radicals, radical expressions]
  zh: [二次根式, 二次根式的化简, 二次根式的加减, 二次根式的乘除, 二次根式的混合运算, 最简二次根式, 分母有理化]
units:
  en: [algebra, powers and roots, indices and surds, real numbers]
  zh: [代数, 实数, 数与式]

easy:
  - variables:
      n: {of: [2, 3, 5, 7]}
      a: {from: 2, to: 6}
      b: {from: 2, to: 5}
      A: {is: a^2*n}
    conditions: [A <= 150]
    wordings:
      - en: Let $A = \sqrt{[[A]]} + [[b]]\sqrt{[[n]]}$.
        zh: 已知 $A = \sqrt{[[A]]} + [[b]]\sqrt{[[n]]}$。
      - en: Consider the expression $A = \sqrt{[[A]]} + [[b]]\sqrt{[[n]]}$.
        zh: 设 $A = \sqrt{[[A]]} + [[b]]\sqrt{[[n]]}$。
    steps:
      - ask:
          en: Simplify $\sqrt{[[A]]}$ fully.
          zh: 化简 $\sqrt{[[A]]}$。
        gap:
          en: Simplifying $\sqrt{[[A]]}$ fully gives ______.
          zh: 化简 $\sqrt{[[A]]}$，结果是 ______。
        answer: '[[a]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[a^2]]\sqrt{[[n]]}'
            name: {en: Took out the square factor without its square root, zh: 把平方因数移到根号外时没有开方}
        method: {en: Takes out the largest square factor, zh: 把能开得尽方的因数开方}
        working:
          en: $\sqrt{[[A]]} = \sqrt{[[a^2]] \times [[n]]} = [[a]]\sqrt{[[n]]}$.
          zh: $\sqrt{[[A]]} = \sqrt{[[a^2]] \times [[n]]} = [[a]]\sqrt{[[n]]}$。
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: '[[a + b]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[a^2 + b]]\sqrt{[[n]]}'
            name: {en: Took out the square factor without its square root, zh: 把平方因数移到根号外时没有开方}
          - answer: '[[a + b]]\sqrt{[[2*n]]}'
            name: {en: Added the numbers under the roots, zh: 把被开方数相加}
          - answer: '[[a*b]]\sqrt{[[n]]}'
            name: {en: Multiplied the coefficients instead of adding them, zh: 把系数相加算成了相乘}
        method: {en: Collects like surds, zh: 合并同类二次根式}
        working:
          en: $A = [[a]]\sqrt{[[n]]} + [[b]]\sqrt{[[n]]} = [[a + b]]\sqrt{[[n]]}$.
          zh: $A = [[a]]\sqrt{[[n]]} + [[b]]\sqrt{[[n]]} = [[a + b]]\sqrt{[[n]]}$。

medium:
  - about: [rationalising the denominator, 分母有理化]
    variables:
      n: {of: [2, 3, 5]}
      a: {from: 2, to: 6}
      b: {from: 2, to: 5}
      c: {from: 2, to: 6}
      A: {is: a^2*n}
      B: {is: b^2*n}
      C: {is: c*n}
    conditions: [a != b, a - b + c != 0, A <= 150, a - b - c != 0, a^2 - b^2 + c != 0, a - b + C != 0]
    wordings:
      - en: Let $A = \sqrt{[[A]]} - \sqrt{[[B]]} + \frac{[[C]]}{\sqrt{[[n]]}}$.
        zh: 已知 $A = \sqrt{[[A]]} - \sqrt{[[B]]} + \frac{[[C]]}{\sqrt{[[n]]}}$。
      - en: Consider the expression $A = \sqrt{[[A]]} - \sqrt{[[B]]} + \frac{[[C]]}{\sqrt{[[n]]}}$.
        zh: 设 $A = \sqrt{[[A]]} - \sqrt{[[B]]} + \frac{[[C]]}{\sqrt{[[n]]}}$。
    steps:
      - ask:
          en: Simplify $\sqrt{[[A]]} - \sqrt{[[B]]}$ fully.
          zh: 化简 $\sqrt{[[A]]} - \sqrt{[[B]]}$。
        gap:
          en: Simplifying $\sqrt{[[A]]} - \sqrt{[[B]]}$ fully gives ______.
          zh: 化简 $\sqrt{[[A]]} - \sqrt{[[B]]}$，结果是 ______。
        answer: '[[a - b]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[a^2 - b^2]]\sqrt{[[n]]}'
            name: {en: Took out the square factor without its square root, zh: 把平方因数移到根号外时没有开方}
        method: {en: Takes out the largest square factor, zh: 把能开得尽方的因数开方}
        working:
          en: $\sqrt{[[A]]} - \sqrt{[[B]]} = [[a]]\sqrt{[[n]]} - [[b]]\sqrt{[[n]]} = [[a - b]]\sqrt{[[n]]}$.
          zh: $\sqrt{[[A]]} - \sqrt{[[B]]} = [[a]]\sqrt{[[n]]} - [[b]]\sqrt{[[n]]} = [[a - b]]\sqrt{[[n]]}$。
      - ask:
          en: Simplify $\frac{[[C]]}{\sqrt{[[n]]}}$ fully.
          zh: 化简 $\frac{[[C]]}{\sqrt{[[n]]}}$。
        gap:
          en: Simplifying $\frac{[[C]]}{\sqrt{[[n]]}}$ fully gives ______.
          zh: 化简 $\frac{[[C]]}{\sqrt{[[n]]}}$，结果是 ______。
        answer: '[[c]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[C]]\sqrt{[[n]]}'
            name: {en: Didn't divide by the new denominator, zh: 分母有理化后漏掉分母}
        method: {en: Multiplies the numerator and the denominator by the surd, zh: 分子、分母同乘分母中的根式}
        working:
          en: $\frac{[[C]]}{\sqrt{[[n]]}} = \frac{[[C]]\sqrt{[[n]]}}{[[n]]} = [[c]]\sqrt{[[n]]}$.
          zh: $\frac{[[C]]}{\sqrt{[[n]]}} = \frac{[[C]]\sqrt{[[n]]}}{[[n]]} = [[c]]\sqrt{[[n]]}$。
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: '[[a - b + c]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[a - b + C]]\sqrt{[[n]]}'
            name: {en: Didn't divide by the new denominator, zh: 分母有理化后漏掉分母}
          - answer: '[[a^2 - b^2 + c]]\sqrt{[[n]]}'
            name: {en: Took out the square factor without its square root, zh: 把平方因数移到根号外时没有开方}
          - answer: '[[a - b - c]]\sqrt{[[n]]}'
            name: {en: Subtracted the last term too, zh: 把最后一项也减去了}
        method: {en: Collects like surds, zh: 合并同类二次根式}
        working:
          en: $A = [[a - b]]\sqrt{[[n]]} + [[c]]\sqrt{[[n]]} = [[a - b + c]]\sqrt{[[n]]}$.
          zh: $A = [[a - b]]\sqrt{[[n]]} + [[c]]\sqrt{[[n]]} = [[a - b + c]]\sqrt{[[n]]}$。
  - variables:
      n: {of: [2, 3, 5, 7]}
      a: {from: 2, to: 6}
      b: {from: 2, to: 5}
      B: {is: b^2*n}
    conditions: [b != 2*a, b != a, B <= 125]
    wordings:
      - en: Let $A = ([[a]] + \sqrt{[[n]]})^2 - \sqrt{[[B]]}$.
        zh: 已知 $A = ([[a]] + \sqrt{[[n]]})^2 - \sqrt{[[B]]}$。
      - en: Consider the expression $A = ([[a]] + \sqrt{[[n]]})^2 - \sqrt{[[B]]}$.
        zh: 设 $A = ([[a]] + \sqrt{[[n]]})^2 - \sqrt{[[B]]}$。
    steps:
      - ask:
          en: Simplify $([[a]] + \sqrt{[[n]]})^2$ fully.
          zh: 化简 $([[a]] + \sqrt{[[n]]})^2$。
        gap:
          en: Simplifying $([[a]] + \sqrt{[[n]]})^2$ fully gives ______.
          zh: 化简 $([[a]] + \sqrt{[[n]]})^2$，结果是 ______。
        answer: '[[a^2 + n]] + [[2*a]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[a^2 + n]]'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
        method: {en: Uses the formula for the square of a binomial, zh: 正确运用完全平方公式}
        working:
          en: $([[a]] + \sqrt{[[n]]})^2 = [[a^2]] + [[2*a]]\sqrt{[[n]]} + [[n]] = [[a^2 + n]] + [[2*a]]\sqrt{[[n]]}$.
          zh: $([[a]] + \sqrt{[[n]]})^2 = [[a^2]] + [[2*a]]\sqrt{[[n]]} + [[n]] = [[a^2 + n]] + [[2*a]]\sqrt{[[n]]}$。
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: '[[a^2 + n]] + [[2*a - b]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[a^2 + n]] - [[b]]\sqrt{[[n]]}'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
          - answer: '[[a^2 + n]] + [[a - b]]\sqrt{[[n]]}'
            name: {en: Didn't double the middle term, zh: 中间项漏乘 2}
          - answer: '[[a^2 + n^2]] + [[2*a - b]]\sqrt{[[n]]}'
            name: {en: Squared the number under the root, zh: 把根式的平方算成被开方数的平方}
        method: {en: Collects like surds, zh: 合并同类二次根式}
        working:
          en: $\sqrt{[[B]]} = [[b]]\sqrt{[[n]]}$, so $A = [[a^2 + n]] + [[2*a - b]]\sqrt{[[n]]}$.
          zh: $\sqrt{[[B]]} = [[b]]\sqrt{[[n]]}$，所以 $A = [[a^2 + n]] + [[2*a - b]]\sqrt{[[n]]}$。

hard:
  - about: [rationalising the denominator, 分母有理化]
    variables:
      n: {of: [2, 3, 5, 6, 7]}
      a: {from: 2, to: 4}
      j: {from: 1, to: 3}
      d: {is: a^2 - n}
      c: {is: j*d}
      b: {from: 2, to: 4}
      B: {is: b^2*n}
    conditions: [d > 1, c < 30, j != b, c != b]
    wordings:
      - en: Let $A = \frac{[[c]]}{[[a]] - \sqrt{[[n]]}} - \sqrt{[[B]]}$.
        zh: 已知 $A = \frac{[[c]]}{[[a]] - \sqrt{[[n]]}} - \sqrt{[[B]]}$。
      - en: Consider the expression $A = \frac{[[c]]}{[[a]] - \sqrt{[[n]]}} - \sqrt{[[B]]}$.
        zh: 设 $A = \frac{[[c]]}{[[a]] - \sqrt{[[n]]}} - \sqrt{[[B]]}$。
    steps:
      - ask:
          en: Rationalise the denominator of $\frac{[[c]]}{[[a]] - \sqrt{[[n]]}}$, and simplify.
          zh: 把 $\frac{[[c]]}{[[a]] - \sqrt{[[n]]}}$ 分母有理化，并化简。
        gap:
          en: Rationalising the denominator of $\frac{[[c]]}{[[a]] - \sqrt{[[n]]}}$ and simplifying gives ______.
          zh: 把 $\frac{[[c]]}{[[a]] - \sqrt{[[n]]}}$ 分母有理化并化简，结果是 ______。
        answer: '[[j*a]] + [[j]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[j*a]] - [[j]]\sqrt{[[n]]}'
            name: {en: Didn't change the sign in the conjugate, zh: 有理化因式的符号出错}
        method: {en: Multiplies the numerator and the denominator by the conjugate, zh: 分子、分母同乘有理化因式}
        working:
          en: $\frac{[[c]]}{[[a]] - \sqrt{[[n]]}} = \frac{[[c]]([[a]] + \sqrt{[[n]]})}{[[a^2]] - [[n]]} = [[j*a]] + [[j]]\sqrt{[[n]]}$.
          zh: $\frac{[[c]]}{[[a]] - \sqrt{[[n]]}} = \frac{[[c]]([[a]] + \sqrt{[[n]]})}{[[a^2]] - [[n]]} = [[j*a]] + [[j]]\sqrt{[[n]]}$。
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: '[[j*a]] + [[j - b]]\sqrt{[[n]]}'
        form: simplest
        mistakes:
          - answer: '[[j*a]] - [[j + b]]\sqrt{[[n]]}'
            name: {en: Didn't change the sign in the conjugate, zh: 有理化因式的符号出错}
          - answer: '[[c*a]] + [[c - b]]\sqrt{[[n]]}'
            name: {en: Didn't divide by the new denominator, zh: 分母有理化后漏掉分母}
          - answer: '[[j*a]] + [[j - b^2]]\sqrt{[[n]]}'
            name: {en: Took out the square factor without its square root, zh: 把平方因数移到根号外时没有开方}
        method: {en: Collects like surds, zh: 合并同类二次根式}
        working:
          en: $\sqrt{[[B]]} = [[b]]\sqrt{[[n]]}$, so $A = [[j*a]] + [[j - b]]\sqrt{[[n]]}$.
          zh: $\sqrt{[[B]]} = [[b]]\sqrt{[[n]]}$，所以 $A = [[j*a]] + [[j - b]]\sqrt{[[n]]}$。
