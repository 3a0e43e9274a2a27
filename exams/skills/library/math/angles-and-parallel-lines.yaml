title: {en: Angles and parallel lines, zh: 相交线与平行线}
subject: math
grades: [7, 8]
names:
  en: [angles and parallel lines, angles in parallel lines, parallel lines, alternate angles, corresponding angles, co-interior angles, transversals]
  zh: [相交线与平行线, 平行线, 平行线的性质, 同位角, 内错角, 同旁内角, 三线八角]
units:
  en: [geometry, angles, plane geometry]
  zh: [几何, 平面几何, 图形与几何]

easy:
  - variables:
      a: {from: 38, to: 78}
    conditions: [a != 45, a != 60]
    wordings:
      - en: In the diagram, $AB \parallel CD$. The straight line $EGHF$ crosses $AB$ at $G$ and $CD$ at $H$, and $\angle EGB = [[a]]^\circ$.
        zh: 如图，$AB \parallel CD$，直线 $EF$ 分别交 $AB$、$CD$ 于点 $G$、$H$，$\angle EGB = [[a]]^\circ$。
      - en: The lines $AB$ and $CD$ are parallel. The straight line $EGHF$ crosses $AB$ at $G$ and $CD$ at $H$, and $\angle EGB = [[a]]^\circ$.
        zh: 如图，直线 $AB$ 与 $CD$ 平行，直线 $EF$ 分别交 $AB$、$CD$ 于点 $G$、$H$，$\angle EGB = [[a]]^\circ$。
    figure:
      kind: geometry
      points:
        H: [0, 0]
        G: {from: H, distance: 3, angle: a}
        E: {between: H G, at: '1.7'}
        F: {between: G H, at: '1.5'}
        C: [-3, 0]
        D: [6, 0]
        A: [-3, 3*sin(a)]
        B: [6, 3*sin(a)]
      segments:
        - {points: A B, arrows: 1}
        - {points: C D, arrows: 1}
        - {points: E F}
      angles:
        - {points: E G B, label: '[[a]]°'}
    steps:
      - ask:
          en: Find the size of $\angle GHD$.
          zh: 求 $\angle GHD$ 的度数。
        gap:
          en: The size of $\angle GHD$ is ______°.
          zh: $\angle GHD$ 的度数是 ______°。
        answer: '[[a]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Took equal angles to add up to 180°, zh: 把相等的角当成了互补的角}
        method: {en: Uses corresponding angles, zh: 正确运用“两直线平行，同位角相等”}
        working:
          en: Using corresponding angles, $\angle GHD = \angle EGB = [[a]]^\circ$.
          zh: 由“两直线平行，同位角相等”，得 $\angle GHD = \angle EGB = [[a]]^\circ$。
      - ask:
          en: Find the size of $\angle GHC$.
          zh: 求 $\angle GHC$ 的度数。
        gap:
          en: The size of $\angle GHC$ is ______°.
          zh: $\angle GHC$ 的度数是 ______°。
        answer: '[[180 - a]]'
        unit: °
        mistakes:
          - answer: '[[a]]'
            name: {en: Took angles that add up to 180° as equal, zh: 把互补的角当成了相等的角}
          - answer: '[[90 - a]]'
            name: {en: Used 90° in place of 180°, zh: 把 180° 误用为 90°}
          - answer: '[[360 - a]]'
            name: {en: Used 360° in place of 180°, zh: 把 180° 误用为 360°}
          - answer: '[[90 + a]]'
            name: {en: Added the angle to a right angle, zh: 误用 90° 加已知角}
        method: {en: Uses angles on a straight line, zh: 正确运用邻补角互补}
        working:
          en: Using angles on a straight line, $\angle GHC = 180^\circ - [[a]]^\circ = [[180 - a]]^\circ$.
          zh: 由邻补角互补，得 $\angle GHC = 180^\circ - [[a]]^\circ = [[180 - a]]^\circ$。

