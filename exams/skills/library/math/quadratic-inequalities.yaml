title: {en: Quadratic inequalities, zh: 一元二次不等式}
subject: math
grades: [10, 12]
names:
  en: [quadratic inequalities, solving quadratic inequalities, second-degree inequalities, inequalities with quadratics, critical values of a quadratic inequality, solution sets of quadratic inequalities]
  zh: [一元二次不等式, 解一元二次不等式, 一元二次不等式的解法, 一元二次不等式及其解法, 二次不等式, 二次函数与一元二次方程、不等式]
units:
  en: [algebra, inequalities, quadratics, equations and inequalities]
  zh: [代数, 不等式, 方程与不等式, 一元二次函数、方程和不等式]

easy:
  - variables:
      p: {from: -8, to: 7}
      q: {from: p + 1, to: 9}
      b: {is: -p - q}
      c: {is: p*q}
    conditions: [b*c != 0]
    wordings:
      - en: Consider the inequality $[[poly(1, b, c)]] < 0$.
        zh: 已知不等式 $[[poly(1, b, c)]] < 0$。
      - en: 'Here is an inequality in $x$: $[[poly(1, b, c)]] < 0$.'
        zh: 已知关于 $x$ 的不等式 $[[poly(1, b, c)]] < 0$。
    steps:
      - ask:
          en: Solve $[[poly(1, b, c)]] = 0$.
          zh: 解方程 $[[poly(1, b, c)]] = 0$。
        gap:
          en: Solving $[[poly(1, b, c)]] = 0$ gives ______.
          zh: 方程 $[[poly(1, b, c)]] = 0$ 的解是 ______。
        answer: {en: 'x = [[p]] \text{ or } x = [[q]]', zh: 'x = [[p]] \text{ 或 } x = [[q]]'}
        mistakes:
          - answer: {en: 'x = [[-q]] \text{ or } x = [[-p]]', zh: 'x = [[-q]] \text{ 或 } x = [[-p]]'}
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
        method: {en: Factorises to find where the two sides are equal, zh: 分解因式，求出对应方程的根}
        working:
          en: $(x + [[-p]])(x + [[-q]]) = 0$ gives $x = [[p]]$ or $x = [[q]]$.
          zh: 由 $(x + [[-p]])(x + [[-q]]) = 0$，得 $x = [[p]]$ 或 $x = [[q]]$。
      - ask: {en: Solve the inequality., zh: 解这个不等式。}
        gap: {en: The full solution of the inequality is ______., zh: 这个不等式的解集是 ______。}
        answer: '[[p]] < x < [[q]]'
        mistakes:
          - answer: {en: 'x < [[p]] \text{ or } x > [[q]]', zh: 'x < [[p]] \text{ 或 } x > [[q]]'}
            name: {en: Chose the wrong side of the roots, zh: 两根之间与两根之外弄反}
          - answer: '[[-q]] < x < [[-p]]'
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
          - answer: {en: 'x < [[-q]] \text{ or } x > [[-p]]', zh: 'x < [[-q]] \text{ 或 } x > [[-p]]'}
            name:
              en: Changed the signs of the roots and chose the wrong side of them
              zh: 两根的符号出错，且两根之间与两根之外弄反
        method: {en: Uses the shape of the graph to choose the region, zh: 根据抛物线的开口方向确定解集}
        working:
          en: The graph opens upwards and is below the $x$-axis between the roots, so $[[p]] < x < [[q]]$.
          zh: 抛物线开口向上，在两根之间位于 $x$ 轴下方，所以 $[[p]] < x < [[q]]$。

