title: {en: Linear functions and their graphs, zh: 一次函数及其图象}
subject: math
grades: [8, 10]
names:
  en: [linear functions, linear graphs, straight line graphs, straight-line graphs, equation of a line, gradient and intercept, y = mx + c, slope]
  zh: [一次函数, 一次函数的图象, 一次函数的图像, 一次函数的图象和性质, 一次函数的解析式, 一次函数的应用, 待定系数法求一次函数]
units:
  en: [functions, graphs, functions and graphs, coordinate geometry, algebra]
  zh: [函数, 函数及其图象, 代数]

easy:
  - variables:
      k:
        of: [-4, -3, -2, 2, 3, 4]
      z: {from: -5, to: 5}
      b: {is: -k*z}
      p: {from: -4, to: 6}
    conditions: [abs(z) > 1, abs(p) > 1, p != z, p != -z]
    wordings:
      - en: A straight line has the equation $y = [[poly(k, b)]]$.
        zh: 已知直线 $y = [[poly(k, b)]]$。
      - en: Consider the graph of the function $y = [[poly(k, b)]]$.
        zh: 已知一次函数 $y = [[poly(k, b)]]$。
    steps:
      - ask:
          en: Find the value of $y$ when $x = [[p]]$.
          zh: 求当 $x = [[p]]$ 时 $y$ 的值。
        gap:
          en: The value of $y$ when $x = [[p]]$ is ______.
          zh: 当 $x = [[p]]$ 时 $y$ 的值是 ______。
        answer: '[[k*p + b]]'
        alone: true
        mistakes:
          - answer: '[[k*p - b]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[k + p + b]]'
            name: {en: Added instead of multiplying, zh: 把乘算成了加}
          - answer: '[[k*p]]'
            name: {en: Left out the constant, zh: 漏掉了常数项}
        method: {en: Uses substitution, zh: 正确运用代入法}
        working:
          en: Substituting gives $y = [[k]] \times [[p]] + [[b]] = [[k*p + b]]$.
          zh: 代入，得 $y = [[k]] \times [[p]] + [[b]] = [[k*p + b]]$。
      - ask:
          en: Find the $x$-coordinate of the point where the graph crosses the $x$-axis.
          zh: 求图象与 $x$ 轴交点的横坐标。
        gap:
          en: The $x$-coordinate of the point where the graph crosses the $x$-axis is ______.
          zh: 图象与 $x$ 轴交点的横坐标是 ______。
        answer: '[[z]]'
        alone: true
        mistakes:
          - answer: '[[-z]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[b]]'
            name: {en: Used the wrong axis, zh: 混淆了两条坐标轴}
          - answer: '[[frac(1/z)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[-b]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
        method:
          en: Uses $y = 0$ on the $x$-axis
          zh: 正确运用 $x$ 轴上的点纵坐标为 0
        working:
          en: Using $y = 0$ on the $x$-axis, $[[poly(k, b)]] = 0$, so $x = [[z]]$.
          zh: 由 $x$ 轴上的点纵坐标为 0，得 $[[poly(k, b)]] = 0$，所以 $x = [[z]]$。

