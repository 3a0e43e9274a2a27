title: {en: Vectors in the plane, zh: 平面向量}
subject: math
grades: [10, 12]
names:
  en: [vectors, plane vectors, vectors in two dimensions, vector arithmetic, magnitude of a vector, scalar product, dot product]
  zh: [平面向量, 向量, 平面向量的坐标运算, 平面向量的数量积, 向量的线性运算, 向量的模, 向量的平行与垂直]
units:
  en: [coordinate geometry, vectors and geometry]
  zh: [平面向量及其应用, 几何与代数]

easy:
  - about: [magnitude of a vector, 向量的模]
    variables:
      p: {from: -4, to: -1}
      q: {from: 1, to: 4}
      r: {from: 1, to: 6}
      s: {from: -4, to: 7}
      u: {is: r - p}
      v: {is: s - q}
    conditions: [abs(v) > 1, s != 0, u != abs(v), p + r != 0]
    wordings:
      - en: The points $A$ and $B$ are $([[p]], [[q]])$ and $([[r]], [[s]])$ respectively.
        zh: 如图，已知点 $A([[p]], [[q]])$，$B([[r]], [[s]])$。
      - en: A vector runs from $A([[p]], [[q]])$ to $B([[r]], [[s]])$.
        zh: 如图，一个向量的起点和终点分别为 $A([[p]], [[q]])$，$B([[r]], [[s]])$。
    figure:
      kind: axes
      x: {from: p - 2, to: r + 2}
      y: {from: 'min(s, 0) - 2', to: 'max(q, s) + 2'}
      grid: false
      numbers: false
      points:
        A: [p, q]
        B: [r, s]
      segments:
        - {points: A B, head: true}
    steps:
      - ask:
          en: Find $\overrightarrow{AB}$, in the form $(x, y)$.
          zh: 求 $\overrightarrow{AB}$ 的坐标。
        gap:
          en: $\overrightarrow{AB}$, in the form $(x, y)$, is ______.
          zh: $\overrightarrow{AB}$ 的坐标是 ______。
        answer: ([[u]], [[v]])
        alone: true
        mistakes:
          - answer: ([[-u]], [[-v]])
            name: {en: Subtracted the end from the start, zh: 用起点坐标减去了终点坐标}
          - answer: ([[p + r]], [[q + s]])
            name: {en: Added instead of subtracting, zh: 把相减算成了相加}
          - answer: ([[v]], [[u]])
            name: {en: Swapped the coordinates, zh: 把横、纵坐标写反了}
        method: {en: Uses the end point minus the start, zh: 正确运用终点坐标减起点坐标}
        working:
          en: Using the end point minus the start, $\overrightarrow{AB} = ([[r]] - [[p]], [[s]] - [[q]]) = ([[u]], [[v]])$.
          zh: 由终点坐标减起点坐标，得 $\overrightarrow{AB} = ([[r]] - [[p]], [[s]] - [[q]]) = ([[u]], [[v]])$。
      - ask:
          en: Find the exact magnitude of $\overrightarrow{AB}$.
          zh: 求 $\overrightarrow{AB}$ 的模。
        gap:
          en: The exact magnitude of $\overrightarrow{AB}$ is ______.
          zh: $\overrightarrow{AB}$ 的模是 ______。
        answer: '[[sqrt(u^2 + v^2)]]'
        alone: true
        mistakes:
          - answer: '[[u^2 + v^2]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
          - answer: '[[u + abs(v)]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
          - answer: '[[sqrt(abs(u^2 - v^2))]]'
            name: {en: Subtracted the squares, zh: 把平方和算成了平方差}
          - answer: '[[sqrt((p + r)^2 + (q + s)^2)]]'
            name: {en: Added instead of subtracting, zh: 把相减算成了相加}
        method: {en: Uses the magnitude of a vector, zh: 正确运用向量的模的公式}
        working:
          en: Using the magnitude of a vector, $\sqrt{[[u]]^2 + [[v]]^2} = [[sqrt(u^2 + v^2)]]$.
          zh: 由向量的模的公式，得 $\sqrt{[[u]]^2 + [[v]]^2} = [[sqrt(u^2 + v^2)]]$。

