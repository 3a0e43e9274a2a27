title: {en: Volume and surface area, zh: 体积与表面积}
subject: math
grades: [6, 10]
names:
  en: [volume and surface area, surface area and volume, volume of a cuboid, surface area of a cuboid, volume of a cylinder, surface area of a cylinder, volume of a cone, volume of solids]
  zh: [体积与表面积, 表面积和体积, 长方体的体积, 长方体的表面积, 长方体和正方体, 圆柱的体积, 圆柱的表面积, 圆柱与圆锥]
units:
  en: [volume, surface area, mensuration, solids, 3D shapes]
  zh: [体积, 表面积, 立体图形, 图形与几何]

easy:
  - about: [volume of a cuboid, 长方体的体积, 长方体和正方体, surface area of a cuboid, 长方体的表面积]
    variables:
      a: {from: 5, to: 12}
      b: {from: 3, to: a - 1}
      c: {from: 2, to: 8}
    conditions: ['distinct(a, b, c)']
    wordings:
      - en: A cuboid is [[a]] cm long, [[b]] cm wide and [[c]] cm high.
        zh: 一个长方体长 [[a]] cm，宽 [[b]] cm，高 [[c]] cm。
      - en: A wooden block is a cuboid measuring [[a]] cm by [[b]] cm by [[c]] cm.
        zh: 一块长方体木块的长、宽、高分别是 [[a]] cm、[[b]] cm、[[c]] cm。
    steps:
      - ask: {en: Find its volume., zh: 求它的体积。}
        gap: {en: Its volume is ______ cm³., zh: 它的体积是 ______ cm³。}
        answer: '[[a*b*c]]'
        unit: cm³
        alone: true
        mistakes:
          - answer: '[[a + b + c]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
          - answer: '[[a*b]]'
            name: {en: Found only the area of the base, zh: 只求出了底面积}
          - answer: '[[2*(a*b + b*c + a*c)]]'
            name: {en: Mixed up volume and surface area, zh: 混淆了体积和表面积}
        method: {en: Multiplies the three lengths, zh: 长乘宽乘高}
        working:
          en: $[[a]] \times [[b]] \times [[c]] = [[a*b*c]]$.
          zh: $[[a]] \times [[b]] \times [[c]] = [[a*b*c]]$。
      - ask: {en: Find its surface area., zh: 求它的表面积。}
        gap: {en: Its surface area is ______ cm²., zh: 它的表面积是 ______ cm²。}
        answer: '[[2*(a*b + b*c + a*c)]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[a*b + b*c + a*c]]'
            name: {en: Counted only three faces, zh: 只算了三个面}
          - answer: '[[a*b*c]]'
            name: {en: Mixed up volume and surface area, zh: 混淆了体积和表面积}
          - answer: '[[6*a*b]]'
            name: {en: Took all six faces to be the same, zh: 把六个面当成一样大}
          - answer: '[[2*(b*c + a*c)]]'
            name: {en: Left out the top and the base, zh: 漏算了上、下两个面}
        method: {en: Adds the areas of the six faces, zh: 把六个面的面积相加}
        working:
          en: $2 \times ([[a*b]] + [[b*c]] + [[a*c]]) = [[2*(a*b + b*c + a*c)]]$.
          zh: $2 \times ([[a*b]] + [[b*c]] + [[a*c]]) = [[2*(a*b + b*c + a*c)]]$。

