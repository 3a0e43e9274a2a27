title: {en: Simultaneous equations, zh: 二元一次方程组}
subject: math
grades: [7, 10]
names:
  en: [simultaneous equations, simultaneous linear equations, systems of linear equations, systems of equations, solving by elimination, solving by substitution, simultaneous equations word problems]
  zh: [二元一次方程组, 解二元一次方程组, 加减消元法, 代入消元法, 二元一次方程组的应用, 实际问题与二元一次方程组, 消元]
units:
  en: [algebra, equations]
  zh: [代数, 方程, 方程组, 方程与不等式]

easy:
  - variables:
      x: {from: 1, to: 9}
      y: {of: [-6, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]}
      a: {from: 2, to: 5}
      b: {from: 1, to: 3}
      c: {is: a*x + y}
      d: {is: b*x - y}
    conditions: [x != y, a != b]
    wordings:
      - en: Consider the simultaneous equations $[[a]]x + y = [[c]]$ and $[[b]]x - y = [[d]]$.
        zh: 已知方程组 $\begin{cases} [[a]]x + y = [[c]], \\ [[b]]x - y = [[d]] \end{cases}$。
      - en: The numbers $x$ and $y$ satisfy both $[[a]]x + y = [[c]]$ and $[[b]]x - y = [[d]]$.
        zh: 已知 $x$，$y$ 同时满足 $[[a]]x + y = [[c]]$ 和 $[[b]]x - y = [[d]]$。
    steps:
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[c + d]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
        method: {en: Adds the equations to eliminate y, zh: 两式相加消去 y}
        working:
          en: Adding the equations gives $[[a + b]]x = [[c + d]]$, so $x = [[x]]$.
          zh: 两式相加，得 $[[a + b]]x = [[c + d]]$，所以 $x = [[x]]$。
      - ask:
          en: Find the value of $y$.
          zh: 求 $y$ 的值。
        gap:
          en: The value of $y$ is ______.
          zh: $y$ 的值是 ______。
        answer: '[[y]]'
        mistakes:
          - answer: '[[c + a*x]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[c - x]]'
            name: {en: Left out a coefficient when substituting, zh: 代入时漏乘系数}
          - answer: '[[-y]]'
            name: {en: Subtracted the wrong way round, zh: 相减的顺序弄反}
          - answer: '[[x]]'
            name: {en: Gave the other unknown, zh: 求成了另一个未知数}
        method: {en: Substitutes to find the other unknown, zh: 代入求出另一个未知数}
        working:
          en: Substituting into the first equation gives $[[a*x]] + y = [[c]]$, so $y = [[y]]$.
          zh: 代入第一个方程，得 $[[a*x]] + y = [[c]]$，所以 $y = [[y]]$。

