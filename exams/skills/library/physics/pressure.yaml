title: {en: Pressure in solids and liquids, zh: 固体压强与液体压强}
subject: physics
grades: [8, 10]
names:
  en: [pressure, pressure in solids, pressure in liquids, force area and pressure, pressure and depth, liquid pressure, calculating pressure]
  zh: [压强, 固体压强, 液体压强, 液体的压强, 压力与压强, 压强的计算]
units:
  en: [mechanics, forces, fluids]
  zh: [力学, 压强与浮力]
easy:
  - about: [pressure in solids, 固体压强]
    variables:
      t:
        of:
          - {name: {en: crate, zh: 木箱}}
          - {name: {en: chest, zh: 储物箱}}
          - {name: {en: cabinet, zh: 柜子}}
      m: {from: 12, to: 90, step: 6}
      a: {of: [0.2, 0.25, 0.3, 0.4, 0.5, 0.6]}
    wordings:
      - en: A [[t.name]] of mass [[m]] kg stands on a level floor. The area in contact with the floor is [[a]] m². Take g = 10 N/kg.
        zh: 质量为 [[m]] kg 的[[t.name]]静止在水平地面上，与地面的接触面积为 [[a]] m²。g 取 10 N/kg。
      - en: A [[t.name]] rests on a level floor on its flat base, of area [[a]] m². Its mass is [[m]] kg. Take g = 10 N/kg.
        zh: 一个底面平整的[[t.name]]平放在水平地面上，底面积为 [[a]] m²，质量为 [[m]] kg。g 取 10 N/kg。
    steps:
      - ask:
          en: Find the force it exerts on the floor, in newtons.
          zh: 求它对地面的压力（单位：N）。
        gap:
          en: The force it exerts on the floor is ______ N.
          zh: 它对地面的压力为 ______ N。
        answer: '[[10*m]]'
        unit: N
        mistakes:
          - answer: '[[m]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $F = mg$, zh: 正确运用 $F = mg$}
        working:
          en: Using $F = mg$, the force it exerts on the floor is $[[m]] \times 10 = [[10*m]]$ N.
          zh: 由 $F = mg$ 得，它对地面的压力为 $[[m]] \times 10 = [[10*m]]$ N。
      - ask:
          en: Find the pressure it exerts on the floor, in pascals.
          zh: 求它对地面的压强（单位：Pa）。
        gap:
          en: The pressure it exerts on the floor is ______ Pa.
          zh: 它对地面的压强为 ______ Pa。
        answer: '[[10*m/a]]'
        unit: Pa
        mistakes:
          - answer: '[[m/a]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
          - answer: '[[10*m*a]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
          - answer: '[[round(10*m/a^2, 0)]]'
            name: {en: Squared the area, zh: 把面积又平方了一次}
        method:
          en: Uses the fact that pressure is force divided by area
          zh: 依据：压强等于压力除以受力面积
        working:
          en: Since pressure is force divided by area, the pressure it exerts on the floor is $[[10*m]] \div [[a]] = [[10*m/a]]$ Pa.
          zh: 因为压强等于压力除以受力面积，所以它对地面的压强为 $[[10*m]] \div [[a]] = [[10*m/a]]$ Pa。
