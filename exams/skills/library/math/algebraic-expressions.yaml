title: {en: Simplifying and evaluating expressions, zh: 整式的加减与求值}
subject: math
grades: [6, 8]
names:
  en: [simplifying expressions, evaluating expressions, collecting like terms, combining like terms, substitution into expressions, algebraic expressions, adding and subtracting polynomials]
  zh: [整式的加减, 合并同类项, 代数式求值, 代数式的值, 化简求值, 去括号, 整式的化简]
units:
  en: [algebra, expressions, polynomials]
  zh: [代数, 代数式, 整式, 数与式]

easy:
  - variables:
      a: {from: 5, to: 12}
      c: {from: 2, to: a - 2}
      b: {from: 2, to: 15}
      d: {from: 2, to: 12}
      n: {from: 2, to: 9}
      g: {is: a - c}
    conditions: [b != d]
    wordings:
      - en: Let $A = [[a]]x + [[b]] - [[c]]x - [[d]]$.
        zh: 已知 $A = [[a]]x + [[b]] - [[c]]x - [[d]]$。
      - en: Consider the expression $A = [[a]]x + [[b]] - [[c]]x - [[d]]$.
        zh: 设 $A = [[a]]x + [[b]] - [[c]]x - [[d]]$。
    steps:
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: '[[poly(g, b - d)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[poly(a + c, b - d)]]'
            name: {en: Lost the minus sign of a term in x, zh: 漏掉了含 x 的项的负号}
          - answer: '[[poly(g, b + d)]]'
            name: {en: Lost the minus sign of a constant, zh: 漏掉了常数项的负号}
          - answer: '[[poly(g + b - d, 0)]]'
            name: {en: Combined unlike terms, zh: 把不是同类项的项合并}
        method: {en: Collects like terms, zh: 正确合并同类项}
        working:
          en: $A = ([[a]] - [[c]])x + ([[b]] - [[d]]) = [[poly(g, b - d)]]$.
          zh: $A = ([[a]] - [[c]])x + ([[b]] - [[d]]) = [[poly(g, b - d)]]$。
      - ask:
          en: Find the value of $A$ when $x = [[n]]$.
          zh: 求当 $x = [[n]]$ 时 $A$ 的值。
        gap:
          en: The value of $A$ when $x = [[n]]$ is ______.
          zh: 当 $x = [[n]]$ 时 $A$ 的值是 ______。
        answer: '[[g*n + b - d]]'
        alone: true
        mistakes:
          - answer: '[[(a + c)*n + b - d]]'
            name: {en: Lost the minus sign of a term in x, zh: 漏掉了含 x 的项的负号}
          - answer: '[[g*n + b + d]]'
            name: {en: Lost the minus sign of a constant, zh: 漏掉了常数项的负号}
          - answer: '[[g + n + b - d]]'
            name: {en: Added the coefficient to x instead of multiplying, zh: 把系数与 x 相乘算成了相加}
          - answer: '[[g*n - b - d]]'
            name: {en: Subtracted both constants, zh: 把两个常数都减去了}
        method: {en: Substitutes and calculates correctly, zh: 正确代入并计算}
        working:
          en: $A = [[g]] \times [[n]] [[if(b > d, '+', '-')]] [[abs(b - d)]] = [[g*n + b - d]]$.
          zh: $A = [[g]] \times [[n]] [[if(b > d, '+', '-')]] [[abs(b - d)]] = [[g*n + b - d]]$。

