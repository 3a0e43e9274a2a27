title: {en: Angles in triangles and polygons, zh: 三角形与多边形的角}
subject: math
grades: [7, 9]
names:
  en: [angles in triangles, angles in polygons, angle sum of a triangle, interior and exterior angles, isosceles triangles, regular polygons, polygons]
  zh: [三角形的内角和, 三角形的外角, 与三角形有关的角, 等腰三角形, 等腰三角形的性质, 多边形及其内角和, 多边形的内角和与外角和]
units:
  en: [geometry, angles, triangles, plane geometry]
  zh: [几何, 三角形, 平面几何, 图形与几何]

easy:
  - about: [angles in triangles, angle sum of a triangle, 三角形的内角和, 三角形的外角, 与三角形有关的角]
    variables:
      a: {from: 42, to: 80}
      b: {from: 38, to: 75}
    conditions: [abs(a - b) > 4, a + b != 90, a + b < 140]
    wordings:
      - en: In triangle $ABC$, $\angle A = [[a]]^\circ$ and $\angle B = [[b]]^\circ$. The side $BC$ is extended to $D$.
        zh: 如图，在 $\triangle ABC$ 中，$\angle A = [[a]]^\circ$，$\angle B = [[b]]^\circ$，延长 $BC$ 至点 $D$。
      - en: The diagram shows triangle $ABC$, in which $\angle A = [[a]]^\circ$ and $\angle B = [[b]]^\circ$. The side $BC$ is extended to $D$.
        zh: 如图，在 $\triangle ABC$ 中，$\angle A = [[a]]^\circ$，$\angle B = [[b]]^\circ$，点 $D$ 在 $BC$ 的延长线上。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        C: [5, 0]
        A: {from: B, distance: 5*sin(a + b)/sin(a), angle: b}
        D: ['7.5', 0]
      polygons:
        - {points: A B C}
      segments:
        - {points: C D}
      angles:
        - {points: B A C, label: '[[a]]°'}
        - {points: A B C, label: '[[b]]°'}
    steps:
      - ask:
          en: Find the size of $\angle ACB$.
          zh: 求 $\angle ACB$ 的度数。
        gap:
          en: The size of $\angle ACB$ is ______°.
          zh: $\angle ACB$ 的度数是 ______°。
        answer: '[[180 - a - b]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[360 - a - b]]'
            name: {en: Used 360° in place of 180°, zh: 把 180° 误用为 360°}
          - answer: '[[180 - a]]'
            name: {en: Subtracted only one angle, zh: 只减去了一个角}
        method: {en: Uses the angle sum of a triangle, zh: 正确运用三角形内角和定理}
        working:
          en: Using the angle sum of a triangle, $\angle ACB = 180^\circ - [[a]]^\circ - [[b]]^\circ = [[180 - a - b]]^\circ$.
          zh: 由三角形内角和定理，得 $\angle ACB = 180^\circ - [[a]]^\circ - [[b]]^\circ = [[180 - a - b]]^\circ$。
      - ask:
          en: Find the size of $\angle ACD$.
          zh: 求 $\angle ACD$ 的度数。
        gap:
          en: The size of $\angle ACD$ is ______°.
          zh: $\angle ACD$ 的度数是 ______°。
        answer: '[[a + b]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[180 - a - b]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[abs(a - b)]]'
            name: {en: Subtracted instead of adding, zh: 把相加算成了相减}
          - answer: '[[180 - b]]'
            name: {en: Subtracted the wrong angle from 180°, zh: 用 180° 减错了角}
        method: {en: Uses the exterior angle of a triangle, zh: 正确运用三角形外角的性质}
        working:
          en: Using the exterior angle of a triangle, $\angle ACD = [[a]]^\circ + [[b]]^\circ = [[a + b]]^\circ$.
          zh: 由三角形外角的性质，得 $\angle ACD = [[a]]^\circ + [[b]]^\circ = [[a + b]]^\circ$。

