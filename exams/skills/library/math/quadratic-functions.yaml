title: {en: Quadratic functions and their graphs, zh: 二次函数及其图象}
subject: math
grades: [9, 11]
names:
  en: [quadratic functions, quadratic graphs, parabolas, turning points of quadratics, vertex form, graphs of quadratic functions, maximum and minimum of a quadratic]
  zh: [二次函数, 二次函数的图象和性质, 二次函数的图像, 二次函数的最值, 二次函数的解析式, 二次函数的应用, 实际问题与二次函数, 顶点式]
units:
  en: [functions, graphs, functions and graphs, quadratics, algebra]
  zh: [函数, 函数及其图象, 代数]

easy:
  - about: [vertex form, 顶点式]
    variables:
      a:
        of: [-3, -2, 2, 3]
      h: {from: -4, to: 4}
      k: {from: -7, to: 7}
    conditions: [h != 0, k != 0, abs(h) != abs(k)]
    wordings:
      - en: A parabola has the equation $y = [[a]]([[poly(1, -h)]])^2 [[if(k < 0, '-', '+')]] [[abs(k)]]$.
        zh: 已知抛物线 $y = [[a]]([[poly(1, -h)]])^2 [[if(k < 0, '-', '+')]] [[abs(k)]]$。
      - en: Consider the graph of $y = [[a]]([[poly(1, -h)]])^2 [[if(k < 0, '-', '+')]] [[abs(k)]]$.
        zh: 已知二次函数 $y = [[a]]([[poly(1, -h)]])^2 [[if(k < 0, '-', '+')]] [[abs(k)]]$。
    steps:
      - ask: {en: Find the coordinates of the turning point., zh: 求图象的顶点坐标。}
        gap: {en: The coordinates of the turning point are ______., zh: 图象的顶点坐标是 ______。}
        answer: ([[h]], [[k]])
        alone: true
        mistakes:
          - answer: ([[-h]], [[k]])
            name: {en: Took the wrong sign from the bracket, zh: 顶点横坐标的符号出错}
          - answer: ([[h]], [[-k]])
            name: {en: Made a sign error, zh: 符号出错}
          - answer: ([[k]], [[h]])
            name: {en: Swapped the coordinates, zh: 把横、纵坐标写反了}
        method: {en: Uses the completed square form, zh: 正确运用顶点式}
        working:
          en: Using the completed square form, $(h, k) = ([[h]], [[k]])$.
          zh: 由顶点式，得 $(h, k) = ([[h]], [[k]])$。
      - ask:
          en: Find the $y$-coordinate of the point where the graph crosses the $y$-axis.
          zh: 求图象与 $y$ 轴交点的纵坐标。
        gap:
          en: The $y$-coordinate of the point where the graph crosses the $y$-axis is ______.
          zh: 图象与 $y$ 轴交点的纵坐标是 ______。
        answer: '[[a*h^2 + k]]'
        alone: true
        mistakes:
          - answer: '[[k]]'
            name: {en: Took the constant as the intercept, zh: 把顶点的纵坐标当成了截距}
          - answer: '[[k - a*h^2]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[h^2 + k]]'
            name: {en: Left out the coefficient, zh: 漏乘二次项系数}
        method:
          en: Uses $x = 0$ on the $y$-axis
          zh: 正确运用 $y$ 轴上的点横坐标为 0
        working:
          en: Using $x = 0$ on the $y$-axis, $y = [[a]] \times [[-h]]^2 [[if(k < 0, '-', '+')]] [[abs(k)]] = [[a*h^2 + k]]$.
          zh: 由 $y$ 轴上的点横坐标为 0，得 $y = [[a]] \times [[-h]]^2 [[if(k < 0, '-', '+')]] [[abs(k)]] = [[a*h^2 + k]]$。

