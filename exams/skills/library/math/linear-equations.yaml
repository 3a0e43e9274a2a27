title: {en: Solving linear equations, zh: 解一元一次方程}
subject: math
grades: [6, 9]
names:
  en: [linear equations, solving linear equations, solving equations, two-step equations, equations with brackets, equations with unknowns on both sides, equations in one variable]
  zh: [一元一次方程, 解方程, 解一元一次方程, 一元一次方程的解法, 移项, 去分母, 去括号解方程]
units:
  en: [algebra, equations]
  zh: [代数, 方程, 方程与不等式]

easy:
  - about: [two-step equations]
    variables:
      x: {from: -9, to: 12}
      a: {from: 2, to: 6}
      j: {from: -5, to: 5}
      b: {is: a*j}
      c: {is: a*x + b}
    conditions: [x != 0, j != 0]
    wordings:
      - en: Consider the equation $[[a]]x + [[b]] = [[c]]$.
        zh: 已知方程 $[[a]]x + [[b]] = [[c]]$。
      - en: The number $x$ satisfies the equation $[[a]]x + [[b]] = [[c]]$.
        zh: 已知 $x$ 满足方程 $[[a]]x + [[b]] = [[c]]$。
    steps:
      - ask:
          en: Find the value of $[[a]]x$.
          zh: 求 $[[a]]x$ 的值。
        gap:
          en: The value of $[[a]]x$ is ______.
          zh: $[[a]]x$ 的值是 ______。
        answer: '[[c - b]]'
        mistakes:
          - answer: '[[c + b]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Moves the constant to the other side, zh: 正确移项}
        working:
          en: Moving the constant to the right gives $[[a]]x = [[c]] [[if(b > 0, '-', '+')]] [[abs(b)]] = [[c - b]]$.
          zh: 移项，得 $[[a]]x = [[c]] [[if(b > 0, '-', '+')]] [[abs(b)]] = [[c - b]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[(c + b)/a]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[c - b - a]]'
            name: {en: Subtracted the coefficient instead of dividing, zh: 把除以系数算成了减去系数}
          - answer: '[[c/a - b]]'
            name: {en: Divided only some of the terms, zh: 只把部分项除以系数}
          - answer: '[[c - b]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
        method: {en: Divides both sides by the coefficient, zh: 正确地把系数化为 1}
        working:
          en: Dividing both sides by $[[a]]$ gives $x = [[x]]$.
          zh: 两边都除以 $[[a]]$，得 $x = [[x]]$。

