title: {en: Quadrilaterals, zh: 平行四边形与特殊四边形}
subject: math
grades: [8, 10]
names:
  en: [quadrilaterals, properties of quadrilaterals, special quadrilaterals, parallelograms, rhombus, trapezium, diagonals of a rectangle]
  zh: [四边形, 平行四边形, 平行四边形的性质, 特殊的平行四边形, 矩形, 菱形, 等腰梯形]
units:
  en: [geometry, plane geometry]
  zh: [几何, 平面几何, 图形与几何]

easy:
  - about: [平行四边形的性质]
    variables:
      t: {from: 48, to: 78}
      a: {from: 7, to: 15}
      b: {from: 4, to: 9}
    conditions: [b < a < 2.5*b, t != 60]
    wordings:
      - en: In the parallelogram $ABCD$, $AB = [[a]]$ cm, $AD = [[b]]$ cm and $\angle A = [[t]]^\circ$.
        zh: 如图，在平行四边形 $ABCD$ 中，$AB = [[a]]$ cm，$AD = [[b]]$ cm，$\angle A = [[t]]^\circ$。
      - en: $ABCD$ is a parallelogram in which $AB = [[a]]$ cm, $AD = [[b]]$ cm and $\angle A = [[t]]^\circ$.
        zh: 如图，四边形 $ABCD$ 是平行四边形，$AB = [[a]]$ cm，$AD = [[b]]$ cm，$\angle A = [[t]]^\circ$。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [a, 0]
        D: {from: A, distance: b, angle: t}
        C: {from: B, distance: b, angle: t}
      polygons:
        - {points: A B C D}
      segments:
        - {points: A B, label: '[[a]] cm'}
        - {points: A D, label: '[[b]] cm'}
      angles:
        - {points: B A D, label: '[[t]]°'}
    steps:
      - ask:
          en: Find the size of $\angle B$.
          zh: 求 $\angle B$ 的度数。
        gap:
          en: The size of $\angle B$ is ______°.
          zh: $\angle B$ 的度数是 ______°。
        answer: '[[180 - t]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[t]]'
            name: {en: Took angles that add up to 180° as equal, zh: 把互补的角当成了相等的角}
          - answer: '[[90 - t]]'
            name: {en: Used 90° in place of 180°, zh: 把 180° 误用为 90°}
          - answer: '[[360 - 2*t]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: Uses co-interior angles between parallel lines, zh: 正确运用“两直线平行，同旁内角互补”}
        working:
          en: Using co-interior angles between parallel lines, $\angle B = 180^\circ - [[t]]^\circ = [[180 - t]]^\circ$.
          zh: 由“两直线平行，同旁内角互补”，得 $\angle B = 180^\circ - [[t]]^\circ = [[180 - t]]^\circ$。
      - ask: {en: Find the perimeter of the parallelogram., zh: 求这个平行四边形的周长。}
        gap: {en: The perimeter of the parallelogram is ______ cm., zh: 这个平行四边形的周长是 ______ cm。}
        answer: '[[2*(a + b)]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[a*b]]'
            name: {en: Multiplied the sides, zh: 把两边相乘}
          - answer: '[[4*a]]'
            name: {en: Took all four sides as equal, zh: 误认为四条边都相等}
        method: {en: Uses the equal opposite sides, zh: 正确运用平行四边形的对边相等}
        working:
          en: Using the equal opposite sides, $2 \times ([[a]] + [[b]]) = [[2*(a + b)]]$.
          zh: 由平行四边形的对边相等，得 $2 \times ([[a]] + [[b]]) = [[2*(a + b)]]$。