medium:
  - variables:
      p: {from: -8, to: 7}
      q: {from: p + 1, to: 9}
      b: {is: p + q}
      c: {is: p*q}
    conditions: [b*c != 0]
    wordings:
      - en: Consider the inequality $[[terms(b, 'x', -1, 'x^2')]] \le [[c]]$.
        zh: 已知不等式 $[[terms(b, 'x', -1, 'x^2')]] \le [[c]]$。
      - en: 'Here is an inequality in $x$: $[[terms(b, ''x'', -1, ''x^2'')]] \le [[c]]$.'
        zh: 已知关于 $x$ 的不等式 $[[terms(b, 'x', -1, 'x^2')]] \le [[c]]$。
    steps:
      - ask:
          en: Solve $[[terms(b, 'x', -1, 'x^2')]] = [[c]]$.
          zh: 解方程 $[[terms(b, 'x', -1, 'x^2')]] = [[c]]$。
        gap:
          en: Solving $[[terms(b, 'x', -1, 'x^2')]] = [[c]]$ gives ______.
          zh: 方程 $[[terms(b, 'x', -1, 'x^2')]] = [[c]]$ 的解是 ______。
        answer: {en: 'x = [[p]] \text{ or } x = [[q]]', zh: 'x = [[p]] \text{ 或 } x = [[q]]'}
        mistakes:
          - answer: {en: 'x = [[-q]] \text{ or } x = [[-p]]', zh: 'x = [[-q]] \text{ 或 } x = [[-p]]'}
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
        method: {en: Factorises to find where the two sides are equal, zh: 分解因式，求出对应方程的根}
        working:
          en: $[[poly(1, -b, c)]] = 0$ gives $(x + [[-p]])(x + [[-q]]) = 0$, so $x = [[p]]$ or $x = [[q]]$.
          zh: 由 $[[poly(1, -b, c)]] = 0$，得 $(x + [[-p]])(x + [[-q]]) = 0$，所以 $x = [[p]]$ 或 $x = [[q]]$。
      - ask: {en: Solve the inequality., zh: 解这个不等式。}
        gap: {en: The full solution of the inequality is ______., zh: 这个不等式的解集是 ______。}
        answer: {en: 'x \le [[p]] \text{ or } x \ge [[q]]', zh: 'x \le [[p]] \text{ 或 } x \ge [[q]]'}
        mistakes:
          - answer: '[[p]] \le x \le [[q]]'
            name:
              en: Didn't reverse the inequality when dividing by a negative number
              zh: 两边同除以负数时没有改变不等号的方向
          - answer: {en: 'x \le [[-q]] \text{ or } x \ge [[-p]]', zh: 'x \le [[-q]] \text{ 或 } x \ge [[-p]]'}
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
          - answer: '[[-q]] \le x \le [[-p]]'
            name:
              en: Changed the signs of the roots and chose the wrong side of them
              zh: 两根的符号出错，且两根之间与两根之外弄反
          - answer: {en: 'x < [[p]] \text{ or } x > [[q]]', zh: 'x < [[p]] \text{ 或 } x > [[q]]'}
            name: {en: Left out the roots themselves, zh: 漏掉了端点}
        method: {en: Uses the shape of the graph to choose the region, zh: 根据抛物线的开口方向确定解集}
        working:
          en: 'The inequality is $[[poly(1, -b, c)]] \ge 0$, which holds at and outside the roots: $x \le [[p]]$ or $x \ge [[q]]$.'
          zh: 原不等式化为 $[[poly(1, -b, c)]] \ge 0$，所以 $x \le [[p]]$ 或 $x \ge [[q]]$。
  - variables:
      p: {from: -7, to: 6}
      q: {from: p + 2, to: 8}
      k: {from: 2, to: 5}
      d: {from: -6, to: 6}
      b: {is: k - p - q}
      c: {is: k*d + p*q}
    conditions: [b*c*d*p*q != 0, p + q != 0]
    wordings:
      - en: Consider the inequality $[[poly(1, b, c)]] < [[k]](x + [[d]])$.
        zh: 已知不等式 $[[poly(1, b, c)]] < [[k]](x + [[d]])$。
      - en: 'Here is an inequality in $x$: $[[poly(1, b, c)]] < [[k]](x + [[d]])$.'
        zh: 已知关于 $x$ 的不等式 $[[poly(1, b, c)]] < [[k]](x + [[d]])$。
    steps:
      - ask:
          en: Subtract the right-hand side from the left-hand side, and factorise the result.
          zh: 用不等式的左边减去右边，并把所得的差分解因式。
        gap:
          en: The left-hand side minus the right-hand side factorises as ______.
          zh: 不等式的左边减去右边，所得的差分解因式为 ______。
        answer: (x + [[-p]])(x + [[-q]])
        form: factorised
        mistakes:
          - answer: (x + [[p]])(x + [[q]])
            name: {en: Reversed both signs, zh: 两个因式中的符号都弄反}
        method: {en: Collects the terms on one side and factorises, zh: 移项后分解因式}
        working:
          en: The difference is $[[poly(1, -p - q, p*q)]] = (x + [[-p]])(x + [[-q]])$.
          zh: 左边减右边，得 $[[poly(1, -p - q, p*q)]] = (x + [[-p]])(x + [[-q]])$。
      - ask: {en: Solve the inequality., zh: 解这个不等式。}
        gap: {en: The full solution of the inequality is ______., zh: 这个不等式的解集是 ______。}
        answer: '[[p]] < x < [[q]]'
        mistakes:
          - answer: {en: 'x < [[p]] \text{ or } x > [[q]]', zh: 'x < [[p]] \text{ 或 } x > [[q]]'}
            name: {en: Chose the wrong side of the roots, zh: 两根之间与两根之外弄反}
          - answer: '[[-q]] < x < [[-p]]'
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
          - answer: {en: 'x < [[-q]] \text{ or } x > [[-p]]', zh: 'x < [[-q]] \text{ 或 } x > [[-p]]'}
            name:
              en: Changed the signs of the roots and chose the wrong side of them
              zh: 两根的符号出错，且两根之间与两根之外弄反
        method: {en: Uses the shape of the graph to choose the region, zh: 根据抛物线的开口方向确定解集}
        working:
          en: The product is negative between the roots, so $[[p]] < x < [[q]]$.
          zh: 两个因式的积为负，解集在两根之间，所以 $[[p]] < x < [[q]]$。

