title: {en: Circle theorems, zh: 圆的性质与切线}
subject: math
grades: [9, 11]
names:
  en: [circle theorems, angles in circles, cyclic quadrilaterals, tangents and chords, angle at the centre, angle in a semicircle, circle geometry]
  zh: [圆的有关性质, 圆的性质, 圆周角, 圆周角定理, 垂径定理, 圆内接四边形, 切线的性质, 圆的切线]
units:
  en: [geometry, circles, plane geometry]
  zh: [几何, 圆, 平面几何, 图形与几何]

easy:
  - about: [angle at the centre, 圆周角, 圆周角定理]
    variables:
      a: {from: 70, to: 140, step: 2}
      u: {from: 75, to: 105, step: 15}
    conditions: [a != 90, a != 120]
    wordings:
      - en: $A$, $B$ and $C$ lie on a circle with centre $O$, with $C$ on the major arc $AB$. $\angle AOB = [[a]]^\circ$.
        zh: 如图，点 $A$、$B$ 在 $\odot O$ 上，点 $C$ 在优弧 $AB$ 上，$\angle AOB = [[a]]^\circ$。
      - en: $AB$ is a chord of a circle with centre $O$, with $C$ on the major arc $AB$. $\angle AOB = [[a]]^\circ$.
        zh: 如图，$AB$ 是 $\odot O$ 的弦，点 $C$ 在优弧 $AB$ 上，$\angle AOB = [[a]]^\circ$。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: {from: O, distance: 4, angle: 270 - a/2}
        B: {from: O, distance: 4, angle: 270 + a/2}
        C: {from: O, distance: 4, angle: u}
      circles:
        - {centre: O, radius: 4}
      polygons:
        - {points: A B C}
      segments:
        - {points: O A}
        - {points: O B}
      angles:
        - {points: A O B, label: '[[a]]°'}
    steps:
      - ask:
          en: Find the size of $\angle OAB$.
          zh: 求 $\angle OAB$ 的度数。
        gap:
          en: The size of $\angle OAB$ is ______°.
          zh: $\angle OAB$ 的度数是 ______°。
        answer: '[[90 - a/2]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method:
          en: Uses the equal radii $OA$ and $OB$
          zh: 正确运用 $OA = OB$
        working:
          en: Using the equal radii $OA$ and $OB$, $\angle OAB = (180^\circ - [[a]]^\circ) \div 2 = [[90 - a/2]]^\circ$.
          zh: 由 $OA = OB$，得 $\angle OAB = (180^\circ - [[a]]^\circ) \div 2 = [[90 - a/2]]^\circ$。
      - ask:
          en: Find the size of $\angle ACB$.
          zh: 求 $\angle ACB$ 的度数。
        gap:
          en: The size of $\angle ACB$ is ______°.
          zh: $\angle ACB$ 的度数是 ______°。
        answer: '[[a/2]]'
        unit: °
        mistakes:
          - answer: '[[a]]'
            name: {en: Took it to equal a given angle, zh: 误认为它与已知角相等}
          - answer: '[[180 - a]]'
            name: {en: Took OACB as a cyclic quadrilateral, zh: 误认为圆周角与圆心角互补}
          - answer: '[[180 - a/2]]'
            name: {en: Used the wrong arc, zh: 找错了所对的弧}
          - answer: '[[90 - a/2]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
        method: {en: 'Uses the angle at the centre, which is twice that at the circumference', zh: 正确运用圆周角定理}
        working:
          en: Using the angle at the centre, which is twice that at the circumference, $\angle ACB = [[a]]^\circ \div 2 = [[a/2]]^\circ$.
          zh: 由圆周角定理，得 $\angle ACB = [[a]]^\circ \div 2 = [[a/2]]^\circ$。