medium:
  - variables:
      x: {from: -6, to: 8}
      y: {from: -6, to: 8}
      a: {from: 2, to: 5}
      b: {from: 2, to: 5}
      c: {from: 2, to: 5}
      d: {from: 2, to: 5}
      e: {is: a*x + b*y}
      f: {is: c*x - d*y}
      g: {is: a*d + b*c}
    conditions: ['gcd(b, d) = 1', a != c, 'gcd(a, b) = 1', 'gcd(c, d) = 1', x*y != 0, abs(x) != abs(y)]
    wordings:
      - en: Consider the simultaneous equations $[[a]]x + [[b]]y = [[e]]$ and $[[c]]x - [[d]]y = [[f]]$.
        zh: 已知方程组 $\begin{cases} [[a]]x + [[b]]y = [[e]], \\ [[c]]x - [[d]]y = [[f]] \end{cases}$。
      - en: The numbers $x$ and $y$ satisfy both $[[a]]x + [[b]]y = [[e]]$ and $[[c]]x - [[d]]y = [[f]]$.
        zh: 已知 $x$，$y$ 同时满足 $[[a]]x + [[b]]y = [[e]]$ 和 $[[c]]x - [[d]]y = [[f]]$。
    steps:
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[frac((e + f)/g)]]'
            name: {en: Multiplied only one side of each equation, zh: 方程变形时右边漏乘}
        method: {en: Makes the coefficients of one unknown match and eliminates it, zh: 使一个未知数的系数相等或相反，再消元}
        working:
          en: Multiplying the first equation by $[[d]]$ and the second by $[[b]]$, then adding, gives $[[g]]x = [[g*x]]$, so $x = [[x]]$.
          zh: 第一个方程乘 $[[d]]$，第二个方程乘 $[[b]]$，相加得 $[[g]]x = [[g*x]]$，所以 $x = [[x]]$。
      - ask:
          en: Find the value of $y$.
          zh: 求 $y$ 的值。
        gap:
          en: The value of $y$ is ______.
          zh: $y$ 的值是 ______。
        answer: '[[y]]'
        mistakes:
          - answer: '[[-y]]'
            name: {en: Subtracted the wrong way round, zh: 相减的顺序弄反}
          - answer: '[[b*y]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
          - answer: '[[x]]'
            name: {en: Gave the other unknown, zh: 求成了另一个未知数}
          - answer: '[[frac((e + a*x)/b)]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Substitutes to find the other unknown, zh: 代入求出另一个未知数}
        working:
          en: Substituting into the first equation gives $[[a*x]] + [[b]]y = [[e]]$, so $y = [[y]]$.
          zh: 代入第一个方程，得 $[[a*x]] + [[b]]y = [[e]]$，所以 $y = [[y]]$。
  - about: [simultaneous equations word problems, 二元一次方程组的应用, 实际问题与二元一次方程组]
    variables:
      t:
        of:
          - place: {en: museum, zh: 博物馆}
          - place: {en: zoo, zh: 动物园}
          - place: {en: theatre, zh: 剧场}
      y: {from: 5, to: 15}
      x: {from: y + 3, to: 2*y}
      a: {from: 2, to: 4}
      b: {from: 2, to: 5}
      d: {from: 2, to: 7}
      e: {is: a*x + b*y}
      f: {is: x + d*y}
      g: {is: a*d - b}
    conditions: [g > 1, b != d, a != b]
    wordings:
      - en: At a [[t.place]], [[a]] adult tickets and [[b]] child tickets cost £[[e]]. One adult ticket and [[d]] child tickets cost £[[f]].
        zh: 在某[[t.place]]，买 [[a]] 张成人票和 [[b]] 张儿童票共需 [[e]] 元，买 1 张成人票和 [[d]] 张儿童票共需 [[f]] 元。
      - en: A group of [[a]] adults and [[b]] children pays £[[e]] for tickets at a [[t.place]]. At the same prices, one adult and [[d]] children pay £[[f]].
        zh: '[[a]] 名成人带 [[b]] 名儿童去[[t.place]]，买票共花了 [[e]] 元；按同样的票价，1 名成人带 [[d]] 名儿童共花了 [[f]] 元。'
    steps:
      - ask: {en: 'Find the price, in pounds, of a child ticket.', zh: 求每张儿童票的价格。}
        gap: {en: 'The price, in pounds, of a child ticket is ______.', zh: 每张儿童票的价格是 ______ 元。}
        answer: '[[y]]'
        unit: {en: '', zh: 元}
        also:
          - {en: '£[[y]]', zh: '[[y]] 元'}
        mistakes:
          - answer: '[[g*y]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
        method: {en: Forms two equations and eliminates one unknown, zh: 列出方程组并消元}
        working:
          en: Let the adult and child prices be $x$ and $y$ pounds. Then $[[a]]x + [[b]]y = [[e]]$ and $x + [[d]]y = [[f]]$. Multiplying the second by $[[a]]$ and subtracting the first gives $[[g]]y = [[g*y]]$, so $y = [[y]]$.
          zh: 设成人票每张 $x$ 元，儿童票每张 $y$ 元，则 $[[a]]x + [[b]]y = [[e]]$，$x + [[d]]y = [[f]]$。第二个方程乘 $[[a]]$ 再减去第一个方程，得 $[[g]]y = [[g*y]]$，所以 $y = [[y]]$。
      - ask: {en: 'Find the price, in pounds, of an adult ticket.', zh: 求每张成人票的价格。}
        gap: {en: 'The price, in pounds, of an adult ticket is ______.', zh: 每张成人票的价格是 ______ 元。}
        answer: '[[x]]'
        unit: {en: '', zh: 元}
        also:
          - {en: '£[[x]]', zh: '[[x]] 元'}
        mistakes:
          - answer: '[[y]]'
            name: {en: Gave the other unknown, zh: 求成了另一个未知数}
          - answer: '[[f - y]]'
            name: {en: Left out a coefficient when substituting, zh: 代入时漏乘系数}
          - answer: '[[a*x]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
          - answer: '[[f + d*y]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Substitutes to find the other unknown, zh: 代入求出另一个未知数}
        working:
          en: $x = [[f]] - [[d]] \times [[y]] = [[x]]$.
          zh: $x = [[f]] - [[d]] \times [[y]] = [[x]]$。