medium:
  - about: [vertex form, 顶点式]
    variables:
      h: {from: -4, to: 4}
      d: {from: 2, to: 5}
      b: {is: -2*h}
      c: {is: h^2 - d^2}
    conditions: [h != 0, c != 0]
    wordings:
      - en: The parabola $y = [[poly(1, b, c)]]$ crosses the $x$-axis at $A$ and $B$, and has its turning point at $P$.
        zh: 如图，抛物线 $y = [[poly(1, b, c)]]$ 与 $x$ 轴交于 $A$、$B$ 两点，顶点为 $P$。
      - en: The graph of $y = [[poly(1, b, c)]]$ crosses the $x$-axis at $A$ and $B$, and has its turning point at $P$.
        zh: 如图，二次函数 $y = [[poly(1, b, c)]]$ 的图象与 $x$ 轴交于 $A$、$B$ 两点，顶点为 $P$。
    figure:
      kind: axes
      x: {from: 'min(h - d, 0) - 2', to: 'max(h + d, 0) + 2'}
      y: {from: -1.3*d^2, to: 0.7*d^2}
      grid: false
      numbers: false
      curves:
        - {y: x^2 + b*x + c}
      points:
        A: [h - d, 0]
        B: [h + d, 0]
        P: [h, -d^2]
    steps:
      - ask:
          en: Find the coordinates of $P$.
          zh: 求顶点 $P$ 的坐标。
        gap:
          en: The coordinates of $P$ are ______.
          zh: 顶点 $P$ 的坐标是 ______。
        answer: ([[h]], [[-d^2]])
        alone: true
        mistakes:
          - answer: ([[-h]], [[-d^2]])
            name: {en: Took the wrong sign from the bracket, zh: 顶点横坐标的符号出错}
          - answer: ([[h]], [[c + h^2]])
            name: {en: Added the square instead of subtracting it, zh: 配方时常数项的符号出错}
          - answer: ([[h]], [[c]])
            name: {en: Kept the constant unchanged, zh: 配方时没有调整常数项}
          - answer: ([[-h]], [[c]])
            name: {en: Kept both the sign and the constant, zh: 符号出错且没有调整常数项}
        method: {en: Uses the method of completing the square, zh: 正确运用配方法}
        working:
          en: Using the method of completing the square, $y = ([[poly(1, -h)]])^2 - [[d^2]]$, so $P([[h]], [[-d^2]])$.
          zh: 由配方法，得 $y = ([[poly(1, -h)]])^2 - [[d^2]]$，所以 $P([[h]], [[-d^2]])$。
      - ask:
          en: Find the length of $AB$.
          zh: 求 $AB$ 的长。
        gap:
          en: The length of $AB$ is ______.
          zh: $AB$ 的长是 ______。
        answer: '[[2*d]]'
        alone: true
        mistakes:
          - answer: '[[2*abs(h)]]'
            name: {en: Added the roots, zh: 把两根之差算成了两根之和}
          - answer: '[[d]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[4*d^2]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
        method:
          en: Uses the roots of the equation $y = 0$
          zh: 正确运用方程 $y = 0$ 的两根
        working:
          en: Using the roots of the equation $y = 0$, $x_1 = [[h - d]],\ x_2 = [[h + d]]$, so $AB = [[2*d]]$.
          zh: 由方程 $y = 0$ 的两根，得 $x_1 = [[h - d]],\ x_2 = [[h + d]]$，所以 $AB = [[2*d]]$。
  - about: [二次函数的应用, 实际问题与二次函数]
    variables:
      h: {from: 3, to: 16}
      span: {is: 4*h}
    conditions: [h != 4]
    wordings:
      - en: A rectangular pen is made against a long straight wall, using $[[span]]$ m of fencing for the other three sides. Each side at right angles to the wall is $x$ m long.
        zh: 如图，用长 $[[span]]$ m 的篱笆靠一面足够长的墙围一个矩形羊圈（靠墙的一边不用篱笆），设垂直于墙的一边长为 $x$ m。
      - en: A rectangular vegetable plot is made against a long straight wall, using $[[span]]$ m of fencing for the other three sides. Each side at right angles to the wall is $x$ m long.
        zh: 如图，用长 $[[span]]$ m 的篱笆靠一面足够长的墙围一个矩形菜园（靠墙的一边不用篱笆），设垂直于墙的一边长为 $x$ m。
    figure:
      kind: geometry
      points:
        _A: [0, 0]
        _B: [5, 0]
        _C: [5, 3]
        _D: [0, 3]
        _E: [-1, 3]
        _F: [6, 3]
        _G: [6, '3.3']
        _H: [-1, '3.3']
      polygons:
        - {points: _E _F _G _H, shaded: true}
      segments:
        - {points: _A _D, label: x m}
        - {points: _A _B}
        - {points: _B _C, label: x m}
    steps:
      - ask:
          en: Find the area in m², in terms of $x$.
          zh: 求矩形的面积（单位：m²，用含 $x$ 的式子表示）。
        gap:
          en: The area in m², in terms of $x$, is ______.
          zh: 矩形的面积（单位：m²，用含 $x$ 的式子表示）是 ______。
        answer: '[[poly(-2, span, 0)]]'
        mistakes:
          - answer: '[[poly(-1, span/2, 0)]]'
            name: {en: Fenced all four sides, zh: 误认为四边都用篱笆}
        method:
          en: Uses the length $[[span]] - 2x$ of the third side
          zh: 正确运用平行于墙的一边长为 $[[span]] - 2x$
        working:
          en: Using the length $[[span]] - 2x$ of the third side, $x([[span]] - 2x) = [[poly(-2, span, 0)]]$.
          zh: 由平行于墙的一边长为 $[[span]] - 2x$，得 $x([[span]] - 2x) = [[poly(-2, span, 0)]]$。
      - ask: {en: Find the greatest possible area., zh: 求矩形的最大面积。}
        gap: {en: The greatest possible area is ______ m²., zh: 矩形的最大面积是 ______ m²。}
        answer: '[[2*h^2]]'
        unit: m²
        mistakes:
          - answer: '[[h^2]]'
            name: {en: Fenced all four sides, zh: 误认为四边都用篱笆}
          - answer: '[[4*h^2]]'
            name: {en: Used only two sides of fencing, zh: 只算了两边的篱笆}
          - answer: '[[h]]'
            name: {en: Gave the value of x, zh: 把 x 的值当成了最大面积}
          - answer: '[[round(span^2/9)]]'
            name: {en: Took a square to be best, zh: 误认为正方形时面积最大}
        method: {en: Uses the method of completing the square, zh: 正确运用配方法}
        working:
          en: Using the method of completing the square, $[[poly(-2, span, 0)]] = -2(x - [[h]])^2 + [[2*h^2]]$, so $S_{\max} = [[2*h^2]]$.
          zh: 由配方法，得 $[[poly(-2, span, 0)]] = -2(x - [[h]])^2 + [[2*h^2]]$，所以 $S_{\max} = [[2*h^2]]$。