medium:
  - about: [angles in triangles, angle sum of a triangle, 三角形的内角和, 三角形的外角, 与三角形有关的角, isosceles triangles, 等腰三角形, 等腰三角形的性质]
    variables:
      a:
        of: [32, 40, 44, 48, 52, 56, 64, 68, 72, 76, 80, 84, 88]
      b: {is: 90 - a/2}
    wordings:
      - en: In triangle $ABC$, $AB = AC$ and $\angle A = [[a]]^\circ$. The bisector of $\angle ABC$ meets $AC$ at $D$.
        zh: 如图，在 $\triangle ABC$ 中，$AB = AC$，$\angle A = [[a]]^\circ$，$BD$ 平分 $\angle ABC$，交 $AC$ 于点 $D$。
      - en: Triangle $ABC$ is isosceles, with base $BC$ and $\angle A = [[a]]^\circ$. The bisector of $\angle ABC$ meets $AC$ at $D$.
        zh: 如图，等腰 $\triangle ABC$ 的底边为 $BC$，$\angle A = [[a]]^\circ$，$BD$ 平分 $\angle ABC$，交 $AC$ 于点 $D$。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        A: {from: B, distance: 5, angle: b}
        C: [10*cos(b), 0]
        _K: {from: B, distance: 1, angle: b/2}
        D: {meet: B _K A C}
      polygons:
        - {points: A B C}
      segments:
        - {points: B D}
      angles:
        - {points: B A C, label: '[[a]]°'}
    steps:
      - ask:
          en: Find the size of $\angle ABC$.
          zh: 求 $\angle ABC$ 的度数。
        gap:
          en: The size of $\angle ABC$ is ______°.
          zh: $\angle ABC$ 的度数是 ______°。
        answer: '[[b]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: Uses the equal base angles of an isosceles triangle, zh: 正确运用等腰三角形两底角相等}
        working:
          en: Using the equal base angles of an isosceles triangle, $\angle ABC = (180^\circ - [[a]]^\circ) \div 2 = [[b]]^\circ$.
          zh: 由等腰三角形两底角相等，得 $\angle ABC = (180^\circ - [[a]]^\circ) \div 2 = [[b]]^\circ$。
      - ask:
          en: Find the size of $\angle BDC$.
          zh: 求 $\angle BDC$ 的度数。
        gap:
          en: The size of $\angle BDC$ is ______°.
          zh: $\angle BDC$ 的度数是 ______°。
        answer: '[[a + b/2]]'
        unit: °
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[180 - a - b/2]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[90]]'
            name: {en: Took the bisector to be perpendicular to the side, zh: 误认为底角的平分线垂直于腰}
          - answer: '[[b]]'
            name: {en: Took it to equal a base angle, zh: 误认为它等于底角}
        method: {en: Uses the exterior angle of a triangle, zh: 正确运用三角形外角的性质}
        working:
          en: Using the exterior angle of a triangle, $\angle BDC = \angle A + \angle ABD = [[a]]^\circ + [[b/2]]^\circ = [[a + b/2]]^\circ$.
          zh: 由三角形外角的性质，得 $\angle BDC = \angle A + \angle ABD = [[a]]^\circ + [[b/2]]^\circ = [[a + b/2]]^\circ$。
  - about: [angles in polygons, regular polygons, polygons, 多边形及其内角和, 多边形的内角和与外角和]
    variables:
      n:
        of: [5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 30, 36, 40, 45, 60]
      d: {is: 360/n}
      a: {is: 180 - d}
    wordings:
      - en: Each interior angle of a regular polygon is $[[a]]^\circ$.
        zh: 一个正多边形的每个内角都是 $[[a]]^\circ$。
      - en: A logo is a regular polygon whose interior angles are each $[[a]]^\circ$.
        zh: 一个徽标的外形是正多边形，它的一个内角是 $[[a]]^\circ$。
    steps:
      - ask: {en: Find the size of each exterior angle., zh: 求这个正多边形每个外角的度数。}
        gap: {en: The size of each exterior angle is ______°., zh: 这个正多边形每个外角的度数是 ______°。}
        answer: '[[d]]'
        unit: °
        mistakes:
          - answer: '[[360 - a]]'
            name: {en: Used 360° in place of 180°, zh: 把 180° 误用为 360°}
        method: {en: Uses angles on a straight line, zh: 正确运用内角与相邻的外角互补}
        working:
          en: Using angles on a straight line, $180^\circ - [[a]]^\circ = [[d]]^\circ$.
          zh: 由内角与相邻的外角互补，得 $180^\circ - [[a]]^\circ = [[d]]^\circ$。
      - ask: {en: Find the number of sides of the polygon., zh: 求这个正多边形的边数。}
        gap: {en: The number of sides of the polygon is ______., zh: 这个正多边形的边数是 ______。}
        answer: '[[n]]'
        alone: true
        mistakes:
          - answer: '[[d]]'
            name: {en: Gave the exterior angle, zh: 把外角的度数当成了边数}
          - answer: '[[n - 2]]'
            name: {en: Gave the number of triangles, zh: 求成了分成的三角形的个数}
          - answer: '[[n + 2]]'
            name: {en: Added 2 to the number of sides, zh: 多加了 2}
          - answer: '[[ceil(n/2)]]'
            name: {en: Took the exterior angles to add up to 180°, zh: 误认为外角和是 180°}
        method: {en: Uses the sum of the exterior angles, zh: 正确运用多边形的外角和}
        working:
          en: Using the sum of the exterior angles, $n = 360 \div [[d]] = [[n]]$.
          zh: 由多边形的外角和，得 $n = 360 \div [[d]] = [[n]]$。
      - ask: {en: Find the sum of the interior angles., zh: 求这个正多边形的内角和。}
        gap: {en: The sum of the interior angles is ______°., zh: 这个正多边形的内角和是 ______°。}
        answer: '[[180*(n - 2)]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[180*n]]'
            name: {en: Didn't subtract 2 from the number of sides, zh: 边数没有减 2}
          - answer: '[[180*(n - 1)]]'
            name: {en: Subtracted 1 from the number of sides, zh: 边数只减了 1}
          - answer: '[[360]]'
            name: {en: Gave the sum of the exterior angles, zh: 求成了外角和}
        method: {en: Uses the formula for the angle sum, zh: 正确运用多边形内角和公式}
        working:
          en: Using the formula for the angle sum, $([[n]] - 2) \times 180^\circ = [[180*(n - 2)]]^\circ$.
          zh: 由多边形内角和公式，得 $([[n]] - 2) \times 180^\circ = [[180*(n - 2)]]^\circ$。

hard:
  - about: [angles in triangles, angle sum of a triangle, 三角形的内角和, 三角形的外角, 与三角形有关的角, isosceles triangles, 等腰三角形, 等腰三角形的性质]
    variables:
      a:
        of: [24, 28, 32, 40, 44, 48, 52, 56, 64, 68, 72, 76, 80]
      b: {is: 90 - a/2}
    wordings:
      - en: In triangle $ABC$, $D$ lies on $BC$ and $AB = AD = DC$. $\angle BAD = [[a]]^\circ$.
        zh: 如图，在 $\triangle ABC$ 中，点 $D$ 在 $BC$ 上，$AB = AD = DC$，$\angle BAD = [[a]]^\circ$。
      - en: The point $D$ on the side $BC$ of triangle $ABC$ is such that $AB = AD = DC$. $\angle BAD = [[a]]^\circ$.
        zh: 如图，$D$ 是 $\triangle ABC$ 的边 $BC$ 上一点，$AB = AD = DC$，$\angle BAD = [[a]]^\circ$。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        A: {from: B, distance: 5, angle: b}
        D: [10*cos(b), 0]
        C: {from: D, distance: 5, angle: 0}
      polygons:
        - {points: A B C}
      segments:
        - {points: A B, ticks: 1}
        - {points: A D, ticks: 1}
        - {points: D C, ticks: 1}
      angles:
        - {points: B A D, label: '[[a]]°'}
    steps:
      - ask:
          en: Find the size of $\angle ADB$.
          zh: 求 $\angle ADB$ 的度数。
        gap:
          en: The size of $\angle ADB$ is ______°.
          zh: $\angle ADB$ 的度数是 ______°。
        answer: '[[b]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: Uses the equal base angles of an isosceles triangle, zh: 正确运用等腰三角形两底角相等}
        working:
          en: Using the equal base angles of an isosceles triangle, $\angle ADB = (180^\circ - [[a]]^\circ) \div 2 = [[b]]^\circ$.
          zh: 由等腰三角形两底角相等，得 $\angle ADB = (180^\circ - [[a]]^\circ) \div 2 = [[b]]^\circ$。
      - ask:
          en: Find the size of $\angle ACD$.
          zh: 求 $\angle ACD$ 的度数。
        gap:
          en: The size of $\angle ACD$ is ______°.
          zh: $\angle ACD$ 的度数是 ______°。
        answer: '[[b/2]]'
        unit: °
        mistakes:
          - answer: '[[b]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method:
          en: Uses the exterior angle of isosceles triangle $ADC$
          zh: 正确运用等腰三角形和三角形外角的性质
        working:
          en: Using the exterior angle of isosceles triangle $ADC$, $\angle ACD = \angle CAD = [[b]]^\circ \div 2 = [[b/2]]^\circ$.
          zh: 由等腰三角形和三角形外角的性质，得 $\angle ACD = \angle CAD = [[b]]^\circ \div 2 = [[b/2]]^\circ$。
      - ask:
          en: Find the size of $\angle BAC$.
          zh: 求 $\angle BAC$ 的度数。
        gap:
          en: The size of $\angle BAC$ is ______°.
          zh: $\angle BAC$ 的度数是 ______°。
        answer: '[[a + b/2]]'
        unit: °
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[2*a]]'
            name: {en: Took AD to bisect the angle, zh: 误认为 AD 是角平分线}
          - answer: '[[180 - a - b/2]]'
            name: {en: Found the sum of the other two angles, zh: 求成了另外两个内角的和}
          - answer: '[[b/2]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
        method: {en: Uses the angle sum of a triangle, zh: 正确运用三角形内角和定理}
        working:
          en: Using the angle sum of a triangle, $\angle BAC = 180^\circ - [[b]]^\circ - [[b/2]]^\circ = [[a + b/2]]^\circ$.
          zh: 由三角形内角和定理，得 $\angle BAC = 180^\circ - [[b]]^\circ - [[b/2]]^\circ = [[a + b/2]]^\circ$。
