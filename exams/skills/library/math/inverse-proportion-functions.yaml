title: {en: Inverse proportion functions, zh: 反比例函数}
subject: math
grades: [8, 10]
names:
  en: [inverse proportion functions, inverse proportion, inverse variation, reciprocal graphs, reciprocal functions, inversely proportional]
  zh: [反比例函数, 反比例函数的图象和性质, 反比例函数的图像, 反比例函数的应用, 实际问题与反比例函数, 反比例函数与一次函数]
units:
  en: [functions, graphs, functions and graphs, direct and inverse proportion]
  zh: [函数, 函数及其图象]

easy:
  - about: [inverse proportion, inverse variation, inversely proportional, reciprocal graphs]
    variables:
      p: {from: 2, to: 6}
      q: {from: -9, to: 9}
      m: {from: -8, to: 8}
      k: {is: p*q}
      n: {is: k/m}
    conditions: [m != 0, abs(m) > 1, abs(q) > 1, abs(m) != p, whole(n), abs(q) != p]
    wordings:
      - en: The graph of $y = \frac{k}{x}$ passes through $A([[p]], [[q]])$.
        zh: 如图，反比例函数 $y = \frac{k}{x}$ 的图象经过点 $A([[p]], [[q]])$。
      - en: The curve $y = \frac{k}{x}$ passes through $A([[p]], [[q]])$.
        zh: 如图，双曲线 $y = \frac{k}{x}$ 经过点 $A([[p]], [[q]])$。
    figure:
      kind: axes
      x: {from: -12, to: 12}
      y: {from: -12, to: 12}
      grid: false
      numbers: false
      curves:
        - {y: k/x}
      points:
        A: [p, q]
    steps:
      - ask:
          en: Find the value of $k$.
          zh: 求 $k$ 的值。
        gap:
          en: The value of $k$ is ______.
          zh: $k$ 的值是 ______。
        answer: '[[k]]'
        mistakes:
          - answer: '[[frac(q/p)]]'
            name: {en: Used direct proportion, zh: 误当作正比例关系}
        method:
          en: Uses the constant product $xy$
          zh: 正确运用反比例函数中 $xy$ 为定值
        working:
          en: Using the constant product $xy$, $k = [[p]] \times [[q]] = [[k]]$.
          zh: 由反比例函数中 $xy$ 为定值，得 $k = [[p]] \times [[q]] = [[k]]$。
      - ask:
          en: Find the value of $y$ when $x = [[m]]$.
          zh: 求当 $x = [[m]]$ 时 $y$ 的值。
        gap:
          en: The value of $y$ when $x = [[m]]$ is ______.
          zh: 当 $x = [[m]]$ 时 $y$ 的值是 ______。
        answer: '[[n]]'
        mistakes:
          - answer: '[[frac(q*m/p)]]'
            name: {en: Used direct proportion, zh: 误当作正比例关系}
          - answer: '[[k*m]]'
            name: {en: Multiplied instead of dividing, zh: 把除算成了乘}
          - answer: '[[-n]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[frac(1/n)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method: {en: Uses substitution, zh: 正确运用代入法}
        working:
          en: Substituting gives $y = [[k]] \div [[m]] = [[n]]$.
          zh: 代入，得 $y = [[k]] \div [[m]] = [[n]]$。

