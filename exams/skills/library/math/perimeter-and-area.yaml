title: {en: Perimeter and area, zh: 周长与面积}
subject: math
grades: [4, 7]
names:
  en: [perimeter and area, area and perimeter, area of a rectangle, perimeter of a rectangle, area of a triangle, area of composite shapes, compound shapes, rectilinear shapes]
  zh: [周长与面积, 周长和面积, 长方形的周长, 长方形的面积, 长方形和正方形的面积, 三角形的面积, 组合图形的面积, 多边形的面积]
units:
  en: [area, perimeter, measurement, mensuration]
  zh: [面积, 周长, 图形与几何, 平面图形]

easy:
  - about: [area of a rectangle, perimeter of a rectangle, 长方形的周长, 长方形的面积, 长方形和正方形的面积]
    variables:
      a: {from: 5, to: 12}
      b: {from: 3, to: a - 1}
    wordings:
      - en: The diagram shows a rectangle [[a]] cm long and [[b]] cm wide.
        zh: 如图，长方形的长是 [[a]] cm，宽是 [[b]] cm。
      - en: A rectangular card measures [[a]] cm by [[b]] cm, as shown.
        zh: 如图，一张长方形卡片长 [[a]] cm，宽 [[b]] cm。
    figure:
      kind: geometry
      points:
        _A:
          - 0
          - 0
        _B:
          - a
          - 0
        _C:
          - a
          - b
        _D:
          - 0
          - b
      polygons:
        - {points: _A _B _C _D}
      segments:
        - {points: _A _B, label: '[[a]] cm'}
        - {points: _B _C, label: '[[b]] cm'}
    steps:
      - ask: {en: Find its perimeter., zh: 求它的周长。}
        gap: {en: Its perimeter is ______ cm., zh: 它的周长是 ______ cm。}
        answer: '[[2*(a + b)]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Added only two sides, zh: 只加了两条边}
          - answer: '[[a*b]]'
            name: {en: Mixed up area and perimeter, zh: 混淆了面积和周长}
          - answer: '[[2*a + b]]'
            name: {en: Left out a side, zh: 漏加了一条边}
        method: {en: Adds all four sides, zh: 长与宽的和乘 2}
        working:
          en: $([[a]] + [[b]]) \times 2 = [[2*(a + b)]]$.
          zh: $([[a]] + [[b]]) \times 2 = [[2*(a + b)]]$。
      - ask: {en: Find its area., zh: 求它的面积。}
        gap: {en: Its area is ______ cm²., zh: 它的面积是 ______ cm²。}
        answer: '[[a*b]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[2*(a + b)]]'
            name: {en: Mixed up area and perimeter, zh: 混淆了面积和周长}
          - answer: '[[a + b]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
          - answer: '[[a*a]]'
            name: {en: Multiplied the length by itself, zh: 用长乘长}
        method: {en: Multiplies the length by the width, zh: 长乘宽}
        working:
          en: $[[a]] \times [[b]] = [[a*b]]$.
          zh: $[[a]] \times [[b]] = [[a*b]]$。