hard:
  - about: [simultaneous equations word problems, 二元一次方程组的应用, 实际问题与二元一次方程组]
    variables:
      x: {from: 100, to: 400, step: 20}
      y: {from: 100, to: 400, step: 20}
      p: {of: [10, 15, 20, 25]}
      q: {of: [5, 10, 20]}
      s: {is: x + y}
      n: {is: x*(1 + p/100)}
      o: {is: y*(1 - q/100)}
      T: {is: n + o}
    conditions: [x != y, p != q, T != s]
    wordings:
      - en: Last year a school had [[s]] students. This year the number of boys is up by [[p]]%, the number of girls is down by [[q]]%, and there are [[T]] students.
        zh: 某校去年共有学生 [[s]] 人。今年男生人数增加了 [[p]]%，女生人数减少了 [[q]]%，共有学生 [[T]] 人。
      - en: A sports club has [[T]] junior members this year, compared with [[s]] last year. The number of boys has risen by [[p]]% and the number of girls has fallen by [[q]]%.
        zh: 某青少年俱乐部去年有会员 [[s]] 人，今年有会员 [[T]] 人。与去年相比，男生增加了 [[p]]%，女生减少了 [[q]]%。
    steps:
      - ask: {en: Find last year's number of boys., zh: 求去年的男生人数。}
        gap: {en: Last year's number of boys is ______., zh: 去年的男生人数是 ______。}
        answer: '[[x]]'
        mistakes:
          - answer: '[[y]]'
            name: {en: Gave the other unknown, zh: 求成了另一个未知数}
        method: {en: Forms two equations and eliminates one unknown, zh: 列出方程组并消元}
        working:
          en: With $x$ boys and $y$ girls last year, $x + y = [[s]]$ and $[[1 + p/100]]x + [[1 - q/100]]y = [[T]]$. Eliminating $y$ gives $[[(p + q)/100]]x = [[x*(p + q)/100]]$, so $x = [[x]]$.
          zh: 设去年有男生 $x$ 人，女生 $y$ 人，则 $x + y = [[s]]$，$[[1 + p/100]]x + [[1 - q/100]]y = [[T]]$。消去 $y$，得 $[[(p + q)/100]]x = [[x*(p + q)/100]]$，所以 $x = [[x]]$。
      - ask: {en: Find this year's number of girls., zh: 求今年的女生人数。}
        gap: {en: This year's number of girls is ______., zh: 今年的女生人数是 ______。}
        answer: '[[o]]'
        mistakes:
          - answer: '[[y]]'
            name: {en: Gave last year's number, zh: 求成了去年的人数}
          - answer: '[[n]]'
            name: {en: Gave the other unknown, zh: 求成了另一个未知数}
          - answer: '[[y*(1 + q/100)]]'
            name: {en: Increased instead of decreasing, zh: 把减少算成了增加}
          - answer: '[[y*(1 - p/100)]]'
            name: {en: Used the other percentage, zh: 用错了百分数}
        method: {en: Finds the other unknown and applies its percentage change, zh: 求出另一个未知数，再计算变化后的人数}
        working:
          en: $y = [[s]] - [[x]] = [[y]]$, so this year there are $[[1 - q/100]] \times [[y]] = [[o]]$ girls.
          zh: $y = [[s]] - [[x]] = [[y]]$，所以今年有女生 $[[1 - q/100]] \times [[y]] = [[o]]$（人）。
