title: {en: Fractional equations, zh: 分式方程}
subject: math
grades: [8, 11]
names:
  en: [fractional equations, rational equations, equations with algebraic fractions, equations with the unknown in the denominator, extraneous roots, rational equation word problems]
  zh: [分式方程, 解分式方程, 分式方程的应用, 分式方程的增根, 分式方程应用题, 可化为一元一次方程的分式方程]
units:
  en: [algebra, equations, algebraic fractions]
  zh: [代数, 方程, 分式, 方程与不等式]

easy:
  - variables:
      b: {from: 2, to: 7}
      g: {from: 2, to: 4}
      a: {is: b + g}
      j: {from: 1, to: 3}
      p: {is: g*j}
      x: {is: b*j}
    conditions: [x <= 15]
    wordings:
      - en: Consider the equation $\frac{[[a]]}{x + [[p]]} = \frac{[[b]]}{x}$.
        zh: 已知方程 $\frac{[[a]]}{x + [[p]]} = \frac{[[b]]}{x}$。
      - en: The number $x$ satisfies the equation $\frac{[[a]]}{x + [[p]]} = \frac{[[b]]}{x}$.
        zh: 已知 $x$ 满足方程 $\frac{[[a]]}{x + [[p]]} = \frac{[[b]]}{x}$。
    steps:
      - ask:
          en: Multiply the right-hand side by $x(x + [[p]])$, and expand.
          zh: 把方程的右边乘 $x(x + [[p]])$，并展开。
        gap:
          en: Multiplying the right-hand side by $x(x + [[p]])$ and expanding gives ______.
          zh: 把方程的右边乘 $x(x + [[p]])$，展开得 ______。
        answer: '[[poly(b, b*p)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(b, p)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
        method: {en: Cancels the denominator and expands, zh: 约去分母后正确去括号}
        working:
          en: Multiplying both sides by $x(x + [[p]])$ gives $[[a]]x = [[b]](x + [[p]]) = [[poly(b, b*p)]]$.
          zh: 两边同乘 $x(x + [[p]])$，得 $[[a]]x = [[b]](x + [[p]]) = [[poly(b, b*p)]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[j]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: '[[-a*j]]'
            name: {en: Multiplied each numerator by its own denominator, zh: 去分母时分子乘了自己的分母}
          - answer: '[[-x]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[b*p]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
        method: {en: Solves the equation and checks the denominators, zh: 解整式方程并检验}
        working:
          en: $[[g]]x = [[b*p]]$, so $x = [[x]]$. Neither denominator is zero there, so it is the solution.
          zh: $[[g]]x = [[b*p]]$，解得 $x = [[x]]$。经检验，$x = [[x]]$ 是原方程的解。

medium:
  - variables:
      p: {from: -6, to: 7}
      x: {from: -12, to: 12}
      k: {from: 2, to: 3}
      b: {from: 1, to: 9}
      c: {is: x*(k - 1) - k*p - b}
    conditions: [x != p, x*p != 0, c != 0, abs(c) < 13]
    wordings:
      - en: Consider the equation $\frac{x + [[c]]}{x - [[p]]} - \frac{[[b]]}{[[p]] - x} = [[k]]$.
        zh: 已知方程 $\frac{x + [[c]]}{x - [[p]]} - \frac{[[b]]}{[[p]] - x} = [[k]]$。
      - en: The number $x$ satisfies the equation $\frac{x + [[c]]}{x - [[p]]} - \frac{[[b]]}{[[p]] - x} = [[k]]$.
        zh: 已知 $x$ 满足方程 $\frac{x + [[c]]}{x - [[p]]} - \frac{[[b]]}{[[p]] - x} = [[k]]$。
    steps:
      - ask:
          en: Multiply the left-hand side by $x - [[p]]$, and simplify.
          zh: 把方程的左边乘 $(x - [[p]])$，并化简。
        gap:
          en: Multiplying the left-hand side by $x - [[p]]$ and simplifying gives ______.
          zh: 把方程的左边乘 $(x - [[p]])$，化简得 ______。
        answer: '[[poly(1, c + b)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(1, c - b)]]'
            name: {en: Missed that the denominators have opposite signs, zh: 没有注意两个分母互为相反数}
        method: {en: Uses the opposite signs of the denominators, zh: 利用两个分母互为相反数去分母}
        working:
          en: As $[[p]] - x = -(x - [[p]])$, the left-hand side becomes $x + [[c]] + [[b]] = [[poly(1, c + b)]]$.
          zh: 因为 $[[p]] - x = -(x - [[p]])$，所以左边化为 $x + [[c]] + [[b]] = [[poly(1, c + b)]]$。
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[(c - b + k*p)/(k - 1)]]'
            name: {en: Missed that the denominators have opposite signs, zh: 没有注意两个分母互为相反数}
          - answer: '[[k - c - b]]'
            name: {en: Didn't multiply the term without a denominator, zh: 去分母时漏乘不含分母的项}
          - answer: '[[(c + b - k*p)/(k - 1)]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Solves the equation and checks the denominators, zh: 解整式方程并检验}
        working:
          en: $[[poly(1, c + b)]] = [[k]](x - [[p]])$ gives $x = [[x]]$. The denominators aren't zero there, so it is the solution.
          zh: 由 $[[poly(1, c + b)]] = [[k]](x - [[p]])$，得 $x = [[x]]$。经检验，$x = [[x]]$ 是原方程的解。
  - about: [rational equation word problems, 分式方程的应用, 分式方程应用题]
    variables:
      t:
        of:
          - things: {en: parts, zh: 个零件}
          - things: {en: boxes, zh: 个纸盒}
          - things: {en: badges, zh: 枚徽章}
      g: {of: [2, 4, 5, 6, 10]}
      j: {from: 3, to: 9}
      x: {is: g*j}
      h: {from: 3, to: 8}
      a: {is: h*(x + g)}
      b: {is: h*x}
    conditions: [h != g, h != x]
    wordings:
      - en: Machine A makes [[g]] more [[t.things]] per hour than machine B. A makes [[a]] [[t.things]] in the time that B takes to make [[b]].
        zh: 甲机器每小时比乙机器多做 [[g]] [[t.things]]，甲做 [[a]] [[t.things]]与乙做 [[b]] [[t.things]]所用的时间相等。
      - en: Machine A takes as long to make [[a]] [[t.things]] as machine B takes to make [[b]]. Each hour, B makes [[g]] fewer than A.
        zh: 甲机器做 [[a]] [[t.things]]的时间，乙机器恰好能做 [[b]] [[t.things]]。已知乙每小时比甲少做 [[g]] [[t.things]]。
    steps:
      - ask:
          en: If B makes $x$ [[t.things]] per hour, write an expression for the number of hours that A takes to make [[a]].
          zh: 设乙每小时做 $x$ [[t.things]]，用含 $x$ 的式子表示甲做 [[a]] [[t.things]]所用的小时数。
        gap:
          en: If B makes $x$ [[t.things]] per hour, the number of hours that A takes to make [[a]] is ______.
          zh: 设乙每小时做 $x$ [[t.things]]，则甲做 [[a]] [[t.things]]所用的小时数可表示为 ______。
        answer: \frac{[[a]]}{x + [[g]]}
        mistakes:
          - answer: \frac{[[a]]}{x - [[g]]}
            name: {en: Made the faster machine the slower one, zh: 把两台机器的快慢弄反}
        method: {en: Uses time = amount ÷ rate, zh: 用工作量除以工作效率表示时间}
        working:
          en: If B makes $x$ per hour, A makes $x + [[g]]$ and takes $\frac{[[a]]}{x + [[g]]}$ hours.
          zh: 设乙每小时做 $x$ [[t.things]]，则甲所用的时间为 $\frac{[[a]]}{x + [[g]]}$ 小时。
      - ask: {en: 'How many [[t.things]] does B make per hour?', zh: '乙每小时做多少[[t.things]]？'}
        gap: {en: 'B makes ______ [[t.things]] per hour.', zh: '乙每小时做 ______ [[t.things]]。'}
        answer: '[[x]]'
        mistakes:
          - answer: '[[x + g]]'
            name: {en: Gave the other machine's rate, zh: 求成了另一台机器的效率}
          - answer: '[[h]]'
            name: {en: Gave the time instead of the rate, zh: 求成了工作时间}
          - answer: '[[a - b]]'
            name: {en: Subtracted the amounts, zh: 把两个工作量直接相减}
        method: {en: 'Equates the times, solves and checks', zh: 根据时间相等列方程，求解并检验}
        working:
          en: $\frac{[[a]]}{x + [[g]]} = \frac{[[b]]}{x}$ gives $[[a - b]]x = [[b*g]]$, so $x = [[x]]$, which satisfies the original equation.
          zh: 由 $\frac{[[a]]}{x + [[g]]} = \frac{[[b]]}{x}$，得 $[[a - b]]x = [[b*g]]$，解得 $x = [[x]]$。经检验，$x = [[x]]$ 是原方程的解，且符合题意。

hard:
  - about: [extraneous roots, 分式方程的增根]
    variables:
      p: {from: 2, to: 7}
      a: {from: 2, to: 5}
      b: {from: -9, to: 9}
      k: {from: 2, to: 6}
      m: {is: a*p + b}
    conditions: [b != 0, m != 0, k != a]
    wordings:
      - en: 'The equation $\frac{[[a]]x + [[b]]}{x - [[p]]} + \frac{m}{[[p]] - x} = [[k]]$, where $m$ is a constant, has no solution: clearing its fractions gives only an extraneous root.'
        zh: 已知关于 $x$ 的分式方程 $\frac{[[a]]x + [[b]]}{x - [[p]]} + \frac{m}{[[p]] - x} = [[k]]$ 有增根。
      - en: For a certain constant $m$, solving $\frac{[[a]]x + [[b]]}{x - [[p]]} + \frac{m}{[[p]] - x} = [[k]]$ leads to a root that must be rejected, because it makes a denominator zero.
        zh: 解关于 $x$ 的分式方程 $\frac{[[a]]x + [[b]]}{x - [[p]]} + \frac{m}{[[p]] - x} = [[k]]$ 时产生了增根，其中 $m$ 为常数。
    steps:
      - ask:
          en: Find the value of $x$ that must be rejected.
          zh: 求这个方程的增根。
        gap:
          en: The value of $x$ that must be rejected is ______.
          zh: 这个方程的增根是 ______。
        answer: '[[p]]'
        mistakes:
          - answer: '[[-p]]'
            name: {en: Got the sign wrong when making the denominator zero, zh: 令分母为 0 时符号出错}
        method: {en: Makes the denominator zero, zh: 令最简公分母为 0}
        working:
          en: The denominators are zero when $x = [[p]]$, so that is the rejected root.
          zh: 当 $x = [[p]]$ 时分母为 0，所以增根是 $x = [[p]]$。
      - ask:
          en: Find the value of $m$.
          zh: 求 $m$ 的值。
        gap:
          en: The value of $m$ is ______.
          zh: $m$ 的值是 ______。
        answer: '[[m]]'
        mistakes:
          - answer: '[[-m]]'
            name: {en: Missed that the denominators have opposite signs, zh: 没有注意两个分母互为相反数}
          - answer: '[[m - k]]'
            name: {en: Didn't multiply the term without a denominator, zh: 去分母时漏乘不含分母的项}
          - answer: '[[b - a*p + 2*k*p]]'
            name: {en: Substituted the root with the wrong sign, zh: 代入的增根符号出错}
          - answer: '[[p]]'
            name: {en: Gave the root instead of the constant, zh: 把增根当成了 m 的值}
        method: {en: Clears the fractions and substitutes the root, zh: 去分母后把增根代入整式方程}
        working:
          en: Clearing the fractions gives $[[a]]x + [[b]] - m = [[k]](x - [[p]])$. Putting $x = [[p]]$ gives $m = [[m]]$.
          zh: 去分母，得 $[[a]]x + [[b]] - m = [[k]](x - [[p]])$。把 $x = [[p]]$ 代入，得 $m = [[m]]$。
