title: {en: Solving linear equations, zh: 解一元一次方程}
subject: math
grades: [6, 9]
names:
  en: [linear equations, solving equations, two-step equations, equations with brackets, equations in one variable]
  zh: [一元一次方程, 解方程, 解一元一次方程, 移项, 去分母]
units:
  en: [algebra, equations]
  zh: [代数, 方程, 方程与不等式]

easy:
  - variables:
      x: {from: -9, to: 12}
      a: {from: 2, to: 9}
      b: {from: -20, to: 20}
      c: {is: a*x + b}
    conditions: [x != 0, b != 0]
    wordings:
      - en: Consider the equation $[[a]]x + [[b]] = [[c]]$.
        zh: 已知方程 $[[a]]x + [[b]] = [[c]]$。
      - en: The expression $[[a]]x + [[b]]$ has the value $[[c]]$.
        zh: 代数式 $[[a]]x + [[b]]$ 的值为 $[[c]]$。
    steps:
      - ask:
          en: Find the value of $[[a]]x$.
          zh: 求 $[[a]]x$ 的值。
        gap:
          en: The value of $[[a]]x$ is ______.
          zh: $[[a]]x$ 的值是 ______。
        answer: "[[c - b]]"
        mistakes:
          - answer: "[[c + b]]"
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
        answer: "[[x]]"
        mistakes:
          - answer: "[[frac((c + b)/a)]]"
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: "[[c - b - a]]"
            name: {en: Subtracted the coefficient instead of dividing, zh: 把除以系数算成了减去系数}
          - answer: "[[frac(c/a - b)]]"
            name: {en: Divided only some of the terms, zh: 只把部分项除以系数}
        method: {en: Divides both sides by the coefficient, zh: 正确地把系数化为 1}
        working:
          en: Dividing both sides by $[[a]]$ gives $x = [[x]]$.
          zh: 两边都除以 $[[a]]$，得 $x = [[x]]$。

