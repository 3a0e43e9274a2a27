triangle:
  variables: {b: {from: 5, to: 12}, c: {from: 6, to: 14}, t: {from: 25, to: 120, step: 5}}
  figure:
    kind: geometry
    points:
      A: [0, 0]
      B: [c, 0]
      C: {from: A, distance: b, angle: t}
      M: {between: B C, at: 1/4}
    polygons: [{points: A B C}]
    segments: [{points: A B, label: "[[c]] cm"}, {points: A C, label: "[[b]] cm"}, {points: B C, label: x}]
    angles: [{points: B A C, label: "[[t]]°"}]
parallelogram:
  variables: {a: {from: 7, to: 12}, b: {from: 5, to: 8}, t: {from: 50, to: 75}}
  figure:
    kind: geometry
    points:
      A: [0, 0]
      B: [a, 0]
      C: {from: B, distance: b, angle: t}
      D: {from: A, distance: b, angle: t}
      E: {meet: A C B D}
      F: {foot: D, onto: A B}
    polygons: [{points: A B C D}, {points: B E C, shaded: true}]
    segments:
      - {points: A B, arrows: 1}
      - {points: D C, arrows: 1, label: "[[a]] m"}
      - {points: A D, ticks: 2}
      - {points: B C, ticks: 2}
      - {points: A C}
      - {points: B D}
      - {points: D F, dashed: true}
    angles: [{points: D F A, right: true}]
circle:
  variables: {t: {from: 60, to: 150, step: 2}, u: {from: 60, to: 120}}
  figure:
    kind: geometry
    points:
      O: [0, 0]
      A: {from: O, distance: 5, angle: 270 - t/2}
      B: {from: O, distance: 5, angle: 270 + t/2}
      C: {from: O, distance: 5, angle: u}
    circles: [{centre: O, through: A}, {centre: O, radius: 5, from: 270 - t/2, to: 270 + t/2, sector: true, shaded: true}]
    segments: [{points: C A}, {points: C B}]
    angles: [{points: A O B, label: "[[t]]°"}, {points: A C B, label: θ}]
parabola:
  variables: {h: {from: -2, to: 2}, k: {from: -4, to: 1}}
  figure:
    kind: axes
    x: {from: -5, to: 5}
    y: {from: -5, to: 6}
    grid: true
    curves: [{y: (x - h)^2 + k, label: C_1}, {y: x/2 + h, dashed: true, label: l}]
    points: {P: [h, k]}
hyperbola:
  variables: {h: {from: -2, to: 2}, k: {of: [-6, -3, 2, 4]}}
  figure:
    kind: axes
    x: {from: -8, to: 8}
    y: {from: -8, to: 8}
    numbers: false
    curves: [{y: k/(x - h - 0.01)}]
    points: {A: [h + 2, k/2]}
motion:
  variables: {v: {from: 10, to: 30, step: 5}, t: {from: 2, to: 6, step: 2}}
  figure:
    kind: axes
    x: {from: 0, to: 12, step: 2, label: t / s}
    y: {from: 0, to: 35, step: 5, label: "v / (m/s)"}
    grid: true
    points: {_a: [0, 0], _b: [t, v], _c: [10, v]}
    segments: [{points: _a _b}, {points: _b _c}]
inequality:
  variables: {a: {from: -4, to: 0}, b: {from: 1, to: 4}, strict: {from: 0, to: 1}}
  figure:
    kind: number_line
    x: {from: -5, to: 5}
    points: [{at: b + 1/2, label: P}]
    intervals: [{from: a, to: b, from_open: strict == 1}, {to: b - 1, to_open: true}]
bars:
  variables: {d: {from: 2, to: 40, count: 5}}
  figure: {kind: bar, categories: [Monday, Tuesday, Wednesday, Thursday, Friday], values: d, x_label: Day, y_label: Books}
line:
  variables: {d: {from: -4, to: 14, step: 2, count: 4}}
  figure: {kind: line, categories: [一月, 二月, 三月, 四月], values: d, y_label: 气温/℃, show_values: true}
circuit:
  variables: {u: {from: 3, to: 12}, r: {from: 5, to: 40}, shut: {from: 0, to: 1}}
  figure:
    kind: circuit
    supply: [{part: battery, label: "[[u]] V"}, {part: switch, label: S, closed: shut}, {part: rheostat, voltmeter: V_2}]
    parts:
      - {part: resistor, label: "R_1 = [[r]] Ω", voltmeter: V}
      - parallel: [[{part: lamp, label: L_1}], [{part: resistor, label: R_2}, {part: ammeter, label: A_1}]]
