title: {en: Expanding brackets and the product formulas, zh: 整式的乘法与乘法公式}
subject: math
grades: [7, 10]
names:
  en: [expanding brackets, multiplying out brackets, expanding double brackets, multiplying polynomials, squaring a binomial, special products, product formulas]
  zh: [整式的乘法, 乘法公式, 平方差公式, 完全平方公式, 多项式乘多项式, 单项式乘多项式]
units:
  en: [algebra, expressions, polynomials, expanding and factorising]
  zh: [代数, 整式, 整式的乘除, 整式的乘法与因式分解, 数与式]

easy:
  - variables:
      a: {from: 2, to: 6}
      b: {from: 2, to: 9}
      p: {from: 1, to: 9}
      q: {from: -9, to: -1}
    conditions: [p + q != 0]
    wordings:
      - en: Let $A = [[a]]x(x - [[b]])$ and $B = (x + [[p]])(x + [[q]])$.
        zh: 已知 $A = [[a]]x(x - [[b]])$，$B = (x + [[p]])(x + [[q]])$。
      - en: Two products are $A = [[a]]x(x - [[b]])$ and $B = (x + [[p]])(x + [[q]])$.
        zh: 有两个整式 $A = [[a]]x(x - [[b]])$，$B = (x + [[p]])(x + [[q]])$。
    steps:
      - ask:
          en: Expand and simplify $A$.
          zh: 将 $A$ 展开并化简。
        gap:
          en: Expanding and simplifying $A$ gives ______.
          zh: 将 $A$ 展开并化简，结果是 ______。
        answer: '[[poly(a, -a*b, 0)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(a, 0, -b)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
        method: {en: Multiplies every term in the bracket, zh: 括号内每一项都乘以系数}
        working:
          en: $A = [[a]]x \times x - [[a]]x \times [[b]] = [[poly(a, -a*b, 0)]]$.
          zh: $A = [[a]]x \times x - [[a]]x \times [[b]] = [[poly(a, -a*b, 0)]]$。
      - ask:
          en: Expand and simplify $B$.
          zh: 将 $B$ 展开并化简。
        gap:
          en: Expanding and simplifying $B$ gives ______.
          zh: 将 $B$ 展开并化简，结果是 ______。
        answer: '[[poly(1, p + q, p*q)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(1, 0, p*q)]]'
            name: {en: Left out the middle terms, zh: 漏掉了交叉相乘的项}
          - answer: '[[poly(1, p + q, -p*q)]]'
            name: {en: Got the sign of a product wrong, zh: 乘积的符号出错}
          - answer: '[[poly(1, p - q, p*q)]]'
            name: {en: Lost the minus sign of a term in x, zh: 漏掉了含 x 的项的负号}
        method: {en: Multiplies each term by each term and collects like terms, zh: 逐项相乘并合并同类项}
        working:
          en: $B = [[terms(1, 'x^2', q, 'x', p, 'x', p*q)]] = [[poly(1, p + q, p*q)]]$.
          zh: $B = [[terms(1, 'x^2', q, 'x', p, 'x', p*q)]] = [[poly(1, p + q, p*q)]]$。

