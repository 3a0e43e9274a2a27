title: {en: Linear inequalities and systems of them, zh: 一元一次不等式（组）}
subject: math
grades: [7, 10]
names:
  en: [linear inequalities, solving inequalities, solving linear inequalities, systems of linear inequalities in one variable, compound inequalities, inequalities on a number line]
  zh: [一元一次不等式, 一元一次不等式组, 解不等式, 解不等式组, 不等式与不等式组, 不等式的解集]
units:
  en: [algebra, inequalities, equations and inequalities]
  zh: [代数, 不等式, 方程与不等式]

easy:
  - variables:
      r:
        of:
          - {s: <, f: '>'}
          - {s: '>', f: <}
          - {s: ≤, f: ≥}
          - {s: ≥, f: ≤}
      k: {from: -8, to: 9}
      a: {from: 2, to: 6}
      j: {from: -4, to: 4}
      b: {is: a*j}
      c: {is: a*k + b}
    conditions: [j*k != 0]
    wordings:
      - en: Consider the inequality $[[a]]x + [[b]] [[r.s]] [[c]]$.
        zh: 已知不等式 $[[a]]x + [[b]] [[r.s]] [[c]]$。
      - en: 'Here is an inequality in $x$: $[[a]]x + [[b]] [[r.s]] [[c]]$.'
        zh: 已知关于 $x$ 的不等式 $[[a]]x + [[b]] [[r.s]] [[c]]$。
    steps:
      - ask:
          en: Find the value of $x$ that makes the two sides equal.
          zh: 求使不等式两边的值相等的 $x$ 的值。
        gap:
          en: The two sides are equal when $x$ is ______.
          zh: 使不等式两边的值相等的 $x$ 的值是 ______。
        answer: '[[k]]'
        mistakes:
          - answer: '[[k + 2*j]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Moves the constant and divides by the coefficient, zh: 正确移项并把系数化为 1}
        working:
          en: $[[a]]x + [[b]] = [[c]]$ gives $[[a]]x = [[a*k]]$, so $x = [[k]]$.
          zh: 由 $[[a]]x + [[b]] = [[c]]$，得 $[[a]]x = [[a*k]]$，所以 $x = [[k]]$。
      - ask: {en: Solve the inequality., zh: 解这个不等式。}
        gap: {en: The full solution of the inequality is ______., zh: 这个不等式的解集是 ______。}
        answer: x [[r.s]] [[k]]
        mistakes:
          - answer: x [[r.f]] [[k]]
            name: {en: Reversed the inequality without dividing by a negative number, zh: 除以正数时改变了不等号的方向}
          - answer: x [[r.s]] [[k + 2*j]]
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: x [[r.f]] [[k + 2*j]]
            name:
              en: Changed the inequality sign instead of the sign of the term that moved
              zh: 移项时没有变号，却改变了不等号的方向
        method: {en: Keeps the direction when dividing by a positive number, zh: 两边同除以正数，不等号方向不变}
        working:
          en: $[[a]]x [[r.s]] [[a*k]]$, so $x [[r.s]] [[k]]$.
          zh: $[[a]]x [[r.s]] [[a*k]]$，所以 $x [[r.s]] [[k]]$。
  - about: [inequalities on a number line]
    variables:
      k: {from: -4, to: 4}
      a: {from: 2, to: 5}
      b: {from: 1, to: 9}
      m: {is: a*k - b}
    conditions: [k != 0, m != 0]
    wordings:
      - en: The number line shows the solution of $[[a]]x - m \ge [[b]]$, where $m$ is a constant.
        zh: 关于 $x$ 的不等式 $[[a]]x - m \ge [[b]]$ 的解集在数轴上的表示如图所示。
      - en: For a constant $m$, the values of $x$ that satisfy $[[a]]x \ge m + [[b]]$ are shown on the number line.
        zh: 已知 $m$ 为常数，满足 $[[a]]x \ge m + [[b]]$ 的 $x$ 的取值范围如图所示。
    steps:
      - ask:
          en: Write the inequality in $x$ that the number line shows.
          zh: 写出数轴所表示的 $x$ 的取值范围。
        gap:
          en: The number line shows the inequality ______.
          zh: 数轴所表示的 $x$ 的取值范围是 ______。
        answer: x \ge [[k]]
        mistakes:
          - answer: x > [[k]]
            name: {en: Read a filled circle as an open one, zh: 把实心点看成空心点}
        method: {en: Reads the end point and the direction, zh: 正确读出端点和方向}
        working:
          en: The circle at $[[k]]$ is filled and the line runs to the right, so $x \ge [[k]]$.
          zh: $[[k]]$ 处是实心点，方向向右，所以 $x \ge [[k]]$。
      - ask:
          en: Find the value of $m$.
          zh: 求 $m$ 的值。
        gap:
          en: The value of $m$ is ______.
          zh: $m$ 的值是 ______。
        answer: '[[m]]'
        mistakes:
          - answer: '[[a*k + b]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[k - b]]'
            name: {en: Left out a coefficient when substituting, zh: 代入时漏乘系数}
          - answer: '[[-m]]'
            name: {en: Subtracted the wrong way round, zh: 相减的顺序弄反}
          - answer: '[[-a*k - b]]'
            name: {en: Got the sign of the end point wrong, zh: 端点的符号出错}
        method: {en: Equates the boundary with the end point, zh: 令解集的端点等于图中的端点}
        working:
          en: The solution is $x \ge \frac{m + [[b]]}{[[a]]}$, so $m + [[b]] = [[a]] \times [[k]]$ and $m = [[m]]$.
          zh: 不等式的解集为 $x \ge \frac{m + [[b]]}{[[a]]}$，所以 $m + [[b]] = [[a]] \times [[k]]$，解得 $m = [[m]]$。
    figure:
      kind: number_line
      x: {from: -6, to: 6, step: 1}
      every: 6
      points:
        - {at: k, label: '[[k]]'}
      intervals:
        - {from: k}