hard:
  - variables:
      p: {from: -8, to: 4}
      q: {from: p + 2, to: 9}
      a: {is: p + q}
      c: {is: -p*q}
    conditions: [a*c != 0]
    wordings:
      - en: The inequality $x^2 + 2kx + [[poly('k', a, c)]] > 0$, where $k$ is a constant, holds for every real $x$.
        zh: 已知关于 $x$ 的不等式 $x^2 + 2kx + [[poly('k', a, c)]] > 0$ 对一切实数 $x$ 恒成立。
      - en: For a constant $k$, the graph of $y = x^2 + 2kx + [[poly('k', a, c)]]$ lies entirely above the $x$-axis.
        zh: 设 $k$ 为常数，函数 $y = x^2 + 2kx + [[poly('k', a, c)]]$ 的图象始终在 $x$ 轴的上方。
    steps:
      - ask:
          en: Write the discriminant of the quadratic in terms of $k$, without brackets.
          zh: 用含 $k$ 的式子表示对应二次方程的判别式，并化简。
        gap:
          en: In terms of $k$ and without brackets, the discriminant of the quadratic is ______.
          zh: 用含 $k$ 的式子表示对应二次方程的判别式，化简得 ______。
        answer: '[[poly(''k'', 4, -4*a, -4*c)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(''k'', 4, -4*a, 4*c)]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
        method: {en: Substitutes into b² − 4ac, zh: 正确代入 b² − 4ac}
        working:
          en: The discriminant is $(2k)^2 - 4([[poly('k', a, c)]]) = [[poly('k', 4, -4*a, -4*c)]]$.
          zh: $\Delta = (2k)^2 - 4([[poly('k', a, c)]]) = [[poly('k', 4, -4*a, -4*c)]]$。
      - ask:
          en: Find the range of possible values of $k$.
          zh: 求 $k$ 的取值范围。
        gap:
          en: The range of possible values of $k$ is ______.
          zh: $k$ 的取值范围是 ______。
        answer: '[[p]] < k < [[q]]'
        mistakes:
          - answer: {en: 'k < [[p]] \text{ or } k > [[q]]', zh: 'k < [[p]] \text{ 或 } k > [[q]]'}
            name: {en: Made the discriminant positive, zh: 误令判别式大于 0}
          - answer: '[[p]] \le k \le [[q]]'
            name: {en: Allowed the graph to touch the axis, zh: 把判别式等于 0 的情形也包括在内}
          - answer: '[[-q]] < k < [[-p]]'
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
          - answer: {en: 'k < [[-q]] \text{ or } k > [[-p]]', zh: 'k < [[-q]] \text{ 或 } k > [[-p]]'}
            name:
              en: Changed the signs of the roots and chose the wrong side of them
              zh: 两根的符号出错，且两根之间与两根之外弄反
        method: {en: Makes the discriminant negative and solves, zh: 由判别式小于 0 列不等式并求解}
        working:
          en: There are no real roots, so $4(k + [[-p]])(k + [[-q]]) < 0$, which gives $[[p]] < k < [[q]]$.
          zh: 对应的方程没有实数根，所以 $4(k + [[-p]])(k + [[-q]]) < 0$，解得 $[[p]] < k < [[q]]$。
