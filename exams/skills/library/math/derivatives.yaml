title: {en: 'Derivatives, tangents and extrema', zh: 导数、切线与极值}
subject: math
grades: [11, 12]
names:
  en: [derivatives, differentiation, differentiating polynomials, equation of a tangent, stationary points, applications of differentiation, maxima and minima]
  zh: [导数, 导数的运算, 导数的几何意义, 切线方程, 导数的应用, 导数及其应用, 函数的极值, 导数与函数的极值和最值]
units:
  en: [calculus, differential calculus]
  zh: [微积分, 一元函数的导数及其应用, 函数与导数]

easy:
  - variables:
      a: {from: 1, to: 4}
      b: {from: -5, to: 5}
      c: {from: -7, to: 7}
      d: {from: 1, to: 9}
      p:
        of: [-2, -1, 2, 3]
    conditions: [b != 0, c != 0]
    wordings:
      - en: Let $f(x) = [[poly(a, b, c, d)]]$.
        zh: 已知函数 $f(x) = [[poly(a, b, c, d)]]$。
      - en: A function is defined by $f(x) = [[poly(a, b, c, d)]]$.
        zh: 设函数 $f(x) = [[poly(a, b, c, d)]]$。
    steps:
      - ask:
          en: Find the derivative $f'(x)$.
          zh: 求导函数 $f'(x)$。
        gap:
          en: The derivative $f'(x)$ is ______.
          zh: 导函数 $f'(x)$ 是 ______。
        answer: '[[poly(3*a, 2*b, c)]]'
        alone: true
        mistakes:
          - answer: '[[poly(a, b, c)]]'
            name: {en: Didn't multiply by the power, zh: 求导时没有乘指数}
          - answer: '[[poly(3*a, 2*b, c + d)]]'
            name: {en: Kept the constant, zh: 常数项的导数没有取 0}
          - answer: '[[poly(3*a, 2*b, c, 0)]]'
            name: {en: Didn't lower the powers, zh: 求导时指数没有减 1}
        method: {en: Uses the power rule, zh: 正确运用求导法则}
        working:
          en: Using the power rule, $f'(x) = [[poly(3*a, 2*b, c)]]$.
          zh: 由求导法则，得 $f'(x) = [[poly(3*a, 2*b, c)]]$。
      - ask:
          en: Find the value of $f'([[p]])$.
          zh: 求 $f'([[p]])$ 的值。
        gap:
          en: The value of $f'([[p]])$ is ______.
          zh: $f'([[p]])$ 的值是 ______。
        answer: '[[3*a*p^2 + 2*b*p + c]]'
        alone: true
        mistakes:
          - answer: '[[a*p^3 + b*p^2 + c*p + d]]'
            name: {en: Used the function in place of its derivative, zh: 把函数值当成了导数值}
          - answer: '[[a*p^2 + b*p + c]]'
            name: {en: Didn't multiply by the power, zh: 求导时没有乘指数}
          - answer: '[[3*a*p^2 + 2*b*p + c + d]]'
            name: {en: Kept the constant, zh: 常数项的导数没有取 0}
        method: {en: Uses substitution, zh: 正确运用代入法}
        working:
          en: Substituting gives $f'([[p]]) = [[3*a*p^2]] + [[2*b*p]] + [[c]] = [[3*a*p^2 + 2*b*p + c]]$.
          zh: 代入，得 $f'([[p]]) = [[3*a*p^2]] + [[2*b*p]] + [[c]] = [[3*a*p^2 + 2*b*p + c]]$。

medium:
  - about: [equation of a tangent, 导数的几何意义, 切线方程]
    variables:
      b: {from: -6, to: 4}
      c: {from: -6, to: 6}
      p:
        of: [-2, -1, 2]
      q: {is: p^3 + b*p + c}
      k: {is: 3*p^2 + b}
      n: {is: q - k*p}
    conditions: [b != 0, k != 0, q != 0, k != q]
    wordings:
      - en: The point $P$ on the curve $y = [[poly(1, 0, b, c)]]$ has $x$-coordinate $[[p]]$.
        zh: 曲线 $y = [[poly(1, 0, b, c)]]$ 上一点 $P$ 的横坐标为 $[[p]]$。
      - en: The curve $y = [[poly(1, 0, b, c)]]$ passes through the point $P$, where $x = [[p]]$.
        zh: 已知点 $P$ 在函数 $y = [[poly(1, 0, b, c)]]$ 的图象上，其横坐标为 $[[p]]$。
    steps:
      - ask:
          en: Find the gradient of the tangent at $P$.
          zh: 求曲线在点 $P$ 处的切线的斜率。
        gap:
          en: The gradient of the tangent at $P$ is ______.
          zh: 曲线在点 $P$ 处的切线的斜率是 ______。
        answer: '[[k]]'
        mistakes:
          - answer: '[[q]]'
            name: {en: Used the function in place of its derivative, zh: 把函数值当成了导数值}
        method: {en: Uses the derivative at the point, zh: 正确运用导数的几何意义}
        working:
          en: Using the derivative at the point, $y' = [[poly(3, 0, b)]]$, so $3 \times [[p]]^2 + [[b]] = [[k]]$.
          zh: 由导数的几何意义，得 $y' = [[poly(3, 0, b)]]$，所以 $3 \times [[p]]^2 + [[b]] = [[k]]$。
      - ask:
          en: Find the equation of the tangent at $P$.
          zh: 求曲线在点 $P$ 处的切线方程。
        gap:
          en: The equation of the tangent at $P$ is ______.
          zh: 曲线在点 $P$ 处的切线方程是 ______。
        answer: y = [[poly(k, n)]]
        mistakes:
          - answer: y = [[poly(k, q)]]
            name: {en: Took the point's y-coordinate as the intercept, zh: 把切点的纵坐标当成了截距}
          - answer: y = [[poly(k, q + k*p)]]
            name: {en: Made a sign error, zh: 符号出错}
          - answer: y = [[poly(-1/k, q + p/k)]]
            name: {en: Found the normal, zh: 求成了与切线垂直的直线}
          - answer: y = [[poly(q, q - q*p)]]
            name: {en: Used the function in place of its derivative, zh: 把函数值当成了导数值}
        method:
          en: Uses the gradient and the point $P([[p]], [[q]])$
          zh: 正确运用切点 $P([[p]], [[q]])$ 和点斜式
        working:
          en: Using the gradient and the point $P([[p]], [[q]])$, $[[q]] - [[k]] \times [[p]] = [[n]]$, so $y = [[poly(k, n)]]$.
          zh: 由切点 $P([[p]], [[q]])$ 和点斜式，得 $[[q]] - [[k]] \times [[p]] = [[n]]$，所以 $y = [[poly(k, n)]]$。
  - about: [stationary points, maxima and minima, 函数的极值, 导数与函数的极值和最值]
    variables:
      p: {from: -4, to: 2}
      j: {from: 1, to: 3}
      q: {is: p + 2*j}
      b: {is: -3*(p + q)/2}
      c: {is: 3*p*q}
      d: {from: -9, to: 9}
      u: {is: p^3 + b*p^2 + c*p + d}
      v: {is: q^3 + b*q^2 + c*q + d}
    conditions: [p*q != 0, p + q != 0, q < 6]
    wordings:
      - en: Let $f(x) = [[poly(1, b, c, d)]]$.
        zh: 已知函数 $f(x) = [[poly(1, b, c, d)]]$。
      - en: A function is defined by $f(x) = [[poly(1, b, c, d)]]$.
        zh: 设函数 $f(x) = [[poly(1, b, c, d)]]$。
    steps:
      - ask:
          en: Find the derivative $f'(x)$.
          zh: 求导函数 $f'(x)$。
        gap:
          en: The derivative $f'(x)$ is ______.
          zh: 导函数 $f'(x)$ 是 ______。
        answer: '[[poly(3, 2*b, c)]]'
        mistakes:
          - answer: '[[poly(1, b, c)]]'
            name: {en: Didn't multiply by the power, zh: 求导时没有乘指数}
        method: {en: Uses the power rule, zh: 正确运用求导法则}
        working:
          en: Using the power rule, $f'(x) = [[poly(3, 2*b, c)]]$.
          zh: 由求导法则，得 $f'(x) = [[poly(3, 2*b, c)]]$。
      - ask:
          en: Find the value of $x$ at which $f(x)$ has a local minimum.
          zh: 求 $f(x)$ 取得极小值时 $x$ 的值。
        gap:
          en: The value of $x$ at which $f(x)$ has a local minimum is ______.
          zh: $f(x)$ 取得极小值时 $x$ 的值是 ______。
        answer: '[[q]]'
        alone: true
        mistakes:
          - answer: '[[p]]'
            name: {en: Confused the maximum and the minimum, zh: 混淆了极大值与极小值}
          - answer: '[[-p]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[(p + q)/2]]'
            name: {en: Set the second derivative to zero, zh: 误取了导函数图象的对称轴}
          - answer: '[[v]]'
            name: {en: Gave the value of the function, zh: 把极值当成了极值点}
        method:
          en: Uses the change of $f'(x)$ from negative to positive
          zh: 正确运用导数的符号变化（由负变正）
        working:
          en: Using the change of $f'(x)$ from negative to positive, $3([[poly(1, -p)]])([[poly(1, -q)]]) = 0$, so $x = [[q]]$.
          zh: 由导数的符号变化（由负变正），得 $3([[poly(1, -p)]])([[poly(1, -q)]]) = 0$，所以 $x = [[q]]$。
      - ask:
          en: Find the local maximum value of $f(x)$.
          zh: 求 $f(x)$ 的极大值。
        gap:
          en: The local maximum value of $f(x)$ is ______.
          zh: $f(x)$ 的极大值是 ______。
        answer: '[[u]]'
        alone: true
        mistakes:
          - answer: '[[v]]'
            name: {en: Confused the maximum and the minimum, zh: 混淆了极大值与极小值}
          - answer: '[[p]]'
            name: {en: Gave the value of x, zh: 把极值点当成了极值}
          - answer: '[[-p^3 + b*p^2 - c*p + d]]'
            name: {en: Made a sign error, zh: 符号出错}
        method:
          en: Uses the change of $f'(x)$ from positive to negative at $x = [[p]]$
          zh: 正确运用导数在 $x = [[p]]$ 两侧的符号（左正右负）
        working:
          en: Using the change of $f'(x)$ from positive to negative at $x = [[p]]$, $f([[p]]) = [[u]]$.
          zh: 由导数在 $x = [[p]]$ 两侧的符号（左正右负），得 $f([[p]]) = [[u]]$。

hard:
  - about: [stationary points, maxima and minima, 函数的极值, 导数与函数的极值和最值]
    variables:
      p: {from: -3, to: -1}
      j: {from: 1, to: 3}
      q: {is: p + 2*j}
      b: {is: -3*(p + q)/2}
      c: {is: 3*p*q}
      d: {from: 1, to: 9}
      low: {is: p - 1}
      h: {is: q + 1}
      u: {is: p^3 + b*p^2 + c*p + d}
      v: {is: q^3 + b*q^2 + c*q + d}
      y: {is: low^3 + b*low^2 + c*low + d}
      z: {is: h^3 + b*h^2 + c*h + d}
    conditions: [q > 0, p + q != 0, j > 1]
    wordings:
      - en: The function $f(x) = x^3 + ax^2 + [[c]]x + [[d]]$ has a stationary point at $x = [[p]]$.
        zh: 已知函数 $f(x) = x^3 + ax^2 + [[c]]x + [[d]]$ 在 $x = [[p]]$ 处取得极值。
      - en: The curve $y = f(x)$, where $f(x) = x^3 + ax^2 + [[c]]x + [[d]]$, has a horizontal tangent at $x = [[p]]$.
        zh: 已知函数 $f(x) = x^3 + ax^2 + [[c]]x + [[d]]$ 的图象在 $x = [[p]]$ 处的切线与 $y$ 轴垂直。
    steps:
      - ask:
          en: Find the value of $a$.
          zh: 求 $a$ 的值。
        gap:
          en: The value of $a$ is ______.
          zh: $a$ 的值是 ______。
        answer: '[[b]]'
        mistakes:
          - answer: '[[-b]]'
            name: {en: Made a sign error, zh: 符号出错}
        method:
          en: Uses $f'([[p]]) = 0$
          zh: 正确运用 $f'([[p]]) = 0$
        working:
          en: Using $f'([[p]]) = 0$, $[[terms(2*p, 'a', 3*p^2 + c)]] = 0$, so $a = [[b]]$.
          zh: 由 $f'([[p]]) = 0$，得 $[[terms(2*p, 'a', 3*p^2 + c)]] = 0$，所以 $a = [[b]]$。
      - ask:
          en: Find the value of $x$ at which $f(x)$ has a local minimum.
          zh: 求 $f(x)$ 取得极小值时 $x$ 的值。
        gap:
          en: The value of $x$ at which $f(x)$ has a local minimum is ______.
          zh: $f(x)$ 取得极小值时 $x$ 的值是 ______。
        answer: '[[q]]'
        mistakes:
          - answer: '[[-q]]'
            name: {en: Made a sign error, zh: 符号出错}
        method:
          en: Uses the change of $f'(x)$ from negative to positive
          zh: 正确运用导数的符号变化（由负变正）
        working:
          en: Using the change of $f'(x)$ from negative to positive, $f'(x) = 3([[poly(1, -p)]])([[poly(1, -q)]])$, so $x = [[q]]$.
          zh: 由导数的符号变化（由负变正），得 $f'(x) = 3([[poly(1, -p)]])([[poly(1, -q)]])$，所以 $x = [[q]]$。
      - ask:
          en: Find the least value of $f(x)$ for $[[low]] \le x \le [[h]]$.
          zh: 求 $f(x)$ 在区间 $[[[low]], [[h]]]$ 上的最小值。
        gap:
          en: The least value of $f(x)$ for $[[low]] \le x \le [[h]]$ is ______.
          zh: $f(x)$ 在区间 $[[[low]], [[h]]]$ 上的最小值是 ______。
        answer: '[[v]]'
        mistakes:
          - answer: '[[y]]'
            name: {en: Used only the left end, zh: 只考虑了左端点}
          - answer: '[[z]]'
            name: {en: Used only the two ends, zh: 只比较了两个端点}
          - answer: '[[u]]'
            name: {en: Confused the maximum and the minimum, zh: 混淆了最大值与最小值}
        method: {en: Uses the values at the ends and at the stationary points, zh: 正确运用端点函数值与极值的比较}
        working:
          en: Using the values at the ends and at the stationary points, $f([[low]]) = [[y]],\ f([[p]]) = [[u]],\ f([[q]]) = [[v]],\ f([[h]]) = [[z]]$, so $f_{\min} = [[v]]$.
          zh: 由端点函数值与极值的比较，得 $f([[low]]) = [[y]],\ f([[p]]) = [[u]],\ f([[q]]) = [[v]],\ f([[h]]) = [[z]]$，所以 $f_{\min} = [[v]]$。