medium:
  - variables:
      r:
        of:
          - {s: <, f: '>'}
          - {s: '>', f: <}
          - {s: ≤, f: ≥}
          - {s: ≥, f: ≤}
      k: {from: -8, to: 8}
      a: {from: 2, to: 5}
      g: {from: 2, to: 4}
      c: {is: a + g}
      j: {of: [-2, -1, 1, 2]}
      p: {is: g*j}
      d: {is: a*p - g*k}
    conditions: [k*d != 0]
    wordings:
      - en: Consider the inequality $[[a]](x + [[p]]) [[r.s]] [[c]]x + [[d]]$.
        zh: 已知不等式 $[[a]](x + [[p]]) [[r.s]] [[c]]x + [[d]]$。
      - en: 'Here is an inequality in $x$: $[[a]](x + [[p]]) [[r.s]] [[c]]x + [[d]]$.'
        zh: 已知关于 $x$ 的不等式 $[[a]](x + [[p]]) [[r.s]] [[c]]x + [[d]]$。
    steps:
      - ask: {en: Expand and simplify the left-hand side., zh: 将不等式的左边展开并化简。}
        gap:
          en: Expanding and simplifying the left-hand side gives ______.
          zh: 将不等式的左边展开并化简，结果是 ______。
        answer: '[[poly(a, a*p)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(a, p)]]'
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
        method: {en: Multiplies every term in the bracket, zh: 括号内每一项都乘以系数}
        working:
          en: $[[a]](x + [[p]]) = [[poly(a, a*p)]]$.
          zh: $[[a]](x + [[p]]) = [[poly(a, a*p)]]$。
      - ask: {en: Solve the inequality., zh: 解这个不等式。}
        gap: {en: The full solution of the inequality is ______., zh: 这个不等式的解集是 ______。}
        answer: x [[r.f]] [[k]]
        mistakes:
          - answer: x [[r.s]] [[k]]
            name:
              en: Didn't reverse the inequality when dividing by a negative number
              zh: 两边同除以负数时没有改变不等号的方向
          - answer: x [[r.f]] [[(p - d)/g]]
            name: {en: Multiplied only the first term in the bracket, zh: 去括号时漏乘}
          - answer: x [[r.s]] [[-k]]
            name: {en: Dropped the minus sign of the coefficient, zh: 漏掉了 x 的系数的负号}
          - answer: x [[r.f]] [[-(d + a*p)/g]]
            name: {en: Moved a constant without changing its sign, zh: 常数项移项没有变号}
        method:
          en: Collects like terms and reverses the sign when dividing by a negative number
          zh: 移项、合并同类项，除以负数时改变不等号的方向
        working:
          en: Collecting like terms gives $-[[g]]x [[r.s]] [[-g*k]]$. Dividing by $-[[g]]$ reverses the sign, so $x [[r.f]] [[k]]$.
          zh: 移项、合并同类项，得 $-[[g]]x [[r.s]] [[-g*k]]$。两边同除以 $-[[g]]$，不等号方向改变，得 $x [[r.f]] [[k]]$。
  - about: [systems of linear inequalities in one variable, compound inequalities, 一元一次不等式组, 解不等式组]
    variables:
      l: {from: -6, to: 3}
      h: {from: l + 2, to: 8}
      a: {from: 2, to: 5}
      j: {from: 1, to: 3}
      b: {is: a*j}
      c: {is: a*l + b}
      e: {from: 2, to: 4}
      d: {from: 1, to: 12}
      f: {is: d - e*h}
    conditions: [l + 2*j < h]
    wordings:
      - en: The number $x$ satisfies both $[[a]]x + [[b]] > [[c]]$ and $[[d]] - [[e]]x \ge [[f]]$.
        zh: 已知不等式组 $\begin{cases} [[a]]x + [[b]] > [[c]], \\ [[d]] - [[e]]x \ge [[f]] \end{cases}$。
      - en: Consider the pair of inequalities $[[d]] - [[e]]x \ge [[f]]$ and $[[a]]x + [[b]] > [[c]]$.
        zh: 已知实数 $x$ 同时满足 $[[d]] - [[e]]x \ge [[f]]$ 和 $[[a]]x + [[b]] > [[c]]$。
    steps:
      - ask:
          en: Solve $[[a]]x + [[b]] > [[c]]$.
          zh: 解不等式 $[[a]]x + [[b]] > [[c]]$。
        gap:
          en: The full solution of $[[a]]x + [[b]] > [[c]]$ is ______.
          zh: 不等式 $[[a]]x + [[b]] > [[c]]$ 的解集是 ______。
        answer: x > [[l]]
        mistakes:
          - answer: x > [[l + 2*j]]
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Moves the constant and divides by the coefficient, zh: 正确移项并把系数化为 1}
        working:
          en: $[[a]]x + [[b]] > [[c]]$ gives $[[a]]x > [[a*l]]$, so $x > [[l]]$.
          zh: 由 $[[a]]x + [[b]] > [[c]]$，得 $[[a]]x > [[a*l]]$，所以 $x > [[l]]$。
      - ask:
          en: Solve $[[d]] - [[e]]x \ge [[f]]$.
          zh: 解不等式 $[[d]] - [[e]]x \ge [[f]]$。
        gap:
          en: The full solution of $[[d]] - [[e]]x \ge [[f]]$ is ______.
          zh: 不等式 $[[d]] - [[e]]x \ge [[f]]$ 的解集是 ______。
        answer: x \le [[h]]
        mistakes:
          - answer: x \ge [[h]]
            name:
              en: Didn't reverse the inequality when dividing by a negative number
              zh: 两边同除以负数时没有改变不等号的方向
        method: {en: Reverses the sign when dividing by a negative number, zh: 除以负数时改变不等号的方向}
        working:
          en: $[[d]] - [[e]]x \ge [[f]]$ gives $-[[e]]x \ge [[-e*h]]$, so $x \le [[h]]$.
          zh: 由 $[[d]] - [[e]]x \ge [[f]]$，得 $-[[e]]x \ge [[-e*h]]$，所以 $x \le [[h]]$。
      - ask:
          en: Find the range of values of $x$ that satisfy both inequalities.
          zh: 求这两个不等式组成的不等式组的解集。
        gap:
          en: The full range of values that satisfy both inequalities is ______.
          zh: 这两个不等式组成的不等式组的解集是 ______。
        answer: '[[l]] < x \le [[h]]'
        mistakes:
          - answer: x \ge [[h]]
            name:
              en: Didn't reverse the inequality when dividing by a negative number
              zh: 两边同除以负数时没有改变不等号的方向
          - answer: '[[l]] \le x < [[h]]'
            name: {en: Included the wrong end, zh: 端点能否取到弄反}
          - answer: '[[l + 2*j]] < x \le [[h]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Takes the values common to both, zh: 取两个解集的公共部分}
        working:
          en: Both hold when $[[l]] < x \le [[h]]$.
          zh: 两个解集的公共部分是 $[[l]] < x \le [[h]]$。