medium:
  - variables:
      a: {from: 30, to: 62}
      b: {from: 28, to: 60}
    conditions: [abs(a - b) > 5, a + b != 90]
    wordings:
      - en: In the diagram, $AB \parallel CD$ and $E$ lies between the two lines. $BE$ is extended to meet $CD$ at $F$. $\angle ABE = [[a]]^\circ$ and $\angle CDE = [[b]]^\circ$.
        zh: 如图，$AB \parallel CD$，点 $E$ 在两直线之间，$BE$ 的延长线交 $CD$ 于点 $F$，$\angle ABE = [[a]]^\circ$，$\angle CDE = [[b]]^\circ$。
      - en: The point $E$ lies between the parallel lines $AB$ and $CD$. $BE$ is extended to meet $CD$ at $F$. $\angle ABE = [[a]]^\circ$ and $\angle CDE = [[b]]^\circ$.
        zh: 如图，点 $E$ 在平行线 $AB$、$CD$ 之间，$BE$ 的延长线交 $CD$ 于点 $F$，$\angle ABE = [[a]]^\circ$，$\angle CDE = [[b]]^\circ$。
    figure:
      kind: geometry
      points:
        E: [0, 0]
        B: [2/tan(a), 2]
        D: [2/tan(b), -2]
        A: [-5, 2]
        C: [-5, -2]
        F: {meet: B E C D}
      segments:
        - {points: A B, arrows: 1}
        - {points: C D, arrows: 1}
        - {points: B F}
        - {points: E D}
      angles:
        - {points: A B E, label: '[[a]]°'}
        - {points: C D E, label: '[[b]]°'}
    steps:
      - ask:
          en: Find the size of $\angle BFD$.
          zh: 求 $\angle BFD$ 的度数。
        gap:
          en: The size of $\angle BFD$ is ______°.
          zh: $\angle BFD$ 的度数是 ______°。
        answer: '[[a]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Took equal angles to add up to 180°, zh: 把相等的角当成了互补的角}
        method: {en: Uses alternate angles, zh: 正确运用“两直线平行，内错角相等”}
        working:
          en: Using alternate angles, $\angle BFD = \angle ABE = [[a]]^\circ$.
          zh: 由“两直线平行，内错角相等”，得 $\angle BFD = \angle ABE = [[a]]^\circ$。
      - ask:
          en: Find the size of $\angle BED$.
          zh: 求 $\angle BED$ 的度数。
        gap:
          en: The size of $\angle BED$ is ______°.
          zh: $\angle BED$ 的度数是 ______°。
        answer: '[[a + b]]'
        unit: °
        mistakes:
          - answer: '[[180 - a - b]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[abs(a - b)]]'
            name: {en: Subtracted instead of adding, zh: 把相加算成了相减}
          - answer: '[[360 - a - b]]'
            name: {en: Found the reflex angle, zh: 误用三个角的和为 360°}
          - answer: '[[2*a]]'
            name: {en: Took the two given angles as equal, zh: 误认为两个已知角相等}
        method: {en: Uses the exterior angle of a triangle, zh: 正确运用三角形外角的性质}
        working:
          en: Using the exterior angle of a triangle, $\angle BED = [[a]]^\circ + [[b]]^\circ = [[a + b]]^\circ$.
          zh: 由三角形外角的性质，得 $\angle BED = [[a]]^\circ + [[b]]^\circ = [[a + b]]^\circ$。
  - variables:
      a: {from: 44, to: 84, step: 2}
    conditions: [a != 60]
    wordings:
      - en: In the diagram, $AB \parallel CD$, with $E$ on $AB$ and $F$ on $CD$. The bisector of $\angle BEF$ meets $CD$ at $G$, and $\angle EFG = [[a]]^\circ$.
        zh: 如图，$AB \parallel CD$，点 $E$、$F$ 分别在 $AB$、$CD$ 上，$\angle BEF$ 的平分线交 $CD$ 于点 $G$，$\angle EFG = [[a]]^\circ$。
      - en: A line cuts the parallel lines $AB$ and $CD$ at $E$ and $F$ respectively. The bisector of $\angle BEF$ meets $CD$ at $G$, and $\angle EFG = [[a]]^\circ$.
        zh: 如图，一条直线分别交平行线 $AB$、$CD$ 于点 $E$、$F$，$\angle BEF$ 的平分线交 $CD$ 于点 $G$，$\angle EFG = [[a]]^\circ$。
    figure:
      kind: geometry
      points:
        F: [0, 0]
        E: {from: F, distance: 4, angle: a}
        G: [4, 0]
        C: ['-1.5', 0]
        D: [6, 0]
        A: ['-1.5', 4*sin(a)]
        B: [6, 4*sin(a)]
      segments:
        - {points: A B, arrows: 1}
        - {points: C D, arrows: 1}
        - {points: E F}
        - {points: E G}
      angles:
        - {points: E F G, label: '[[a]]°'}
    steps:
      - ask:
          en: Find the size of $\angle BEF$.
          zh: 求 $\angle BEF$ 的度数。
        gap:
          en: The size of $\angle BEF$ is ______°.
          zh: $\angle BEF$ 的度数是 ______°。
        answer: '[[180 - a]]'
        unit: °
        mistakes:
          - answer: '[[a]]'
            name: {en: Took angles that add up to 180° as equal, zh: 把互补的角当成了相等的角}
        method: {en: Uses co-interior angles between parallel lines, zh: 正确运用“两直线平行，同旁内角互补”}
        working:
          en: Using co-interior angles between parallel lines, $\angle BEF = 180^\circ - [[a]]^\circ = [[180 - a]]^\circ$.
          zh: 由“两直线平行，同旁内角互补”，得 $\angle BEF = 180^\circ - [[a]]^\circ = [[180 - a]]^\circ$。
      - ask:
          en: Find the size of $\angle EGF$.
          zh: 求 $\angle EGF$ 的度数。
        gap:
          en: The size of $\angle EGF$ is ______°.
          zh: $\angle EGF$ 的度数是 ______°。
        answer: '[[90 - a/2]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[a/2]]'
            name: {en: Took angles that add up to 180° as equal, zh: 把互补的角当成了相等的角}
          - answer: '[[a]]'
            name: {en: Took it to equal a given angle, zh: 误认为它与已知角相等}
          - answer: '[[90 + a/2]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
        method: {en: Uses the bisector and alternate angles, zh: 正确运用角平分线的定义和平行线的性质}
        working:
          en: Using the bisector and alternate angles, $\angle EGF = \angle BEG = [[180 - a]]^\circ \div 2 = [[90 - a/2]]^\circ$.
          zh: 由角平分线的定义和平行线的性质，得 $\angle EGF = \angle BEG = [[180 - a]]^\circ \div 2 = [[90 - a/2]]^\circ$。

