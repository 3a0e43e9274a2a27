title: {en: Exponents and logarithms, zh: 指数与对数的运算}
subject: math
grades: [10, 12]
names:
  en: [exponents and logarithms, logarithms, laws of logarithms, log laws, exponential equations, logarithmic equations]
  zh: [指数与对数, 对数, 对数的运算, 对数的运算性质, 指数与对数的运算, 指数方程, 对数方程]
units:
  en: [algebra, exponentials and logarithms, exponential and logarithmic functions]
  zh: [代数, 指数函数与对数函数, 基本初等函数]

easy:
  - about: [logarithms, laws of logarithms, log laws, 对数, 对数的运算, 对数的运算性质]
    variables:
      b: {from: 2, to: 5}
      n: {from: 2, to: 6}
      N: {is: b^n}
      c: {from: 2, to: 5}
      q: {from: 2, to: 3}
      p: {from: q + 1, to: 5}
      M: {is: c^q}
    conditions: [N < 300, 'gcd(p, q) = 1', c^p < 300, b*n != N]
    wordings:
      - en: Let $A = \log_{[[b]]} [[N]] + [[M]]^{\frac{[[p]]}{[[q]]}}$.
        zh: 已知 $A = \log_{[[b]]} [[N]] + [[M]]^{\frac{[[p]]}{[[q]]}}$。
      - en: A number $A$ is the sum of $\log_{[[b]]} [[N]]$ and $[[M]]^{\frac{[[p]]}{[[q]]}}$.
        zh: 设 $A$ 是 $\log_{[[b]]} [[N]]$ 与 $[[M]]^{\frac{[[p]]}{[[q]]}}$ 的和。
    steps:
      - ask:
          en: Find the value of $\log_{[[b]]} [[N]]$.
          zh: 求 $\log_{[[b]]} [[N]]$ 的值。
        gap:
          en: The value of $\log_{[[b]]} [[N]]$ is ______.
          zh: $\log_{[[b]]} [[N]]$ 的值是 ______。
        answer: '[[n]]'
        mistakes:
          - answer: '[[N/b]]'
            name: {en: Divided by the base instead of finding the index, zh: 把求对数算成了除以底数}
        method: {en: Writes the number as a power of the base, zh: 把真数写成底数的幂}
        working:
          en: $[[b]]^[[n]] = [[N]]$, so $\log_{[[b]]} [[N]] = [[n]]$.
          zh: $[[b]]^[[n]] = [[N]]$，所以 $\log_{[[b]]} [[N]] = [[n]]$。
      - ask:
          en: Find the value of $[[M]]^{\frac{[[p]]}{[[q]]}}$.
          zh: 求 $[[M]]^{\frac{[[p]]}{[[q]]}}$ 的值。
        gap:
          en: The value of $[[M]]^{\frac{[[p]]}{[[q]]}}$ is ______.
          zh: $[[M]]^{\frac{[[p]]}{[[q]]}}$ 的值是 ______。
        answer: '[[c^p]]'
        mistakes:
          - answer: '[[c*p]]'
            name: {en: Multiplied by the index instead of raising to the power, zh: 把乘方算成了乘指数}
        method: {en: 'Takes the root, then the power', zh: 先开方，再乘方}
        working:
          en: $[[M]]^{\frac{[[p]]}{[[q]]}} = ([[c]]^[[q]])^{\frac{[[p]]}{[[q]]}} = [[c]]^[[p]] = [[c^p]]$.
          zh: $[[M]]^{\frac{[[p]]}{[[q]]}} = ([[c]]^[[q]])^{\frac{[[p]]}{[[q]]}} = [[c]]^[[p]] = [[c^p]]$。
      - ask:
          en: Find the value of $A$.
          zh: 求 $A$ 的值。
        gap:
          en: The value of $A$ is ______.
          zh: $A$ 的值是 ______。
        answer: '[[n + c^p]]'
        mistakes:
          - answer: '[[N/b + c^p]]'
            name: {en: Divided by the base instead of finding the index, zh: 把求对数算成了除以底数}
          - answer: '[[n + c*p]]'
            name: {en: Multiplied by the index instead of raising to the power, zh: 把乘方算成了乘指数}
          - answer: '[[n + c]]'
            name: {en: Took the root but not the power, zh: 只开方，没有乘方}
          - answer: '[[n*c^p]]'
            name: {en: Multiplied the two values, zh: 把两个值相乘}
        method: {en: Adds the two values, zh: 把两个值相加}
        working:
          en: $A = [[n]] + [[c^p]] = [[n + c^p]]$.
          zh: $A = [[n]] + [[c^p]] = [[n + c^p]]$。

