title: {en: 'Weight, resultant forces and Newton''s second law', zh: 重力、合力与牛顿第二定律}
subject: physics
grades: [9, 11]
names:
  en: [Newton's second law, resultant force, F = ma, force and acceleration, force mass and acceleration, weight and resultant forces]
  zh: [牛顿第二定律, 牛顿第二定律的应用, 合力与加速度, 牛顿运动定律的应用, 动力学问题]
units:
  en: [mechanics, forces, forces and motion, dynamics, Newton's laws of motion]
  zh: [力学, 运动和力的关系, 动力学, 牛顿运动定律]
easy:
  - variables:
      t:
        of:
          - {name: {en: crate, zh: 木箱}}
          - {name: {en: sledge, zh: 雪橇}}
          - {name: {en: box, zh: 纸箱}}
      m: {from: 4, to: 20, step: 2}
      a: {of: [0.5, 1.5, 2, 2.5, 3]}
      f: {from: m, to: 3*m, step: 2}
      p: {is: f + m*a}
    wordings:
      - en: A [[t.name]] of mass [[m]] kg is pulled along level ground by a horizontal force of [[p]] N. The friction on it is [[f]] N.
        zh: 质量为 [[m]] kg 的[[t.name]]在 [[p]] N 的水平拉力作用下沿水平地面运动，受到的摩擦力为 [[f]] N。
      - en: A horizontal push of [[p]] N moves a [[t.name]] across level ground against friction of [[f]] N. Its mass is [[m]] kg.
        zh: 用 [[p]] N 的水平推力推着[[t.name]]沿水平地面前进，[[t.name]]的质量为 [[m]] kg，所受摩擦力为 [[f]] N。
    steps:
      - ask:
          en: Find the resultant force on it, in newtons.
          zh: 求它所受合力的大小（单位：N）。
        gap:
          en: The resultant force on it is ______ N.
          zh: 它所受合力的大小为 ______ N。
        answer: '[[p - f]]'
        unit: N
        mistakes:
          - answer: '[[p + f]]'
            name: {en: Added forces that act in opposite directions, zh: 把方向相反的力相加}
        method:
          en: Uses the fact that friction opposes the motion
          zh: 依据：摩擦力与运动方向相反
        working:
          en: Since friction opposes the motion, the resultant force on it is $[[p]] - [[f]] = [[p - f]]$ N.
          zh: 因为摩擦力与运动方向相反，所以它所受合力的大小为 $[[p]] - [[f]] = [[p - f]]$ N。
      - ask:
          en: Find its acceleration, in m/s².
          zh: 求它的加速度大小（单位：m/s²）。
        gap:
          en: Its acceleration is ______ m/s².
          zh: 它的加速度大小为 ______ m/s²。
        answer: '[[a]]'
        unit: m/s²
        mistakes:
          - answer: '[[round(p/m, 1)]]'
            name: {en: Ignored friction or drag, zh: 忽略了摩擦力或阻力}
          - answer: '[[round((p + f)/m, 1)]]'
            name: {en: Added forces that act in opposite directions, zh: 把方向相反的力相加}
          - answer: '[[a/10]]'
            name: {en: Used the weight in place of the mass, zh: 把重力当成了质量}
        method: {en: Uses $F = ma$, zh: 正确运用 $F = ma$}
        working:
          en: Using $F = ma$, its acceleration is $[[p - f]] \div [[m]] = [[a]]$ m/s².
          zh: 由 $F = ma$ 得，它的加速度大小为 $[[p - f]] \div [[m]] = [[a]]$ m/s²。
medium:
  - variables:
      m: {from: 800, to: 1600, step: 100}
      a: {of: [0.5, 1.5, 2, 2.5]}
      n: {from: 4, to: 10, step: 2}
      v: {is: a*n}
      f: {from: 300, to: 900, step: 100}
    conditions: [m*a > f]
    wordings:
      - en: A car of mass [[m]] kg accelerates uniformly from rest to [[v]] m/s in [[n]] s on a straight, level road. The resistance to its motion is a constant [[f]] N.
        zh: 质量为 [[m]] kg 的汽车在平直公路上由静止开始做匀加速直线运动，经 [[n]] s 速度达到 [[v]] m/s，所受阻力恒为 [[f]] N。
      - en: A taxi of mass [[m]] kg pulls away from rest along a straight, level road against a constant resistance of [[f]] N. After [[n]] s of uniform acceleration its speed is [[v]] m/s.
        zh: 一辆质量为 [[m]] kg 的出租车从静止起步，沿平直公路匀加速行驶，[[n]] s 末的速度为 [[v]] m/s，所受阻力恒为 [[f]] N。
    steps:
      - ask:
          en: Find its acceleration, in m/s².
          zh: 求它的加速度大小（单位：m/s²）。
        gap:
          en: Its acceleration is ______ m/s².
          zh: 它的加速度大小为 ______ m/s²。
        answer: '[[a]]'
        unit: m/s²
        mistakes:
          - answer: '[[v*n]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
        method: {en: Uses $a = \Delta v/t$, zh: 正确运用 $a = \Delta v/t$}
        working:
          en: Using $a = \Delta v/t$, its acceleration is $[[v]] \div [[n]] = [[a]]$ m/s².
          zh: 由 $a = \Delta v/t$ 得，它的加速度大小为 $[[v]] \div [[n]] = [[a]]$ m/s²。
      - ask:
          en: Find the resultant force on it, in newtons.
          zh: 求它所受合力的大小（单位：N）。
        gap:
          en: The resultant force on it is ______ N.
          zh: 它所受合力的大小为 ______ N。
        answer: '[[m*a]]'
        unit: N
        mistakes:
          - answer: '[[m*v]]'
            name: {en: Used the speed in place of the acceleration, zh: 把速度当成了加速度}
        method: {en: Uses $F = ma$, zh: 正确运用 $F = ma$}
        working:
          en: Using $F = ma$, the resultant force on it is $[[m]] \times [[a]] = [[m*a]]$ N.
          zh: 由 $F = ma$ 得，它所受合力的大小为 $[[m]] \times [[a]] = [[m*a]]$ N。
      - ask:
          en: Find the driving force, in newtons.
          zh: 求它的牵引力大小（单位：N）。
        gap:
          en: The driving force is ______ N.
          zh: 它的牵引力大小为 ______ N。
        answer: '[[m*a + f]]'
        unit: N
        mistakes:
          - answer: '[[m*a]]'
            name: {en: Ignored friction or drag, zh: 忽略了摩擦力或阻力}
          - answer: '[[abs(m*a - f)]]'
            name: {en: Subtracted the resistance from the resultant, zh: 用合力减去了阻力}
          - answer: '[[m*v + f]]'
            name: {en: Used the speed in place of the acceleration, zh: 把速度当成了加速度}
        method:
          en: Uses the fact that the resultant is the driving force minus the resistance
          zh: 依据：合力等于牵引力减去阻力
        working:
          en: Since the resultant is the driving force minus the resistance, the driving force is $[[m*a]] + [[f]] = [[m*a + f]]$ N.
          zh: 因为合力等于牵引力减去阻力，所以它的牵引力大小为 $[[m*a]] + [[f]] = [[m*a + f]]$ N。
  - variables:
      m: {from: 20, to: 200, step: 10}
      a: {of: [0.5, 1.5, 2, 2.5]}
      p: {is: m*(10 + a)}
    wordings:
      - en: A crane lifts a load of mass [[m]] kg vertically. The tension in the cable is [[p]] N. Ignore air resistance and take g = 10 N/kg.
        zh: 起重机竖直向上吊起质量为 [[m]] kg 的货物，钢索的拉力为 [[p]] N。不计空气阻力，g 取 10 m/s²。
      - en: A winch pulls a load straight up with a force of [[p]] N. The mass of the load is [[m]] kg. Ignore air resistance and take g = 10 N/kg.
        zh: 卷扬机用 [[p]] N 的拉力竖直向上提升货物，货物的质量为 [[m]] kg。不计空气阻力，g 取 10 m/s²。
    steps:
      - ask:
          en: Find the weight of the load, in newtons.
          zh: 求货物所受的重力（单位：N）。
        gap:
          en: The weight of the load is ______ N.
          zh: 货物所受的重力为 ______ N。
        answer: '[[10*m]]'
        unit: N
        mistakes:
          - answer: '[[m]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method:
          en: Uses the fact that weight is mass times g
          zh: 依据：重力 G = mg
        working:
          en: Since weight is mass times g, the weight of the load is $[[m]] \times 10 = [[10*m]]$ N.
          zh: 因为重力 G = mg，所以货物所受的重力为 $[[m]] \times 10 = [[10*m]]$ N。
      - ask:
          en: Find the resultant force on the load, in newtons.
          zh: 求货物所受合力的大小（单位：N）。
        gap:
          en: The resultant force on the load is ______ N.
          zh: 货物所受合力的大小为 ______ N。
        answer: '[[m*a]]'
        unit: N
        mistakes:
          - answer: '[[p + 10*m]]'
            name: {en: Added forces that act in opposite directions, zh: 把方向相反的力相加}
        method:
          en: Uses the fact that the weight acts against the pull
          zh: 依据：重力与拉力方向相反
        working:
          en: Since the weight acts against the pull, the resultant force on the load is $[[p]] - [[10*m]] = [[m*a]]$ N.
          zh: 因为重力与拉力方向相反，所以货物所受合力的大小为 $[[p]] - [[10*m]] = [[m*a]]$ N。
      - ask:
          en: Find the acceleration of the load, in m/s².
          zh: 求货物的加速度大小（单位：m/s²）。
        gap:
          en: The acceleration of the load is ______ m/s².
          zh: 货物的加速度大小为 ______ m/s²。
        answer: '[[a]]'
        unit: m/s²
        mistakes:
          - answer: '[[p/m]]'
            name: {en: Ignored the weight, zh: 忽略了重力}
          - answer: '[[a + 20]]'
            name: {en: Added forces that act in opposite directions, zh: 把方向相反的力相加}
          - answer: '[[a/10]]'
            name: {en: Used the weight in place of the mass, zh: 把重力当成了质量}
        method: {en: Uses $F = ma$, zh: 正确运用 $F = ma$}
        working:
          en: Using $F = ma$, the acceleration of the load is $[[m*a]] \div [[m]] = [[a]]$ m/s².
          zh: 由 $F = ma$ 得，货物的加速度大小为 $[[m*a]] \div [[m]] = [[a]]$ m/s²。
hard:
  - variables:
      m: {from: 2, to: 8}
      k: {from: 2, to: 8}
      u: {of: [0.1, 0.2, 0.3, 0.4]}
      a: {of: [0.5, 1.5, 2, 2.5, 3]}
      f: {is: 10*u*(m + k)}
      p: {is: f + (m + k)*a}
    conditions: [m != k]
    wordings:
      - en: Blocks A ([[m]] kg) and B ([[k]] kg) lie on a level floor, joined by a taut, light, horizontal string. A horizontal force of [[p]] N pulls A directly away from B, and they move together. The coefficient of friction is [[u]] for both. Take g = 10 m/s².
        zh: 水平地面上的物块 A、B 用水平轻绳相连，质量分别为 [[m]] kg 和 [[k]] kg。用 [[p]] N 的水平拉力拉 A，使 A 带着 B 一起做直线运动。两者与地面间的动摩擦因数均为 [[u]]，g 取 10 m/s²。
      - en: Crate A, of mass [[m]] kg, tows crate B, of mass [[k]] kg, in a straight line over level ground by a light, horizontal string. A is pulled forwards by a horizontal force of [[p]] N. The coefficient of friction is [[u]] for both. Take g = 10 m/s².
        zh: 质量为 [[m]] kg 的木箱 A 通过水平轻绳拖着质量为 [[k]] kg 的木箱 B 沿水平地面做直线运动，A 受到 [[p]] N 的水平向前的拉力。两者与地面间的动摩擦因数均为 [[u]]，g 取 10 m/s²。
    steps:
      - ask:
          en: Find the total friction on A and B, in newtons.
          zh: 求 A、B 所受摩擦力的总和（单位：N）。
        gap:
          en: The total friction on A and B is ______ N.
          zh: A、B 所受摩擦力的总和为 ______ N。
        answer: '[[f]]'
        unit: N
        mistakes:
          - answer: '[[f/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $f = \mu mg$, zh: 正确运用 $f = \mu mg$}
        working:
          en: Using $f = \mu mg$, the total friction on A and B is $[[u]] \times ([[m]] + [[k]]) \times 10 = [[f]]$ N.
          zh: 由 $f = \mu mg$ 得，A、B 所受摩擦力的总和为 $[[u]] \times ([[m]] + [[k]]) \times 10 = [[f]]$ N。
      - ask:
          en: Find their acceleration, in m/s².
          zh: 求它们的加速度大小（单位：m/s²）。
        gap:
          en: Their acceleration is ______ m/s².
          zh: 它们的加速度大小为 ______ m/s²。
        answer: '[[a]]'
        unit: m/s²
        alone: true
        mistakes:
          - answer: '[[p/(m + k)]]'
            name: {en: Ignored friction or drag, zh: 忽略了摩擦力或阻力}
          - answer: '[[round((p - f)/m, 2)]]'
            name: {en: Used the mass of A alone, zh: 只用了 A 的质量}
          - answer: '[[a/10]]'
            name: {en: Used the weight in place of the mass, zh: 把重力当成了质量}
        method: {en: Uses $F - f = (m_A + m_B)a$, zh: 正确运用 $F - f = (m_A + m_B)a$}
        working:
          en: Using $F - f = (m_A + m_B)a$, their acceleration is $([[p]] - [[f]]) \div [[m + k]] = [[a]]$ m/s².
          zh: 由 $F - f = (m_A + m_B)a$ 得，它们的加速度大小为 $([[p]] - [[f]]) \div [[m + k]] = [[a]]$ m/s²。
      - ask:
          en: Find the tension in the string, in newtons.
          zh: 求轻绳的拉力大小（单位：N）。
        gap:
          en: The tension in the string is ______ N.
          zh: 轻绳的拉力大小为 ______ N。
        answer: '[[k*(a + 10*u)]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[k*a]]'
            name: {en: Ignored friction or drag, zh: 忽略了摩擦力或阻力}
          - answer: '[[p]]'
            name: {en: Took the tension to equal the pull, zh: 认为绳的拉力等于外力}
          - answer: '[[m*(a + 10*u)]]'
            name: {en: Used the mass of the wrong block, zh: 隔离时用错了物体的质量}
        method: {en: Uses $T - \mu m_B g = m_B a$, zh: 正确运用 $T - \mu m_B g = m_B a$}
        working:
          en: Using $T - \mu m_B g = m_B a$, the tension in the string is $[[k]] \times [[a]] + [[u]] \times [[k]] \times 10 = [[k*(a + 10*u)]]$ N.
          zh: 由 $T - \mu m_B g = m_B a$ 得，轻绳的拉力大小为 $[[k]] \times [[a]] + [[u]] \times [[k]] \times 10 = [[k*(a + 10*u)]]$ N。
