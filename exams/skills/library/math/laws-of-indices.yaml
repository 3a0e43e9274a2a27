title: {en: Laws of indices, zh: 幂的运算}
subject: math
grades: [7, 10]
names:
  en: [laws of indices, index laws, indices, laws of exponents, exponent rules, multiplying and dividing powers, power of a power]
  zh: [幂的运算, 同底数幂的乘法, 同底数幂的除法, 幂的乘方, 积的乘方, 整数指数幂, 幂的运算性质]
units:
  en: [algebra, powers and roots, expressions]
  zh: [代数, 整式, 整式的乘除, 整式的乘法, 数与式]

easy:
  - variables:
      b: {from: 2, to: 5}
      j: {from: 2, to: 5}
      a: {is: b*j}
      n: {from: 2, to: 4}
      i: {from: 2, to: 4}
      m: {is: n*i}
    conditions: [m - n > 1, m*n != m + n, m - n != i]
    wordings:
      - en: Let $A = [[a]]x^[[m]]$ and $B = [[b]]x^[[n]]$, where $x \ne 0$.
        zh: 已知 $A = [[a]]x^[[m]]$，$B = [[b]]x^[[n]]$，其中 $x \ne 0$。
      - en: Two terms are $A = [[a]]x^[[m]]$ and $B = [[b]]x^[[n]]$, where $x \ne 0$.
        zh: 有两个单项式 $A = [[a]]x^[[m]]$，$B = [[b]]x^[[n]]$（$x \ne 0$）。
    steps:
      - ask:
          en: Simplify $A \times B$ fully.
          zh: 化简 $A \times B$。
        gap:
          en: Simplifying $A \times B$ fully gives ______.
          zh: 化简 $A \times B$，结果是 ______。
        answer: '[[a*b]]x^[[m + n]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[a*b]]x^[[m*n]]'
            name: {en: Multiplied the indices instead of adding them, zh: 同底数幂相乘时把指数相乘}
          - answer: '[[a + b]]x^[[m + n]]'
            name: {en: Added the coefficients, zh: 把系数相加}
          - answer: '[[a + b]]x^[[m*n]]'
            name: {en: Added the coefficients and multiplied the indices, zh: 把系数相加、指数相乘}
        method: {en: Multiplies the coefficients and adds the indices, zh: 系数相乘，指数相加}
        working:
          en: $A \times B = ([[a]] \times [[b]])x^{[[m]] + [[n]]} = [[a*b]]x^[[m + n]]$.
          zh: $A \times B = ([[a]] \times [[b]])x^{[[m]] + [[n]]} = [[a*b]]x^[[m + n]]$。
      - ask:
          en: Simplify $A \div B$ fully.
          zh: 化简 $A \div B$。
        gap:
          en: Simplifying $A \div B$ fully gives ______.
          zh: 化简 $A \div B$，结果是 ______。
        answer: '[[j]]x^[[m - n]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[j]]x^[[i]]'
            name: {en: Divided the indices instead of subtracting them, zh: 同底数幂相除时把指数相除}
          - answer: '[[a - b]]x^[[m - n]]'
            name: {en: Subtracted the coefficients, zh: 把系数相减}
          - answer: '[[j]]x^[[m + n]]'
            name: {en: Added the indices when dividing, zh: 同底数幂相除时把指数相加}
        method: {en: Divides the coefficients and subtracts the indices, zh: 系数相除，指数相减}
        working:
          en: $A \div B = ([[a]] \div [[b]])x^{[[m]] - [[n]]} = [[j]]x^[[m - n]]$.
          zh: $A \div B = ([[a]] \div [[b]])x^{[[m]] - [[n]]} = [[j]]x^[[m - n]]$。