medium:
  - about: [pressure in solids, 固体压强]
    variables:
      m: {from: 42, to: 78, step: 3}
      a: {of: [125, 150, 160, 200]}
      p: {is: 50000*m/a}
    conditions: [whole(p)]
    wordings:
      - en: A student of mass [[m]] kg stands still on both feet on level ground. Each shoe touches the ground over [[a]] cm². Take g = 10 N/kg.
        zh: 质量为 [[m]] kg 的同学双脚站立在水平地面上，每只鞋与地面的接触面积为 [[a]] cm²。g 取 10 N/kg。
      - en: Each of a hiker's boots has [[a]] cm² in contact with the ground. The hiker, of total mass [[m]] kg, stands still on both feet on a level path. Take g = 10 N/kg.
        zh: 一位登山者的总质量为 [[m]] kg，每只鞋底的着地面积为 [[a]] cm²，他双脚静立在水平路面上。g 取 10 N/kg。
    steps:
      - ask:
          en: Find the force on the ground, in newtons.
          zh: 求人对地面的压力（单位：N）。
        gap:
          en: The force on the ground is ______ N.
          zh: 人对地面的压力为 ______ N。
        answer: '[[10*m]]'
        unit: N
        mistakes:
          - answer: '[[m]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $F = mg$, zh: 正确运用 $F = mg$}
        working:
          en: Using $F = mg$, the force on the ground is $[[m]] \times 10 = [[10*m]]$ N.
          zh: 由 $F = mg$ 得，人对地面的压力为 $[[m]] \times 10 = [[10*m]]$ N。
      - ask:
          en: Find the total area of contact, in m².
          zh: 求地面的受力面积（单位：m²）。
        gap:
          en: The total area of contact is ______ m².
          zh: 地面的受力面积为 ______ m²。
        answer: '[[a/5000]]'
        unit: m²
        mistakes:
          - answer: '[[a/50]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
        method:
          en: Uses the fact that 1 m² is 10 000 cm²
          zh: 依据：1 m² = 10000 cm²
        working:
          en: Since 1 m² is 10 000 cm², the total area of contact is $2 \times [[a]] \div 10000 = [[a/5000]]$ m².
          zh: 因为 1 m² = 10000 cm²，所以地面的受力面积为 $2 \times [[a]] \div 10000 = [[a/5000]]$ m²。
      - ask:
          en: Find the pressure on the ground, in pascals.
          zh: 求人对地面的压强（单位：Pa）。
        gap:
          en: The pressure on the ground is ______ Pa.
          zh: 人对地面的压强为 ______ Pa。
        answer: '[[p]]'
        unit: Pa
        mistakes:
          - answer: '[[2*p]]'
            name: {en: Used the area of one foot, zh: 只算了一只脚的面积}
          - answer: '[[p/100]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
          - answer: '[[p/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method:
          en: Uses the fact that pressure is force divided by area
          zh: 依据：压强等于压力除以受力面积
        working:
          en: Since pressure is force divided by area, the pressure on the ground is $[[10*m]] \div [[a/5000]] = [[p]]$ Pa.
          zh: 因为压强等于压力除以受力面积，所以人对地面的压强为 $[[10*m]] \div [[a/5000]] = [[p]]$ Pa。
  - about: [pressure in liquids, pressure and depth, liquid pressure, 液体压强, 液体的压强]
    variables:
      t:
        of:
          - {name: {en: ethanol, zh: 酒精}, density: 800}
          - {name: {en: cooking oil, zh: 食用油}, density: 900}
          - {name: {en: brine, zh: 盐水}, density: 1100}
          - {name: {en: paraffin, zh: 煤油}, density: 800}
          - {name: {en: concentrated brine, zh: 浓盐水}, density: 1200}
      length: {from: 60, to: 150, step: 10}
      e: {from: 10, to: 40, step: 10}
      a: {of: [2, 4, 5, 10]}
      h: {is: length - e}
      p: {is: t.density*h/10}
    conditions: [h != e]
    wordings:
      - en: An open tank holds [[t.name]] of density [[t.density]] kg/m³ to a depth of [[length]] cm. A small plug of area [[a]] cm² is in its side, [[e]] cm above the bottom. Take g = 10 N/kg and ignore atmospheric pressure.
        zh: 敞口容器中盛有深 [[length]] cm 的[[t.name]]，其密度为 [[t.density]] kg/m³。侧壁上距容器底 [[e]] cm 处有一个面积为 [[a]] cm² 的小塞子。g 取 10 N/kg，不考虑大气压。
      - en: A small plug of area [[a]] cm² seals a hole [[e]] cm above the floor of an open vat. The vat is filled to a height of [[length]] cm with [[t.name]] (density [[t.density]] kg/m³). Take g = 10 N/kg and ignore atmospheric pressure.
        zh: 敞口桶的侧壁上有一个面积为 [[a]] cm² 的小塞子，距桶底 [[e]] cm。桶内[[t.name]]的液面距桶底 [[length]] cm，[[t.name]]的密度为 [[t.density]] kg/m³。g 取 10 N/kg，不考虑大气压。
    steps:
      - ask:
          en: Find the pressure of the liquid at the plug, in pascals.
          zh: 求塞子处液体的压强（单位：Pa）。
        gap:
          en: The pressure of the liquid at the plug is ______ Pa.
          zh: 塞子处液体的压强为 ______ Pa。
        answer: '[[p]]'
        unit: Pa
        alone: true
        mistakes:
          - answer: '[[t.density*e/10]]'
            name: {en: Measured the depth from the bottom, zh: 把到容器底的高度当成了深度}
          - answer: '[[t.density*length/10]]'
            name: {en: Used the full depth of the liquid, zh: 用了液体的总深度}
          - answer: '[[100*p]]'
            name: {en: Didn't change centimetres into metres, zh: 没有把厘米换算成米}
          - answer: '[[p/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $p = \rho gh$, zh: 正确运用 $p = \rho gh$}
        working:
          en: Using $p = \rho gh$, the pressure of the liquid at the plug is $[[t.density]] \times 10 \times ([[length/100]] - [[e/100]]) = [[p]]$ Pa.
          zh: 由 $p = \rho gh$ 得，塞子处液体的压强为 $[[t.density]] \times 10 \times ([[length/100]] - [[e/100]]) = [[p]]$ Pa。
      - ask:
          en: Find the force of the liquid on the plug, in newtons.
          zh: 求液体对塞子的压力（单位：N）。
        gap:
          en: The force of the liquid on the plug is ______ N.
          zh: 液体对塞子的压力为 ______ N。
        answer: '[[p*a/10000]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[t.density*e*a/100000]]'
            name: {en: Measured the depth from the bottom, zh: 把到容器底的高度当成了深度}
          - answer: '[[t.density*length*a/100000]]'
            name: {en: Used the full depth of the liquid, zh: 用了液体的总深度}
          - answer: '[[p*a/100]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
        method:
          en: Uses the fact that force is pressure times area
          zh: 依据：压力等于压强乘受力面积
        working:
          en: Since force is pressure times area, the force of the liquid on the plug is $[[p]] \times [[a/10000]] = [[p*a/10000]]$ N.
          zh: 因为压力等于压强乘受力面积，所以液体对塞子的压力为 $[[p]] \times [[a/10000]] = [[p*a/10000]]$ N。
hard:
  - about: [pressure in liquids, pressure and depth, liquid pressure, 液体压强, 液体的压强]
    variables:
      t:
        of:
          - {name: {en: ethanol, zh: 酒精}, density: 800}
          - {name: {en: cooking oil, zh: 食用油}, density: 900}
          - {name: {en: brine, zh: 盐水}, density: 1100}
          - {name: {en: paraffin, zh: 煤油}, density: 800}
          - {name: {en: concentrated brine, zh: 浓盐水}, density: 1200}
      a: {of: [50, 100, 200]}
      h: {from: 10, to: 30, step: 5}
      b: {is: t.density*h*a/100000}
      k: {of: [0.6, 0.8, 1.2, 1.5]}
      m: {is: b*k/10}
      w: {from: 2, to: 8}
    conditions: [whole(100*m)]
    wordings:
      - en: An open vessel with sloping sides weighs [[w]] N and stands on a level table on its flat base of area [[a]] cm². It holds [[m]] kg of [[t.name]] (density [[t.density]] kg/m³) to a depth of [[h]] cm. Take g = 10 N/kg. Ignore the thickness of the walls and atmospheric pressure.
        zh: 一个侧壁倾斜的敞口平底容器重 [[w]] N，底面积为 [[a]] cm²，放在水平桌面上。容器内装有 [[m]] kg 的[[t.name]]（密度为 [[t.density]] kg/m³），深 [[h]] cm。g 取 10 N/kg，不计容器壁的厚度，不考虑大气压。
      - en: A tapered jug of weight [[w]] N has a flat base of area [[a]] cm² and rests on a level table. When [[m]] kg of [[t.name]], of density [[t.density]] kg/m³, is poured in, it is [[h]] cm deep. Take g = 10 N/kg. Ignore the thickness of the walls and atmospheric pressure.
        zh: 水平桌面上有一个上下粗细不同的平底壶，重 [[w]] N，底面积为 [[a]] cm²。倒入 [[m]] kg 密度为 [[t.density]] kg/m³ 的[[t.name]]后，液体深 [[h]] cm。g 取 10 N/kg，不计容器壁的厚度，不考虑大气压。
    steps:
      - ask:
          en: Find the pressure of the liquid on the base, in pascals.
          zh: 求液体对容器底的压强（单位：Pa）。
        gap:
          en: The pressure of the liquid on the base is ______ Pa.
          zh: 液体对容器底的压强为 ______ Pa。
        answer: '[[t.density*h/10]]'
        unit: Pa
        mistakes:
          - answer: '[[100000*m/a]]'
            name: {en: Took the force on the base as the liquid's weight, zh: 认为液体对容器底的压力等于液体的重力}
        method: {en: Uses $p = \rho gh$, zh: 正确运用 $p = \rho gh$}
        working:
          en: Using $p = \rho gh$, the pressure of the liquid on the base is $[[t.density]] \times 10 \times [[h/100]] = [[t.density*h/10]]$ Pa.
          zh: 由 $p = \rho gh$ 得，液体对容器底的压强为 $[[t.density]] \times 10 \times [[h/100]] = [[t.density*h/10]]$ Pa。
      - ask:
          en: Find the force of the liquid on the base, in newtons.
          zh: 求液体对容器底的压力（单位：N）。
        gap:
          en: The force of the liquid on the base is ______ N.
          zh: 液体对容器底的压力为 ______ N。
        answer: '[[b]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[10*m]]'
            name: {en: Took the force on the base as the liquid's weight, zh: 认为液体对容器底的压力等于液体的重力}
          - answer: '[[10*m + w]]'
            name: {en: Found the force on the table, zh: 求成了容器对桌面的压力}
          - answer: '[[round(b/10, 2)]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method:
          en: Uses the fact that force is pressure times area
          zh: 依据：压力等于压强乘受力面积
        working:
          en: Since force is pressure times area, the force of the liquid on the base is $[[t.density*h/10]] \times [[a/10000]] = [[b]]$ N.
          zh: 因为压力等于压强乘受力面积，所以液体对容器底的压力为 $[[t.density*h/10]] \times [[a/10000]] = [[b]]$ N。
      - ask:
          en: Find the pressure on the table, in pascals.
          zh: 求容器对桌面的压强（单位：Pa）。
        gap:
          en: The pressure on the table is ______ Pa.
          zh: 容器对桌面的压强为 ______ Pa。
        answer: '[[(10*m + w)*10000/a]]'
        unit: Pa
        alone: true
        mistakes:
          - answer: '[[100000*m/a]]'
            name: {en: Left out the weight of the container, zh: 漏掉了容器的重力}
          - answer: '[[(b + w)*10000/a]]'
            name: {en: Used the force on the base in place of the liquid's weight, zh: 用液体对容器底的压力代替了液体的重力}
          - answer: '[[(m + w)*10000/a]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method:
          en: Uses the fact that the table bears the total weight
          zh: 依据：桌面受到的压力等于总重力
        working:
          en: Since the table bears the total weight, the pressure on the table is $([[m]] \times 10 + [[w]]) \div [[a/10000]] = [[(10*m + w)*10000/a]]$ Pa.
          zh: 因为桌面受到的压力等于总重力，所以容器对桌面的压强为 $([[m]] \times 10 + [[w]]) \div [[a/10000]] = [[(10*m + w)*10000/a]]$ Pa。