medium:
  - about: [反比例函数的应用, 实际问题与反比例函数, inverse proportion, inverse variation, inversely proportional]
    variables:
      p:
        of: [40, 45, 50, 60, 75, 80]
      q: {from: 2, to: 6}
      m:
        of: [40, 50, 60, 72, 80, 90, 100]
      k: {is: p*q}
      z: {from: 2, to: 6, step: '0.5'}
    conditions: [m != p, whole(10*k/m), z != q, z != k/m, whole(k/z), 35 < k/z <= 100]
    wordings:
      - en: For a coach on a fixed route, the time taken is inversely proportional to the average speed. At $[[p]]$ km/h the journey takes $[[q]]$ hours.
        zh: 一辆客车从甲地开往乙地，行驶时间是平均速度的反比例函数。当平均速度为 $[[p]]$ km/h 时，需要 $[[q]]$ 小时。
      - en: For a lorry on a fixed route, the time taken is inversely proportional to the average speed. At $[[p]]$ km/h the journey takes $[[q]]$ hours.
        zh: 一辆货车从甲地开往乙地，行驶时间是平均速度的反比例函数。当平均速度为 $[[p]]$ km/h 时，需要 $[[q]]$ 小时。
    steps:
      - ask:
          en: Find the time taken at $[[m]]$ km/h.
          zh: 求平均速度为 $[[m]]$ km/h 时的行驶时间。
        gap:
          en: The time taken at $[[m]]$ km/h is ______ h.
          zh: 平均速度为 $[[m]]$ km/h 时的行驶时间是 ______ h。
        answer: '[[k/m]]'
        unit: h
        alone: true
        mistakes:
          - answer: '[[round(q*m/p, 1)]]'
            name: {en: Used direct proportion, zh: 误当作正比例关系}
          - answer: '[[round(m/k, 2)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[round(abs(k/m - q), 1)]]'
            name: {en: 'Found the change, not the new value', zh: 求成了变化量}
        method: {en: Uses the constant product of speed and time, zh: 正确运用速度与时间的乘积为定值}
        working:
          en: Using the constant product of speed and time, $[[p]] \times [[q]] \div [[m]] = [[k/m]]$.
          zh: 由速度与时间的乘积为定值，得 $[[p]] \times [[q]] \div [[m]] = [[k/m]]$。
      - ask:
          en: Find the average speed needed to take exactly $[[z]]$ hours.
          zh: 求恰好用 $[[z]]$ 小时到达所需的平均速度。
        gap:
          en: The average speed needed to take exactly $[[z]]$ hours is ______ km/h.
          zh: 恰好用 $[[z]]$ 小时到达所需的平均速度是 ______ km/h。
        answer: '[[k/z]]'
        unit: km/h
        alone: true
        mistakes:
          - answer: '[[round(p*z/q)]]'
            name: {en: Used direct proportion, zh: 误当作正比例关系}
          - answer: '[[k]]'
            name: {en: Found the distance, zh: 求成了路程}
          - answer: '[[abs(k/z - p)]]'
            name: {en: 'Found the change, not the new value', zh: 求成了变化量}
        method: {en: Uses the constant product of speed and time, zh: 正确运用速度与时间的乘积为定值}
        working:
          en: Using the constant product of speed and time, $[[k]] \div [[z]] = [[k/z]]$.
          zh: 由速度与时间的乘积为定值，得 $[[k]] \div [[z]] = [[k/z]]$。
  - about: [reciprocal graphs]
    variables:
      s: {from: 3, to: 12}
      g:
        of: [-1, 1]
      k: {is: 2*g*s}
      m:
        of: [-4, -3, -2, 2, 3, 4]
      r: {is: sqrt(2*s)}
    conditions: [whole(k/m), abs(k) != m^2]
    wordings:
      - en: The point $A$ lies on the graph of $y = \frac{k}{x}$, where $k [[if(g > 0, '>', '<')]] 0$. $AB$ is perpendicular to the $x$-axis at $B$, and $O$ is the origin. Triangle $OAB$ has area $[[s]]$.
        zh: 如图，点 $A$ 在反比例函数 $y = \frac{k}{x}$（$k [[if(g > 0, '>', '<')]] 0$）的图象上，$AB \perp x$ 轴于点 $B$，$O$ 为原点，$\triangle OAB$ 的面积为 $[[s]]$。
      - en: $A$ is a point on the curve $y = \frac{k}{x}$, where $k [[if(g > 0, '>', '<')]] 0$. $AB$ is perpendicular to the $x$-axis at $B$, and $O$ is the origin. Triangle $OAB$ has area $[[s]]$.
        zh: 如图，点 $A$ 在双曲线 $y = \frac{k}{x}$（$k [[if(g > 0, '>', '<')]] 0$）上，$AB \perp x$ 轴于点 $B$，$O$ 为原点，$\triangle OAB$ 的面积为 $[[s]]$。
    figure:
      kind: axes
      x: {from: -2.5*r, to: 2.5*r}
      y: {from: -2.5*r, to: 2.5*r}
      grid: false
      numbers: false
      curves:
        - {y: k/x}
      points:
        _O: [0, 0]
        A: [1.2*r, g*r/1.2]
        B: [1.2*r, 0]
      polygons:
        - {points: _O A B, shaded: true}
    steps:
      - ask:
          en: Find the value of $k$.
          zh: 求 $k$ 的值。
        gap:
          en: The value of $k$ is ______.
          zh: $k$ 的值是 ______。
        answer: '[[k]]'
        alone: true
        mistakes:
          - answer: '[[k/2]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[-k]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[k/4]]'
            name: {en: Halved instead of doubling, zh: 把乘 2 算成了除以 2}
        method: {en: Uses the area of a triangle, zh: 正确运用三角形面积公式}
        working:
          en: Using the area of a triangle, $\frac{1}{2}|xy| = \frac{1}{2}|k| = [[s]]$, so $k = [[k]]$.
          zh: 由三角形面积公式，得 $\frac{1}{2}|xy| = \frac{1}{2}|k| = [[s]]$，所以 $k = [[k]]$。
      - ask:
          en: Find the value of $y$ on the curve when $x = [[m]]$.
          zh: 求当 $x = [[m]]$ 时该函数的值。
        gap:
          en: The value of $y$ on the curve when $x = [[m]]$ is ______.
          zh: 当 $x = [[m]]$ 时该函数的值是 ______。
        answer: '[[k/m]]'
        alone: true
        mistakes:
          - answer: '[[k/m/2]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[-k/m]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[k*m]]'
            name: {en: Used direct proportion, zh: 误当作正比例关系}
        method: {en: Uses substitution, zh: 正确运用代入法}
        working:
          en: Substituting gives $y = [[k]] \div [[m]] = [[k/m]]$.
          zh: 代入，得 $y = [[k]] \div [[m]] = [[k/m]]$。