hard:
  - about: [systems of linear inequalities in one variable, compound inequalities, 一元一次不等式组, 解不等式组]
    variables:
      h: {from: 2, to: 9}
      n: {from: 2, to: 5}
      m: {from: 2, to: 4}
      k: {from: 1, to: 4}
      p: {is: m*k - h}
      q: {from: 1, to: 5}
      l: {is: h - n}
    conditions: [p != 0]
    wordings:
      - en: Exactly [[n]] integers $x$ satisfy both $\frac{x + [[p]]}{[[m]]} \le [[k]]$ and $x - a > [[q]]$, where $a$ is a constant.
        zh: 已知关于 $x$ 的不等式组 $\begin{cases} \frac{x + [[p]]}{[[m]]} \le [[k]], \\ x - a > [[q]] \end{cases}$ 恰有 [[n]] 个整数解。
      - en: For a constant $a$, the inequalities $x - a > [[q]]$ and $\frac{x + [[p]]}{[[m]]} \le [[k]]$ have exactly [[n]] integer solutions in common.
        zh: 设 $a$ 为常数，同时满足 $x - a > [[q]]$ 和 $\frac{x + [[p]]}{[[m]]} \le [[k]]$ 的整数 $x$ 恰有 [[n]] 个。
    steps:
      - ask:
          en: Solve $\frac{x + [[p]]}{[[m]]} \le [[k]]$.
          zh: 解不等式 $\frac{x + [[p]]}{[[m]]} \le [[k]]$。
        gap:
          en: The full solution of $\frac{x + [[p]]}{[[m]]} \le [[k]]$ is ______.
          zh: 不等式 $\frac{x + [[p]]}{[[m]]} \le [[k]]$ 的解集是 ______。
        answer: x \le [[h]]
        mistakes:
          - answer: x \le [[k - p]]
            name: {en: Didn't multiply the term without a denominator, zh: 去分母时漏乘不含分母的项}
        method: {en: Clears the fraction and moves the constant, zh: 正确去分母、移项}
        working:
          en: $x + [[p]] \le [[m*k]]$, so $x \le [[h]]$.
          zh: $x + [[p]] \le [[m*k]]$，所以 $x \le [[h]]$。
      - ask: {en: Find the smallest integer that satisfies both inequalities., zh: 求同时满足两个不等式的最小整数。}
        gap:
          en: The smallest integer that satisfies both inequalities is ______.
          zh: 同时满足两个不等式的最小整数是 ______。
        answer: '[[l + 1]]'
        mistakes:
          - answer: '[[l]]'
            name: {en: Counted one integer too many, zh: 整数解多数了一个}
        method: {en: Counts down from the largest integer, zh: 从最大的整数解起依次列举}
        working:
          en: The [[n]] integers run from $[[l + 1]]$ to $[[h]]$.
          zh: 这 [[n]] 个整数解是从 $[[l + 1]]$ 到 $[[h]]$ 的整数。
      - ask:
          en: Find the range of possible values of $a$.
          zh: 求 $a$ 的取值范围。
        gap:
          en: The range of possible values of $a$ is ______.
          zh: $a$ 的取值范围是 ______。
        answer: '[[l - q]] \le a < [[l - q + 1]]'
        mistakes:
          - answer: '[[l - q]] < a \le [[l - q + 1]]'
            name: {en: Included the wrong end, zh: 端点能否取到弄反}
          - answer: '[[l - q - 1]] \le a < [[l - q]]'
            name: {en: Counted one integer too many, zh: 整数解多数了一个}
          - answer: '[[l + q]] < a \le [[l + q + 1]]'
            name:
              en: Moved a term without changing its sign, and included the wrong end
              zh: 移项没有变号，且端点能否取到弄反
          - answer: '[[l + q]] \le a < [[l + q + 1]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Places the lower boundary between two integers and tests the ends, zh: 确定下界的范围并检验端点}
        working:
          en: $x > a + [[q]]$ must include $[[l + 1]]$ but not $[[l]]$. So $[[l]] \le a + [[q]] < [[l + 1]]$, which gives $[[l - q]] \le a < [[l - q + 1]]$.
          zh: $x > a + [[q]]$ 应包含 $[[l + 1]]$ 而不包含 $[[l]]$，所以 $[[l]] \le a + [[q]] < [[l + 1]]$，解得 $[[l - q]] \le a < [[l - q + 1]]$。