medium:
  - about: [squaring a binomial, special products, product formulas, 乘法公式, 完全平方公式, 平方差公式]
    variables:
      a: {from: 2, to: 5}
      p: {of: [-7, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 7]}
      q: {from: 2, to: 9}
    conditions: ['gcd(a, p) = 1', abs(p) != q]
    wordings:
      - en: Let $A = ([[a]]x + [[p]])^2 - (x + [[q]])(x - [[q]])$.
        zh: 已知 $A = ([[a]]x + [[p]])^2 - (x + [[q]])(x - [[q]])$。
      - en: Consider the expression $A = ([[a]]x + [[p]])^2 - (x + [[q]])(x - [[q]])$.
        zh: 设 $A = ([[a]]x + [[p]])^2 - (x + [[q]])(x - [[q]])$。
    steps:
      - ask:
          en: Expand and simplify $([[a]]x + [[p]])^2$.
          zh: 将 $([[a]]x + [[p]])^2$ 展开并化简。
        gap:
          en: Expanding and simplifying $([[a]]x + [[p]])^2$ gives ______.
          zh: 将 $([[a]]x + [[p]])^2$ 展开并化简，结果是 ______。
        answer: '[[poly(a^2, 2*a*p, p^2)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(a^2, 0, p^2)]]'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
        method: {en: Uses the formula for the square of a binomial, zh: 正确运用完全平方公式}
        working:
          en: $([[a]]x + [[p]])^2 = [[poly(a^2, 2*a*p, p^2)]]$.
          zh: $([[a]]x + [[p]])^2 = [[poly(a^2, 2*a*p, p^2)]]$。
      - ask:
          en: Expand and simplify $(x + [[q]])(x - [[q]])$.
          zh: 将 $(x + [[q]])(x - [[q]])$ 展开并化简。
        gap:
          en: Expanding and simplifying $(x + [[q]])(x - [[q]])$ gives ______.
          zh: 将 $(x + [[q]])(x - [[q]])$ 展开并化简，结果是 ______。
        answer: x^2 - [[q^2]]
        form: expanded
        mistakes:
          - answer: x^2 + [[q^2]]
            name: {en: Got the sign of a product wrong, zh: 乘积的符号出错}
        method: {en: Uses the difference of two squares, zh: 正确运用平方差公式}
        working:
          en: $(x + [[q]])(x - [[q]]) = x^2 - [[q^2]]$.
          zh: $(x + [[q]])(x - [[q]]) = x^2 - [[q^2]]$。
      - ask:
          en: Expand and simplify $A$.
          zh: 将 $A$ 展开并化简。
        gap:
          en: Expanding and simplifying $A$ gives ______.
          zh: 将 $A$ 展开并化简，结果是 ______。
        answer: '[[poly(a^2 - 1, 2*a*p, p^2 + q^2)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(a^2 - 1, 0, p^2 + q^2)]]'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
          - answer: '[[poly(a^2 - 1, 2*a*p, p^2 - q^2)]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: '[[poly(a^2 - 1, a*p, p^2 + q^2)]]'
            name: {en: Didn't double the middle term, zh: 中间项漏乘 2}
        method: {en: Removes the brackets with the right signs and collects like terms, zh: 正确去括号、合并同类项}
        working:
          en: $A = [[poly(a^2, 2*a*p, p^2)]] - x^2 + [[q^2]] = [[poly(a^2 - 1, 2*a*p, p^2 + q^2)]]$.
          zh: $A = [[poly(a^2, 2*a*p, p^2)]] - x^2 + [[q^2]] = [[poly(a^2 - 1, 2*a*p, p^2 + q^2)]]$。
  - variables:
      a: {from: 2, to: 4}
      b: {from: 2, to: 3}
      p: {from: 1, to: 7}
      q: {from: -7, to: -1}
      c: {from: 2, to: 6}
      h: {is: a*q + b*p}
    conditions: ['gcd(a, p) = 1', 'gcd(b, q) = 1', h != 0, h + c != 0]
    wordings:
      - en: Let $A = ([[a]]x + [[p]])([[b]]x + [[q]]) - x(x - [[c]])$.
        zh: 已知 $A = ([[a]]x + [[p]])([[b]]x + [[q]]) - x(x - [[c]])$。
      - en: Consider the expression $A = ([[a]]x + [[p]])([[b]]x + [[q]]) - x(x - [[c]])$.
        zh: 设 $A = ([[a]]x + [[p]])([[b]]x + [[q]]) - x(x - [[c]])$。
    steps:
      - ask:
          en: Expand and simplify $([[a]]x + [[p]])([[b]]x + [[q]])$.
          zh: 将 $([[a]]x + [[p]])([[b]]x + [[q]])$ 展开并化简。
        gap:
          en: Expanding and simplifying $([[a]]x + [[p]])([[b]]x + [[q]])$ gives ______.
          zh: 将 $([[a]]x + [[p]])([[b]]x + [[q]])$ 展开并化简，结果是 ______。
        answer: '[[poly(a*b, h, p*q)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(a*b, 0, p*q)]]'
            name: {en: Left out the middle terms, zh: 漏掉了交叉相乘的项}
        method: {en: Multiplies each term by each term and collects like terms, zh: 逐项相乘并合并同类项}
        working:
          en: $([[a]]x + [[p]])([[b]]x + [[q]]) = [[terms(a*b, 'x^2', a*q, 'x', b*p, 'x', p*q)]] = [[poly(a*b, h, p*q)]]$.
          zh: $([[a]]x + [[p]])([[b]]x + [[q]]) = [[terms(a*b, 'x^2', a*q, 'x', b*p, 'x', p*q)]] = [[poly(a*b, h, p*q)]]$。
      - ask:
          en: Expand and simplify $A$.
          zh: 将 $A$ 展开并化简。
        gap:
          en: Expanding and simplifying $A$ gives ______.
          zh: 将 $A$ 展开并化简，结果是 ______。
        answer: '[[poly(a*b - 1, h + c, p*q)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(a*b - 1, h - c, p*q)]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: '[[poly(a*b - 1, c, p*q)]]'
            name: {en: Left out the middle terms, zh: 漏掉了交叉相乘的项}
          - answer: '[[poly(a*b - 1, h + c, -p*q)]]'
            name: {en: Got the sign of a product wrong, zh: 乘积的符号出错}
        method: {en: Removes the brackets with the right signs and collects like terms, zh: 正确去括号、合并同类项}
        working:
          en: $A = [[poly(a*b, h, p*q)]] - x^2 + [[c]]x = [[poly(a*b - 1, h + c, p*q)]]$.
          zh: $A = [[poly(a*b, h, p*q)]] - x^2 + [[c]]x = [[poly(a*b - 1, h + c, p*q)]]$。

hard:
  - about: [squaring a binomial, special products, product formulas, 乘法公式, 完全平方公式]
    variables:
      s: {from: 3, to: 10}
      p: {from: -12, to: 20}
    conditions: [p != 0, s^2 > 4*p]
    wordings:
      - en: It is given that $a + b = [[s]]$ and $ab = [[p]]$.
        zh: 已知 $a + b = [[s]]$，$ab = [[p]]$。
      - en: Two numbers $a$ and $b$ have a sum of $[[s]]$ and a product of $[[p]]$.
        zh: 已知两数 $a$，$b$ 的和为 $[[s]]$，积为 $[[p]]$。
    steps:
      - ask:
          en: Find the value of $a^2 + b^2$.
          zh: 求 $a^2 + b^2$ 的值。
        gap:
          en: The value of $a^2 + b^2$ is ______.
          zh: $a^2 + b^2$ 的值是 ______。
        answer: '[[s^2 - 2*p]]'
        alone: true
        mistakes:
          - answer: '[[s^2]]'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
          - answer: '[[s^2 + 2*p]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[s^2 - p]]'
            name: {en: Didn't double the middle term, zh: 中间项漏乘 2}
          - answer: '[[2*s - 2*p]]'
            name: {en: Doubled instead of squaring, zh: 把平方算成了乘 2}
        method: {en: Rearranges the formula for the square of a binomial, zh: 正确运用完全平方公式的变形}
        working:
          en: $a^2 + b^2 = (a + b)^2 - 2ab = [[s]]^2 - 2 \times [[p]] = [[s^2 - 2*p]]$.
          zh: $a^2 + b^2 = (a + b)^2 - 2ab = [[s]]^2 - 2 \times [[p]] = [[s^2 - 2*p]]$。
      - ask:
          en: Find the value of $(a - b)^2$.
          zh: 求 $(a - b)^2$ 的值。
        gap:
          en: The value of $(a - b)^2$ is ______.
          zh: $(a - b)^2$ 的值是 ______。
        answer: '[[s^2 - 4*p]]'
        alone: true
        mistakes:
          - answer: '[[s^2 - 2*p]]'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
          - answer: '[[s^2 + 4*p]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[s^2 - 3*p]]'
            name: {en: Didn't double the middle term, zh: 中间项漏乘 2}
          - answer: '[[2*s - 4*p]]'
            name: {en: Doubled instead of squaring, zh: 把平方算成了乘 2}
        method: {en: Rearranges the formula for the square of a binomial, zh: 正确运用完全平方公式的变形}
        working:
          en: $(a - b)^2 = a^2 + b^2 - 2ab = [[s^2 - 2*p]] - 2 \times [[p]] = [[s^2 - 4*p]]$.
          zh: $(a - b)^2 = a^2 + b^2 - 2ab = [[s^2 - 2*p]] - 2 \times [[p]] = [[s^2 - 4*p]]$。