medium:
  - about: [cyclic quadrilaterals, angle in a semicircle, 圆内接四边形, 圆周角, 圆周角定理]
    variables:
      a: {from: 22, to: 42}
    conditions: [a != 30]
    wordings:
      - en: $ABCD$ is a cyclic quadrilateral, and $AB$ is a diameter of the circle, whose centre is $O$. $\angle BAC = [[a]]^\circ$.
        zh: 如图，四边形 $ABCD$ 内接于 $\odot O$，$AB$ 是直径，$\angle BAC = [[a]]^\circ$。
      - en: $ABCD$ is a cyclic quadrilateral, and the centre $O$ of the circle lies on $AB$. $\angle BAC = [[a]]^\circ$.
        zh: 如图，四边形 $ABCD$ 内接于 $\odot O$，圆心 $O$ 在 $AB$ 上，$\angle BAC = [[a]]^\circ$。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: [-4, 0]
        B: [4, 0]
        C: {from: O, distance: 4, angle: 2*a}
        D: {from: O, distance: 4, angle: 98 + a}
      circles:
        - {centre: O, radius: 4}
      polygons:
        - {points: A B C D}
      segments:
        - {points: A C}
      angles:
        - {points: B A C, label: '[[a]]°'}
    steps:
      - ask:
          en: Find the size of $\angle ABC$.
          zh: 求 $\angle ABC$ 的度数。
        gap:
          en: The size of $\angle ABC$ is ______°.
          zh: $\angle ABC$ 的度数是 ______°。
        answer: '[[90 - a]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[a]]'
            name: {en: Took it to equal a given angle, zh: 误认为它与已知角相等}
          - answer: '[[180 - a]]'
            name: {en: Left out the right angle, zh: 漏减了直角}
          - answer: '[[2*a]]'
            name: {en: Found the angle at the centre, zh: 求成了圆心角}
        method: {en: Uses the right angle in a semicircle, zh: 正确运用直径所对的圆周角是直角}
        working:
          en: Using the right angle in a semicircle, $\angle ABC = 90^\circ - [[a]]^\circ = [[90 - a]]^\circ$.
          zh: 由直径所对的圆周角是直角，得 $\angle ABC = 90^\circ - [[a]]^\circ = [[90 - a]]^\circ$。
      - ask:
          en: Find the size of $\angle ADC$.
          zh: 求 $\angle ADC$ 的度数。
        gap:
          en: The size of $\angle ADC$ is ______°.
          zh: $\angle ADC$ 的度数是 ______°。
        answer: '[[90 + a]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[90 - a]]'
            name: {en: Took angles that add up to 180° as equal, zh: 把互补的角当成了相等的角}
          - answer: '[[180 - a]]'
            name: {en: Used the wrong opposite angle, zh: 找错了对角}
          - answer: '[[180 - 2*a]]'
            name: {en: Found the angle at the centre, zh: 求成了圆心角}
          - answer: '[[90]]'
            name: {en: Took AC as a diameter, zh: 误把 AC 当作直径}
        method: {en: Uses opposite angles of a cyclic quadrilateral, zh: 正确运用圆内接四边形的对角互补}
        working:
          en: Using opposite angles of a cyclic quadrilateral, $\angle ADC = 180^\circ - [[90 - a]]^\circ = [[90 + a]]^\circ$.
          zh: 由圆内接四边形的对角互补，得 $\angle ADC = 180^\circ - [[90 - a]]^\circ = [[90 + a]]^\circ$。
  - about: [垂径定理, tangents and chords]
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
      k: {from: 1, to: 7}
      a: {is: k*t.a}
      d: {is: k*t.b}
      r: {is: k*t.c}
      span: {is: 2*a}
    conditions: [r <= 40, d < 0.85*r]
    wordings:
      - en: A circle with centre $O$ has radius $[[r]]$ cm. The chord $AB$ is $[[span]]$ cm long. The radius $OC$ is perpendicular to $AB$ and crosses it at $M$.
        zh: 如图，$\odot O$ 的半径为 $[[r]]$ cm，弦 $AB = [[span]]$ cm，半径 $OC \perp AB$ 于点 $M$。
      - en: The cross-section of a pipe is a circle with centre $O$ and radius $[[r]]$ cm. The chord $AB$ is $[[span]]$ cm long. The radius $OC$ is perpendicular to $AB$ and crosses it at $M$.
        zh: 如图，一根管道的横截面是 $\odot O$，半径为 $[[r]]$ cm，弦 $AB = [[span]]$ cm，半径 $OC \perp AB$ 于点 $M$。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: [-a, -d]
        B: [a, -d]
        M: [0, -d]
        C: [0, -r]
      circles:
        - {centre: O, radius: r}
      segments:
        - {points: A B}
        - {points: O C}
        - {points: O A, label: '[[r]] cm', dashed: true}
      angles:
        - {points: O M B, right: true}
    steps:
      - ask:
          en: Find the length of $OM$.
          zh: 求 $OM$ 的长。
        gap:
          en: The length of $OM$ is ______ cm.
          zh: $OM$ 的长是 ______ cm。
        answer: '[[d]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[r - a]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
          - answer: '[[d^2]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
          - answer: '[[round(sqrt(r^2 + a^2), 1)]]'
            name: {en: Added the squares instead of subtracting, zh: 把平方差算成了平方和}
          - answer: '[[a]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
        method: {en: 'Uses the perpendicular from the centre, which bisects the chord', zh: 正确运用垂径定理和勾股定理}
        working:
          en: Using the perpendicular from the centre, which bisects the chord, $AM = [[a]]$, so $OM = \sqrt{[[r]]^2 - [[a]]^2} = [[d]]$.
          zh: 由垂径定理和勾股定理，得 $AM = [[a]]$，所以 $OM = \sqrt{[[r]]^2 - [[a]]^2} = [[d]]$。
      - ask:
          en: Find the length of $MC$.
          zh: 求 $MC$ 的长。
        gap:
          en: The length of $MC$ is ______ cm.
          zh: $MC$ 的长是 ______ cm。
        answer: '[[r - d]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[d]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
          - answer: '[[r + d]]'
            name: {en: Added instead of subtracting, zh: 把相减算成了相加}
          - answer: '[[r/2]]'
            name: {en: Took M as the midpoint of OC, zh: 误认为 M 是 OC 的中点}
          - answer: '[[a]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
        method:
          en: Uses the radius $OC$
          zh: 正确运用线段的和差关系
        working:
          en: Using the radius $OC$, $MC = [[r]] - [[d]] = [[r - d]]$.
          zh: 由线段的和差关系，得 $MC = [[r]] - [[d]] = [[r - d]]$。

