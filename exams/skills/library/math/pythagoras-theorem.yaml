title: {en: Pythagoras' theorem, zh: 勾股定理}
subject: math
grades: [8, 10]
names:
  en: [Pythagoras' theorem, Pythagoras, Pythagorean theorem, finding the hypotenuse, applying Pythagoras' theorem]
  zh: [勾股定理, 勾股定理的应用, 探索勾股定理, 毕达哥拉斯定理, 勾股定理与折叠问题]
units:
  en: [geometry, triangles, right-angled triangles, plane geometry]
  zh: [几何, 三角形, 直角三角形, 平面几何]

easy:
  - about: [finding the hypotenuse]
    variables:
      t:
        of:
          - {a: 3, b: 4, c: 5}
          - {a: 4, b: 3, c: 5}
          - {a: 5, b: 12, c: 13}
          - {a: 12, b: 5, c: 13}
          - {a: 8, b: 15, c: 17}
          - {a: 15, b: 8, c: 17}
          - {a: 20, b: 21, c: 29}
          - {a: 21, b: 20, c: 29}
      k: {from: 1, to: 6}
      a: {is: k*t.a}
      b: {is: k*t.b}
      c: {is: k*t.c}
    conditions: [c < 40]
    wordings:
      - en: In triangle $ABC$, $\angle C = 90^\circ$, $BC = [[a]]$ cm and $AC = [[b]]$ cm.
        zh: 如图，在 $\triangle ABC$ 中，$\angle C = 90^\circ$，$BC = [[a]]$ cm，$AC = [[b]]$ cm。
      - en: Triangle $ABC$ has a right angle at $C$, with $BC = [[a]]$ cm and $AC = [[b]]$ cm.
        zh: 如图，直角三角形 $ABC$ 的斜边为 $AB$，$BC = [[a]]$ cm，$AC = [[b]]$ cm。
    figure:
      kind: geometry
      points:
        C: [0, 0]
        B: [a, 0]
        A: [0, b]
      polygons:
        - {points: A B C}
      segments:
        - {points: B C, label: '[[a]] cm'}
        - {points: A C, label: '[[b]] cm'}
      angles:
        - {points: A C B, right: true}
    steps:
      - ask:
          en: Find the length of $AB$.
          zh: 求 $AB$ 的长。
        gap:
          en: The length of $AB$ is ______ cm.
          zh: $AB$ 的长是 ______ cm。
        answer: '[[c]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
          - answer: '[[c^2]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
          - answer: '[[round(sqrt(abs(a^2 - b^2)), 1)]]'
            name: {en: Subtracted the squares, zh: 把平方和算成了平方差}
          - answer: '[[abs(a - b)]]'
            name: {en: Subtracted the lengths, zh: 直接把两边相减}
        method: {en: Uses Pythagoras' theorem, zh: 正确运用勾股定理}
        working:
          en: Using Pythagoras' theorem, $AB = \sqrt{[[a]]^2 + [[b]]^2} = [[c]]$.
          zh: 由勾股定理，得 $AB = \sqrt{[[a]]^2 + [[b]]^2} = [[c]]$。
      - ask: {en: Find the perimeter of the triangle., zh: 求这个三角形的周长。}
        gap: {en: The perimeter of the triangle is ______ cm., zh: 这个三角形的周长是 ______ cm。}
        answer: '[[a + b + c]]'
        unit: cm
        mistakes:
          - answer: '[[2*(a + b)]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
        method: {en: Uses the sum of the three sides, zh: 正确运用周长的定义}
        working:
          en: Using the sum of the three sides, $[[a]] + [[b]] + [[c]] = [[a + b + c]]$.
          zh: 由周长的定义，得 $[[a]] + [[b]] + [[c]] = [[a + b + c]]$。

medium:
  - variables:
      c: {from: 4, to: 8, step: '0.5'}
      a: {from: '1.2', to: '2.4', step: '0.1'}
      b: {is: a + d}
      d: {from: '0.5', to: '1.2', step: '0.1'}
    conditions: [2.4 < c/a < 4, c/b > 1.6]
    wordings:
      - en: A ladder $AB$, $[[c]]$ m long, leans against a vertical wall. Its foot $B$ is on level ground, $[[a]]$ m from the bottom of the wall, $C$.
        zh: 如图，一架梯子 $AB$ 长 $[[c]]$ m，斜靠在竖直的墙上，底端 $B$ 在水平地面上，与墙脚 $C$ 的距离为 $[[a]]$ m。
      - en: A straight pole $AB$, $[[c]]$ m long, leans against a vertical wall. Its foot $B$ is on level ground, $[[a]]$ m from the bottom of the wall, $C$.
        zh: 如图，一根直杆 $AB$ 长 $[[c]]$ m，斜靠在竖直的墙上，底端 $B$ 在水平地面上，与墙脚 $C$ 的距离为 $[[a]]$ m。
    figure:
      kind: geometry
      points:
        C: [0, 0]
        B: [a, 0]
        A: [0, sqrt(c^2 - a^2)]
        _W: [0, 1.1*c]
        _G: [a + 2, 0]
      segments:
        - {points: C _W}
        - {points: C _G}
        - {points: A B, label: '[[c]] m'}
        - {points: C B, label: '[[a]] m'}
      angles:
        - {points: A C B, right: true}
    steps:
      - ask:
          en: Find the height of $A$ above the ground, to 1 decimal place.
          zh: 求顶端 $A$ 离地面的高度（精确到 0.1 m）。
        gap:
          en: The height of $A$ above the ground, to 1 decimal place, is ______ m.
          zh: 顶端 $A$ 离地面的高度（精确到 0.1 m）是 ______ m。
        answer: '[[fixed(sqrt(c^2 - a^2), 1)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[fixed(sqrt(c^2 + a^2), 1)]]'
            name: {en: Added the squares instead of subtracting, zh: 把平方差算成了平方和}
          - answer: '[[fixed(c - a, 1)]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
          - answer: '[[fixed(c^2 - a^2, 1)]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
        method: {en: Uses Pythagoras' theorem, zh: 正确运用勾股定理}
        working:
          en: Using Pythagoras' theorem, $AC = \sqrt{[[c]]^2 - [[a]]^2} \approx [[fixed(sqrt(c^2 - a^2), 1)]]$.
          zh: 由勾股定理，得 $AC = \sqrt{[[c]]^2 - [[a]]^2} \approx [[fixed(sqrt(c^2 - a^2), 1)]]$。
      - ask:
          en: Find the height of the top after the foot slides a further $[[d]]$ m from the wall, to 1 decimal place.
          zh: 求底端再向外滑动 $[[d]]$ m 后顶端离地面的高度（精确到 0.1 m）。
        gap:
          en: The height of the top after the foot slides a further $[[d]]$ m from the wall, to 1 decimal place, is ______ m.
          zh: 底端再向外滑动 $[[d]]$ m 后顶端离地面的高度（精确到 0.1 m）是 ______ m。
        answer: '[[fixed(sqrt(c^2 - b^2), 1)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[fixed(sqrt(c^2 + b^2), 1)]]'
            name: {en: Added the squares instead of subtracting, zh: 把平方差算成了平方和}
          - answer: '[[fixed(sqrt(c^2 - a^2) - d, 1)]]'
            name: {en: Took the top to slide as far as the foot, zh: 误认为顶端下滑的距离等于底端滑动的距离}
          - answer: '[[fixed(c - b, 1)]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
          - answer: '[[fixed(c^2 - b^2, 1)]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
        method: {en: Uses Pythagoras' theorem, zh: 正确运用勾股定理}
        working:
          en: Using Pythagoras' theorem, $\sqrt{[[c]]^2 - ([[a]] + [[d]])^2} \approx [[fixed(sqrt(c^2 - b^2), 1)]]$.
          zh: 由勾股定理，得 $\sqrt{[[c]]^2 - ([[a]] + [[d]])^2} \approx [[fixed(sqrt(c^2 - b^2), 1)]]$。
  - variables:
      t:
        of:
          - {a: 3, b: 4, c: 5}
          - {a: 4, b: 3, c: 5}
          - {a: 5, b: 12, c: 13}
          - {a: 12, b: 5, c: 13}
          - {a: 8, b: 15, c: 17}
          - {a: 15, b: 8, c: 17}
          - {a: 20, b: 21, c: 29}
          - {a: 21, b: 20, c: 29}
      k: {from: 1, to: 6}
      a: {is: k*t.a}
      h: {is: k*t.b}
      c: {is: k*t.c}
      b: {is: 2*a}
    conditions: [c < 40]
    wordings:
      - en: In triangle $ABC$, $AB = AC = [[c]]$ cm and $BC = [[b]]$ cm. $AD$ is perpendicular to $BC$ at $D$.
        zh: 如图，在 $\triangle ABC$ 中，$AB = AC = [[c]]$ cm，$BC = [[b]]$ cm，$AD \perp BC$ 于点 $D$。
      - en: The isosceles triangle $ABC$ has a base $BC$ of $[[b]]$ cm and equal sides of $[[c]]$ cm. $AD$ is perpendicular to $BC$ at $D$.
        zh: 如图，等腰 $\triangle ABC$ 的底边 $BC$ 长 $[[b]]$ cm，腰长 $[[c]]$ cm，$AD \perp BC$ 于点 $D$。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        C: [b, 0]
        D: [a, 0]
        A: [a, h]
      polygons:
        - {points: A B C}
      segments:
        - {points: A B, label: '[[c]] cm'}
        - {points: A C, label: '[[c]] cm'}
        - {points: A D, dashed: true}
      angles:
        - {points: A D C, right: true}
    steps:
      - ask:
          en: Find the length of $AD$.
          zh: 求 $AD$ 的长。
        gap:
          en: The length of $AD$ is ______ cm.
          zh: $AD$ 的长是 ______ cm。
        answer: '[[h]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[c - a]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
          - answer: '[[h^2]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
          - answer: '[[round(sqrt(c^2 + a^2), 1)]]'
            name: {en: Added the squares instead of subtracting, zh: 把平方差算成了平方和}
        method: {en: Uses Pythagoras' theorem, zh: 正确运用勾股定理}
        working:
          en: Using Pythagoras' theorem, $BD = [[b]] \div 2 = [[a]]$, so $AD = \sqrt{[[c]]^2 - [[a]]^2} = [[h]]$.
          zh: 由勾股定理，得 $BD = [[b]] \div 2 = [[a]]$，所以 $AD = \sqrt{[[c]]^2 - [[a]]^2} = [[h]]$。
      - ask:
          en: Find the area of triangle $ABC$.
          zh: 求 $\triangle ABC$ 的面积。
        gap:
          en: The area of triangle $ABC$ is ______ cm².
          zh: $\triangle ABC$ 的面积是 ______ cm²。
        answer: '[[a*h]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[b*h]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[a*c]]'
            name: {en: Used the sloping side as the height, zh: 把腰当成了高}
          - answer: '[[a*h/2]]'
            name: {en: Found the area of half the triangle, zh: 只求了一半的面积}
        method: {en: Uses the area of a triangle, zh: 正确运用三角形面积公式}
        working:
          en: Using the area of a triangle, $\frac{1}{2} \times [[b]] \times [[h]] = [[a*h]]$.
          zh: 由三角形面积公式，得 $\frac{1}{2} \times [[b]] \times [[h]] = [[a*h]]$。

hard:
  - about: [勾股定理与折叠问题]
    variables:
      t:
        of:
          - {a: 4, b: 3, c: 5}
          - {a: 3, b: 4, c: 5}
          - {a: 12, b: 5, c: 13}
          - {a: 15, b: 8, c: 17}
      k: {from: 1, to: 12}
      a: {is: k*t.a}
      b: {is: k*t.b}
      c: {is: k*t.c}
      y: {is: (c - b)*b/a}
    conditions: [c <= 60, whole(10*y)]
    wordings:
      - en: A rectangular sheet of paper $ABCD$ has $AB = [[a]]$ cm and $AD = [[c]]$ cm. It is folded along $AE$, where $E$ is on $CD$, so that $D$ lands at $F$ on $BC$.
        zh: 如图，长方形纸片 $ABCD$ 中，$AB = [[a]]$ cm，$AD = [[c]]$ cm，点 $E$ 在 $CD$ 上。沿 $AE$ 折叠，点 $D$ 恰好落在 $BC$ 边上的点 $F$ 处。
      - en: A rectangular card $ABCD$ has $AB = [[a]]$ cm and $AD = [[c]]$ cm. It is folded along $AE$, where $E$ is on $CD$, so that $D$ lands at $F$ on $BC$.
        zh: 如图，长方形卡纸 $ABCD$ 中，$AB = [[a]]$ cm，$AD = [[c]]$ cm，点 $E$ 在 $CD$ 上。沿 $AE$ 折叠，点 $D$ 恰好落在 $BC$ 边上的点 $F$ 处。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        C: [c, 0]
        D: [c, a]
        A: [0, a]
        F: [b, 0]
        E: [c, y]
      segments:
        - {points: A B, label: '[[a]] cm'}
        - {points: B C}
        - {points: C E}
        - {points: E D, dashed: true}
        - {points: A D, label: '[[c]] cm', dashed: true}
      polygons:
        - {points: A F E, shaded: true}
    steps:
      - ask:
          en: Find the length of $BF$.
          zh: 求 $BF$ 的长。
        gap:
          en: The length of $BF$ is ______ cm.
          zh: $BF$ 的长是 ______ cm。
        answer: '[[b]]'
        unit: cm
        mistakes:
          - answer: '[[c - a]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
        method: {en: Uses the fold and Pythagoras' theorem, zh: 正确运用折叠的性质和勾股定理}
        working:
          en: Using the fold and Pythagoras' theorem, $AF = AD = [[c]]$, so $BF = \sqrt{[[c]]^2 - [[a]]^2} = [[b]]$.
          zh: 由折叠的性质和勾股定理，得 $AF = AD = [[c]]$，所以 $BF = \sqrt{[[c]]^2 - [[a]]^2} = [[b]]$。
      - ask:
          en: Find the length of $CE$.
          zh: 求 $CE$ 的长。
        gap:
          en: The length of $CE$ is ______ cm.
          zh: $CE$ 的长是 ______ cm。
        answer: '[[y]]'
        unit: cm
        mistakes:
          - answer: '[[a - y]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
          - answer: '[[a/2]]'
            name: {en: Took E as the midpoint of CD, zh: 误认为 E 是 CD 的中点}
          - answer: '[[b]]'
            name: {en: Took triangles ABF and FCE as congruent, zh: 误认为 △ABF 与 △FCE 全等}
        method:
          en: Uses Pythagoras' theorem in triangle $ECF$, with $CE = x$ and $EF = DE$
          zh: 正确运用 $EF = DE$ 和勾股定理（设 $CE = x$）
        working:
          en: Using Pythagoras' theorem in triangle $ECF$, with $CE = x$ and $EF = DE$, $x^2 + [[c - b]]^2 = ([[a]] - x)^2$, so $x = [[y]]$.
          zh: 由 $EF = DE$ 和勾股定理（设 $CE = x$），得 $x^2 + [[c - b]]^2 = ([[a]] - x)^2$，所以 $x = [[y]]$。