medium:
  - about: [equations with unknowns on both sides]
    variables:
      x: {from: -9, to: 12}
      a: {from: 3, to: 9}
      g: {from: 2, to: 'min(a - 1, 4)'}
      j: {of: [-3, -2, -1, 1, 2, 3]}
      p: {is: g*j}
      c: {is: a - g}
      d: {is: a*(x + p) - c*x}
    conditions: [x != 0, abs(p) < 10, d != 0]
    wordings:
      - en: Consider the equation $[[a]](x + [[p]]) = [[c]]x + [[d]]$.
        zh: 已知方程 $[[a]](x + [[p]]) = [[c]]x + [[d]]$。
      - en: The number $x$ satisfies the equation $[[a]](x + [[p]]) = [[c]]x + [[d]]$.
        zh: 已知 $x$ 满足方程 $[[a]](x + [[p]]) = [[c]]x + [[d]]$。
    steps:
      - ask:
          en: Expand and simplify $[[a]](x + [[p]])$.
          zh: 将 $[[a]](x + [[p]])$ 展开并化简。
        gap:
          en: Expanding and simplifying $[[a]](x + [[p]])$ gives ______.
          zh: 将 $[[a]](x + [[p]])$ 展开并化简，结果是 ______。
        answer: '[[poly(a, a*p)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(a, p)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
        method: {en: Multiplies every term in the bracket, zh: 括号内每一项都乘以系数}
        working:
          en: $[[a]](x + [[p]]) = [[poly(a, a*p)]]$.
          zh: $[[a]](x + [[p]]) = [[poly(a, a*p)]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[(d - p)/g]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: '[[(d + a*p)/g]]'
            name: {en: Moved a constant without changing its sign, zh: 常数项移项没有变号}
          - answer: '[[g*x]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
          - answer: '[[frac((d - a*p)/(a + c))]]'
            name: {en: Moved a term in x without changing its sign, zh: 含 x 的项移项没有变号}
        method: {en: Collects like terms and divides by the coefficient, zh: 正确移项、合并同类项并把系数化为 1}
        working:
          en: Collecting like terms gives $[[g]]x = [[g*x]]$, so $x = [[x]]$.
          zh: 移项、合并同类项，得 $[[g]]x = [[g*x]]$，所以 $x = [[x]]$。
  - variables:
      x: {from: -9, to: 12}
      b: {from: 2, to: 5}
      g: {from: 2, to: 4}
      a: {is: b + g}
      j: {from: 1, to: 3}
      q: {is: g*j}
      d: {is: a*x - b*(x - q)}
    conditions: [x != 0, q < 10]
    wordings:
      - en: Consider the equation $[[a]]x - [[b]](x - [[q]]) = [[d]]$.
        zh: 已知方程 $[[a]]x - [[b]](x - [[q]]) = [[d]]$。
      - en: The number $x$ satisfies the equation $[[a]]x - [[b]](x - [[q]]) = [[d]]$.
        zh: 已知 $x$ 满足方程 $[[a]]x - [[b]](x - [[q]]) = [[d]]$。
    steps:
      - ask: {en: Expand and simplify the left-hand side., zh: 将方程的左边展开并化简。}
        gap:
          en: Expanding and simplifying the left-hand side gives ______.
          zh: 将方程的左边展开并化简，结果是 ______。
        answer: '[[poly(g, b*q)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(g, -b*q)]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
        method: {en: Removes the brackets with the right signs and collects like terms, zh: 正确去括号、合并同类项}
        working:
          en: $[[a]]x - [[b]](x - [[q]]) = [[a]]x - [[b]]x + [[b*q]] = [[poly(g, b*q)]]$.
          zh: $[[a]]x - [[b]](x - [[q]]) = [[a]]x - [[b]]x + [[b*q]] = [[poly(g, b*q)]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[(d + b*q)/g]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: '[[(d - q)/g]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: '[[g*x]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
        method: {en: Collects like terms and divides by the coefficient, zh: 正确移项、合并同类项并把系数化为 1}
        working:
          en: $[[poly(g, b*q)]] = [[d]]$ gives $[[g]]x = [[g*x]]$, so $x = [[x]]$.
          zh: 由 $[[poly(g, b*q)]] = [[d]]$，得 $[[g]]x = [[g*x]]$，所以 $x = [[x]]$。

hard:
  - about: [去分母]
    variables:
      t:
        of:
          - {m: 3, n: 2, a: 1}
          - {m: 2, n: 3, a: 1}
          - {m: 3, n: 2, a: 2}
          - {m: 4, n: 3, a: 1}
          - {m: 3, n: 4, a: 1}
          - {m: 5, n: 2, a: 2}
          - {m: 5, n: 2, a: 3}
          - {m: 5, n: 3, a: 2}
          - {m: 4, n: 6, a: 1}
      m: {is: t.m}
      n: {is: t.n}
      a: {is: t.a}
      x: {from: -14, to: 14}
      q: {from: 1, to: 9}
      k: {from: 1, to: 3}
      p: {is: m*(k + (x - q)/n) - a*x}
      d: {is: 'lcm(m, n)'}
      u: {is: d/m}
      v: {is: d/n}
      g: {is: u*a - v}
    conditions: [whole(p), x != 0, 0 < abs(p) < 16]
    wordings:
      - en: Consider the equation $\frac{[[a]]x + [[p]]}{[[m]]} - \frac{x - [[q]]}{[[n]]} = [[k]]$.
        zh: 已知方程 $\frac{[[a]]x + [[p]]}{[[m]]} - \frac{x - [[q]]}{[[n]]} = [[k]]$。
      - en: The number $x$ satisfies the equation $\frac{[[a]]x + [[p]]}{[[m]]} - \frac{x - [[q]]}{[[n]]} = [[k]]$.
        zh: 已知 $x$ 满足方程 $\frac{[[a]]x + [[p]]}{[[m]]} - \frac{x - [[q]]}{[[n]]} = [[k]]$。
    steps:
      - ask:
          en: Multiply the left-hand side by $[[d]]$, and simplify.
          zh: 把方程的左边乘 $[[d]]$，并化简。
        gap:
          en: Multiplying the left-hand side by $[[d]]$ and simplifying gives ______.
          zh: 把方程的左边乘 $[[d]]$，化简得 ______。
        answer: '[[poly(g, u*p + v*q)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(g, u*p - v*q)]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
        method: {en: Brackets each numerator and expands, zh: 分子加括号后正确去括号}
        working:
          en: Multiplying the left-hand side by $[[d]]$ gives $[[u]]([[a]]x + [[p]]) - [[v]](x - [[q]]) = [[poly(g, u*p + v*q)]]$.
          zh: 左边乘 $[[d]]$，得 $[[u]]([[a]]x + [[p]]) - [[v]](x - [[q]]) = [[poly(g, u*p + v*q)]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[(k - u*p - v*q)/g]]'
            name: {en: Didn't multiply the term without a denominator, zh: 去分母时漏乘不含分母的项}
          - answer: '[[(k*d - u*p + v*q)/g]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: '[[(k*d + u*p + v*q)/g]]'
            name: {en: Moved a constant without changing its sign, zh: 常数项移项没有变号}
        method: {en: Multiplies the other side too and solves, zh: 方程两边同乘最小公倍数并正确求解}
        working:
          en: The right-hand side becomes $[[k*d]]$, so $[[poly(g, u*p + v*q)]] = [[k*d]]$ and $x = [[x]]$.
          zh: 右边乘 $[[d]]$ 得 $[[k*d]]$，所以 $[[poly(g, u*p + v*q)]] = [[k*d]]$，解得 $x = [[x]]$。