hard:
  - variables:
      x: {from: 12, to: 28}
      p: {from: 3, to: 6}
      r: {from: 2, to: 3}
      a: {from: 50, to: 80, step: 2}
      s: {is: a - r*x}
      q: {is: 180 - a - p*x}
    conditions: [p > r, 0 < abs(s) < 30, 0 < abs(q) < 40, q + s != 0, a != 60]
    wordings:
      - en: In the diagram, $AB \parallel CD$, with $E$ on $AB$ and $F$ on $CD$. The bisector of $\angle BEF$ meets $CD$ at $G$. $\angle BEF = ([[poly(p, q)]])^\circ$ and $\angle EFG = ([[poly(r, s)]])^\circ$.
        zh: 如图，$AB \parallel CD$，点 $E$、$F$ 分别在 $AB$、$CD$ 上，$\angle BEF$ 的平分线交 $CD$ 于点 $G$，$\angle BEF = ([[poly(p, q)]])^\circ$，$\angle EFG = ([[poly(r, s)]])^\circ$。
      - en: A line cuts the parallel lines $AB$ and $CD$ at $E$ and $F$ respectively. The bisector of $\angle BEF$ meets $CD$ at $G$. $\angle BEF = ([[poly(p, q)]])^\circ$ and $\angle EFG = ([[poly(r, s)]])^\circ$.
        zh: 如图，一条直线分别交平行线 $AB$、$CD$ 于点 $E$、$F$，$\angle BEF$ 的平分线交 $CD$ 于点 $G$，$\angle BEF = ([[poly(p, q)]])^\circ$，$\angle EFG = ([[poly(r, s)]])^\circ$。
    figure:
      kind: geometry
      points:
        F: [0, 0]
        E: {from: F, distance: 4, angle: a}
        G: [4, 0]
        C: ['-1.5', 0]
        D: [6, 0]
        A: ['-1.5', 4*sin(a)]
        B: [6, 4*sin(a)]
      segments:
        - {points: A B, arrows: 1}
        - {points: C D, arrows: 1}
        - {points: E F}
        - {points: E G}
    steps:
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[x]]'
        mistakes:
          - answer: '[[round((90 - q - s)/(p + r), 1)]]'
            name: {en: Used 90° in place of 180°, zh: 把 180° 误用为 90°}
        method: {en: Uses co-interior angles between parallel lines, zh: 正确运用“两直线平行，同旁内角互补”}
        working:
          en: Using co-interior angles between parallel lines, $[[poly(p + r, q + s)]] = 180$, so $x = [[x]]$.
          zh: 由“两直线平行，同旁内角互补”，得 $[[poly(p + r, q + s)]] = 180$，所以 $x = [[x]]$。
      - ask:
          en: Find the size of $\angle BEF$.
          zh: 求 $\angle BEF$ 的度数。
        gap:
          en: The size of $\angle BEF$ is ______°.
          zh: $\angle BEF$ 的度数是 ______°。
        answer: '[[180 - a]]'
        unit: °
        mistakes:
          - answer: '[[a]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
        method: {en: Uses substitution, zh: 正确运用代入法}
        working:
          en: Substituting gives $\angle BEF = ([[p]] \times [[x]] + [[q]])^\circ = [[180 - a]]^\circ$.
          zh: 代入，得 $\angle BEF = ([[p]] \times [[x]] + [[q]])^\circ = [[180 - a]]^\circ$。
      - ask:
          en: Find the size of $\angle EGF$.
          zh: 求 $\angle EGF$ 的度数。
        gap:
          en: The size of $\angle EGF$ is ______°.
          zh: $\angle EGF$ 的度数是 ______°。
        answer: '[[90 - a/2]]'
        unit: °
        mistakes:
          - answer: '[[180 - a]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[a/2]]'
            name: {en: Took angles that add up to 180° as equal, zh: 把互补的角当成了相等的角}
          - answer: '[[a]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[x]]'
            name: {en: Gave the value of x, zh: 把 x 的值当成了角的度数}
        method: {en: Uses the bisector and alternate angles, zh: 正确运用角平分线的定义和平行线的性质}
        working:
          en: Using the bisector and alternate angles, $\angle EGF = \angle BEG = [[180 - a]]^\circ \div 2 = [[90 - a/2]]^\circ$.
          zh: 由角平分线的定义和平行线的性质，得 $\angle EGF = \angle BEG = [[180 - a]]^\circ \div 2 = [[90 - a/2]]^\circ$。