medium:
  - variables:
      a: {from: 2, to: 5}
      c: {from: 2, to: 4}
      p: {from: -7, to: 7}
      b: {from: 2, to: 6}
      q: {from: 1, to: 7}
      n: {from: -6, to: -2}
      g: {is: a*c - b}
      h: {is: a*p + b*q}
    conditions: [p != 0, abs(g) > 1, h != 0]
    wordings:
      - en: Let $A = [[a]]([[c]]x + [[p]]) - [[b]](x - [[q]])$.
        zh: 已知 $A = [[a]]([[c]]x + [[p]]) - [[b]](x - [[q]])$。
      - en: Consider the expression $A = [[a]]([[c]]x + [[p]]) - [[b]](x - [[q]])$.
        zh: 设 $A = [[a]]([[c]]x + [[p]]) - [[b]](x - [[q]])$。
    steps:
      - ask:
          en: Simplify $A$ fully.
          zh: 化简 $A$。
        gap:
          en: Simplifying $A$ fully gives ______.
          zh: 化简 $A$，结果是 ______。
        answer: '[[poly(g, h)]]'
        form: simplest
        alone: true
        mistakes:
          - answer: '[[poly(g, a*p - b*q)]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: '[[poly(g, p + q)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: '[[poly(a*c + b, h)]]'
            name: {en: Lost the minus sign of a term in x, zh: 漏掉了含 x 的项的负号}
        method: {en: Removes the brackets with the right signs and collects like terms, zh: 正确去括号、合并同类项}
        working:
          en: $A = [[terms(a*c, 'x', a*p, -b, 'x', b*q)]] = [[poly(g, h)]]$.
          zh: $A = [[terms(a*c, 'x', a*p, -b, 'x', b*q)]] = [[poly(g, h)]]$。
      - ask:
          en: Find the value of $A$ when $x = [[n]]$.
          zh: 求当 $x = [[n]]$ 时 $A$ 的值。
        gap:
          en: The value of $A$ when $x = [[n]]$ is ______.
          zh: 当 $x = [[n]]$ 时 $A$ 的值是 ______。
        answer: '[[g*n + h]]'
        alone: true
        mistakes:
          - answer: '[[g*n + a*p - b*q]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: '[[g*n + p + q]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: '[[h - g*n]]'
            name: {en: Dropped the minus sign when substituting, zh: 代入时漏掉负号}
        method: {en: Substitutes and calculates correctly, zh: 正确代入并计算}
        working:
          en: $A = [[g]] \times [[n]] + [[h]] = [[g*n + h]]$.
          zh: $A = [[g]] \times [[n]] + [[h]] = [[g*n + h]]$。
  - variables:
      a: {from: 3, to: 9}
      b: {from: -6, to: 6}
      c: {from: 1, to: 3}
      d: {from: -5, to: 5}
      e: {from: -6, to: 6}
      k: {from: 2, to: 3}
      n: {from: -4, to: -2}
      g: {is: a - k*c}
      h: {is: b - k*d}
    conditions: [b*d*e*g*h != 0]
    wordings:
      - en: Let $A = [[poly(a, b, 0)]]$ and $B = [[poly(c, d, e)]]$.
        zh: 已知 $A = [[poly(a, b, 0)]]$，$B = [[poly(c, d, e)]]$。
      - en: Two polynomials are $A = [[poly(a, b, 0)]]$ and $B = [[poly(c, d, e)]]$.
        zh: 有两个多项式 $A = [[poly(a, b, 0)]]$，$B = [[poly(c, d, e)]]$。
    steps:
      - ask:
          en: Write $A - [[k]]B$ in terms of $x$, in its simplest form.
          zh: 用含 $x$ 的式子表示 $A - [[k]]B$，并化简。
        gap:
          en: In its simplest form, $A - [[k]]B$ is ______.
          zh: 化简 $A - [[k]]B$，结果是 ______。
        answer: '[[poly(g, h, -k*e)]]'
        alone: true
        form: simplest
        mistakes:
          - answer: '[[poly(g, b + k*d, k*e)]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: '[[poly(g, b - d, -e)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: '[[poly(a + k*c, b + k*d, k*e)]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
        method: {en: Removes the brackets with the right signs and collects like terms, zh: 正确去括号、合并同类项}
        working:
          en: $A - [[k]]B = [[terms(a, 'x^2', b, 'x', -k*c, 'x^2', -k*d, 'x', -k*e)]] = [[poly(g, h, -k*e)]]$.
          zh: $A - [[k]]B = [[terms(a, 'x^2', b, 'x', -k*c, 'x^2', -k*d, 'x', -k*e)]] = [[poly(g, h, -k*e)]]$。
      - ask:
          en: Find the value of $A - [[k]]B$ when $x = [[n]]$.
          zh: 求当 $x = [[n]]$ 时 $A - [[k]]B$ 的值。
        gap:
          en: The value of $A - [[k]]B$ when $x = [[n]]$ is ______.
          zh: 当 $x = [[n]]$ 时 $A - [[k]]B$ 的值是 ______。
        answer: '[[g*n^2 + h*n - k*e]]'
        alone: true
        mistakes:
          - answer: '[[-g*n^2 + h*n - k*e]]'
            name: {en: Took the square of a negative number as negative, zh: 把负数的平方算成负数}
          - answer: '[[g*n^2 - h*n - k*e]]'
            name: {en: Dropped the minus sign when substituting, zh: 代入时漏掉负号}
          - answer: '[[g*n^2 + (b + k*d)*n + k*e]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
        method: {en: Substitutes and calculates correctly, zh: 正确代入并计算}
        working:
          en: $[[g]] \times [[n]]^2 + [[h]] \times [[n]] + [[-k*e]] = [[g*n^2 + h*n - k*e]]$.
          zh: $[[g]] \times [[n]]^2 + [[h]] \times [[n]] + [[-k*e]] = [[g*n^2 + h*n - k*e]]$。

hard:
  - variables:
      a: {from: 2, to: 5}
      b: {of: [-5, -3, -2, -1, 1, 2, 3, 4]}
      k: {from: 1, to: 7}
      j: {from: 1, to: 3}
      c: {is: a*j}
      v: {is: a*k + c}
      m: {from: 2, to: 6}
      d: {from: 1, to: 20}
    conditions: [m != a]
    wordings:
      - en: The expression $[[poly(a, a*b, c)]]$ has the value $[[v]]$.
        zh: 已知代数式 $[[poly(a, a*b, c)]]$ 的值为 $[[v]]$。
      - en: The number $x$ satisfies $[[poly(a, a*b, c)]] = [[v]]$.
        zh: 已知 $x$ 满足 $[[poly(a, a*b, c)]] = [[v]]$。
    steps:
      - ask:
          en: Find the value of $[[poly(1, b, 0)]]$.
          zh: 求 $[[poly(1, b, 0)]]$ 的值。
        gap:
          en: The value of $[[poly(1, b, 0)]]$ is ______.
          zh: $[[poly(1, b, 0)]]$ 的值是 ______。
        answer: '[[k]]'
        mistakes:
          - answer: '[[(v + c)/a]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Moves the constant and divides by the common factor, zh: 移项后两边同除以公因数}
        working:
          en: $[[a]]([[poly(1, b, 0)]]) = [[v]] - [[c]] = [[a*k]]$, so $[[poly(1, b, 0)]] = [[k]]$.
          zh: $[[a]]([[poly(1, b, 0)]]) = [[v]] - [[c]] = [[a*k]]$，所以 $[[poly(1, b, 0)]] = [[k]]$。
      - ask:
          en: Find the value of $[[terms(d, -m, 'x^2', -m*b, 'x')]]$.
          zh: 求 $[[terms(d, -m, 'x^2', -m*b, 'x')]]$ 的值。
        gap:
          en: The value of $[[terms(d, -m, 'x^2', -m*b, 'x')]]$ is ______.
          zh: $[[terms(d, -m, 'x^2', -m*b, 'x')]]$ 的值是 ______。
        answer: '[[d - m*k]]'
        mistakes:
          - answer: '[[d + m*k]]'
            name: {en: Lost the minus sign when taking out a factor, zh: 添括号时弄错符号}
          - answer: '[[d - m*a*k]]'
            name: {en: Didn't divide by the common factor, zh: 没有先除以公因数}
          - answer: '[[d - m*(v + c)/a]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[d - k]]'
            name: {en: Left out the factor in front of the bracket, zh: 漏乘括号前的系数}
        method: {en: Writes the expression in terms of the known one and substitutes, zh: 变形后整体代入}
        working:
          en: $[[terms(d, -m, 'x^2', -m*b, 'x')]] = [[d]] - [[m]]([[poly(1, b, 0)]]) = [[d]] - [[m]] \times [[k]] = [[d - m*k]]$.
          zh: $[[terms(d, -m, 'x^2', -m*b, 'x')]] = [[d]] - [[m]]([[poly(1, b, 0)]]) = [[d]] - [[m]] \times [[k]] = [[d - m*k]]$。
