title: {en: Upthrust and floating, zh: 浮力}
subject: physics
grades: [8, 10]
names:
  en: [upthrust, buoyancy, Archimedes' principle, floating and sinking, buoyant force, flotation]
  zh: [浮力, 阿基米德原理, 浮力的计算, 物体的浮沉条件, 物体的浮沉条件及应用, 称重法测浮力]
units:
  en: [mechanics, forces, fluids]
  zh: [力学, 压强与浮力]
easy:
  - variables:
      t:
        of:
          - {name: {en: ethanol, zh: 酒精}, density: 800}
          - {name: {en: cooking oil, zh: 食用油}, density: 900}
          - {name: {en: brine, zh: 盐水}, density: 1100}
          - {name: {en: paraffin, zh: 煤油}, density: 800}
          - {name: {en: concentrated brine, zh: 浓盐水}, density: 1200}
      v: {from: 100, to: 900, step: 50}
      b: {is: t.density*v/100000}
    wordings:
      - en: A metal block of volume [[v]] cm³ is held fully under the surface of [[t.name]] of density [[t.density]] kg/m³. Take g = 10 N/kg.
        zh: 体积为 [[v]] cm³ 的金属块浸没在密度为 [[t.density]] kg/m³ 的[[t.name]]中。g 取 10 N/kg。
      - en: A stone hangs from a thread, completely immersed in [[t.name]] (density [[t.density]] kg/m³). The volume of the stone is [[v]] cm³. Take g = 10 N/kg.
        zh: 用细线吊着一个石块，使它浸没在[[t.name]]中。石块的体积为 [[v]] cm³，[[t.name]]的密度为 [[t.density]] kg/m³。g 取 10 N/kg。
    steps:
      - ask:
          en: Find the mass of liquid displaced, in kilograms.
          zh: 求它排开液体的质量（单位：kg）。
        gap:
          en: The mass of liquid displaced is ______ kg.
          zh: 它排开液体的质量为 ______ kg。
        answer: '[[b/10]]'
        unit: kg
        mistakes:
          - answer: '[[v/1000]]'
            name: {en: Used the density of water, zh: 误用了水的密度}
        method: {en: Uses $m = \rho V$, zh: 正确运用 $m = \rho V$}
        working:
          en: Using $m = \rho V$, the mass of liquid displaced is $[[t.density]] \times [[v]] \times 10^{-6} = [[b/10]]$ kg.
          zh: 由 $m = \rho V$ 得，它排开液体的质量为 $[[t.density]] \times [[v]] \times 10^{-6} = [[b/10]]$ kg。
      - ask:
          en: Find the upthrust, in newtons.
          zh: 求它受到的浮力（单位：N）。
        gap:
          en: The upthrust is ______ N.
          zh: 它受到的浮力为 ______ N。
        answer: '[[b]]'
        unit: N
        mistakes:
          - answer: '[[b/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
          - answer: '[[v/100]]'
            name: {en: Used the density of water, zh: 误用了水的密度}
          - answer: '[[1000*b]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
        method:
          en: Uses the fact that upthrust equals the weight of liquid displaced
          zh: 依据：浮力等于排开液体所受的重力
        working:
          en: Since upthrust equals the weight of liquid displaced, the upthrust is $[[b/10]] \times 10 = [[b]]$ N.
          zh: 因为浮力等于排开液体所受的重力，所以它受到的浮力为 $[[b/10]] \times 10 = [[b]]$ N。
medium:
  - about: [称重法测浮力]
    variables:
      t:
        of:
          - {density: 2.7}
          - {density: 7.9}
          - {density: 8.9}
          - {density: 7.1}
          - {density: 7.3}
          - {density: 11.3}
      v: {of: [50, 100, 200, 300, 400]}
      b: {is: v/100}
      w: {is: t.density*b}
      f: {is: w - b}
    conditions: [whole(10*w)]
    wordings:
      - en: A solid metal block hangs from a newton meter, which reads [[w]] N in air and [[f]] N when the block is fully under water. The density of water is 1000 kg/m³ and g = 10 N/kg.
        zh: 把实心金属块挂在弹簧测力计下，在空气中示数为 [[w]] N；将它浸没在水中（不触底），示数为 [[f]] N。水的密度为 1000 kg/m³，g 取 10 N/kg。
      - en: A solid metal ornament weighs [[w]] N. When it hangs completely immersed in water, the tension in its thread is [[f]] N. The density of water is 1000 kg/m³ and g = 10 N/kg.
        zh: 一个实心金属摆件重 [[w]] N。用细线吊着它浸没在水中（不触底）时，细线的拉力为 [[f]] N。水的密度为 1000 kg/m³，g 取 10 N/kg。
    steps:
      - ask:
          en: Find the upthrust on it, in newtons.
          zh: 求它受到的浮力（单位：N）。
        gap:
          en: The upthrust on it is ______ N.
          zh: 它受到的浮力为 ______ N。
        answer: '[[b]]'
        unit: N
        mistakes:
          - answer: '[[f]]'
            name: {en: Took the reading in the liquid as the upthrust, zh: 把浸没时的拉力当成了浮力}
        method:
          en: Uses the fact that the upthrust and the tension balance the weight
          zh: 依据：浮力与拉力之和等于重力
        working:
          en: Since the upthrust and the tension balance the weight, the upthrust on it is $[[w]] - [[f]] = [[b]]$ N.
          zh: 因为浮力与拉力之和等于重力，所以它受到的浮力为 $[[w]] - [[f]] = [[b]]$ N。
      - ask:
          en: Find the volume of the metal, in cm³.
          zh: 求金属的体积（单位：cm³）。
        gap:
          en: The volume of the metal is ______ cm³.
          zh: 金属的体积为 ______ cm³。
        answer: '[[v]]'
        unit: cm³
        alone: true
        mistakes:
          - answer: '[[100*f]]'
            name: {en: Took the reading in the liquid as the upthrust, zh: 把浸没时的拉力当成了浮力}
          - answer: '[[100*w]]'
            name: {en: Took the weight as the upthrust, zh: 把重力当成了浮力}
          - answer: '[[v/10]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
        method: {en: Uses $F = \rho gV$, zh: 正确运用 $F = \rho gV$}
        working:
          en: Using $F = \rho gV$, the volume of the metal is $[[b]] \div (1000 \times 10) \times 10^6 = [[v]]$ cm³.
          zh: 由 $F = \rho gV$ 得，金属的体积为 $[[b]] \div (1000 \times 10) \times 10^6 = [[v]]$ cm³。
      - ask:
          en: Find the density of the metal, in kg/m³.
          zh: 求金属的密度（单位：kg/m³）。
        gap:
          en: The density of the metal is ______ kg/m³.
          zh: 金属的密度为 ______ kg/m³。
        answer: '[[1000*t.density]]'
        unit: kg/m³
        alone: true
        mistakes:
          - answer: '[[round(1000*w/f, 0)]]'
            name: {en: Took the reading in the liquid as the upthrust, zh: 把浸没时的拉力当成了浮力}
          - answer: '[[1000*f/b]]'
            name: {en: Took the reading in the liquid as the weight, zh: 把浸没时的拉力当成了重力}
          - answer: '[[10000*t.density]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $\rho = m/V$, zh: 正确运用 $\rho = m/V$}
        working:
          en: Using $\rho = m/V$, the density of the metal is $[[w/10]] \div ([[v]] \times 10^{-6}) = [[1000*t.density]]$ kg/m³.
          zh: 由 $\rho = m/V$ 得，金属的密度为 $[[w/10]] \div ([[v]] \times 10^{-6}) = [[1000*t.density]]$ kg/m³。
  - about: [floating and sinking, flotation, 物体的浮沉条件, 物体的浮沉条件及应用]
    variables:
      v: {from: 200, to: 1000, step: 100}
      k: {of: [0.4, 0.6, 0.7, 0.75, 0.8]}
      e: {is: v*(1 - k)}
      b: {is: v*k/100}
    wordings:
      - en: A wooden block of volume [[v]] cm³ floats in water with [[e]] cm³ above the surface. The density of water is 1000 kg/m³ and g = 10 N/kg.
        zh: 体积为 [[v]] cm³ 的木块漂浮在水面上，露出水面的体积为 [[e]] cm³。水的密度为 1000 kg/m³，g 取 10 N/kg。
      - en: A solid wooden toy floats at rest in water. Of its volume of [[v]] cm³, [[e]] cm³ is out of the water. The density of water is 1000 kg/m³ and g = 10 N/kg.
        zh: 一个实心木制玩具静止漂浮在水面上，它的总体积为 [[v]] cm³，其中 [[e]] cm³ 露出水面。水的密度为 1000 kg/m³，g 取 10 N/kg。
    steps:
      - ask:
          en: Find the upthrust on it, in newtons.
          zh: 求它受到的浮力（单位：N）。
        gap:
          en: The upthrust on it is ______ N.
          zh: 它受到的浮力为 ______ N。
        answer: '[[b]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[v/100]]'
            name: {en: Used the whole volume as the volume displaced, zh: 把总体积当成了排开水的体积}
          - answer: '[[e/100]]'
            name: {en: Used the volume above the surface, zh: 把露出的体积当成了排开水的体积}
          - answer: '[[b/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $F = \rho gV$, zh: 正确运用 $F = \rho gV$}
        working:
          en: Using $F = \rho gV$, the upthrust on it is $1000 \times 10 \times ([[v]] - [[e]]) \times 10^{-6} = [[b]]$ N.
          zh: 由 $F = \rho gV$ 得，它受到的浮力为 $1000 \times 10 \times ([[v]] - [[e]]) \times 10^{-6} = [[b]]$ N。
      - ask:
          en: Find the density of the wood, in kg/m³.
          zh: 求木材的密度（单位：kg/m³）。
        gap:
          en: The density of the wood is ______ kg/m³.
          zh: 木材的密度为 ______ kg/m³。
        answer: '[[1000*k]]'
        unit: kg/m³
        alone: true
        mistakes:
          - answer: '[[1000*(1 - k)]]'
            name: {en: Used the volume above the surface, zh: 把露出的体积当成了排开水的体积}
          - answer: '[[round(1000/k, 0)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[1000]]'
            name: {en: Used the whole volume as the volume displaced, zh: 把总体积当成了排开水的体积}
        method:
          en: Uses the fact that a floating body's weight equals the upthrust
          zh: 依据：漂浮时重力等于浮力
        working:
          en: Since a floating body's weight equals the upthrust, the density of the wood is $[[b/10]] \div ([[v]] \times 10^{-6}) = [[1000*k]]$ kg/m³.
          zh: 因为漂浮时重力等于浮力，所以木材的密度为 $[[b/10]] \div ([[v]] \times 10^{-6}) = [[1000*k]]$ kg/m³。
hard:
  - variables:
      t:
        of:
          - {density: 800}
          - {density: 900}
          - {density: 1100}
          - {density: 800}
          - {density: 1200}
      v: {from: 200, to: 1000, step: 100}
      d: {of: [400, 500, 600]}
      w: {is: d*v/100000}
      p: {is: (1000 - d)*v/100000}
      q: {is: (t.density - d)*v/100000}
    wordings:
      - en: A wooden block of weight [[w]] N is held fully under water by a vertical thread tied to the bottom of a tank. The tension is [[p]] N. In another liquid, still fully immersed, the tension is [[q]] N. The density of water is 1000 kg/m³ and g = 10 N/kg.
        zh: 重 [[w]] N 的木块被系在容器底的竖直细线拉住，浸没在水中时细线的拉力为 [[p]] N；换成另一种液体，木块仍浸没，拉力为 [[q]] N。水的密度为 1000 kg/m³，g 取 10 N/kg。
      - en: It takes a downward force of [[p]] N to hold a wooden block fully under water, and [[q]] N to hold it fully under another liquid. The block weighs [[w]] N. The density of water is 1000 kg/m³ and g = 10 N/kg.
        zh: 一个木块重 [[w]] N。使它浸没在水中保持静止，需要 [[p]] N 竖直向下的力；使它浸没在另一种液体中保持静止，需要 [[q]] N 竖直向下的力。水的密度为 1000 kg/m³，g 取 10 N/kg。
    steps:
      - ask:
          en: Find the upthrust on the block under water, in newtons.
          zh: 求木块浸没在水中时受到的浮力（单位：N）。
        gap:
          en: The upthrust on the block under water is ______ N.
          zh: 木块浸没在水中时受到的浮力为 ______ N。
        answer: '[[w + p]]'
        unit: N
        mistakes:
          - answer: '[[w]]'
            name: {en: Took the upthrust to equal the weight, zh: 认为浮力等于重力}
        method:
          en: Uses the fact that the upthrust balances both downward forces
          zh: 依据：浮力与两个向下的力平衡
        working:
          en: Since the upthrust balances both downward forces, the upthrust on the block under water is $[[w]] + [[p]] = [[w + p]]$ N.
          zh: 因为浮力与两个向下的力平衡，所以木块浸没在水中时受到的浮力为 $[[w]] + [[p]] = [[w + p]]$ N。
      - ask:
          en: Find the volume of the block, in cm³.
          zh: 求木块的体积（单位：cm³）。
        gap:
          en: The volume of the block is ______ cm³.
          zh: 木块的体积为 ______ cm³。
        answer: '[[v]]'
        unit: cm³
        mistakes:
          - answer: '[[100*p]]'
            name: {en: Left the weight out of the balance of forces, zh: 受力分析时漏掉了重力}
        method: {en: Uses $F = \rho gV$, zh: 正确运用 $F = \rho gV$}
        working:
          en: Using $F = \rho gV$, the volume of the block is $[[w + p]] \div (1000 \times 10) \times 10^6 = [[v]]$ cm³.
          zh: 由 $F = \rho gV$ 得，木块的体积为 $[[w + p]] \div (1000 \times 10) \times 10^6 = [[v]]$ cm³。
      - ask:
          en: Find the density of the other liquid, in kg/m³.
          zh: 求另一种液体的密度（单位：kg/m³）。
        gap:
          en: The density of the other liquid is ______ kg/m³.
          zh: 另一种液体的密度为 ______ kg/m³。
        answer: '[[t.density]]'
        unit: kg/m³
        mistakes:
          - answer: '[[round(1000*q/p, 0)]]'
            name: {en: Left the weight out of the balance of forces, zh: 受力分析时漏掉了重力}
          - answer: '[[round(1000000/t.density, 0)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[d]]'
            name: {en: Found the density of the block, zh: 求成了木块的密度}
        method: {en: Uses $F = \rho gV$, zh: 正确运用 $F = \rho gV$}
        working:
          en: Using $F = \rho gV$, the density of the other liquid is $([[w]] + [[q]]) \div (10 \times [[v]] \times 10^{-6}) = [[t.density]]$ kg/m³.
          zh: 由 $F = \rho gV$ 得，另一种液体的密度为 $([[w]] + [[q]]) \div (10 \times [[v]] \times 10^{-6}) = [[t.density]]$ kg/m³。