hard:
  - about: [切线的性质, 圆的切线, angle at the centre, 圆周角, 圆周角定理, tangents and chords]
    variables:
      p: {from: 44, to: 76, step: 2}
      q: {from: 20, to: 40}
      c: {is: 90 - p/2}
    conditions: [p != 60, c - q >= 18, c != 2*q]
    wordings:
      - en: $PA$ and $PB$ are tangents at $A$ and $B$ to a circle with centre $O$. $C$ is on the major arc $AB$, with $O$ inside triangle $ABC$. $\angle APB = [[p]]^\circ$ and $\angle OAC = [[q]]^\circ$.
        zh: 如图，$PA$、$PB$ 分别与 $\odot O$ 相切于点 $A$、$B$，点 $C$ 在优弧 $AB$ 上，圆心 $O$ 在 $\triangle ABC$ 内，$\angle APB = [[p]]^\circ$，$\angle OAC = [[q]]^\circ$。
      - en: Two lines from $P$ touch a circle with centre $O$ at $A$ and $B$. $C$ is on the major arc $AB$, with $O$ inside triangle $ABC$. $\angle APB = [[p]]^\circ$ and $\angle OAC = [[q]]^\circ$.
        zh: 如图，过点 $P$ 作 $\odot O$ 的两条切线，切点为 $A$、$B$，点 $C$ 在优弧 $AB$ 上，圆心 $O$ 在 $\triangle ABC$ 内，$\angle APB = [[p]]^\circ$，$\angle OAC = [[q]]^\circ$。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: {from: O, distance: 4, angle: c}
        B: {from: O, distance: 4, angle: -c}
        P: [4/cos(c), 0]
        C: {from: O, distance: 4, angle: c + 180 - 2*q}
      circles:
        - {centre: O, radius: 4}
      polygons:
        - {points: P A O B}
      segments:
        - {points: A C}
        - {points: B C}
      angles:
        - {points: A P B, label: '[[p]]°'}
        - {points: O A C, label: '[[q]]°'}
    steps:
      - ask:
          en: Find the size of $\angle AOB$.
          zh: 求 $\angle AOB$ 的度数。
        gap:
          en: The size of $\angle AOB$ is ______°.
          zh: $\angle AOB$ 的度数是 ______°。
        answer: '[[180 - p]]'
        unit: °
        mistakes:
          - answer: '[[2*p]]'
            name: {en: Took the angle at P as an angle at the circumference, zh: 把 ∠P 当成了圆周角}
        method: {en: Uses the right angle between a tangent and a radius, zh: 正确运用切线垂直于过切点的半径}
        working:
          en: Using the right angle between a tangent and a radius, $\angle AOB = 360^\circ - 90^\circ - 90^\circ - [[p]]^\circ = [[180 - p]]^\circ$.
          zh: 由切线垂直于过切点的半径，得 $\angle AOB = 360^\circ - 90^\circ - 90^\circ - [[p]]^\circ = [[180 - p]]^\circ$。
      - ask:
          en: Find the size of $\angle ACB$.
          zh: 求 $\angle ACB$ 的度数。
        gap:
          en: The size of $\angle ACB$ is ______°.
          zh: $\angle ACB$ 的度数是 ______°。
        answer: '[[c]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[180 - p]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[p]]'
            name: {en: Took it to equal a given angle, zh: 误认为它与已知角相等}
          - answer: '[[p/2]]'
            name: {en: Halved the wrong angle, zh: 误取了 ∠P 的一半}
        method: {en: 'Uses the angle at the centre, which is twice that at the circumference', zh: 正确运用圆周角定理}
        working:
          en: Using the angle at the centre, which is twice that at the circumference, $\angle ACB = [[180 - p]]^\circ \div 2 = [[c]]^\circ$.
          zh: 由圆周角定理，得 $\angle ACB = [[180 - p]]^\circ \div 2 = [[c]]^\circ$。
      - ask:
          en: Find the size of $\angle OBC$.
          zh: 求 $\angle OBC$ 的度数。
        gap:
          en: The size of $\angle OBC$ is ______°.
          zh: $\angle OBC$ 的度数是 ______°。
        answer: '[[c - q]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[q]]'
            name: {en: Took it to equal a given angle, zh: 误认为它与已知角相等}
          - answer: '[[c + q]]'
            name: {en: Added instead of subtracting, zh: 把相减算成了相加}
          - answer: '[[90 - q]]'
            name: {en: Found the angle between the chord and a tangent, zh: 求成了弦与切线的夹角}
          - answer: '[[p/2]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
        method:
          en: Uses the isosceles triangles $OAC$ and $OBC$
          zh: 正确运用 $OA = OB = OC$
        working:
          en: Using the isosceles triangles $OAC$ and $OBC$, $\angle OCA = [[q]]^\circ$, so $\angle OBC = \angle OCB = [[c]]^\circ - [[q]]^\circ = [[c - q]]^\circ$.
          zh: 由 $OA = OB = OC$，得 $\angle OCA = [[q]]^\circ$，所以 $\angle OBC = \angle OCB = [[c]]^\circ - [[q]]^\circ = [[c - q]]^\circ$。