medium:
  - about: [logarithms, laws of logarithms, log laws, 对数, 对数的运算, 对数的运算性质]
    variables:
      b: {of: [2, 3, 5]}
      i: {from: 1, to: 2}
      j: {from: 1, to: 3}
      c: {of: [2, 3, 5]}
      u: {is: c*b^i}
      n: {is: 2*i + j}
      y: {is: c*b^j}
      z: {is: c^3}
    conditions: [b != c, u < 60, y < 130, b^n < 1100, u^2 + y > z]
    wordings:
      - en: Let $A = 2\log_{[[b]]} [[u]] + \log_{[[b]]} [[y]] - \log_{[[b]]} [[z]]$.
        zh: 已知 $A = 2\log_{[[b]]} [[u]] + \log_{[[b]]} [[y]] - \log_{[[b]]} [[z]]$。
      - en: The expression $2\log_{[[b]]} [[u]] - \log_{[[b]]} [[z]] + \log_{[[b]]} [[y]]$ is called $A$.
        zh: 把式子 $2\log_{[[b]]} [[u]] - \log_{[[b]]} [[z]] + \log_{[[b]]} [[y]]$ 记为 $A$。
    steps:
      - ask:
          en: Find the number $N$ for which $A = \log_{[[b]]} N$.
          zh: 若 $A = \log_{[[b]]} N$，求 $N$ 的值。
        gap:
          en: If $A = \log_{[[b]]} N$, the value of $N$ is ______.
          zh: 若 $A = \log_{[[b]]} N$，则 $N$ 的值是 ______。
        answer: '[[b^n]]'
        mistakes:
          - answer: '[[u^2 + y - z]]'
            name: {en: Added and subtracted the numbers inside the logarithms, zh: 把对数的加减当成真数的加减}
        method: {en: 'Uses the power, product and quotient laws', zh: 正确运用对数的运算性质}
        working:
          en: $A = \log_{[[b]]} \frac{[[u]]^2 \times [[y]]}{[[z]]} = \log_{[[b]]} [[b^n]]$.
          zh: $A = \log_{[[b]]} \frac{[[u]]^2 \times [[y]]}{[[z]]} = \log_{[[b]]} [[b^n]]$。
      - ask:
          en: Find the value of $A$.
          zh: 求 $A$ 的值。
        gap:
          en: The value of $A$ is ______.
          zh: $A$ 的值是 ______。
        answer: '[[n]]'
        mistakes:
          - answer: '[[b^n]]'
            name: {en: Gave the number inside the logarithm, zh: 求成了真数}
          - answer: '[[b^(n - 1)]]'
            name: {en: Divided by the base instead of finding the index, zh: 把求对数算成了除以底数}
          - answer: '[[i + j]]'
            name: {en: Didn't square the power of the base in the first logarithm, zh: 第一个真数中底数的幂没有平方}
          - answer: '[[-n]]'
            name: {en: Turned the quotient upside down, zh: 真数的分子、分母写颠倒}
        method: {en: Writes the number as a power of the base, zh: 把真数写成底数的幂}
        working:
          en: $[[b^n]] = [[b]]^[[n]]$, so $A = [[n]]$.
          zh: $[[b^n]] = [[b]]^[[n]]$，所以 $A = [[n]]$。
  - about: [exponential equations, 指数方程]
    variables:
      b: {from: 2, to: 3}
      m: {from: 2, to: 3}
      n: {from: m + 1, to: 5}
      x: {from: -6, to: 9}
      q: {from: 1, to: 4}
      p: {is: n*(x - q)/m - x}
      A: {is: b^m}
      B: {is: b^n}
    conditions: [whole(p), 0 < abs(p) < 9, p != -q, B < 100, x != 0, n - m < 3]
    wordings:
      - en: Consider the equation $[[A]]^{x + [[p]]} = [[B]]^{x - [[q]]}$.
        zh: 已知方程 $[[A]]^{x + [[p]]} = [[B]]^{x - [[q]]}$。
      - en: The number $x$ satisfies the equation $[[A]]^{x + [[p]]} = [[B]]^{x - [[q]]}$.
        zh: 已知 $x$ 满足方程 $[[A]]^{x + [[p]]} = [[B]]^{x - [[q]]}$。
    steps:
      - ask:
          en: Write the left-hand side as a power of $[[b]]$. What is the index, without brackets?
          zh: 把方程的左边写成以 $[[b]]$ 为底的幂，求它的指数（不含括号）。
        gap:
          en: When the left-hand side is written as a power of $[[b]]$, the index without brackets is ______.
          zh: 把方程的左边写成以 $[[b]]$ 为底的幂，它的指数（不含括号）是 ______。
        answer: '[[poly(m, m*p)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(m, p)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
        method: {en: Uses the law for a power of a power, zh: 正确运用幂的乘方法则}
        working:
          en: $[[A]]^{x + [[p]]} = ([[b]]^[[m]])^{x + [[p]]} = [[b]]^{[[poly(m, m*p)]]}$.
          zh: $[[A]]^{x + [[p]]} = ([[b]]^[[m]])^{x + [[p]]} = [[b]]^{[[poly(m, m*p)]]}$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[(p + q)/(n - m)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: '[[(m*p - n*q)/(n - m)]]'
            name: {en: Moved a constant without changing its sign, zh: 常数项移项没有变号}
          - answer: '[[-x]]'
            name: {en: Lost the minus sign of a term in x, zh: 漏掉了含 x 的项的负号}
        method: {en: Writes both sides with one base and equates the indices, zh: 化为同底数幂，令指数相等}
        working:
          en: The right-hand side is $[[b]]^{[[poly(n, -n*q)]]}$, so $[[poly(m, m*p)]] = [[poly(n, -n*q)]]$ and $x = [[x]]$.
          zh: 右边为 $[[b]]^{[[poly(n, -n*q)]]}$，所以 $[[poly(m, m*p)]] = [[poly(n, -n*q)]]$，解得 $x = [[x]]$。

hard:
  - about: [logarithmic equations, 对数方程, logarithms, laws of logarithms, log laws, 对数, 对数的运算, 对数的运算性质]
    variables:
      b: {from: 2, to: 3}
      i: {from: 0, to: 3}
      j: {from: i + 1, to: 5}
      n: {is: i + j}
      x: {from: 2, to: 12}
      p: {is: b^j - x}
      q: {is: x - b^i}
      o: {is: q - p - x}
    conditions: [n > 1, b^n < 130, p != 0, q > 0, abs(p) < 26, o != -x]
    wordings:
      - en: Consider the equation $\log_{[[b]]}(x + [[p]]) + \log_{[[b]]}(x - [[q]]) = [[n]]$.
        zh: 已知方程 $\log_{[[b]]}(x + [[p]]) + \log_{[[b]]}(x - [[q]]) = [[n]]$。
      - en: The number $x$ satisfies the equation $\log_{[[b]]}(x + [[p]]) + \log_{[[b]]}(x - [[q]]) = [[n]]$.
        zh: 已知 $x$ 满足方程 $\log_{[[b]]}(x + [[p]]) + \log_{[[b]]}(x - [[q]]) = [[n]]$。
    steps:
      - ask:
          en: Find the value of $(x + [[p]])(x - [[q]])$.
          zh: 求 $(x + [[p]])(x - [[q]])$ 的值。
        gap:
          en: The value of $(x + [[p]])(x - [[q]])$ is ______.
          zh: $(x + [[p]])(x - [[q]])$ 的值是 ______。
        answer: '[[b^n]]'
        mistakes:
          - answer: '[[n]]'
            name: {en: Dropped the logarithms without raising the base to the power, zh: 去掉对数符号时右边没有化为幂}
        method: {en: Combines the logarithms and writes the equation with a power, zh: 合并对数并化为指数式}
        working:
          en: The logarithm of the product is $[[n]]$, so $(x + [[p]])(x - [[q]]) = [[b]]^[[n]] = [[b^n]]$.
          zh: 由对数的运算性质，得 $(x + [[p]])(x - [[q]]) = [[b]]^[[n]] = [[b^n]]$。
      - ask: {en: Find every solution of the equation., zh: 求这个方程的所有解。}
        gap: {en: The complete list of solutions is ______., zh: 这个方程的所有解是 ______。}
        answer: '[[x]]'
        mistakes:
          - answer: '[[o]], [[x]]'
            name: {en: Didn't check that the logarithms exist, zh: 没有检验真数是否大于 0}
          - answer: '[[o]]'
            name: {en: Kept the root that doesn't fit, zh: 没有舍去不合题意的根}
          - answer: '[[-x]], [[-o]]'
            name: {en: Changed the signs of the roots and didn't check them, zh: 两根的符号出错，且没有检验}
          - answer: '[[(b^n - p + q)/2]]'
            name: {en: Added the numbers inside the logarithms, zh: 把对数相加当成真数相加}
        method: {en: Solves the quadratic and rejects the root outside the domain, zh: 解二次方程并检验真数}
        working:
          en: $[[poly(1, p - q, -p*q - b^n)]] = 0$ gives $x = [[x]]$ or $x = [[o]]$. The logarithms don't exist when $x = [[o]]$, so $x = [[x]]$.
          zh: 由 $[[poly(1, p - q, -p*q - b^n)]] = 0$，得 $x = [[x]]$ 或 $x = [[o]]$。当 $x = [[o]]$ 时真数小于 0，舍去，所以 $x = [[x]]$。