medium:
  - about: [rhombus, 菱形]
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
      p: {is: 2*k*t.a}
      q: {is: 2*k*t.b}
      c: {is: k*t.c}
    conditions: [c < 35]
    wordings:
      - en: The diagonals of the rhombus $ABCD$ meet at $O$. $AC = [[p]]$ cm and $BD = [[q]]$ cm.
        zh: 如图，菱形 $ABCD$ 的对角线交于点 $O$，$AC = [[p]]$ cm，$BD = [[q]]$ cm。
      - en: In the parallelogram $ABCD$, $AB = AD$ and the diagonals meet at $O$. $AC = [[p]]$ cm and $BD = [[q]]$ cm.
        zh: 如图，在平行四边形 $ABCD$ 中，$AB = AD$，对角线交于点 $O$，$AC = [[p]]$ cm，$BD = [[q]]$ cm。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: [-p/2, 0]
        C: [p/2, 0]
        B: [0, -q/2]
        D: [0, q/2]
      polygons:
        - {points: A B C D}
      segments:
        - {points: A C}
        - {points: B D}
    steps:
      - ask:
          en: Find the area of $ABCD$.
          zh: 求四边形 $ABCD$ 的面积。
        gap:
          en: The area of $ABCD$ is ______ cm².
          zh: 四边形 $ABCD$ 的面积是 ______ cm²。
        answer: '[[p*q/2]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[p*q]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[p*q/8]]'
            name: {en: Found the area of one triangle, zh: 只求了一个小三角形的面积}
          - answer: '[[c^2]]'
            name: {en: Squared the side, zh: 误用边长的平方}
        method: {en: Uses the area of a rhombus, zh: 正确运用菱形面积公式}
        working:
          en: Using the area of a rhombus, $\frac{1}{2} \times [[p]] \times [[q]] = [[p*q/2]]$.
          zh: 由菱形面积公式，得 $\frac{1}{2} \times [[p]] \times [[q]] = [[p*q/2]]$。
      - ask:
          en: Find the perimeter of $ABCD$.
          zh: 求四边形 $ABCD$ 的周长。
        gap:
          en: The perimeter of $ABCD$ is ______ cm.
          zh: 四边形 $ABCD$ 的周长是 ______ cm。
        answer: '[[4*c]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[8*c]]'
            name: {en: Didn't halve the diagonals, zh: 没有取对角线的一半}
          - answer: '[[c]]'
            name: {en: Found only one side, zh: 只求了边长}
          - answer: '[[2*(p + q)]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
        method: {en: 'Uses the diagonals, which bisect each other at right angles', zh: 正确运用菱形的对角线互相垂直平分}
        working:
          en: Using the diagonals, which bisect each other at right angles, $AB = \sqrt{[[p/2]]^2 + [[q/2]]^2} = [[c]]$, so $4AB = [[4*c]]$.
          zh: 由菱形的对角线互相垂直平分，得 $AB = \sqrt{[[p/2]]^2 + [[q/2]]^2} = [[c]]$，所以 $4AB = [[4*c]]$。
  - about: [diagonals of a rectangle, 矩形]
    variables:
      a: {from: 40, to: 68, step: 2}
    conditions: [a != 60]
    wordings:
      - en: The diagonals of the rectangle $ABCD$ meet at $O$. $AE$ is perpendicular to $BD$ at $E$, and $\angle AOB = [[a]]^\circ$.
        zh: 如图，矩形 $ABCD$ 的对角线交于点 $O$，$AE \perp BD$ 于点 $E$，$\angle AOB = [[a]]^\circ$。
      - en: $ABCD$ is a rectangle, and $AC$ crosses $BD$ at $O$. $AE$ is perpendicular to $BD$ at $E$, and $\angle AOB = [[a]]^\circ$.
        zh: 如图，在矩形 $ABCD$ 中，$AC$ 与 $BD$ 交于点 $O$，$AE \perp BD$ 于点 $E$，$\angle AOB = [[a]]^\circ$。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: {from: O, distance: 5, angle: 180 - a/2}
        B: {from: O, distance: 5, angle: 180 + a/2}
        C: {between: A O, at: 2}
        D: {between: B O, at: 2}
        E: {foot: A, onto: B D}
      polygons:
        - {points: A B C D}
      segments:
        - {points: A C}
        - {points: B D}
        - {points: A E}
      angles:
        - {points: A E O, right: true}
        - {points: A O B, label: '[[a]]°'}
    steps:
      - ask:
          en: Find the size of $\angle ABO$.
          zh: 求 $\angle ABO$ 的度数。
        gap:
          en: The size of $\angle ABO$ is ______°.
          zh: $\angle ABO$ 的度数是 ______°。
        answer: '[[90 - a/2]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: 'Uses the equal diagonals, which bisect each other', zh: 正确运用矩形的对角线相等且互相平分}
        working:
          en: Using the equal diagonals, which bisect each other, $OA = OB$, so $\angle ABO = (180^\circ - [[a]]^\circ) \div 2 = [[90 - a/2]]^\circ$.
          zh: 由矩形的对角线相等且互相平分，得 $OA = OB$，所以 $\angle ABO = (180^\circ - [[a]]^\circ) \div 2 = [[90 - a/2]]^\circ$。
      - ask:
          en: Find the size of $\angle BAE$.
          zh: 求 $\angle BAE$ 的度数。
        gap:
          en: The size of $\angle BAE$ is ______°.
          zh: $\angle BAE$ 的度数是 ______°。
        answer: '[[a/2]]'
        unit: °
        mistakes:
          - answer: '[[90 - a]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[90 - a/2]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[45 - a/4]]'
            name: {en: Took AE to bisect the angle, zh: 误认为 AE 是角平分线}
          - answer: '[[a]]'
            name: {en: Took it to equal a given angle, zh: 误认为它与已知角相等}
        method: {en: Uses the angle sum of a triangle, zh: 正确运用三角形内角和定理}
        working:
          en: Using the angle sum of a triangle, $\angle BAE = 90^\circ - [[90 - a/2]]^\circ = [[a/2]]^\circ$.
          zh: 由三角形内角和定理，得 $\angle BAE = 90^\circ - [[90 - a/2]]^\circ = [[a/2]]^\circ$。

hard:
  - about: [trapezium, 等腰梯形]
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
      k: {from: 1, to: 3}
      d: {is: k*t.a}
      h: {is: k*t.b}
      c: {is: k*t.c}
      a: {from: 4, to: 14}
      b: {is: a + 2*d}
    conditions: [c <= 17, d < 1.4*h, a > d/2]
    wordings:
      - en: In the trapezium $ABCD$, $AD \parallel BC$ and $AB = DC = [[c]]$ cm. $AD = [[a]]$ cm and $BC = [[b]]$ cm.
        zh: 如图，在梯形 $ABCD$ 中，$AD \parallel BC$，$AB = DC = [[c]]$ cm，$AD = [[a]]$ cm，$BC = [[b]]$ cm。
      - en: The isosceles trapezium $ABCD$ has $AD \parallel BC$ and equal sides of $[[c]]$ cm. $AD = [[a]]$ cm and $BC = [[b]]$ cm.
        zh: 如图，等腰梯形 $ABCD$ 的腰长为 $[[c]]$ cm，$AD \parallel BC$，$AD = [[a]]$ cm，$BC = [[b]]$ cm。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        C: [b, 0]
        A: [d, h]
        D: [d + a, h]
      polygons:
        - {points: A B C D}
      segments:
        - {points: A D, label: '[[a]] cm'}
        - {points: B C, label: '[[b]] cm'}
        - {points: A B, label: '[[c]] cm'}
        - {points: A C, dashed: true}
    steps:
      - ask: {en: Find the height of the trapezium., zh: 求梯形的高。}
        gap: {en: The height of the trapezium is ______ cm., zh: 梯形的高是 ______ cm。}
        answer: '[[h]]'
        unit: cm
        mistakes:
          - answer: '[[c - d]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
        method:
          en: Uses perpendiculars from $A$ and $D$ and Pythagoras' theorem
          zh: 正确运用等腰梯形的对称性和勾股定理
        working:
          en: Using perpendiculars from $A$ and $D$ and Pythagoras' theorem, $([[b]] - [[a]]) \div 2 = [[d]]$, so $h = \sqrt{[[c]]^2 - [[d]]^2} = [[h]]$.
          zh: 由等腰梯形的对称性和勾股定理，得 $([[b]] - [[a]]) \div 2 = [[d]]$，所以 $h = \sqrt{[[c]]^2 - [[d]]^2} = [[h]]$。
      - ask: {en: Find the area of the trapezium., zh: 求梯形的面积。}
        gap: {en: The area of the trapezium is ______ cm²., zh: 梯形的面积是 ______ cm²。}
        answer: '[[(a + b)*h/2]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[(a + b)*h]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[(a + b)*c/2]]'
            name: {en: Used the sloping side as the height, zh: 把腰当成了高}
          - answer: '[[a*h]]'
            name: {en: Left out the two triangles, zh: 漏掉了两侧的三角形}
        method: {en: Uses the area of a trapezium, zh: 正确运用梯形面积公式}
        working:
          en: Using the area of a trapezium, $\frac{1}{2} \times ([[a]] + [[b]]) \times [[h]] = [[(a + b)*h/2]]$.
          zh: 由梯形面积公式，得 $\frac{1}{2} \times ([[a]] + [[b]]) \times [[h]] = [[(a + b)*h/2]]$。
      - ask:
          en: Find the length of $AC$, to 1 decimal place.
          zh: 求 $AC$ 的长（精确到 0.1 cm）。
        gap:
          en: The length of $AC$, to 1 decimal place, is ______ cm.
          zh: $AC$ 的长（精确到 0.1 cm）是 ______ cm。
        answer: '[[fixed(sqrt(h^2 + (a + d)^2), 1)]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[fixed(sqrt(h^2 + b^2), 1)]]'
            name: {en: Used the whole base, zh: 误用了整条下底}
          - answer: '[[fixed(sqrt(h^2 + a^2), 1)]]'
            name: {en: Used the shorter parallel side, zh: 误用了上底}
          - answer: '[[fixed(h + a + d, 1)]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
        method: {en: Uses Pythagoras' theorem, zh: 正确运用勾股定理}
        working:
          en: Using Pythagoras' theorem, $AC = \sqrt{[[h]]^2 + ([[b]] - [[d]])^2} \approx [[fixed(sqrt(h^2 + (a + d)^2), 1)]]$.
          zh: 由勾股定理，得 $AC = \sqrt{[[h]]^2 + ([[b]] - [[d]])^2} \approx [[fixed(sqrt(h^2 + (a + d)^2), 1)]]$。