medium:
  - about: [equation of a line, slope, 一次函数的解析式, 待定系数法求一次函数]
    variables:
      k:
        of: [-3, -2, 2, 3]
      b: {from: -5, to: 5}
      p: {from: -3, to: -1}
      q: {from: 1, to: 4}
      u: {is: k*p + b}
      v: {is: k*q + b}
    conditions: [b != 0, u != 0, v != 0, abs(b) != abs(k), q - p > 2]
    wordings:
      - en: A straight line passes through $A([[p]], [[u]])$ and $B([[q]], [[v]])$.
        zh: 如图，直线 $y = kx + b$ 经过点 $A([[p]], [[u]])$ 和 $B([[q]], [[v]])$。
      - en: The graph of a linear function passes through $A([[p]], [[u]])$ and $B([[q]], [[v]])$.
        zh: 如图，一次函数 $y = kx + b$ 的图象经过点 $A([[p]], [[u]])$ 和 $B([[q]], [[v]])$。
    figure:
      kind: axes
      x: {from: p - 2, to: q + 2}
      y: {from: 'min(u, v, 0) - 3', to: 'max(u, v, 0) + 3'}
      grid: false
      numbers: false
      curves:
        - {y: k*x + b}
      points:
        A: [p, u]
        B: [q, v]
    steps:
      - ask:
          en: Find the gradient of the line.
          zh: 求 $k$ 的值。
        gap:
          en: The gradient of the line is ______.
          zh: $k$ 的值是 ______。
        answer: '[[k]]'
        mistakes:
          - answer: '[[frac(1/k)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method:
          en: Uses the change in $y$ over the change in $x$
          zh: 正确运用两点的坐标
        working:
          en: Using the change in $y$ over the change in $x$, $\frac{[[v]] - [[u]]}{[[q]] - [[p]]} = [[k]]$.
          zh: 由两点的坐标，得 $\frac{[[v]] - [[u]]}{[[q]] - [[p]]} = [[k]]$。
      - ask: {en: Find the equation of the line., zh: 求这条直线的解析式。}
        gap: {en: The equation of the line is ______., zh: 这条直线的解析式是 ______。}
        answer: y = [[poly(k, b)]]
        mistakes:
          - answer: y = [[poly(k, v + k*q)]]
            name: {en: Made a sign error, zh: 符号出错}
          - answer: y = [[poly(b, k)]]
            name: {en: Swapped the gradient and the intercept, zh: 把 k 与 b 写反了}
          - answer: y = [[poly(1/k, v - q/k)]]
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: y = [[poly(k, v)]]
            name: {en: Took a point's y-coordinate as the intercept, zh: 把已知点的纵坐标当成了 b}
        method:
          en: Uses the point $B$ to find the intercept
          zh: 正确运用点 $B$ 的坐标
        working:
          en: Using the point $B$ to find the intercept, $[[v]] - [[k]] \times [[q]] = [[b]]$, so $y = [[poly(k, b)]]$.
          zh: 由点 $B$ 的坐标，得 $[[v]] - [[k]] \times [[q]] = [[b]]$，所以 $y = [[poly(k, b)]]$。
  - about: [一次函数的应用]
    variables:
      k: {from: 3, to: 9}
      b: {from: 10, to: 40, step: 5}
      p: {from: 2, to: 4}
      q: {from: 5, to: 8}
      z: {from: 9, to: 12}
      u: {is: k*p + b}
      v: {is: k*q + b}
      w: {is: k*z + b}
    conditions: [q - p > 1]
    wordings:
      - en: The cost of hiring a canoe is a linear function of the time. It costs £[[u]] for [[p]] hours and £[[v]] for [[q]] hours.
        zh: 租用一条小船的费用 $y$（元）是时间 $x$（小时）的一次函数。租 [[p]] 小时需 [[u]] 元，租 [[q]] 小时需 [[v]] 元。
      - en: The cost of hiring a tandem is a linear function of the time. It costs £[[u]] for [[p]] hours and £[[v]] for [[q]] hours.
        zh: 租用一辆双人自行车的费用 $y$（元）是时间 $x$（小时）的一次函数。租 [[p]] 小时需 [[u]] 元，租 [[q]] 小时需 [[v]] 元。
    steps:
      - ask: {en: Find the cost in pounds of each extra hour., zh: 求每多租 1 小时增加的费用（单位：元）。}
        gap: {en: The cost in pounds of each extra hour is ______., zh: 每多租 1 小时增加的费用（单位：元）是 ______。}
        answer: '[[k]]'
        mistakes:
          - answer: '[[v - u]]'
            name: {en: Didn't divide by the change in time, zh: 没有除以时间的差}
        method: {en: Uses the change in cost over the change in time, zh: 正确运用费用的变化量与时间的变化量之比}
        working:
          en: Using the change in cost over the change in time, $([[v]] - [[u]]) \div ([[q]] - [[p]]) = [[k]]$.
          zh: 由费用的变化量与时间的变化量之比，得 $([[v]] - [[u]]) \div ([[q]] - [[p]]) = [[k]]$。
      - ask: {en: 'Find the cost in pounds of [[z]] hours.', zh: '求租 [[z]] 小时的费用（单位：元）。'}
        gap: {en: 'The cost in pounds of [[z]] hours is ______.', zh: '租 [[z]] 小时的费用（单位：元）是 ______。'}
        answer: '[[w]]'
        mistakes:
          - answer: '[[k*z]]'
            name: {en: Left out the fixed charge, zh: 漏掉了固定费用}
          - answer: '[[round(u*z/p)]]'
            name: {en: Took the cost as proportional to the time, zh: 误当作正比例函数}
          - answer: '[[v + k*z]]'
            name: {en: Took a given cost as the fixed charge, zh: 把已知的费用当成了固定费用}
        method: {en: Uses the linear function for the cost, zh: 正确运用一次函数的解析式}
        working:
          en: Using the linear function for the cost, $y = [[poly(k, b)]]$, so $[[k]] \times [[z]] + [[b]] = [[w]]$.
          zh: 由一次函数的解析式，得 $y = [[poly(k, b)]]$，所以 $[[k]] \times [[z]] + [[b]] = [[w]]$。

hard:
  - variables:
      p: {from: 1, to: 4}
      q: {from: 2, to: 8}
      k: {from: 1, to: 3}
      m: {from: 1, to: 2}
      b: {is: q - k*p}
      c: {is: q + m*p}
      u: {is: p - q/k}
      v: {is: p + q/m}
    conditions: [whole(u), whole(v), u != 0, p != q, u < 0]
    wordings:
      - en: The lines $y = [[poly(k, b)]]$ and $y = [[poly(-m, c)]]$ meet at $P$, and cross the $x$-axis at $A$ and $B$ respectively.
        zh: 如图，直线 $y = [[poly(k, b)]]$ 与 $y = [[poly(-m, c)]]$ 交于点 $P$，且分别与 $x$ 轴交于点 $A$、$B$。
      - en: The graphs of $y = [[poly(k, b)]]$ and $y = [[poly(-m, c)]]$ meet at $P$, and cross the $x$-axis at $A$ and $B$ respectively.
        zh: 如图，一次函数 $y = [[poly(k, b)]]$ 与 $y = [[poly(-m, c)]]$ 的图象交于点 $P$，且分别与 $x$ 轴交于点 $A$、$B$。
    figure:
      kind: axes
      x: {from: u - 2, to: v + 2}
      y: {from: -2, to: c + 2}
      grid: false
      numbers: false
      curves:
        - {y: k*x + b}
        - {y: -m*x + c}
      points:
        P: [p, q]
        A: [u, 0]
        B: [v, 0]
    steps:
      - ask:
          en: Find the coordinates of $P$.
          zh: 求点 $P$ 的坐标。
        gap:
          en: The coordinates of $P$ are ______.
          zh: 点 $P$ 的坐标是 ______。
        answer: ([[p]], [[q]])
        mistakes:
          - answer: ([[q]], [[p]])
            name: {en: Swapped the coordinates, zh: 把横、纵坐标写反了}
        method: {en: Uses the two equations together, zh: 正确运用两个解析式联立}
        working:
          en: Using the two equations together, $[[poly(k, b)]] = [[poly(-m, c)]]$, so $x = [[p]]$ and $y = [[q]]$.
          zh: 由两个解析式联立，得 $[[poly(k, b)]] = [[poly(-m, c)]]$，所以 $x = [[p]]$，$y = [[q]]$。
      - ask:
          en: Find the length of $AB$.
          zh: 求 $AB$ 的长。
        gap:
          en: The length of $AB$ is ______.
          zh: $AB$ 的长是 ______。
        answer: '[[v - u]]'
        mistakes:
          - answer: '[[abs(v + u)]]'
            name: {en: Made a sign error, zh: 符号出错}
        method:
          en: Uses $y = 0$ on the $x$-axis
          zh: 正确运用 $x$ 轴上的点纵坐标为 0
        working:
          en: Using $y = 0$ on the $x$-axis, $A([[u]], 0),\ B([[v]], 0)$, so $AB = [[v - u]]$.
          zh: 由 $x$ 轴上的点纵坐标为 0，得 $A([[u]], 0),\ B([[v]], 0)$，所以 $AB = [[v - u]]$。
      - ask:
          en: Find the area of triangle $PAB$.
          zh: 求 $\triangle PAB$ 的面积。
        gap:
          en: The area of triangle $PAB$ is ______.
          zh: $\triangle PAB$ 的面积是 ______。
        answer: '[[(v - u)*q/2]]'
        mistakes:
          - answer: '[[(v - u)*q]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[(v - u)*p/2]]'
            name: {en: Used the x-coordinate as the height, zh: 把横坐标当成了高}
          - answer: '[[v*q/2]]'
            name: {en: Used OB as the base, zh: 把 OB 当成了底}
        method: {en: Uses the area of a triangle, zh: 正确运用三角形面积公式}
        working:
          en: Using the area of a triangle, $\frac{1}{2} \times [[v - u]] \times [[q]] = [[(v - u)*q/2]]$.
          zh: 由三角形面积公式，得 $\frac{1}{2} \times [[v - u]] \times [[q]] = [[(v - u)*q/2]]$。