medium:
  - about: [volume of a cylinder, 圆柱的体积, 圆柱与圆锥, surface area of a cylinder, 圆柱的表面积]
    variables:
      r: {from: 3, to: 8}
      h: {from: 4, to: 15}
      d: {is: 2*r}
    wordings:
      - en: A solid cylinder has diameter [[d]] cm and height [[h]] cm. Leave $\pi$ in your answers.
        zh: 一个圆柱的底面直径是 [[d]] cm，高是 [[h]] cm（结果保留 $\pi$）。
      - en: A closed tin is a cylinder, [[h]] cm tall and [[d]] cm in diameter. Leave $\pi$ in your answers.
        zh: 一个有盖的圆柱形罐头盒高 [[h]] cm，底面直径是 [[d]] cm（结果保留 $\pi$）。
    steps:
      - ask: {en: Find its volume., zh: 求它的体积。}
        gap: {en: Its volume is ______ cm³., zh: 它的体积是 ______ cm³。}
        answer: '[[r*r*h]]\pi'
        unit: cm³
        alone: true
        mistakes:
          - answer: '[[d*d*h]]\pi'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
          - answer: '[[d*h]]\pi'
            name: {en: Used the circumference instead of the base area, zh: 用底面周长代替了底面积}
          - answer: '[[r*r]]\pi'
            name: {en: Found only the area of the base, zh: 只求出了底面积}
        method: {en: Multiplies the base area by the height, zh: 底面积乘高}
        working:
          en: $\pi \times [[r]]^2 \times [[h]] = [[r*r*h]]\pi$.
          zh: $\pi \times [[r]]^2 \times [[h]] = [[r*r*h]]\pi$。
      - ask: {en: Find its total surface area., zh: 求它的表面积。}
        gap: {en: Its total surface area is ______ cm²., zh: 它的表面积是 ______ cm²。}
        answer: '[[2*r*(r + h)]]\pi'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[d*h]]\pi'
            name: {en: Left out the top and the base, zh: 漏算了上、下两个面}
          - answer: '[[r*r + d*h]]\pi'
            name: {en: Counted only one end, zh: 只算了一个底面}
          - answer: '[[2*d*(d + h)]]\pi'
            name: {en: Used the diameter as the radius, zh: 把直径当成了半径}
        method: {en: Adds the curved surface and both ends, zh: 侧面积加两个底面积}
        working:
          en: $\pi \times [[d]] \times [[h]] + 2 \times \pi \times [[r]]^2 = [[2*r*(r + h)]]\pi$.
          zh: $\pi \times [[d]] \times [[h]] + 2 \times \pi \times [[r]]^2 = [[2*r*(r + h)]]\pi$。
  - about: [volume of a cuboid, 长方体的体积, 长方体和正方体]
    variables:
      a: {from: 20, to: 50, step: 10}
      b: {from: 10, to: 30, step: 5}
      h: {from: 8, to: 20}
      g: {from: 2, to: 5}
      v: {is: a*b*g}
    conditions: [a > b]
    wordings:
      - en: A tank is a cuboid with an inside base of [[a]] cm by [[b]] cm. It holds water [[h]] cm deep. A stone is put in and is completely covered. The water rises to [[h + g]] cm, without spilling.
        zh: 一个长方体水箱从里面量长 [[a]] cm、宽 [[b]] cm，水深 [[h]] cm。放入一块石头，石头完全浸没且水未溢出，水深变为 [[h + g]] cm。
      - en: The inside of a rectangular fish tank is [[a]] cm long and [[b]] cm wide. When a stone is lowered completely under the water, the depth goes from [[h]] cm to [[h + g]] cm. No water spills.
        zh: 长方体鱼缸内部长 [[a]] cm、宽 [[b]] cm。把一块石头完全浸入水中，水深由 [[h]] cm 升到 [[h + g]] cm，水没有溢出。
    steps:
      - ask: {en: Find the volume of the water in litres., zh: 求水的体积（以升为单位）。}
        gap: {en: The volume of the water is ______ L., zh: 水的体积是 ______ L。}
        answer: '[[a*b*h/1000]]'
        unit: L
        mistakes:
          - answer: '[[a*b*h/100]]'
            name: {en: Took a litre to be 100 cm³, zh: 把 1 升当成了 100 立方厘米}
        method: {en: Finds the volume and changes the unit, zh: 求体积并换算单位}
        working:
          en: $[[a]] \times [[b]] \times [[h]] \div 1000 = [[a*b*h/1000]]$.
          zh: $[[a]] \times [[b]] \times [[h]] \div 1000 = [[a*b*h/1000]]$。
      - ask: {en: Find the volume of the stone., zh: 求石头的体积。}
        gap: {en: The volume of the stone is ______ cm³., zh: 石头的体积是 ______ cm³。}
        answer: '[[v]]'
        unit: cm³
        mistakes:
          - answer: '[[a*b*(h + g)]]'
            name: {en: Included the water, zh: 把水的体积也算了进去}
          - answer: '[[a*b*h]]'
            name: {en: Found the volume of the water, zh: 求成了水的体积}
          - answer: '[[a*b]]'
            name: {en: Found only the area of the base, zh: 只求出了底面积}
          - answer: '[[(a + b)*g]]'
            name: {en: Added the length and the width, zh: 求底面积时把长和宽相加}
        method: {en: Multiplies the base area by the rise, zh: 底面积乘水面上升的高度}
        working:
          en: $[[a]] \times [[b]] \times ([[h + g]] - [[h]]) = [[v]]$.
          zh: $[[a]] \times [[b]] \times ([[h + g]] - [[h]]) = [[v]]$。