medium:
  - variables:
      a: {of: [-3, -2, 2, 3, 4]}
      k: {from: 2, to: 3}
      m: {from: 2, to: 5}
      n: {from: 2, to: 4}
      b: {from: 2, to: 5}
      p: {from: 2, to: 6}
    conditions: [m*k != m + k, a^k != a*k]
    wordings:
      - en: Let $A = ([[a]]x^[[m]]y^[[n]])^[[k]]$ and $B = [[b]]x^[[p]]y$.
        zh: 已知 $A = ([[a]]x^[[m]]y^[[n]])^[[k]]$，$B = [[b]]x^[[p]]y$。
      - en: Two terms are $A = ([[a]]x^[[m]]y^[[n]])^[[k]]$ and $B = [[b]]x^[[p]]y$.
        zh: 有两个式子 $A = ([[a]]x^[[m]]y^[[n]])^[[k]]$，$B = [[b]]x^[[p]]y$。
    steps:
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: '[[a^k]]x^[[m*k]]y^[[n*k]]'
        form: simplest
        mistakes:
          - answer: '[[a*k]]x^[[m*k]]y^[[n*k]]'
            name: {en: Multiplied the coefficient by the index, zh: 把系数的乘方算成系数乘指数}
        method: {en: Raises every factor to the power, zh: 把每个因式分别乘方}
        working:
          en: $A = [[a]]^[[k]] x^{[[m]] \times [[k]]} y^{[[n]] \times [[k]]} = [[a^k]]x^[[m*k]]y^[[n*k]]$.
          zh: $A = [[a]]^[[k]] x^{[[m]] \times [[k]]} y^{[[n]] \times [[k]]} = [[a^k]]x^[[m*k]]y^[[n*k]]$。
      - ask:
          en: Simplify $A \times B$ fully.
          zh: 化简 $A \times B$。
        gap:
          en: Simplifying $A \times B$ fully gives ______.
          zh: 化简 $A \times B$，结果是 ______。
        answer: '[[a^k*b]]x^[[m*k + p]]y^[[n*k + 1]]'
        form: simplest
        mistakes:
          - answer: '[[a*b]]x^[[m*k + p]]y^[[n*k + 1]]'
            name: {en: Didn't raise the coefficient to the power, zh: 系数没有乘方}
          - answer: '[[a^k*b]]x^[[m + k + p]]y^[[n + k + 1]]'
            name: {en: Added the indices in a power of a power, zh: 幂的乘方时把指数相加}
          - answer: '[[a^k*b]]x^[[m*k*p]]y^[[n*k]]'
            name: {en: Multiplied the indices instead of adding them, zh: 同底数幂相乘时把指数相乘}
          - answer: '[[a*k*b]]x^[[m*k + p]]y^[[n*k + 1]]'
            name: {en: Multiplied the coefficient by the index, zh: 把系数的乘方算成系数乘指数}
        method: {en: Multiplies the coefficients and adds the indices, zh: 系数相乘，指数相加}
        working:
          en: $A \times B = [[a^k]]x^[[m*k]]y^[[n*k]] \times [[b]]x^[[p]]y = [[a^k*b]]x^[[m*k + p]]y^[[n*k + 1]]$.
          zh: $A \times B = [[a^k]]x^[[m*k]]y^[[n*k]] \times [[b]]x^[[p]]y = [[a^k*b]]x^[[m*k + p]]y^[[n*k + 1]]$。
  - variables:
      p: {from: 2, to: 6}
      q: {from: 2, to: 7}
      k: {from: 2, to: 3}
    conditions: [p != q, p^k < 130, p^k != p*k]
    wordings:
      - en: It is given that $a^m = [[p]]$ and $a^n = [[q]]$.
        zh: 已知 $a^m = [[p]]$，$a^n = [[q]]$。
      - en: A positive number $a$ satisfies $a^m = [[p]]$ and $a^n = [[q]]$.
        zh: 已知正数 $a$ 满足 $a^m = [[p]]$，$a^n = [[q]]$。
    steps:
      - ask:
          en: Find the value of $a^{[[k]]m}$.
          zh: 求 $a^{[[k]]m}$ 的值。
        gap:
          en: The value of $a^{[[k]]m}$ is ______.
          zh: $a^{[[k]]m}$ 的值是 ______。
        answer: '[[p^k]]'
        mistakes:
          - answer: '[[p*k]]'
            name: {en: Multiplied by the index instead of raising to the power, zh: 把乘方算成了乘指数}
        method: {en: Uses the law for a power of a power, zh: 逆用幂的乘方法则}
        working:
          en: $a^{[[k]]m} = (a^m)^[[k]] = [[p]]^[[k]] = [[p^k]]$.
          zh: $a^{[[k]]m} = (a^m)^[[k]] = [[p]]^[[k]] = [[p^k]]$。
      - ask:
          en: Find the value of $a^{[[k]]m + n}$.
          zh: 求 $a^{[[k]]m + n}$ 的值。
        gap:
          en: The value of $a^{[[k]]m + n}$ is ______.
          zh: $a^{[[k]]m + n}$ 的值是 ______。
        answer: '[[p^k*q]]'
        alone: true
        mistakes:
          - answer: '[[p^k + q]]'
            name: {en: Added the powers instead of multiplying them, zh: 把指数相加当成幂相加}
          - answer: '[[p*k*q]]'
            name: {en: Multiplied by the index instead of raising to the power, zh: 把乘方算成了乘指数}
          - answer: '[[p*k + q]]'
            name: {en: Treated the powers as if they were the indices, zh: 把幂的值当成指数代入}
          - answer: '[[(p*q)^k]]'
            name: {en: Raised both factors to the power, zh: 把两个因式都乘方}
        method: {en: Writes the power as a product, zh: 逆用同底数幂的乘法法则}
        working:
          en: $a^{[[k]]m + n} = (a^m)^[[k]] \times a^n = [[p^k]] \times [[q]] = [[p^k*q]]$.
          zh: $a^{[[k]]m + n} = (a^m)^[[k]] \times a^n = [[p^k]] \times [[q]] = [[p^k*q]]$。

hard:
  - variables:
      a: {from: 2, to: 4}
      k: {from: 2, to: 3}
      m: {from: 2, to: 4}
      n: {from: 2, to: 4}
      j: {from: 2, to: 5}
      b: {is: a^k*j}
      p: {from: 2, to: 5}
      q: {from: n*k + 2, to: n*k + 5}
      u: {is: p + m*k}
      v: {is: q - n*k}
    conditions: [a^k < 30, a^k != a*k, m + k != m*k, p - m - k != 0, p - m - k != 1]
    wordings:
      - en: Let $A = ([[a]]x^{-[[m]]}y^[[n]])^{-[[k]]}$ and $B = [[b]]x^[[p]]y^[[q]]$, where $x$ and $y$ are positive.
        zh: 已知 $A = ([[a]]x^{-[[m]]}y^[[n]])^{-[[k]]}$，$B = [[b]]x^[[p]]y^[[q]]$，其中 $x$，$y$ 均为正数。
      - en: For positive $x$ and $y$, two expressions are $A = ([[a]]x^{-[[m]]}y^[[n]])^{-[[k]]}$ and $B = [[b]]x^[[p]]y^[[q]]$.
        zh: 设 $x$，$y$ 均为正数，$A = ([[a]]x^{-[[m]]}y^[[n]])^{-[[k]]}$，$B = [[b]]x^[[p]]y^[[q]]$。
    steps:
      - ask:
          en: Write $A$ as a single fraction with positive indices.
          zh: 把 $A$ 化为只含正整数指数幂的分式。
        gap:
          en: As a single fraction with positive indices, $A$ is ______.
          zh: 把 $A$ 化为只含正整数指数幂的分式，结果是 ______。
        answer: \frac{x^[[m*k]]}{[[a^k]]y^[[n*k]]}
        form: simplest
        mistakes:
          - answer: \frac{[[a^k]]x^[[m*k]]}{y^[[n*k]]}
            name: {en: Ignored the negative index on the coefficient, zh: 系数的负指数没有取倒数}
        method: {en: Raises every factor to the power, zh: 把每个因式分别乘方}
        working:
          en: $A = [[a]]^{-[[k]]}x^[[m*k]]y^{-[[n*k]]} = \frac{x^[[m*k]]}{[[a^k]]y^[[n*k]]}$.
          zh: $A = [[a]]^{-[[k]]}x^[[m*k]]y^{-[[n*k]]} = \frac{x^[[m*k]]}{[[a^k]]y^[[n*k]]}$。
      - ask:
          en: Simplify $A \times B$ fully.
          zh: 化简 $A \times B$。
        gap:
          en: Simplifying $A \times B$ fully gives ______.
          zh: 化简 $A \times B$，结果是 ______。
        answer: '[[j]]x^[[u]]y^[[v]]'
        form: simplest
        mistakes:
          - answer: '[[b*a^k]]x^[[u]]y^[[v]]'
            name: {en: Ignored the negative index on the coefficient, zh: 系数的负指数没有取倒数}
          - answer: -[[b*a^k]]x^[[u]]y^[[v]]
            name: {en: Took a negative index to make the number negative, zh: 把负指数当成负号}
          - answer: '[[j]]x^[[u]]y^[[q + n*k]]'
            name: {en: Lost the minus sign of an index, zh: 漏掉指数的负号}
          - answer: '[[j]]x^{[[p - m - k]]}y^{[[q + n - k]]}'
            name: {en: Added the indices in a power of a power, zh: 幂的乘方时把指数相加}
        method: {en: Multiplies the coefficients and adds the indices, zh: 系数相乘，指数相加}
        working:
          en: $A \times B = \frac{[[b]]}{[[a^k]]}x^{[[m*k]] + [[p]]}y^{[[q]] - [[n*k]]} = [[j]]x^[[u]]y^[[v]]$.
          zh: $A \times B = \frac{[[b]]}{[[a^k]]}x^{[[m*k]] + [[p]]}y^{[[q]] - [[n*k]]} = [[j]]x^[[u]]y^[[v]]$。