medium:
  - variables:
      x: {from: -9, to: 12}
      a: {from: 3, to: 9}
      p: {from: -8, to: 8}
      c: {from: 1, to: a - 2}
      d: {is: a*(x + p) - c*x}
    conditions: [x != 0, p != 0, d != 0]
    wordings:
      - en: Consider the equation $[[a]](x + [[p]]) = [[c]]x + [[d]]$.
        zh: 已知方程 $[[a]](x + [[p]]) = [[c]]x + [[d]]$。
      - en: The expressions $[[a]](x + [[p]])$ and $[[c]]x + [[d]]$ have the same value.
        zh: 代数式 $[[a]](x + [[p]])$ 与 $[[c]]x + [[d]]$ 的值相等。
    steps:
      - ask:
          en: Expand $[[a]](x + [[p]])$.
          zh: 将 $[[a]](x + [[p]])$ 去括号。
        gap:
          en: Expanding $[[a]](x + [[p]])$ gives ______.
          zh: $[[a]](x + [[p]])$ 去括号得 ______。
        answer: "[[poly(a, a*p)]]"
        form: expanded
        mistakes:
          - answer: "[[poly(a, p)]]"
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
        method: {en: Multiplies both terms in the bracket, zh: 括号内每一项都乘以系数}
        working:
          en: $[[a]](x + [[p]]) = [[poly(a, a*p)]]$.
          zh: 去括号，得 $[[a]](x + [[p]]) = [[poly(a, a*p)]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: "[[x]]"
        mistakes:
          - answer: "[[frac((d - p)/(a - c))]]"
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: "[[frac((d + a*p)/(a - c))]]"
            name: {en: Moved a constant without changing its sign, zh: 常数项移项没有变号}
          - answer: "[[frac((d - a*p)/(a + c))]]"
            name: {en: Moved a term in x without changing its sign, zh: 含 x 的项移项没有变号}
        method: {en: Collects like terms and divides by the coefficient, zh: 正确移项、合并同类项并把系数化为 1}
        working:
          en: Collecting like terms gives $[[a - c]]x = [[d - a*p]]$, so $x = [[x]]$.
          zh: 移项、合并同类项，得 $[[a - c]]x = [[d - a*p]]$，所以 $x = [[x]]$。

hard:
  - variables:
      x: {from: -9, to: 12}
      m: {from: 2, to: 6}
      n: {from: 2, to: 6}
      a: {from: 2, to: 5}
      q: {from: 1, to: 9}
      k: {from: 1, to: 3}
      p: {is: m*(k + (x - q)/n) - a*x}
      d: {is: "lcm(m, n)"}
      u: {is: d/m}
      v: {is: d/n}
    conditions: [m != n, x != 0, whole(p), 0 < abs(p) < 16, abs(u*a - v) > 1, v > 1, "gcd(a, p, m) = 1"]
    wordings:
      - en: Consider the equation $\frac{[[a]]x + [[p]]}{[[m]]} - \frac{x - [[q]]}{[[n]]} = [[k]]$.
        zh: 已知方程 $\frac{[[a]]x + [[p]]}{[[m]]} - \frac{x - [[q]]}{[[n]]} = [[k]]$。
      - en: The value of $\frac{[[a]]x + [[p]]}{[[m]]}$ is $[[k]]$ more than that of $\frac{x - [[q]]}{[[n]]}$.
        zh: 代数式 $\frac{[[a]]x + [[p]]}{[[m]]}$ 的值比 $\frac{x - [[q]]}{[[n]]}$ 的值大 $[[k]]$。
    steps:
      - ask:
          en: Find the lowest common multiple of the denominators.
          zh: 求两个分母的最小公倍数。
        gap:
          en: The lowest common multiple of the denominators is ______.
          zh: 两个分母的最小公倍数是 ______。
        answer: "[[d]]"
        mistakes:
          - answer: "[[m + n]]"
            name: {en: Added the denominators, zh: 把分母相加}
        method: {en: Looks for a multiple of both denominators, zh: 正确寻找公倍数}
        working:
          en: The lowest common multiple of $[[m]]$ and $[[n]]$ is $[[d]]$.
          zh: $[[m]]$ 和 $[[n]]$ 的最小公倍数是 $[[d]]$。
      - ask:
          en: Multiply the first fraction minus the second by that number, and simplify.
          zh: 用这个最小公倍数乘前一个分数与后一个分数的差，并化简。
        gap:
          en: Multiplying the first fraction minus the second by the lowest common denominator gives ______.
          zh: 用分母的最小公倍数乘前后两个分数的差，化简得 ______。
        answer: "[[poly(u*a - v, u*p + v*q)]]"
        form: expanded
        mistakes:
          - answer: "[[poly(u*a - v, u*p - v*q)]]"
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
        method: {en: Brackets each numerator and expands, zh: 分子加括号后正确去括号}
        working:
          en: Multiplying by $[[d]]$ gives $[[u]]([[a]]x + [[p]]) - [[v]](x - [[q]]) = [[poly(u*a - v, u*p + v*q)]]$.
          zh: 乘以 $[[d]]$，得 $[[u]]([[a]]x + [[p]]) - [[v]](x - [[q]]) = [[poly(u*a - v, u*p + v*q)]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: "[[x]]"
        mistakes:
          - answer: "[[frac((k - u*p - v*q)/(u*a - v))]]"
            name: {en: Didn't multiply the term without a denominator, zh: 去分母时漏乘不含分母的项}
          - answer: "[[frac((k*d - u*p + v*q)/(u*a - v))]]"
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: "[[frac((k*d + u*p + v*q)/(u*a - v))]]"
            name: {en: Moved a constant without changing its sign, zh: 常数项移项没有变号}
        method: {en: Multiplies the other side too and solves, zh: 方程两边同乘最小公倍数并正确求解}
        working:
          en: So $[[poly(u*a - v, u*p + v*q)]] = [[k*d]]$. Then $[[u*a - v]]x = [[k*d - u*p - v*q]]$, and $x = [[x]]$.
          zh: 所以 $[[poly(u*a - v, u*p + v*q)]] = [[k*d]]$，即 $[[u*a - v]]x = [[k*d - u*p - v*q]]$，解得 $x = [[x]]$。