medium:
  - variables:
      p: {from: -4, to: 5}
      q: {from: -4, to: 5}
      r: {from: -4, to: 5}
      s: {from: -4, to: 5}
      k: {from: 2, to: 3}
      d: {is: p*r + q*s}
    conditions: [p*q*r*s != 0, d != 0, p != q, 'distinct(p + r, q + s, 0)', p*s != q*r]
    wordings:
      - en: Let $\vec{a} = ([[p]], [[q]])$ and $\vec{b} = ([[r]], [[s]])$.
        zh: 已知向量 $\vec{a} = ([[p]], [[q]])$，$\vec{b} = ([[r]], [[s]])$。
      - en: Two vectors are $\vec{a} = ([[p]], [[q]])$ and $\vec{b} = ([[r]], [[s]])$.
        zh: 设平面向量 $\vec{a} = ([[p]], [[q]])$，$\vec{b} = ([[r]], [[s]])$。
    steps:
      - ask:
          en: Find $[[k]]\vec{a} - \vec{b}$, in the form $(x, y)$.
          zh: 求 $[[k]]\vec{a} - \vec{b}$ 的坐标。
        gap:
          en: $[[k]]\vec{a} - \vec{b}$, in the form $(x, y)$, is ______.
          zh: $[[k]]\vec{a} - \vec{b}$ 的坐标是 ______。
        answer: ([[k*p - r]], [[k*q - s]])
        alone: true
        mistakes:
          - answer: ([[k*p + r]], [[k*q + s]])
            name: {en: Added instead of subtracting, zh: 把相减算成了相加}
          - answer: ([[k*p - r]], [[q - s]])
            name: {en: Multiplied only one component, zh: 只把一个坐标乘了系数}
          - answer: ([[k*(p - r)]], [[k*(q - s)]])
            name: {en: Multiplied both vectors, zh: 把两个向量都乘了系数}
        method: {en: Uses the components, zh: 正确运用向量的坐标运算}
        working:
          en: Using the components, $([[k*p]] - [[r]], [[k*q]] - [[s]]) = ([[k*p - r]], [[k*q - s]])$.
          zh: 由向量的坐标运算，得 $([[k*p]] - [[r]], [[k*q]] - [[s]]) = ([[k*p - r]], [[k*q - s]])$。
      - ask:
          en: Find the value of $\vec{a} \cdot (\vec{a} + \vec{b})$.
          zh: 求 $\vec{a} \cdot (\vec{a} + \vec{b})$ 的值。
        gap:
          en: The value of $\vec{a} \cdot (\vec{a} + \vec{b})$ is ______.
          zh: $\vec{a} \cdot (\vec{a} + \vec{b})$ 的值是 ______。
        answer: '[[p^2 + q^2 + d]]'
        alone: true
        mistakes:
          - answer: '[[d]]'
            name: {en: Left out one product, zh: 漏掉了一项}
          - answer: '[[p^2 + q^2 - d]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[p*(q + s) + q*(p + r)]]'
            name: {en: Multiplied the wrong components, zh: 把坐标交叉相乘}
          - answer: '[[p*(p + r) - q*(q + s)]]'
            name: {en: Subtracted instead of adding, zh: 把相加算成了相减}
        method: {en: Uses the scalar product, zh: 正确运用向量的数量积}
        working:
          en: Using the scalar product, $[[p]] \times [[p + r]] + [[q]] \times [[q + s]] = [[p^2 + q^2 + d]]$.
          zh: 由向量的数量积，得 $[[p]] \times [[p + r]] + [[q]] \times [[q + s]] = [[p^2 + q^2 + d]]$。
  - about: [向量的平行与垂直]
    variables:
      p: {from: -6, to: 6}
      q: {from: -6, to: 6}
      r: {from: -12, to: 12}
    conditions: [p*q*r != 0, abs(p) != abs(q), whole(2*q*r/p), whole(2*p*r/q)]
    wordings:
      - en: Let $\vec{a} = ([[p]], [[q]])$ and $\vec{b} = ([[r]], m)$.
        zh: 已知向量 $\vec{a} = ([[p]], [[q]])$，$\vec{b} = ([[r]], m)$。
      - en: Two vectors are $\vec{a} = ([[p]], [[q]])$ and $\vec{b} = ([[r]], m)$.
        zh: 设平面向量 $\vec{a} = ([[p]], [[q]])$，$\vec{b} = ([[r]], m)$。
    steps:
      - ask:
          en: Find the value of $m$ for which the vectors are parallel.
          zh: 求使 $\vec{a} \parallel \vec{b}$ 的 $m$ 的值。
        gap:
          en: The value of $m$ for which the vectors are parallel is ______.
          zh: 使 $\vec{a} \parallel \vec{b}$ 的 $m$ 的值是 ______。
        answer: '[[frac(q*r/p)]]'
        alone: true
        mistakes:
          - answer: '[[frac(-q*r/p)]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[frac(-p*r/q)]]'
            name: {en: Confused parallel and perpendicular, zh: 混淆了平行与垂直的条件}
          - answer: '[[frac(p*r/q)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method: {en: Uses proportional components, zh: 正确运用向量共线的坐标表示}
        working:
          en: Using proportional components, $[[p]] \times m = [[q]] \times [[r]]$, so $m = [[frac(q*r/p)]]$.
          zh: 由向量共线的坐标表示，得 $[[p]] \times m = [[q]] \times [[r]]$，所以 $m = [[frac(q*r/p)]]$。
      - ask:
          en: Find the value of $m$ for which the vectors are perpendicular.
          zh: 求使 $\vec{a} \perp \vec{b}$ 的 $m$ 的值。
        gap:
          en: The value of $m$ for which the vectors are perpendicular is ______.
          zh: 使 $\vec{a} \perp \vec{b}$ 的 $m$ 的值是 ______。
        answer: '[[frac(-p*r/q)]]'
        alone: true
        mistakes:
          - answer: '[[frac(p*r/q)]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[frac(q*r/p)]]'
            name: {en: Confused parallel and perpendicular, zh: 混淆了平行与垂直的条件}
          - answer: '[[frac(-q*r/p)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method: {en: Uses a scalar product of zero, zh: 正确运用垂直向量的数量积为 0}
        working:
          en: Using a scalar product of zero, $[[q]] \times m + [[p*r]] = 0$, so $m = [[frac(-p*r/q)]]$.
          zh: 由垂直向量的数量积为 0，得 $[[q]] \times m + [[p*r]] = 0$，所以 $m = [[frac(-p*r/q)]]$。