hard:
  - variables:
      a:
        of: [-2, -1, 1, 2]
      h: {from: 1, to: 3}
      d: {from: 2, to: 5}
      p: {is: h - d}
      q: {is: h + d}
      c: {is: a*p*q}
      u: {is: h - 1}
      v: {is: q + 1}
    conditions: [p < 0, abs(c) < 25]
    wordings:
      - en: A parabola $y = f(x)$ passes through $A([[p]], 0)$, $B([[q]], 0)$ and $C(0, [[c]])$.
        zh: 如图，抛物线 $y = ax^2 + bx + c$ 经过 $A([[p]], 0)$、$B([[q]], 0)$、$C(0, [[c]])$ 三点。
      - en: The graph of a quadratic function $f(x)$ passes through $A([[p]], 0)$, $B([[q]], 0)$ and $C(0, [[c]])$.
        zh: 如图，一个二次函数的图象经过 $A([[p]], 0)$、$B([[q]], 0)$、$C(0, [[c]])$ 三点。
    figure:
      kind: axes
      x: {from: p - 2, to: q + 2}
      y: {from: 'if(a > 0, -1.3, 0.6)*a*d^2', to: 'if(a > 0, 0.6, -1.3)*a*d^2'}
      grid: false
      numbers: false
      curves:
        - {y: a*(x - p)*(x - q)}
      points:
        A: [p, 0]
        B: [q, 0]
        C: [0, c]
    steps:
      - ask:
          en: Find an expression for $f(x)$.
          zh: 求这个二次函数的解析式。
        gap:
          en: An expression for $f(x)$ is ______.
          zh: 这个二次函数的解析式是 $y =$ ______。
        answer: '[[poly(a, -2*a*h, c)]]'
        mistakes:
          - answer: '[[poly(a, 2*a*h, c)]]'
            name: {en: Made a sign error, zh: 符号出错}
        method:
          en: Uses the factorised form and the point $C$
          zh: 正确运用交点式和点 $C$ 的坐标
        working:
          en: Using the factorised form and the point $C$, $a(0 + [[-p]])(0 - [[q]]) = [[c]]$, so $a = [[a]]$ and $f(x) = [[poly(a, -2*a*h, c)]]$.
          zh: 由交点式和点 $C$ 的坐标，得 $a(0 + [[-p]])(0 - [[q]]) = [[c]]$，所以 $a = [[a]]$，$y = [[poly(a, -2*a*h, c)]]$。
      - ask: {en: Find the coordinates of the turning point., zh: 求顶点的坐标。}
        gap: {en: The coordinates of the turning point are ______., zh: 顶点的坐标是 ______。}
        answer: ([[h]], [[-a*d^2]])
        alone: true
        mistakes:
          - answer: ([[-h]], [[-a*d^2]])
            name: {en: Took the wrong sign from the bracket, zh: 顶点横坐标的符号出错}
          - answer: ([[h]], [[c]])
            name: {en: Kept the constant unchanged, zh: 配方时没有调整常数项}
          - answer: ([[h]], [[a*d^2]])
            name: {en: Made a sign error, zh: 符号出错}
        method: {en: Uses the line of symmetry, zh: 正确运用抛物线的对称性}
        working:
          en: Using the line of symmetry, $x = ([[p]] + [[q]]) \div 2 = [[h]]$, so $f([[h]]) = [[-a*d^2]]$.
          zh: 由抛物线的对称性，得 $x = ([[p]] + [[q]]) \div 2 = [[h]]$，此时 $y = [[-a*d^2]]$。
      - ask:
          en: Find the difference between the greatest and least values of $f(x)$ for $[[u]] \le x \le [[v]]$.
          zh: 求当 $[[u]] \le x \le [[v]]$ 时函数的最大值与最小值的差。
        gap:
          en: The difference between the greatest and least values of $f(x)$ for $[[u]] \le x \le [[v]]$ is ______.
          zh: 当 $[[u]] \le x \le [[v]]$ 时函数的最大值与最小值的差是 ______。
        answer: '[[abs(a)*(d + 1)^2]]'
        alone: true
        mistakes:
          - answer: '[[abs(a)*((d + 1)^2 - 1)]]'
            name: {en: Used only the two ends, zh: 只比较了两个端点}
          - answer: '[[abs(a)*d^2]]'
            name: {en: Gave the size of the value at the turning point, zh: 只求了顶点纵坐标的绝对值}
          - answer: '[[abs(a)*(2*d + 1)]]'
            name: {en: Gave the size of the value at one end, zh: 只求了一个端点处函数值的绝对值}
        method: {en: Uses the turning point and the end further from it, zh: 正确运用顶点和离对称轴较远的端点}
        working:
          en: Using the turning point and the end further from it, $|f([[v]]) - f([[h]])| = |[[a*(2*d + 1)]] - [[-a*d^2]]| = [[abs(a)*(d + 1)^2]]$.
          zh: 由顶点和离对称轴较远的端点，得 $x = [[v]]$ 与 $x = [[h]]$ 时的函数值相差 $|[[a*(2*d + 1)]] - [[-a*d^2]]| = [[abs(a)*(d + 1)^2]]$。
