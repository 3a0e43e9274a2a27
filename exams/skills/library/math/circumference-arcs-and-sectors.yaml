title: {en: 'Circumference, area, arcs and sectors', zh: 圆的周长、面积、弧长与扇形}
subject: math
grades: [7, 10]
names:
  en: [area and circumference of a circle, circumference, area of a circle, arcs and sectors, arc length, sector area, sectors]
  zh: [圆的周长, 圆的面积, 圆的周长和面积, 弧长, 扇形面积, 弧长和扇形面积, 圆环的面积]
units:
  en: [geometry, circles, mensuration, perimeter and area]
  zh: [几何, 圆, 图形与几何, 周长与面积]

easy:
  - about: [area and circumference of a circle, circumference, area of a circle, 圆的周长, 圆的面积, 圆的周长和面积]
    variables:
      r: {from: 3, to: 20}
      d: {is: 2*r}
    conditions: [r != 4]
    wordings:
      - en: A circle has a diameter $AB$ of $[[d]]$ cm.
        zh: 如图，一个圆的直径 $AB$ 为 $[[d]]$ cm。
      - en: A circular plate has a diameter $AB$ of $[[d]]$ cm.
        zh: 如图，一个圆形盘子的直径 $AB$ 为 $[[d]]$ cm。
    figure:
      kind: geometry
      points:
        _O: [0, 0]
        A: [-r, 0]
        B: [r, 0]
      circles:
        - {centre: _O, radius: r}
      segments:
        - {points: A B, label: '[[d]] cm'}
    steps:
      - ask:
          en: Find its circumference, in terms of $\pi$.
          zh: 求它的周长（结果保留 $\pi$）。
        gap:
          en: Its circumference, in terms of $\pi$, is ______ cm.
          zh: 它的周长（结果保留 $\pi$）是 ______ cm。
        answer: '[[d*pi]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[2*d*pi]]'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
          - answer: '[[r*pi]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[r^2*pi]]'
            name: {en: Confused the formulas for length and area, zh: 混淆了长度与面积的公式}
        method: {en: Uses the circumference of a circle, zh: 正确运用圆的周长公式}
        working:
          en: Using the circumference of a circle, $C = \pi d = [[d*pi]]$.
          zh: 由圆的周长公式，得 $C = \pi d = [[d*pi]]$。
      - ask:
          en: Find its area, in terms of $\pi$.
          zh: 求它的面积（结果保留 $\pi$）。
        gap:
          en: Its area, in terms of $\pi$, is ______ cm².
          zh: 它的面积（结果保留 $\pi$）是 ______ cm²。
        answer: '[[r^2*pi]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[d^2*pi]]'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
          - answer: '[[d*pi]]'
            name: {en: Confused the formulas for length and area, zh: 混淆了长度与面积的公式}
          - answer: '[[r*pi]]'
            name: {en: Didn't square the radius, zh: 半径没有平方}
        method: {en: Uses the area of a circle, zh: 正确运用圆的面积公式}
        working:
          en: Using the area of a circle, $\pi \times [[r]]^2 = [[r^2*pi]]$.
          zh: 由圆的面积公式，得 $\pi \times [[r]]^2 = [[r^2*pi]]$。

medium:
  - about: [arcs and sectors, arc length, sector area, sectors, 弧长, 扇形面积, 弧长和扇形面积]
    variables:
      r: {from: 3, to: 18}
      t:
        of: [40, 45, 60, 72, 80, 100, 120, 135, 140, 150]
      span: {is: t*r/180}
    conditions: [whole(span*r/2), r != 4]
    wordings:
      - en: The sector $OAB$ has centre $O$, radius $[[r]]$ cm and $\angle AOB = [[t]]^\circ$.
        zh: 如图，扇形 $OAB$ 的半径为 $[[r]]$ cm，圆心角 $\angle AOB = [[t]]^\circ$。
      - en: A piece of card is cut in the shape of a sector $OAB$, with centre $O$, radius $[[r]]$ cm and $\angle AOB = [[t]]^\circ$.
        zh: 如图，一张扇形纸片 $OAB$ 的半径为 $[[r]]$ cm，圆心角 $\angle AOB = [[t]]^\circ$。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: [r, 0]
        B: {from: O, distance: r, angle: t}
      circles:
        - {centre: O, radius: r, from: 0, to: t, sector: true}
      segments:
        - {points: O A, label: '[[r]] cm'}
      angles:
        - {points: A O B, label: '[[t]]°'}
    steps:
      - ask:
          en: Find the length of the arc $AB$, in terms of $\pi$.
          zh: 求弧 $AB$ 的长（结果保留 $\pi$）。
        gap:
          en: The length of the arc $AB$, in terms of $\pi$, is ______ cm.
          zh: 弧 $AB$ 的长（结果保留 $\pi$）是 ______ cm。
        answer: '[[span*pi]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[span*pi/2]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[2*r*pi]]'
            name: {en: Found it for the whole circle, zh: 求成了整个圆的}
          - answer: '[[span*r*pi/2]]'
            name: {en: Confused the formulas for length and area, zh: 混淆了长度与面积的公式}
        method: {en: Uses the length of an arc, zh: 正确运用弧长公式}
        working:
          en: Using the length of an arc, $\frac{[[t]]}{360} \times 2\pi \times [[r]] = [[span*pi]]$.
          zh: 由弧长公式，得 $\frac{[[t]]}{360} \times 2\pi \times [[r]] = [[span*pi]]$。
      - ask:
          en: Find the area of the sector, in terms of $\pi$.
          zh: 求扇形的面积（结果保留 $\pi$）。
        gap:
          en: The area of the sector, in terms of $\pi$, is ______ cm².
          zh: 扇形的面积（结果保留 $\pi$）是 ______ cm²。
        answer: '[[span*r*pi/2]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[span*pi]]'
            name: {en: Confused the formulas for length and area, zh: 混淆了长度与面积的公式}
          - answer: '[[r^2*pi]]'
            name: {en: Found it for the whole circle, zh: 求成了整个圆的}
          - answer: '[[span*r*pi]]'
            name: {en: Divided by 180 instead of 360, zh: 分母误用了 180}
        method: {en: Uses the area of a sector, zh: 正确运用扇形面积公式}
        working:
          en: Using the area of a sector, $\frac{[[t]]}{360} \times \pi \times [[r]]^2 = [[span*r*pi/2]]$.
          zh: 由扇形面积公式，得 $\frac{[[t]]}{360} \times \pi \times [[r]]^2 = [[span*r*pi/2]]$。
  - about: [area and circumference of a circle, circumference, area of a circle, 圆的周长, 圆的面积, 圆的周长和面积, 圆环的面积]
    variables:
      r: {from: 3, to: 12}
      w: {from: 1, to: 3}
      d: {is: 2*r}
    conditions: [r > 2*w, r < 7*w]
    wordings:
      - en: A circular pond has a diameter of $[[d]]$ m. A path $[[w]]$ m wide runs all the way round it. Take $\pi = 3.14$, and do not round.
        zh: 如图，一个圆形水池的直径是 $[[d]]$ m，周围有一条宽 $[[w]]$ m 的环形小路（$\pi$ 取 3.14）。
      - en: A circular flower bed has a diameter of $[[d]]$ m. A path $[[w]]$ m wide runs all the way round it. Take $\pi = 3.14$, and do not round.
        zh: 如图，一个圆形花坛的直径是 $[[d]]$ m，周围有一条宽 $[[w]]$ m 的环形小路（$\pi$ 取 3.14）。
    figure:
      kind: geometry
      points:
        _O: [0, 0]
        _A: [-r, 0]
        _B: [r, 0]
      circles:
        - {centre: _O, radius: r + w, shaded: true}
        - {centre: _O, radius: r, hole: true}
      segments:
        - {points: _A _B, label: '[[d]] m'}
    steps:
      - ask: {en: Find the length of the outer edge of the path., zh: 求小路外沿的周长。}
        gap: {en: The length of the outer edge of the path is ______ m., zh: 小路外沿的周长是 ______ m。}
        answer: '[[6.28*(r + w)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[3.14*(d + w)]]'
            name: {en: Added the width on one side only, zh: 直径只加了一个路宽}
          - answer: '[[3.14*d]]'
            name: {en: Found the inner edge, zh: 求成了内沿的周长}
          - answer: '[[6.28*(d + w)]]'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
        method: {en: Uses the circumference of a circle, zh: 正确运用圆的周长公式}
        working:
          en: Using the circumference of a circle, $2 \times 3.14 \times ([[r]] + [[w]]) = [[6.28*(r + w)]]$.
          zh: 由圆的周长公式，得 $2 \times 3.14 \times ([[r]] + [[w]]) = [[6.28*(r + w)]]$。
      - ask: {en: Find the area of the path., zh: 求小路的面积。}
        gap: {en: The area of the path is ______ m²., zh: 小路的面积是 ______ m²。}
        answer: '[[3.14*w*(d + w)]]'
        unit: m²
        alone: true
        mistakes:
          - answer: '[[3.14*(r + w)^2]]'
            name: {en: Didn't subtract the inner circle, zh: 没有减去内圆的面积}
          - answer: '[[3.14*w^2]]'
            name: {en: Squared the difference of the radii, zh: 把平方差算成了差的平方}
          - answer: '[[3.14*w*(2*d + w)]]'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
        method: {en: Uses the difference between two circles, zh: 正确运用圆环面积公式}
        working:
          en: Using the difference between two circles, $3.14 \times ([[r + w]]^2 - [[r]]^2) = [[3.14*w*(d + w)]]$.
          zh: 由圆环面积公式，得 $3.14 \times ([[r + w]]^2 - [[r]]^2) = [[3.14*w*(d + w)]]$。

hard:
  - about: [arcs and sectors, arc length, sector area, sectors, 弧长, 扇形面积, 弧长和扇形面积]
    variables:
      r: {from: 6, to: 30}
      t:
        of: [60, 72, 80, 90, 100, 120, 135, 144, 150, 160]
      span: {is: t*r/180}
    conditions: [whole(span), span > 2, whole(span*r/2)]
    wordings:
      - en: A sector $OAB$ of card has $\angle AOB = [[t]]^\circ$ and an arc of length $[[span*pi]]$ cm.
        zh: 如图，一张扇形纸片 $OAB$ 的圆心角 $\angle AOB = [[t]]^\circ$，弧长为 $[[span*pi]]$ cm。
      - en: A thin metal sheet is a sector $OAB$, which has $\angle AOB = [[t]]^\circ$ and an arc of length $[[span*pi]]$ cm.
        zh: 如图，一张扇形铁皮 $OAB$ 的圆心角 $\angle AOB = [[t]]^\circ$，弧长为 $[[span*pi]]$ cm。
    figure:
      kind: geometry
      points:
        O: [0, 0]
        A: [r, 0]
        B: {from: O, distance: r, angle: t}
      circles:
        - {centre: O, radius: r, from: 0, to: t, sector: true}
      angles:
        - {points: A O B, label: '[[t]]°'}
    steps:
      - ask: {en: Find the radius of the sector., zh: 求扇形的半径。}
        gap: {en: The radius of the sector is ______ cm., zh: 扇形的半径是 ______ cm。}
        answer: '[[r]]'
        unit: cm
        mistakes:
          - answer: '[[2*r]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: Uses the length of an arc, zh: 正确运用弧长公式}
        working:
          en: Using the length of an arc, $\frac{[[t]]}{360} \times 2\pi r = [[span*pi]]$, so $r = [[r]]$.
          zh: 由弧长公式，得 $\frac{[[t]]}{360} \times 2\pi r = [[span*pi]]$，所以 $r = [[r]]$。
      - ask:
          en: Find the area of the sector, in terms of $\pi$.
          zh: 求扇形的面积（结果保留 $\pi$）。
        gap:
          en: The area of the sector, in terms of $\pi$, is ______ cm².
          zh: 扇形的面积（结果保留 $\pi$）是 ______ cm²。
        answer: '[[span*r*pi/2]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[span*r*pi]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[r^2*pi]]'
            name: {en: Found it for the whole circle, zh: 求成了整个圆的}
          - answer: '[[2*span*r*pi]]'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
        method: {en: Uses the area of a sector, zh: 正确运用扇形面积公式}
        working:
          en: Using the area of a sector, $\frac{[[t]]}{360} \times \pi \times [[r]]^2 = [[span*r*pi/2]]$.
          zh: 由扇形面积公式，得 $\frac{[[t]]}{360} \times \pi \times [[r]]^2 = [[span*r*pi/2]]$。
      - ask:
          en: Find the height of the cone made by joining $OA$ to $OB$, to 1 decimal place.
          zh: 求用它围成的圆锥（接缝不计）的高（精确到 0.1 cm）。
        gap:
          en: The height of the cone made by joining $OA$ to $OB$, to 1 decimal place, is ______ cm.
          zh: 用它围成的圆锥（接缝不计）的高（精确到 0.1 cm）是 ______ cm。
        answer: '[[fixed(sqrt(r^2 - span^2/4), 1)]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[fixed(sqrt(r^2 + span^2/4), 1)]]'
            name: {en: Added the squares instead of subtracting, zh: 把平方差算成了平方和}
          - answer: '[[fixed(sqrt(r^2 - span^2), 1)]]'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
          - answer: '[[fixed(r - span/2, 1)]]'
            name: {en: Used the lengths without squaring them, zh: 没有平方，直接用边长加减}
        method:
          en: Uses the arc as the circumference of the base, and Pythagoras' theorem
          zh: 正确运用弧长等于底面周长及勾股定理
        working:
          en: Using the arc as the circumference of the base, and Pythagoras' theorem, $2\pi R = [[span*pi]]$, so $h = \sqrt{[[r]]^2 - [[span/2]]^2} \approx [[fixed(sqrt(r^2 - span^2/4), 1)]]$.
          zh: 由弧长等于底面周长及勾股定理，得 $2\pi R = [[span*pi]]$，所以 $h = \sqrt{[[r]]^2 - [[span/2]]^2} \approx [[fixed(sqrt(r^2 - span^2/4), 1)]]$。