hard:
  - about: [magnitude of a vector, 向量的模]
    variables:
      a: {from: 2, to: 6}
      b: {from: 2, to: 6}
      t:
        of: [60, 120]
      k: {from: 2, to: 3}
      d: {is: a*b*cos(t)}
    conditions: [a != b, whole(d), a <= 2*b, b <= 2*a]
    wordings:
      - en: The vectors $\vec{a}$ and $\vec{b}$ have $|\vec{a}| = [[a]]$ and $|\vec{b}| = [[b]]$, and the angle between them is $[[t]]^\circ$.
        zh: 已知向量 $\vec{a}$，$\vec{b}$ 满足 $|\vec{a}| = [[a]]$，$|\vec{b}| = [[b]]$，且 $\vec{a}$ 与 $\vec{b}$ 的夹角为 $[[t]]^\circ$。
      - en: Two vectors satisfy $|\vec{a}| = [[a]]$ and $|\vec{b}| = [[b]]$, and the angle between them is $[[t]]^\circ$.
        zh: 设 $|\vec{a}| = [[a]]$，$|\vec{b}| = [[b]]$，且 $\vec{a}$ 与 $\vec{b}$ 的夹角为 $[[t]]^\circ$。
    figure:
      kind: geometry
      points:
        _O: [0, 0]
        _A: [a, 0]
        _B: {from: _O, distance: b, angle: t}
      segments:
        - {points: _O _A, label: a, head: true}
        - {points: _O _B, label: b, head: true}
      angles:
        - {points: _A _O _B, label: '[[t]]°'}
    steps:
      - ask:
          en: Find the value of $\vec{a} \cdot \vec{b}$.
          zh: 求 $\vec{a} \cdot \vec{b}$ 的值。
        gap:
          en: The value of $\vec{a} \cdot \vec{b}$ is ______.
          zh: $\vec{a} \cdot \vec{b}$ 的值是 ______。
        answer: '[[d]]'
        mistakes:
          - answer: '[[2*d]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: Uses the scalar product, zh: 正确运用向量的数量积}
        working:
          en: Using the scalar product, $[[a]] \times [[b]] \cos [[t]]^\circ = [[d]]$.
          zh: 由向量的数量积，得 $[[a]] \times [[b]] \cos [[t]]^\circ = [[d]]$。
      - ask:
          en: Find the exact value of $|\vec{a} - [[k]]\vec{b}|$.
          zh: 求 $|\vec{a} - [[k]]\vec{b}|$ 的值。
        gap:
          en: The exact value of $|\vec{a} - [[k]]\vec{b}|$ is ______.
          zh: $|\vec{a} - [[k]]\vec{b}|$ 的值是 ______。
        answer: '[[sqrt(a^2 - 2*k*d + k^2*b^2)]]'
        alone: true
        mistakes:
          - answer: '[[sqrt(a^2 + 2*k*d + k^2*b^2)]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[sqrt(a^2 + k^2*b^2)]]'
            name: {en: Left out the middle term, zh: 漏掉了中间项}
          - answer: '[[a^2 - 2*k*d + k^2*b^2]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
        method: {en: Uses the square of the magnitude, zh: 正确运用模的平方等于向量的平方}
        working:
          en: Using the square of the magnitude, $|\vec{a} - [[k]]\vec{b}|^2 = [[a^2]] - [[2*k]] \times [[d]] + [[k^2*b^2]]$, so $|\vec{a} - [[k]]\vec{b}| = [[sqrt(a^2 - 2*k*d + k^2*b^2)]]$.
          zh: 由模的平方等于向量的平方，得 $|\vec{a} - [[k]]\vec{b}|^2 = [[a^2]] - [[2*k]] \times [[d]] + [[k^2*b^2]]$，所以 $|\vec{a} - [[k]]\vec{b}| = [[sqrt(a^2 - 2*k*d + k^2*b^2)]]$。
      - ask:
          en: Find the value of $m$ for which $\vec{a} + m\vec{b}$ is perpendicular to $\vec{a}$.
          zh: 求使 $(\vec{a} + m\vec{b}) \perp \vec{a}$ 的 $m$ 的值。
        gap:
          en: The value of $m$ for which $\vec{a} + m\vec{b}$ is perpendicular to $\vec{a}$ is ______.
          zh: 使 $(\vec{a} + m\vec{b}) \perp \vec{a}$ 的 $m$ 的值是 ______。
        answer: '[[frac(-a^2/d)]]'
        alone: true
        mistakes:
          - answer: '[[frac(a^2/d)]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[frac(-a/d)]]'
            name: {en: Didn't square the magnitude, zh: 模没有平方}
          - answer: '[[frac(-d/b^2)]]'
            name: {en: Made it perpendicular to the other vector, zh: 求成了与另一个向量垂直}
        method: {en: Uses a scalar product of zero, zh: 正确运用垂直向量的数量积为 0}
        working:
          en: Using a scalar product of zero, $[[d]] \times m + [[a^2]] = 0$, so $m = [[frac(-a^2/d)]]$.
          zh: 由垂直向量的数量积为 0，得 $[[d]] \times m + [[a^2]] = 0$，所以 $m = [[frac(-a^2/d)]]$。