medium:
  - about: [area of a triangle, 三角形的面积]
    variables:
      t:
        of:
          - {p: 3, h: 4, s: 5}
          - {p: 6, h: 8, s: 10}
          - {p: 8, h: 6, s: 10}
          - {p: 5, h: 12, s: 13}
          - {p: 9, h: 12, s: 15}
      h: {is: t.h}
      s: {is: t.s}
      b: {from: t.p + 3, to: t.p + 10}
    wordings:
      - en: In triangle $ABC$, $AB$ is [[b]] cm, $AC$ is [[s]] cm and the height $CD$ is [[h]] cm.
        zh: 如图，三角形 $ABC$ 中，$AB$ 长 [[b]] cm，$AC$ 长 [[s]] cm，高 $CD$ 是 [[h]] cm。
      - en: A flag is a triangle $ABC$ with base $AB$ = [[b]] cm and height $CD$ = [[h]] cm. The side $AC$ is [[s]] cm.
        zh: 如图，一面三角形小旗的底 $AB$ 是 [[b]] cm，高 $CD$ 是 [[h]] cm，边 $AC$ 长 [[s]] cm。
    figure:
      kind: geometry
      points:
        A:
          - 0
          - 0
        B:
          - b
          - 0
        C:
          - t.p
          - h
        D:
          - t.p
          - 0
      polygons:
        - {points: A B C}
      segments:
        - {points: A C, label: '[[s]] cm'}
        - {points: C D, dashed: true, label: '[[h]] cm'}
      angles:
        - {points: C D B, right: true}
    steps:
      - ask:
          en: Find the area of a rectangle with the same base $AB$ and height as the triangle.
          zh: 求以 $AB$ 为长、与三角形等高的长方形的面积。
        gap:
          en: The area of a rectangle with the same base $AB$ and height as the triangle is ______ cm².
          zh: 以 $AB$ 为长、与三角形等高的长方形的面积是 ______ cm²。
        answer: '[[b*h]]'
        unit: cm²
        mistakes:
          - answer: '[[b*s]]'
            name: {en: Used the sloping side as the height, zh: 把斜边当成了高}
        method: {en: Multiplies the base by the height, zh: 底乘高}
        working:
          en: $[[b]] \times [[h]] = [[b*h]]$.
          zh: $[[b]] \times [[h]] = [[b*h]]$。
      - ask:
          en: Find the area of triangle $ABC$.
          zh: 求三角形 $ABC$ 的面积。
        gap:
          en: The area of triangle $ABC$ is ______ cm².
          zh: 三角形 $ABC$ 的面积是 ______ cm²。
        answer: '[[b*h/2]]'
        unit: cm²
        mistakes:
          - answer: '[[b*h]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[b*s/2]]'
            name: {en: Used the sloping side as the height, zh: 把斜边当成了高}
          - answer: '[[b + h + s]]'
            name: {en: Added the lengths given, zh: 把已知的长度相加}
          - answer: '[[s*h/2]]'
            name: {en: Used a base that doesn't go with the height, zh: 底和高不对应}
        method: {en: Halves the base times the height, zh: 底乘高除以 2}
        working:
          en: $[[b]] \times [[h]] \div 2 = [[b*h/2]]$.
          zh: $[[b]] \times [[h]] \div 2 = [[b*h/2]]$。
  - about: [area of composite shapes, compound shapes, 组合图形的面积, rectilinear shapes]
    variables:
      a: {from: 8, to: 14}
      b: {from: 6, to: 10}
      c: {from: 3, to: a - 4}
      d: {from: 2, to: b - 3}
    conditions: [a > b, c != d]
    wordings:
      - {en: The diagram shows a lawn. All its corners are right angles., zh: 如图是一块草坪，相邻的两条边都互相垂直。}
      - en: The diagram shows the floor of a room. Its walls meet at right angles.
        zh: 如图是一个房间的地面，相邻的两条边都互相垂直。
    figure:
      kind: geometry
      points:
        _A:
          - 0
          - 0
        _B:
          - a
          - 0
        _C:
          - a
          - b - d
        _D:
          - a - c
          - b - d
        _E:
          - a - c
          - b
        _F:
          - 0
          - b
      polygons:
        - {points: _A _B _C _D _E _F, shaded: true}
      segments:
        - {points: _A _B, label: '[[a]] m'}
        - {points: _F _A, label: '[[b]] m'}
        - {points: _B _C, label: '[[b - d]] m'}
        - {points: _E _F, label: '[[a - c]] m'}
    steps:
      - ask: {en: Find its perimeter., zh: 求它的周长。}
        gap: {en: Its perimeter is ______ m., zh: 它的周长是 ______ m。}
        answer: '[[2*(a + b)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[2*(a + b) - c - d]]'
            name: {en: Added only the labelled sides, zh: 只加了标出的边}
          - answer: '[[a*b - c*d]]'
            name: {en: Mixed up area and perimeter, zh: 混淆了面积和周长}
          - answer: '[[2*(a + b) - c]]'
            name: {en: Left out a side, zh: 漏加了一条边}
          - answer: '[[2*(a + b) + c + d]]'
            name: {en: Counted the inner sides twice, zh: 把凹进去的两条边算了两次}
        method: {en: Finds the missing sides and adds all six, zh: 求出未标出的边，再把六条边相加}
        working:
          en: The missing sides are $[[a]] - [[a - c]] = [[c]]$ m and $[[b]] - [[b - d]] = [[d]]$ m, so the perimeter is $[[a]] + [[b]] + [[a - c]] + [[b - d]] + [[c]] + [[d]] = [[2*(a + b)]]$ m.
          zh: 未标出的两条边长 $[[a]] - [[a - c]] = [[c]]$（m）和 $[[b]] - [[b - d]] = [[d]]$（m），周长是 $[[a]] + [[b]] + [[a - c]] + [[b - d]] + [[c]] + [[d]] = [[2*(a + b)]]$（m）。
      - ask: {en: Find its area., zh: 求它的面积。}
        gap: {en: Its area is ______ m²., zh: 它的面积是 ______ m²。}
        answer: '[[a*b - c*d]]'
        unit: m²
        alone: true
        mistakes:
          - answer: '[[a*b]]'
            name: {en: Didn't take away the missing corner, zh: 没有减去缺少的部分}
          - answer: '[[a*(b - d) + b*(a - c)]]'
            name: {en: Counted the overlap twice, zh: 重叠部分算了两次}
          - answer: '[[a*b - (a - c)*(b - d)]]'
            name: {en: Took away the wrong rectangle, zh: 减错了长方形}
          - answer: '[[2*(a + b)]]'
            name: {en: Mixed up area and perimeter, zh: 混淆了面积和周长}
        method: {en: Splits or completes the shape, zh: 分割或添补成长方形}
        working:
          en: $[[a]] \times [[b]] - [[c]] \times [[d]] = [[a*b - c*d]]$.
          zh: $[[a]] \times [[b]] - [[c]] \times [[d]] = [[a*b - c*d]]$。

hard:
  - about: [area of composite shapes, compound shapes, 组合图形的面积]
    variables:
      a: {from: 8, to: 14, step: 2}
      b: {from: 5, to: 8}
      h: {from: 3, to: 5}
      w: {of: [2, 3]}
    wordings:
      - en: 'The diagram shows the end wall of a barn: a rectangle [[a]] m wide and [[b]] m high, with a triangle on top. The whole wall is [[b + h]] m high. It has a square window of side [[w]] m.'
        zh: 如图，仓库的一面墙由长方形和三角形组成。长方形长 [[a]] m、高 [[b]] m，整面墙高 [[b + h]] m，墙上有一个边长 [[w]] m 的正方形窗户。
      - en: A wall is made of a rectangle, [[a]] m wide and [[b]] m high, and a triangle. Its top is [[b + h]] m above the ground. Its square window has sides of [[w]] m.
        zh: 如图，一面墙的下部是长 [[a]] m、高 [[b]] m 的长方形，上部是三角形，最高点离地面 [[b + h]] m。正方形窗户的边长是 [[w]] m。
    figure:
      kind: geometry
      points:
        _A:
          - 0
          - 0
        _B:
          - a
          - 0
        _C:
          - a
          - b
        _D:
          - a/2
          - b + h
        _E:
          - 0
          - b
        _P:
          - 2
          - 1.5
        _Q:
          - 2 + w
          - 1.5
        _R:
          - 2 + w
          - 1.5 + w
        _S:
          - 2
          - 1.5 + w
      polygons:
        - {points: _A _B _C _D _E, shaded: true}
        - {points: _P _Q _R _S, hole: true}
      segments:
        - {points: _A _B, label: '[[a]] m'}
        - {points: _B _C, label: '[[b]] m'}
        - {points: _C _E, dashed: true}
        - {points: _Q _R, label: '[[w]] m'}
    steps:
      - ask: {en: Find the area of the triangle., zh: 求三角形部分的面积。}
        gap: {en: The area of the triangle is ______ m²., zh: 三角形部分的面积是 ______ m²。}
        answer: '[[a*h/2]]'
        unit: m²
        mistakes:
          - answer: '[[a*h]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: Finds the triangle's height and its area, zh: 先求三角形的高，再求面积}
        working:
          en: $[[a]] \times ([[b + h]] - [[b]]) \div 2 = [[a*h/2]]$.
          zh: $[[a]] \times ([[b + h]] - [[b]]) \div 2 = [[a*h/2]]$。
      - ask:
          en: Find the area of the wall, not counting the window.
          zh: 求这面墙（不含窗户）的面积。
        gap:
          en: The area of the wall, not counting the window, is ______ m².
          zh: 这面墙（不含窗户）的面积是 ______ m²。
        answer: '[[a*b + a*h/2 - w*w]]'
        unit: m²
        mistakes:
          - answer: '[[a*b + a*h - w*w]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[a*b + a*h/2]]'
            name: {en: Didn't take away the window, zh: 没有减去窗户}
          - answer: '[[a*b + a*(b + h)/2 - w*w]]'
            name: {en: Used the whole height for the triangle, zh: 把墙的总高当成了三角形的高}
          - answer: '[[a*b - w*w]]'
            name: {en: Left out the triangle, zh: 漏算了三角形}
        method: {en: Adds the parts and takes away the window, zh: 两部分相加，再减去窗户}
        working:
          en: $[[a]] \times [[b]] + [[a*h/2]] - [[w]] \times [[w]] = [[a*b + a*h/2 - w*w]]$.
          zh: $[[a]] \times [[b]] + [[a*h/2]] - [[w]] \times [[w]] = [[a*b + a*h/2 - w*w]]$。
