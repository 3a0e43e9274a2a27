title: {en: Congruent triangles, zh: 全等三角形}
subject: math
grades: [7, 10]
names:
  en: [congruent triangles, congruence, congruency, triangle congruence, conditions for congruence, congruence tests]
  zh: [全等三角形, 三角形全等, 全等三角形的性质, 全等三角形的判定, 三角形全等的判定, 探索三角形全等的条件]
units:
  en: [geometry, triangles, plane geometry, congruence and similarity]
  zh: [几何, 三角形, 平面几何, 图形与几何]

easy:
  - variables:
      p: {from: 45, to: 80}
      q: {from: 40, to: 70}
      t:
        of:
          - {u: AB = DE, v: BC = EF, w: AC = DF, k: SSS, m: SAS, n: ASA}
          - {u: AB = DE, v: ∠B = ∠E, w: BC = EF, k: SAS, m: SSS, n: ASA}
          - {u: AB = DE, v: AC = DF, w: ∠A = ∠D, k: SAS, m: ASA, n: SSS}
          - {u: ∠A = ∠D, v: ∠B = ∠E, w: AB = DE, k: ASA, m: SAS, n: SSS}
    conditions: ['distinct(p, q, 180 - p - q)', 90 < p + q < 140]
    wordings:
      - en: In triangles $ABC$ and $DEF$, [[t.u]], [[t.v]] and [[t.w]]. Also, $\angle A = [[p]]^\circ$ and $\angle E = [[q]]^\circ$.
        zh: 如图，在 $\triangle ABC$ 和 $\triangle DEF$ 中：[[t.u]]，[[t.v]]，[[t.w]]。又知 $\angle A = [[p]]^\circ$，$\angle E = [[q]]^\circ$。
      - en: Two triangles, $ABC$ and $DEF$, have [[t.u]], [[t.v]] and [[t.w]]. Also, $\angle A = [[p]]^\circ$ and $\angle E = [[q]]^\circ$.
        zh: 如图，已知 $\triangle ABC$ 与 $\triangle DEF$ 满足：[[t.u]]，[[t.v]]，[[t.w]]。又知 $\angle A = [[p]]^\circ$，$\angle E = [[q]]^\circ$。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [4, 0]
        C: {from: A, distance: 4*sin(q)/sin(p + q), angle: p}
        E: [6, 0]
        D: [10, 0]
        F: {from: D, distance: 4*sin(q)/sin(p + q), angle: 180 - p}
      polygons:
        - {points: A B C}
        - {points: D E F}
      angles:
        - {points: B A C, label: '[[p]]°'}
        - {points: D E F, label: '[[q]]°'}
    steps:
      - ask:
          en: Which congruence test do the three pairs of equal parts fit?
          zh: 这三组相等的条件符合哪一种全等判定方法？（用字母表示）
        gap:
          en: Of SSS, SAS and ASA, the congruence test that the three pairs of equal parts fit is ______.
          zh: 用字母表示，这三组相等的条件符合的全等判定方法是 ______。
        answer: '[[t.k]]'
        words: true
        alone: true
        mistakes:
          - answer: '[[t.m]]'
            name: {en: Named the wrong test, zh: 混淆了全等的判定方法}
          - answer: '[[t.n]]'
            name: {en: Named the wrong test, zh: 混淆了全等的判定方法}
          - answer: '[[''SSA'']]'
            name: {en: Took two sides and a non-included angle as a test, zh: 误把“边边角”当作判定方法}
        method: {en: Uses the positions of the equal sides and angles, zh: 正确运用相等的边、角的位置关系}
        working:
          en: Using the positions of the equal sides and angles, $\triangle ABC \cong \triangle DEF \ (\text{[[t.k]]})$.
          zh: 由相等的边、角的位置关系，得 $\triangle ABC \cong \triangle DEF \ (\text{[[t.k]]})$。
      - ask:
          en: Find the size of $\angle F$.
          zh: 求 $\angle F$ 的度数。
        gap:
          en: The size of $\angle F$ is ______°.
          zh: $\angle F$ 的度数是 ______°。
        answer: '[[180 - p - q]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[p]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
          - answer: '[[q]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
          - answer: '[[p + q]]'
            name: {en: Didn't subtract from 180°, zh: 没有用 180° 去减}
        method: {en: Uses corresponding angles of congruent triangles, zh: 正确运用全等三角形的对应角相等}
        working:
          en: Using corresponding angles of congruent triangles, $\angle D = [[p]]^\circ$, so $\angle F = 180^\circ - [[p]]^\circ - [[q]]^\circ = [[180 - p - q]]^\circ$.
          zh: 由全等三角形的对应角相等，得 $\angle D = [[p]]^\circ$，所以 $\angle F = 180^\circ - [[p]]^\circ - [[q]]^\circ = [[180 - p - q]]^\circ$。

medium:
  - variables:
      b: {from: 3, to: 8}
      m: {from: 2, to: 7}
      span: {is: 2*b + m}
    conditions: [b != m, m != 2*b]
    wordings:
      - en: The points $B$, $E$, $C$ and $F$ lie on a straight line, in that order. $AB = DE$, $AB \parallel DE$ and $\angle A = \angle D$. $BF = [[span]]$ cm and $EC = [[m]]$ cm.
        zh: 如图，点 $B$、$E$、$C$、$F$ 依次在同一条直线上，$AB = DE$，$AB \parallel DE$，$\angle A = \angle D$，$BF = [[span]]$ cm，$EC = [[m]]$ cm。
      - en: The points $B$, $E$, $C$ and $F$ lie on a straight line, in that order. $AB = DE$, $AB \parallel DE$ and $AC \parallel DF$. $BF = [[span]]$ cm and $EC = [[m]]$ cm.
        zh: 如图，点 $B$、$E$、$C$、$F$ 依次在同一条直线上，$AB = DE$，$AB \parallel DE$，$AC \parallel DF$，$BF = [[span]]$ cm，$EC = [[m]]$ cm。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        E: [b, 0]
        C: [b + m, 0]
        F: [span, 0]
        A: {from: B, distance: 0.85*(b + m), angle: 62}
        D: {from: E, distance: 0.85*(b + m), angle: 62}
      polygons:
        - {points: A B C}
        - {points: D E F}
    steps:
      - ask:
          en: Find the length of $BE$.
          zh: 求 $BE$ 的长。
        gap:
          en: The length of $BE$ is ______ cm.
          zh: $BE$ 的长是 ______ cm。
        answer: '[[b]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[2*b]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[span/2]]'
            name: {en: Took E as the midpoint of BF, zh: 误认为 E 是 BF 的中点}
          - answer: '[[m]]'
            name: {en: Took E as the midpoint of BC, zh: 误认为 E 是 BC 的中点}
          - answer: '[[b + m]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
        method:
          en: Uses the congruent triangles $ABC$ and $DEF$
          zh: 正确运用 $\triangle ABC \cong \triangle DEF$
        working:
          en: Using the congruent triangles $ABC$ and $DEF$, $BC = EF$, so $BE = CF = ([[span]] - [[m]]) \div 2 = [[b]]$.
          zh: 由 $\triangle ABC \cong \triangle DEF$，得 $BC = EF$，所以 $BE = CF = ([[span]] - [[m]]) \div 2 = [[b]]$。
      - ask:
          en: Find the length of $EF$.
          zh: 求 $EF$ 的长。
        gap:
          en: The length of $EF$ is ______ cm.
          zh: $EF$ 的长是 ______ cm。
        answer: '[[b + m]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[b]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
          - answer: '[[span - m]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[span/2]]'
            name: {en: Ignored the overlap, zh: 忽略了重叠部分}
        method: {en: Uses the sum of the segments, zh: 正确运用线段的和差关系}
        working:
          en: Using the sum of the segments, $EF = BF - BE = [[span]] - [[b]] = [[b + m]]$.
          zh: 由线段的和差关系，得 $EF = BF - BE = [[span]] - [[b]] = [[b + m]]$。
  - variables:
      a: {from: 42, to: 62}
      b: {from: 20, to: 32}
    conditions: [a + b != 90, a + 2*b != 90, a != 2*b]
    wordings:
      - en: In the diagram, $D$ lies on $AB$ and $E$ on $AC$, with $AB = AC$ and $AD = AE$. $BE$ and $CD$ cross at $F$. $\angle A = [[a]]^\circ$ and $\angle B = [[b]]^\circ$.
        zh: 如图，点 $D$、$E$ 分别在 $AB$、$AC$ 上，$AB = AC$，$AD = AE$，$BE$ 与 $CD$ 交于点 $F$，$\angle A = [[a]]^\circ$，$\angle B = [[b]]^\circ$。
      - en: In the diagram, $D$ lies on $AB$ and $E$ on $AC$, with $AD = AE$ and $BD = CE$. $BE$ and $CD$ cross at $F$. $\angle A = [[a]]^\circ$ and $\angle B = [[b]]^\circ$.
        zh: 如图，点 $D$、$E$ 分别在 $AB$、$AC$ 上，$AD = AE$，$BD = CE$，$BE$ 与 $CD$ 交于点 $F$，$\angle A = [[a]]^\circ$，$\angle B = [[b]]^\circ$。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: {from: A, distance: 6, angle: 270 - a/2}
        C: {from: A, distance: 6, angle: 270 + a/2}
        D: {between: A B, at: sin(b)/sin(a + b)}
        E: {between: A C, at: sin(b)/sin(a + b)}
        F: {meet: B E C D}
      segments:
        - {points: A B}
        - {points: A C}
        - {points: B E}
        - {points: C D}
      angles:
        - {points: B A C, label: '[[a]]°'}
        - {points: A B E, label: '[[b]]°'}
    steps:
      - ask:
          en: Find the size of $\angle C$.
          zh: 求 $\angle C$ 的度数。
        gap:
          en: The size of $\angle C$ is ______°.
          zh: $\angle C$ 的度数是 ______°。
        answer: '[[b]]'
        unit: °
        mistakes:
          - answer: '[[a]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
        method:
          en: Uses the congruent triangles $ABE$ and $ACD$ (SAS)
          zh: 正确运用 $\triangle ABE \cong \triangle ACD$（SAS）
        working:
          en: Using the congruent triangles $ABE$ and $ACD$ (SAS), $\angle C = \angle B = [[b]]^\circ$.
          zh: 由 $\triangle ABE \cong \triangle ACD$（SAS），得 $\angle C = \angle B = [[b]]^\circ$。
      - ask:
          en: Find the size of $\angle BDC$.
          zh: 求 $\angle BDC$ 的度数。
        gap:
          en: The size of $\angle BDC$ is ______°.
          zh: $\angle BDC$ 的度数是 ______°。
        answer: '[[a + b]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[180 - a - b]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[a - b]]'
            name: {en: Subtracted instead of adding, zh: 把相加算成了相减}
          - answer: '[[2*b]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
        method: {en: Uses the exterior angle of a triangle, zh: 正确运用三角形外角的性质}
        working:
          en: Using the exterior angle of a triangle, $\angle BDC = \angle A + \angle C = [[a + b]]^\circ$.
          zh: 由三角形外角的性质，得 $\angle BDC = \angle A + \angle C = [[a + b]]^\circ$。
      - ask:
          en: Find the size of $\angle BFC$.
          zh: 求 $\angle BFC$ 的度数。
        gap:
          en: The size of $\angle BFC$ is ______°.
          zh: $\angle BFC$ 的度数是 ______°。
        answer: '[[a + 2*b]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[180 - a - 2*b]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
          - answer: '[[2*a + b]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
        method: {en: Uses the exterior angle of a triangle, zh: 正确运用三角形外角的性质}
        working:
          en: Using the exterior angle of a triangle, $\angle BFC = \angle BDC + \angle B = [[a + b]]^\circ + [[b]]^\circ = [[a + 2*b]]^\circ$.
          zh: 由三角形外角的性质，得 $\angle BFC = \angle BDC + \angle B = [[a + b]]^\circ + [[b]]^\circ = [[a + 2*b]]^\circ$。

hard:
  - variables:
      a: {from: 3, to: 12}
      b: {from: 3, to: 12}
      span: {is: a + b}
    conditions: [a != b, a <= 2*b, b <= 2*a]
    wordings:
      - en: In triangle $ABC$, $\angle ACB = 90^\circ$ and $AC = BC$. A line through $C$ passes outside the triangle, and $AD$ and $BE$ are perpendicular to it at $D$ and $E$. $AD = [[a]]$ cm and $DE = [[span]]$ cm.
        zh: 如图，在 $\triangle ABC$ 中，$\angle ACB = 90^\circ$，$AC = BC$，过点 $C$ 在三角形外作一条直线，$AD$、$BE$ 分别垂直于该直线，垂足为 $D$、$E$，$AD = [[a]]$ cm，$DE = [[span]]$ cm。
      - en: Triangle $ABC$ is isosceles, with a right angle at $C$. A line through $C$ passes outside the triangle, and $AD$ and $BE$ are perpendicular to it at $D$ and $E$. $AD = [[a]]$ cm and $DE = [[span]]$ cm.
        zh: 如图，$\triangle ABC$ 是等腰直角三角形，$\angle ACB = 90^\circ$，过点 $C$ 在三角形外作一条直线，$AD$、$BE$ 分别垂直于该直线，垂足为 $D$、$E$，$AD = [[a]]$ cm，$DE = [[span]]$ cm。
    figure:
      kind: geometry
      points:
        D: [0, 0]
        C: [b, 0]
        E: [span, 0]
        A: [0, a]
        B: [span, b]
      polygons:
        - {points: A B C}
      segments:
        - {points: A D, label: '[[a]] cm'}
        - {points: D E}
        - {points: B E}
      angles:
        - {points: A D C, right: true}
        - {points: B E C, right: true}
        - {points: A C B, right: true}
    steps:
      - ask:
          en: Find the length of $CE$.
          zh: 求 $CE$ 的长。
        gap:
          en: The length of $CE$ is ______ cm.
          zh: $CE$ 的长是 ______ cm。
        answer: '[[a]]'
        unit: cm
        mistakes:
          - answer: '[[b]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
        method:
          en: Uses the congruent triangles $ADC$ and $CEB$ (AAS, as $\angle DAC = 90^\circ - \angle ACD = \angle ECB$)
          zh: 正确运用 $\angle DAC = 90^\circ - \angle ACD = \angle ECB$ 及 $\triangle ADC \cong \triangle CEB$（AAS）
        working:
          en: Using the congruent triangles $ADC$ and $CEB$ (AAS, as $\angle DAC = 90^\circ - \angle ACD = \angle ECB$), $CE = AD = [[a]]$.
          zh: 由 $\angle DAC = 90^\circ - \angle ACD = \angle ECB$ 及 $\triangle ADC \cong \triangle CEB$（AAS），得 $CE = AD = [[a]]$。
      - ask:
          en: Find the length of $BE$.
          zh: 求 $BE$ 的长。
        gap:
          en: The length of $BE$ is ______ cm.
          zh: $BE$ 的长是 ______ cm。
        answer: '[[b]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[a]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
          - answer: '[[span/2]]'
            name: {en: Took C as the midpoint of DE, zh: 误认为 C 是 DE 的中点}
          - answer: '[[span + a]]'
            name: {en: Added instead of subtracting, zh: 把相减算成了相加}
        method: {en: Uses corresponding sides of congruent triangles, zh: 正确运用全等三角形的对应边相等}
        working:
          en: Using corresponding sides of congruent triangles, $BE = CD = [[span]] - [[a]] = [[b]]$.
          zh: 由全等三角形的对应边相等，得 $BE = CD = [[span]] - [[a]] = [[b]]$。
      - ask:
          en: Find the area of triangle $ABC$.
          zh: 求 $\triangle ABC$ 的面积。
        gap:
          en: The area of triangle $ABC$ is ______ cm².
          zh: $\triangle ABC$ 的面积是 ______ cm²。
        answer: '[[(a^2 + b^2)/2]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[a^2 + b^2]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[span^2/2]]'
            name: {en: Found the area of the trapezium, zh: 求成了梯形的面积}
          - answer: '[[(span^2 - a*b)/2]]'
            name: {en: Subtracted only one triangle, zh: 只减去了一个三角形}
          - answer: '[[a*b/2]]'
            name: {en: Found the area of a different triangle, zh: 求成了另一个三角形的面积}
        method: {en: Uses the trapezium less two triangles, zh: 正确运用梯形面积减去两个直角三角形的面积}
        working:
          en: Using the trapezium less two triangles, $\frac{1}{2} \times ([[a]] + [[b]]) \times [[span]] - [[a]] \times [[b]] = [[(a^2 + b^2)/2]]$.
          zh: 由梯形面积减去两个直角三角形的面积，得 $\frac{1}{2} \times ([[a]] + [[b]]) \times [[span]] - [[a]] \times [[b]] = [[(a^2 + b^2)/2]]$。