hard:
  - about: [volume of a cylinder, 圆柱的体积, 圆柱与圆锥, volume of a cone]
    variables:
      r: {of: [3, 6]}
      k: {from: 3, to: 12, step: 3}
      h: {from: 4, to: 12}
      w: {of: [2, 3, 4, 5, 6]}
      v: {is: r*r*(h + k/3)}
      y: {is: v/w^2}
    conditions: [w != r, whole(4*y), y < 60, k != h]
    wordings:
      - en: A metal solid is a cylinder of radius [[r]] cm and height [[h]] cm, with a cone of the same radius and height [[k]] cm on top. It is melted and recast, with no waste, as a cylinder of radius [[w]] cm.
        zh: 一个金属零件由圆柱和圆锥组成，底面半径都是 [[r]] cm，圆柱高 [[h]] cm，圆锥高 [[k]] cm。把它熔铸成一个底面半径为 [[w]] cm 的圆柱（不计损耗）。
      - en: A wax cone of height [[k]] cm and a wax cylinder of height [[h]] cm both have radius [[r]] cm. They are melted together to make one new cylinder of radius [[w]] cm. No wax is lost.
        zh: 一个高 [[k]] cm 的圆锥形蜡块和一个高 [[h]] cm 的圆柱形蜡块，底面半径都是 [[r]] cm。把它们熔化后做成一个底面半径为 [[w]] cm 的新圆柱（不计损耗）。
    steps:
      - ask:
          en: Find the volume of the cone, in terms of $\pi$.
          zh: 求圆锥的体积（结果保留 $\pi$）。
        gap:
          en: The volume of the cone, in terms of $\pi$, is ______ cm³.
          zh: 圆锥的体积（结果保留 $\pi$）是 ______ cm³。
        answer: '[[r*r*k/3]]\pi'
        unit: cm³
        mistakes:
          - answer: '[[r*r*k]]\pi'
            name: {en: Left out the third for the cone, zh: 求圆锥体积时漏乘三分之一}
        method: {en: Takes a third of the base area times the height, zh: 底面积乘高再乘三分之一}
        working:
          en: $\frac{1}{3} \times \pi \times [[r]]^2 \times [[k]] = [[r*r*k/3]]\pi$.
          zh: $\frac{1}{3} \times \pi \times [[r]]^2 \times [[k]] = [[r*r*k/3]]\pi$。
      - ask: {en: Find the height of the new cylinder., zh: 求新圆柱的高。}
        gap: {en: The height of the new cylinder is ______ cm., zh: 新圆柱的高是 ______ cm。}
        answer: '[[y]]'
        unit: cm
        mistakes:
          - answer: '[[r*r*(h + k)/w^2]]'
            name: {en: Left out the third for the cone, zh: 求圆锥体积时漏乘三分之一}
          - answer: '[[r*r*h/w^2]]'
            name: {en: Left out the cone, zh: 漏算了圆锥}
          - answer: '[[v/w]]'
            name: {en: Didn't square the new radius, zh: 新的半径没有平方}
          - answer: '[[h + k/3]]'
            name: {en: Ignored the change of radius, zh: 没有考虑半径的变化}
        method: {en: Divides the total volume by the new base area, zh: 总体积除以新的底面积}
        working:
          en: The total volume is $[[r*r*h]]\pi + [[r*r*k/3]]\pi = [[v]]\pi$ cm³, so the height is $[[v]] \div [[w]]^2 = [[y]]$ cm.
          zh: 总体积是 $[[r*r*h]]\pi + [[r*r*k/3]]\pi = [[v]]\pi$（cm³），高是 $[[v]] \div [[w]]^2 = [[y]]$（cm）。