hard:
  - about: [反比例函数与一次函数, reciprocal graphs]
    variables:
      p: {from: 1, to: 5}
      q: {from: 1, to: 5}
      a: {from: 1, to: 2}
      k: {is: a*p*q}
      u: {is: a*q}
      v: {is: -a*p}
      b: {is: a*(q - p)}
      n: {is: -q}
    conditions: [p != q, p < 4*q, q < 4*p]
    wordings:
      - en: A straight line meets the curve $y = \frac{k}{x}$ at $A([[p]], [[u]])$ and $B([[n]], n)$. $O$ is the origin.
        zh: 如图，一条直线与双曲线 $y = \frac{k}{x}$ 交于 $A([[p]], [[u]])$、$B([[n]], n)$ 两点，$O$ 为原点。
      - en: The graph of a linear function crosses the graph of $y = \frac{k}{x}$ at $A([[p]], [[u]])$ and $B([[n]], n)$. $O$ is the origin.
        zh: 如图，一次函数的图象与反比例函数 $y = \frac{k}{x}$ 的图象交于 $A([[p]], [[u]])$、$B([[n]], n)$ 两点，$O$ 为原点。
    figure:
      kind: axes
      x: {from: n - 3, to: p + 3}
      y: {from: v - 3*a, to: u + 3*a}
      grid: false
      numbers: false
      curves:
        - {y: k/x}
        - {y: a*x + b}
      points:
        A: [p, u]
        B: [n, v]
    steps:
      - ask:
          en: Find the value of $n$.
          zh: 求 $n$ 的值。
        gap:
          en: The value of $n$ is ______.
          zh: $n$ 的值是 ______。
        answer: '[[v]]'
        mistakes:
          - answer: '[[-v]]'
            name: {en: Made a sign error, zh: 符号出错}
        method:
          en: Uses the constant product $xy$
          zh: 正确运用反比例函数中 $xy$ 为定值
        working:
          en: Using the constant product $xy$, $k = [[k]]$, so $n = [[k]] \div [[n]] = [[v]]$.
          zh: 由反比例函数中 $xy$ 为定值，得 $k = [[k]]$，所以 $n = [[k]] \div [[n]] = [[v]]$。
      - ask:
          en: Find the equation of the line $AB$.
          zh: 求直线 $AB$ 的解析式。
        gap:
          en: The equation of the line $AB$ is ______.
          zh: 直线 $AB$ 的解析式是 ______。
        answer: y = [[poly(a, b)]]
        alone: true
        mistakes:
          - answer: y = [[poly(a, -b)]]
            name: {en: Made a sign error, zh: 符号出错}
          - answer: y = [[poly(-a, u + a*p)]]
            name: {en: Took the wrong sign for the gradient, zh: 一次项系数的符号出错}
          - answer: y = [[poly(a, u)]]
            name: {en: Took a point's y-coordinate as the intercept, zh: 把已知点的纵坐标当成了常数项}
        method:
          en: Uses the coordinates of $A$ and $B$
          zh: 正确运用点 $A$、$B$ 的坐标
        working:
          en: Using the coordinates of $A$ and $B$, $\frac{[[u]] - [[v]]}{[[p]] - [[n]]} = [[a]]$, so $y = [[poly(a, b)]]$.
          zh: 由点 $A$、$B$ 的坐标，得 $\frac{[[u]] - [[v]]}{[[p]] - [[n]]} = [[a]]$，所以 $y = [[poly(a, b)]]$。
      - ask:
          en: Find the area of triangle $AOB$.
          zh: 求 $\triangle AOB$ 的面积。
        gap:
          en: The area of triangle $AOB$ is ______.
          zh: $\triangle AOB$ 的面积是 ______。
        answer: '[[abs(b)*(p + q)/2]]'
        alone: true
        mistakes:
          - answer: '[[abs(b)*(p + q)]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[abs(b*(p - q))/2]]'
            name: {en: Subtracted instead of adding, zh: 把相加算成了相减}
          - answer: '[[abs(b)*max(p, q)/2]]'
            name: {en: Found only one of the two triangles, zh: 只求了其中一个三角形的面积}
        method:
          en: Uses the two triangles on either side of the $y$-axis
          zh: 正确运用 $y$ 轴分成的两个三角形的面积之和
        working:
          en: Using the two triangles on either side of the $y$-axis, $\frac{1}{2} \times [[abs(b)]] \times ([[p]] + [[q]]) = [[abs(b)*(p + q)/2]]$.
          zh: 由 $y$ 轴分成的两个三角形的面积之和，得 $\frac{1}{2} \times [[abs(b)]] \times ([[p]] + [[q]]) = [[abs(b)*(p + q)/2]]$。
